// Turns a ball, or a curve's options, into arguments.
import type { Argument } from '../engine/engine.js';
import { isObject, readOptions } from './objects.js';
import { advise, readOption } from './spring.js';

type Name = Parameters<typeof readOption>[0];

/** Each of `names`, checked, as Rust's `Option`. */
function readOptional(argument: string, options: unknown, names: readonly Name[]): Argument[] {
  const given = readOptions(argument, options, names, advise);
  return names.map((name) => given[name] !== undefined && [true, readOption(name, given[name])]);
}

export function isBall(motion: unknown): motion is object {
  return isObject(motion) && (motion.rebound !== undefined || motion.bounces !== undefined);
}

export function readBall(ball: unknown): Argument[] {
  return readOptional('a ball', ball, ['rebound', 'bounces', 'duration', 'tolerance']);
}

export function readCurveOptions(options: unknown): Argument[] {
  return readOptional('options', options, ['duration', 'tolerance']);
}
