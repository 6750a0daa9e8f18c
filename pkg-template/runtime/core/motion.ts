// A planned motion, as the wasm gives it and takes it back.
import type { CheckedValue, ColorSpace, CommonEasing, Curve, Spelling, When } from '../../generated/types.js';
import { levelAt } from './easing.js';
import type { Bounds } from './request.js';
import type { SolvedSpring } from './spring.js';

interface Course<Path> {
  spring: SolvedSpring;
  /** A trajectory, and whatever its numbers stand for. */
  path: Path;
  /** In seconds. */
  duration: number;
}

/** The path is that of the value's own numbers, or of a level from 0 to 1 between two ends that only a browser can join. */
export type Motion<Path = unknown> = Course<Path> & ({ kind: 'numbers' } | { kind: 'level'; ends: [string, string] });

/** A moment of a motion, from which another can start. */
export interface Moment<Path = unknown> {
  motion: Motion<Path>;
  time: number;
}

export function createMotion<Path>(
  spring: SolvedSpring,
  { path, duration }: { path: Path; duration: number },
): Motion<Path> {
  return { kind: 'numbers', spring, path, duration: duration && (spring.easing?.seconds ?? duration) };
}

/** The arguments with which the wasm reads a moment. */
export function toLive<Path>({ motion: { spring, path }, time }: Moment<Path>): {
  curve: Curve;
  path: Path;
  when: When;
} {
  return { curve: spring.curve, path, when: spring.easing ? { level: levelAt(spring.easing, time) } : { time } };
}

/** Those with which it plans the keyframes of a spring from a moment on. */
export function toPart<Path>({ motion: { spring, path }, time }: Moment<Path>): {
  curve: Curve;
  path: Path;
  time: number;
} {
  return { curve: spring.curve, path, time };
}

/** What a call asks of one value, beside its ends. */
export interface MotionOptions {
  /** For messages. */
  name: string;
  spring: SolvedSpring;
  space: ColorSpace;
  velocity: number | number[] | undefined;
  bounds: Bounds | undefined;
  /** Whether each frame's value is written as it is, so that the motion must land with no step. */
  tapers: boolean;
}

/** A CSS property or an SVG attribute. The name is empty for a value in a plain object. */
export interface Property {
  name: string;
  isAttribute: boolean;
}

export interface Reading {
  text: string;
  /** A number for pixels, degrees and plain numbers, and else the text. */
  value: number | string;
  /** A number beside a number, and else one for each number in the text. */
  velocity: number | number[];
}

/** What the runtime knows of CSS values: much in `springfit`, and only single numbers in `springfit/mini`. */
export interface ValueModel<Path = unknown> {
  /** Part of the key of whatever is remembered of its answers. */
  name: string;
  spell(written: string): Spelling;
  /** Checks a text, and gives it the unit that the property implies. */
  read(name: string, property: Property, text: string): CheckedValue;
  /** `undefined` if these forms of the two values do not blend. After the last try, a bad velocity is an error. */
  move(
    property: Property,
    from: string | Moment<Path>,
    to: string,
    options: MotionOptions,
    isLastTry?: boolean,
  ): Motion<Path> | undefined;
  /** Whether the two might blend once the browser has resolved them. */
  isWorthResolving(from: string, to: string): boolean;
  at(moment: Moment<Path>, isLegacy?: boolean): Reading;
  /** The one easing that plays all these motions of one spring from these moments on, if there is one. */
  ease(moments: Moment<Path>[]): CommonEasing | undefined;
  /** Keyframes for them: the seconds from now, and a value for each. */
  sample(moments: Moment<Path>[]): { time: number; values: string[] }[];
  /** An easing for a browser without `linear()`. */
  fallbackEasing(spring: SolvedSpring): string;
}
