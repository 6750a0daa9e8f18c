import {
  createAnimator,
  criticalSpringDamper,
  exponentialSmoothing,
  presets,
  SpringError,
  springCharacterPredict,
  springEasing,
} from 'springfit';
import postcssPlugin from 'springfit/postcss';
import { initSync } from 'springfit/slim';
import tailwindPlugin from 'springfit/tailwind';

export const css: string = springEasing({ overshoot: '50%', duration: '0.5s', bounce: undefined }).css;
export const durations: number[] = presets.map((name) => springEasing(name).duration);
export const value: number = criticalSpringDamper({ value: 0, velocity: 0 }, 1, 0.2, 0.016).value;
export const smooth: number[] = exponentialSmoothing([0, 0], [1, 1], 0.2, 0.016);
export const ahead: number[] = springCharacterPredict(
  { position: { x: 0, y: 0 }, velocity: [0, 0], acceleration: [0, 0] },
  [1, 0],
  0.2,
  0.1,
  5,
).map((state) => state.position.y);
export const code = (error: unknown): string => (error instanceof SpringError ? error.code : '');
export const plugins = [postcssPlugin().postcssPlugin, tailwindPlugin];
initSync(new Uint8Array());

const { target } = createAnimator();
const model = { at: { x: 0, y: 0 }, color: 'red', stops: [{ time: 0 }] };
target(model, 'bouncy', { at: { x: 1 }, color: 'blue', stops: [{ time: 1 }] }, { onUpdate: ({ at }) => at.x });

// @ts-expect-error: not an option
springEasing({ overshot: 1.5 });
// @ts-expect-error: not a preset
springEasing('bouncey');
// @ts-expect-error: needs a unit
springEasing({ smoothingTime: 200 });
// @ts-expect-error: not a property of the subject
target(model, 'bouncy', { nope: 1 });
