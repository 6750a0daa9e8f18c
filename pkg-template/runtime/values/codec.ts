// A *codec* turns the texts of CSS values into numbers, and numbers back into text. Each call brings its own: the codec of
// `springfit/mini` knows single numbers, and the codec of `springfit` knows most of CSS.
import { SpringError } from '../../error.js';
import { WRONG_VELOCITY } from '../../generated/constants/messages.js';
import type { CheckedValue, Holder } from '../../generated/types.js';
import { fill } from '../../input/words.js';
import type { Rendering } from '../motion/sampling.js';
import type { Aligned, Live, MotionOptions } from '../motion/track.js';
import type { Channel } from '../motion/trajectory.js';

/** A value as `stop` reports it. */
export interface Reading {
  text: string;
  /** A number for pixels, degrees and plain numbers. For anything else, the text. */
  value: number | string;
  /** A number if `value` is one. Otherwise a list, with a velocity for each number in the text. */
  velocity: number | number[];
}

/** What the numbers of a CSS value stand for. */
export interface TextForm extends Rendering {
  /** The text for a keyframe. A number may be rounded to well within its allowance. */
  print(numbers: number[], allowances?: number[]): string;
  read(channels: Channel[]): Reading;
  /** Whether two keyframes and one easing can play it. */
  isStraight: boolean;
  /** The codec that made it, if that codec knows more than single numbers. */
  codec?: Codec | undefined;
  /** Two values that the browser blends for us. The one number is then a *level*: 0 at the first, and 1 at the second. */
  browserEnds?: [string, string] | undefined;
  /** Whether its text has a percentage or the like. Its number is in pixels as they were at the start. */
  isRelative?: boolean;
}

/** A text at rest, or a value in flight. */
export type Start = string | Live<TextForm>;

export interface Codec {
  /** Keeps the cached results of the two codecs apart. */
  name: string;
  /** Checks a text, and adds the unit that its property implies. `name` is for messages. */
  check(name: string, holder: Holder, text: string): CheckedValue;
  /** `undefined` if it cannot blend the two as they are written. */
  align(holder: Holder, from: Start, to: string, options: MotionOptions): Aligned<TextForm> | undefined;
  /** Whether it might blend the two once the browser has resolved them. */
  isWorthResolving(from: string, to: string): boolean;
}

export const textOf = (start: Start): string =>
  typeof start === 'string' ? start : start.form.read(start.channels).text;

/** The reading of a text in which we know no numbers. */
export const textReading = (text: string): Reading => ({ text, value: text, velocity: [] });

export function cannotBound(name: string): SpringError {
  return new SpringError('invalid-value', 'bounds', `bounds need ${name} to be a single number, of pixels or degrees.`);
}

export function wrongVelocity(name: string, expected: number, given: number): SpringError {
  return new SpringError('invalid-value', 'velocity', fill(WRONG_VELOCITY, name, expected, given));
}
