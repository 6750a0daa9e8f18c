// A script does not read the configuration. So a name that hides a preset means one spring in CSS, and another there.
import type { Definition } from '../../engine/tools.js';
import { presets } from '../../generated/constants/presets.js';
import type { Module } from './calls.js';
import { Constants, NotConstant } from './constants.js';

/** Which argument is the spring. */
const SPRING_AT = new Map(
  Object.entries({
    fitSpring: 0,
    nearestSpring: 0,
    springCurve: 0,
    springEasing: 0,
    springStops: 0,
    springCss: 1,
    springValue: 1,
    target: 1,
    flip: 1,
    drag: 1,
    useTarget: 0,
    useFlip: 0,
    useDrag: 0,
    useShared: 1,
    useSpring: 1,
    springKeyframes: 2,
    springSmil: 2,
    springKeyframesCss: 3,
  }),
);

/** `namesOf` is asked only if some call names a preset. */
export function findHiddenPresets(
  { allCalls, isUnsure }: Module,
  namesOf: () => Definition[],
): { line: number; column: number; message: string }[] {
  const constants = new Constants(() => true, isUnsure);
  return allCalls.flatMap(({ path, name }) => {
    const argument = path.get('arguments')[SPRING_AT.get(name) ?? -1];
    let spring: unknown;
    try {
      spring = argument && constants.value(argument);
    } catch (error) {
      if (!(error instanceof NotConstant || error instanceof RangeError)) throw error;
    }
    const word = `${Object(spring).preset ?? spring}`.trim().toLowerCase();
    const own = presets.some((preset) => preset === word) && namesOf().find((each) => each.name.toLowerCase() === word);
    if (!own || !path.node.loc) return [];
    const message =
      `${name} gets the preset "${word}" here, but in CSS that name is your own spring. ` +
      `For that one, import ${own.name} from the file that \`springfit tokens --format js\` writes.`;
    return { line: path.node.loc.start.line, column: path.node.loc.start.column + 1, message };
  });
}
