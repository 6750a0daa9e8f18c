// A *codec* turns the texts of CSS values into numbers, and numbers back into text. Each call brings its own: that of
// `springfit/mini` knows single numbers, and that of `springfit` most of CSS.
import type { CheckedValue, ColorSpace, Holder } from '../../generated/types.js';
import type { Bounds } from '../motion/bounds.js';
import type { Rendering } from '../motion/sampling.js';
import type { Channel } from '../motion/trajectory.js';
import type { Aligned, Live } from './motion.js';
import type { SolvedSpring } from './spring.js';

/** What a call asks of one value, beside its ends. */
export interface MotionOptions {
  /** For messages. */
  name: string;
  spring: SolvedSpring;
  space: ColorSpace;
  /** A number is in pixels or degrees per second, and a list in the value's own units. */
  velocity?: number | number[] | undefined;
  bounds?: Bounds | undefined;
  /** Whether each frame's value is written as it is, so that the motion must land with no step. */
  tapers: boolean;
}

/** A value as `stop` reports it. */
export interface Reading {
  text: string;
  /** A number for pixels, degrees and plain numbers, and else the text. */
  value: number | string;
  /** A number beside a number, and else one for each number in the text. */
  velocity: number | number[];
}

/** What the numbers of a CSS value stand for. */
export interface TextForm extends Rendering {
  /** The text for a keyframe. A number may be rounded to well within its allowance. */
  print(numbers: number[], allowances?: number[]): string;
  read(channels: Channel[]): Reading;
  /** Whether two keyframes and one easing can play it. */
  isStraight: boolean;
  /** The codec that made it, if that knows more than single numbers. */
  codec?: Codec | undefined;
  /** If the browser blends these two for us, the one number is a *level*: 0 at the first, and 1 at the second. */
  browserEnds?: [string, string] | undefined;
}

/** A text at rest, or a value in flight. */
export type Start = string | Live<TextForm>;

export interface Codec {
  /** Part of the key of whatever is remembered of its answers. */
  name: string;
  /** Checks a text, and gives it the unit that its holder implies. `name` is for messages. */
  check(name: string, holder: Holder, text: string): CheckedValue;
  /** `undefined` if it cannot blend the two as they are written. */
  align(holder: Holder, from: Start, to: string, options: MotionOptions): Aligned<TextForm> | undefined;
  /** Whether it might blend the two once the browser has resolved them. */
  isWorthResolving(from: string, to: string): boolean;
}

export const textOf = (start: Start): string =>
  typeof start === 'string' ? start : start.form.read(start.channels).text;

/** The reading of a text that has no numbers that we know. */
export const stillText = (text: string): Reading => ({ text, value: text, velocity: [] });
