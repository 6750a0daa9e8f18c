// The kinds of value inside a plain object. Each is text or a list of numbers here, so one runtime serves all.

import { SpringError } from '../../error.js';
import type { Holder } from '../../generated/types.js';
import { alignRotations, readLight, readRotation } from '../../generated/values.js';
import { checkSize, type Fields, isObject, wrongType } from '../../input/objects.js';
import { checkLength, isList, isTyped, readFinite, readState, writeVector } from '../../input/vector.js';
import { describe } from '../../input/words.js';
import { type Aligned, type Live, type MotionOptions, valuesOf, velocitiesOf } from '../motion/track.js';
import { cannotBound, wrongVelocity } from '../values/codec.js';
import { alignInWasm, type CssForm, cssCodec } from '../values/css-codec.js';
import { readFiniteNumber } from './value.js';

export type Value = number[] | string;

type Triple = [number, number, number];
type Quadruple = [...Triple, number];

export interface FieldKind {
  /** `name` is for messages. */
  read(name: string, value: unknown): Value;
  /** The two ends as numbers. The start is `live` if a motion is running, and otherwise `from`. */
  align(from: Value, live: Live<unknown> | undefined, to: Value, options: MotionOptions): Aligned<unknown>;
  at(live: Live<unknown>): [value: Value, velocity: number[]];
  /** Whether it is a colour, which still animates under reduced motion. */
  fades?(name: string, to: Value): unknown;
  /** A new JavaScript value. */
  toJs(value: Value): unknown;
  /** Updates the subject's own value in place. Without this, it is replaced. */
  fill?(own: unknown, value: Value): void;
}

const FIELD: Holder = { kind: 'field', name: '' };
const LEVELS = ['r', 'g', 'b'];

function velocitiesFor({ name, velocity }: MotionOptions, kept: number[]): number[] {
  const given = velocity === undefined ? kept : [velocity].flat();
  if (given.length !== kept.length) throw wrongVelocity(name, kept.length, given.length);
  return given;
}

/** A kind with some changes. A spread at the top level would keep a bundler from dropping the kind, and the wasm with it. */
const like = (kind: FieldKind, changes: Partial<FieldKind>): FieldKind => ({ ...kind, ...changes });

const number: FieldKind = {
  read: (name, value) => [readFiniteNumber(name, value)],
  align(from, live, to, options) {
    // The user may have changed the length of a list in mid-flight.
    const [values, kept] = live?.channels.length === from.length ? this.at(live) : [from, Array(from.length).fill(0)];
    if (options.bounds && this !== number) throw cannotBound(options.name);
    const channels = velocitiesFor(options, kept).map((velocity, index) => ({
      value: values[index] as number,
      velocity,
    }));
    return { form: undefined, from: channels, to: to as number[] };
  },
  at: ({ channels }) => [valuesOf(channels), velocitiesOf(channels)],
  toJs: (value) => value[0],
};

/** A boolean, as 0 or 1. */
export const flag = /* @__PURE__ */ like(number, {
  read(name, value) {
    if (typeof value !== 'boolean') throw wrongType(name, 'true or false', value);
    return [Number(value)];
  },
  toJs: (value) => (value[0] as number) >= 0.5,
});

const list = /* @__PURE__ */ like(number, {
  read(name, value) {
    if (!isList(value)) throw wrongType(name, 'an array of numbers', value);
    return readFinite(name, value);
  },
  toJs: (value) => [...value],
  fill: (own, value) => writeVector(own, value as number[]),
});

const quaternion: FieldKind = /* @__PURE__ */ like(list, {
  read(name, value) {
    const numbers = readFinite(name, value);
    checkLength(name, numbers, 4);
    return numbers;
  },
  align(from, live, to, options) {
    const { name } = options;
    if (options.bounds) throw cannotBound(name);
    const [value, kept] = live ? quaternion.at(live) : [from, [0, 0, 0]];
    const velocity = velocitiesFor(options, kept) as Triple;
    const aligned = alignRotations({ name, from: value as Quadruple, to: to as Quadruple, velocity });
    return { form: aligned.goal, from: aligned.from, to: [0, 0, 0] };
  },
  at({ form: goal, channels }: Live<Quadruple>) {
    const turned = readRotation({ goal, offset: valuesOf(channels) as Triple, rate: velocitiesOf(channels) as Triple });
    return [turned.quaternion, turned.velocity];
  },
});

/** A quaternion that is an `{x, y, z, w}`. */
const axesQuaternion = /* @__PURE__ */ like(quaternion, { toJs: (value) => writeVector({}, value as number[]) });

/** A CSS value, such as a colour. */
const text: FieldKind = {
  read(name, value) {
    if (typeof value !== 'string') throw wrongType(name, 'a string', value);
    checkSize(name, value);
    return value;
  },
  align(from: string | Triple, live: Live<CssForm> | undefined, to: string | Triple, options) {
    const aligned = alignInWasm(FIELD, live ?? from, to, options);
    if (aligned) return aligned;
    const { name, bounds } = options;
    const message = `${name} cannot be blended from ${describe(from)} to ${describe(to)}. Both need the same keywords and functions in the same order, with numbers of one kind or colours in the same places.`;
    throw bounds ? cannotBound(name) : new SpringError('cannot-blend', name, message);
  },
  at({ form, channels }: Live<CssForm>) {
    const { text, velocity } = form.read(channels);
    return [text, [velocity].flat()];
  },
  fades: (name, to) => cssCodec.check(name, FIELD, to as string).isColor,
  toJs: (value) => value,
};

/** three.js's `Color`, in linear sRGB. */
export const linearColor = /* @__PURE__ */ like(list, {
  read: (name, value) =>
    isObject(value) ? LEVELS.flatMap((level) => number.read(name, value[level]) as number[]) : text.read(name, value),
  align: (...request) => text.align(...request),
  at: ({ form, channels }: Live<CssForm>) => [
    readLight({ shape: form.shape, numbers: valuesOf(channels) }),
    velocitiesOf(channels),
  ],
  fades: () => true,
  fill(own, value) {
    LEVELS.forEach((level, index) => {
      (own as Fields)[level] = value[index];
    });
  },
});

/** A velocity in the form of its value. */
export function velocityToJs(kind: FieldKind, rates: number[]): unknown {
  if (kind === axesQuaternion) return writeVector({}, rates);
  return rates.length === 1 && kind !== list ? rates[0] : rates;
}

/** The kind of value that the subject has under `key`, or `undefined` if that is a container of other values. */
export function kindOf(key: string, current: unknown, goal: unknown): FieldKind | undefined {
  if (!isObject(current)) return typeof current === 'boolean' ? flag : typeof current === 'string' ? text : number;
  if (current.isColor) return linearColor;
  const hasW = (value: unknown): boolean => isObject(value) && typeof value.w === 'number';
  const isSequence: boolean = isList(current);
  if (!isSequence && !(hasW(current) && hasW(goal) && !current.isVector4)) return undefined;
  const parts = isSequence ? (current as unknown as unknown[]) : [current.x, current.y, current.z, current.w];
  // A typed array holds nothing but numbers, so it cannot be a container instead.
  if (isTyped(current)) readFinite(key, readState(key, current));
  else if (!parts.every(Number.isFinite)) return undefined;
  const isUnit = !isSequence && Math.abs((parts as number[]).reduce((sum, part) => sum + part * part, 0) - 1) < 0.01;
  if (parts.length === 4 && (isUnit || /^(rotation|quaternion|orientation)$/.test(key)))
    return isSequence ? quaternion : axesQuaternion;
  return isSequence ? list : undefined;
}
