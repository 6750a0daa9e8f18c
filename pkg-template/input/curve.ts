// Turns a ball, or a curve's options, into arguments.
import type { Argument } from '../engine/engine.js';
import { isObject, readOptions } from './objects.js';
import { type Checker, readOption, refusalBy } from './spring.js';

type Name = Parameters<typeof readOption>[1];

/** Each of `names`, checked, as Rust's `Option`. */
function readOptional(checker: Checker, argument: string, options: unknown, names: readonly Name[]): Argument[] {
  const given = readOptions(argument, options, names, refusalBy(checker));
  return names.map((name) => given[name] !== undefined && [true, readOption(checker, name, given[name])]);
}

export function isBall(motion: unknown): motion is object {
  return isObject(motion) && (motion.rebound !== undefined || motion.bounces !== undefined);
}

export function readBall(checker: Checker, ball: unknown): Argument[] {
  return readOptional(checker, 'a ball', ball, ['rebound', 'bounces', 'duration', 'tolerance']);
}

export function readCurveOptions(checker: Checker, options: unknown): Argument[] {
  return readOptional(checker, 'options', options, ['duration', 'tolerance']);
}
