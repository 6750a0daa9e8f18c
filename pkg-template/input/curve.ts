// Turns a ball, or a curve's options, into arguments.
import { SpringError } from '../error.js';
import { BALL_CLAMP, CURVE_CLAMP } from '../generated/constants/messages.js';
import { BALL_MARKS, BALL_OPTIONS, CURVE_OPTIONS } from '../generated/constants/options.js';
import type { Ball, CurveOptions, Given, Key } from '../generated/types.js';
import { isObject, readOptions } from './objects.js';
import { readGiven } from './spring.js';

/** An export that the easing and the curves' modules both have. */
export type Checker = (args: { option: Key; value: Given }) => number;

function readNumbers<Name extends Key>(
  checkOption: Checker,
  argument: string,
  options: unknown,
  names: readonly Name[],
): Partial<Record<Name, number>> {
  const given = readOptions(argument, options, names);
  const numbers: Partial<Record<Name, number>> = {};
  for (const option of names) {
    if (given[option] !== undefined) numbers[option] = checkOption({ option, value: readGiven(given[option]) });
  }
  return numbers;
}

function refuseClamp(options: unknown, reason: string): void {
  if (isObject(options) && options.clamp !== undefined) throw new SpringError('unknown-option', 'clamp', reason);
}

export function isBall(motion: unknown): motion is object {
  return isObject(motion) && BALL_MARKS.some((option) => motion[option] !== undefined);
}

export function readCurveOptions(checker: Checker, options: unknown): CurveOptions {
  refuseClamp(options, CURVE_CLAMP);
  return readNumbers(checker, 'options', options, CURVE_OPTIONS);
}

/** Options that are given `beside` it take the place of its own. */
export function readBall(checker: Checker, ball: unknown, beside?: unknown): Ball {
  refuseClamp(ball, BALL_CLAMP);
  refuseClamp(beside, BALL_CLAMP);
  const own = readNumbers(checker, 'a ball', ball, BALL_OPTIONS);
  return { ...own, options: { ...own, ...readCurveOptions(checker, beside) } };
}
