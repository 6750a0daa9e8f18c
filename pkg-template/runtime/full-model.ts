// The value model of src/css, for `springfit`.
import { valuesModule } from '#engine';
import type { Argument, Reply } from '../engine/engine.js';
import {
  type Manner,
  type Moment,
  type Motion,
  mannerArguments,
  momentArguments,
  type Property,
  toMotion,
  type ValueModel,
} from './motion.js';

/** A text, a moment of a motion, or the three levels of a colour in linear sRGB. */
export type End = string | Moment | number[];

function endArguments(end: End): Argument {
  if (typeof end === 'string') return [0, end];
  return Array.isArray(end) ? [2, end] : [1, momentArguments(end)];
}

export function moveValue(
  property: Property,
  from: End,
  to: End,
  manner: Manner,
  isLastTry = false,
): Motion | undefined {
  const { spring, name, isLuv, velocity } = manner;
  const given =
    velocity === undefined ? 0 : typeof velocity === 'number' ? [1, velocity] : [2, velocity.length, velocity];
  const values = [property.name, property.isAttribute, endArguments(from), endArguments(to)];
  const packed = valuesModule.call('move_value', [
    spring.curve,
    name,
    values,
    isLuv,
    given,
    mannerArguments(manner),
    isLastTry,
  ]);
  return packed.length > 0 ? toMotion(spring, packed) : undefined;
}

/** As `value_at` in src/wasm/values.rs replies. */
export function valueAt(moment: Moment, form: 0 | 1 | 2): Reply {
  return valuesModule.call('value_at', [momentArguments(moment), form]);
}

export const fullModel: ValueModel = {
  engine: valuesModule,
  read: (name, property, text) =>
    valuesModule.call('read_value', [name, property.name, property.isAttribute, text]) as never,
  move: moveValue,
  isWorthResolving: () => true,
  at(moment, isLegacy) {
    const reply = valueAt(moment, isLegacy ? 1 : 0);
    const [text, isPlain, value, velocity] = reply as unknown as [string, number, number, number];
    return isPlain ? { text, value, velocity } : { text, value: text, velocity: reply.slice(2) as number[] };
  },
  fallbackEasing: (spring) => valuesModule.call('bezier', spring.curve)[0] as string,
};
