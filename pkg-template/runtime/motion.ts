// A planned motion, as the wasm gives it and takes it back.
import type { Argument, Reply } from '../engine/engine.js';
import type { Bounds, SolvedSpring } from './request.js';

export interface Motion {
  spring: SolvedSpring;
  /** A trajectory, and whatever its numbers stand for. */
  packed: Reply;
  /** In seconds. */
  duration: number;
  /** Two values that only a browser can join. The motion's one number then goes from 0 to 1. */
  ends?: [string, string];
  /** Where there is no value model, this prints the one number. */
  print?: (number: number) => string;
}

/** A moment of a motion, from which another can start. */
export interface Moment {
  motion: Motion;
  time: number;
}

/** What a call asks of one value, beside its ends. */
export interface Manner {
  /** For messages. */
  name: string;
  spring: SolvedSpring;
  isLuv: boolean;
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
export interface ValueModel {
  engine: { call(name: 'spell' | 'move_numbers' | 'play', args: Argument): Reply };
  /** Checks a text, and gives it the unit that the property implies. */
  read(name: string, property: Property, text: string): [text: string, isColor: unknown];
  /** `undefined` if these forms of the two values do not blend. After the last try, a bad velocity is an error. */
  move(property: Property, from: string | Moment, to: string, manner: Manner, isLastTry?: boolean): Motion | undefined;
  /** Whether the two might blend once the browser has resolved them. */
  isWorthResolving(from: string, to: string): boolean;
  at(moment: Moment, isLegacy?: boolean): Reading;
  /** An easing for a browser without `linear()`. */
  fallbackEasing(spring: SolvedSpring): string;
}

export function toMotion(spring: SolvedSpring, packed: Reply): Motion {
  return { spring, packed, duration: packed[0] as number };
}

export function momentArguments({ motion, time }: Moment): Argument {
  return [motion.spring.curve, motion.packed, time];
}

export function mannerArguments({ tapers, bounds }: Manner): Argument {
  return [tapers, bounds ? [true, bounds] : false];
}

export function moveNumbers(
  engine: ValueModel['engine'],
  values: number[],
  velocities: number[],
  goal: number[],
  manner: Manner,
): Motion {
  const { spring, name } = manner;
  const channels = values.map((value, index) => [value, velocities[index] as number]);
  const args = [spring.curve, name, goal.length, channels, goal.length, goal, mannerArguments(manner)];
  return toMotion(spring, engine.call('move_numbers', args));
}
