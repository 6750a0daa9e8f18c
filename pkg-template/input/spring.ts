// Turns options into arguments for the easing module, which checks them.
import { easingModule } from '#engine';
import type { Argument, Reply } from '../engine/engine.js';
import { FOR_CURVES, OPTIONS, SPRING_OPTION_COUNT } from '../generated/vocabulary.js';
import { describe, forEachProperty, type Refuse, wrongType } from './objects.js';

const SPRING_OPTIONS: readonly string[] = /* @__PURE__ */ OPTIONS.slice(0, SPRING_OPTION_COUNT);

function input(value: unknown): Argument[] {
  if (typeof value === 'number') return [0, value];
  return typeof value === 'string' ? [1, value] : [2, describe(value)];
}

/** A preset's name, an object of options, or nothing. */
export function readSpring(spring: unknown = {}): Argument[] {
  const allowed = "a preset's name or an object such as { overshoot: 1.5 }";
  if (typeof spring === 'function') throw wrongType('spring', allowed, spring, FOR_CURVES);
  const options: Argument[] = [0];
  const add = (name: string, value: unknown): void => {
    const key = SPRING_OPTIONS.indexOf(name);
    options.push(input(value), key >= 0, key >= 0 ? key : name);
    (options[0] as number)++;
  };
  forEachProperty('spring', allowed, typeof spring === 'string' ? { preset: spring } : spring, add, SPRING_OPTIONS);
  return options;
}

// What the easing module makes of a spring's options. src/wasm/easing.rs describes each reply.
export const checkSpring = (options: Argument): number[] => easingModule.call('spring', [options, 0]);
export const solveSpring = (options: Argument): number[] => easingModule.call('spring', [options, 1]);
export const encodeSpring = (options: Argument): Reply => easingModule.call('spring', [options, 2]);
export const listStops = (options: Argument): number[] => easingModule.call('spring', [options, 3]);

/** A module that has src/wasm/options.rs. */
export interface Checker {
  call(name: 'option' | 'refuse', args: Argument): Reply;
}

/** One option on its own, checked. A time comes back in milliseconds. */
export function readOption(checker: Checker, name: (typeof OPTIONS)[number], value: unknown): number {
  return checker.call('option', [OPTIONS.indexOf(name), input(value)])[0] as number;
}

/** Its advice is the known name that the unknown one most resembles, or else all of them. */
export function refusalBy(checker: Checker): Refuse {
  return (name, complaint, known) => checker.call('refuse', [name, complaint, known.length, known]);
}

export const refuse: Refuse = /* @__PURE__ */ refusalBy(easingModule);
