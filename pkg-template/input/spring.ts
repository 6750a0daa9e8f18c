// Turns options into arguments for the easing module, which checks them.
import { FOR_CURVES } from '../generated/constants/messages.js';
import { SPRING_OPTIONS } from '../generated/constants/options.js';
import type { Given, GivenOption } from '../generated/types.js';
import { forEachProperty, isObject, wrongType } from './objects.js';
import { describe } from './words.js';

export function readGiven(value: unknown): Given {
  if (typeof value === 'number') return { number: value };
  if (typeof value === 'boolean') return { flag: value };
  return typeof value === 'string' ? { text: value } : { other: describe(value) };
}

/** The spring in a token or in a result of `springEasing`. Anything else is itself. */
export function springOf(given: unknown): unknown {
  if (!isObject(given) || given.spring === undefined) return given;
  // Its `spring` would not follow a change to the rest.
  if (given.css && parseFloat(`${given.css}`) !== given.duration)
    throw wrongType('duration', "the token's own", given.duration, 'Change a copy of its spring.');
  return given.spring;
}

/** A preset's name, an object of options, a token, or nothing. */
export function readSpring(given: unknown = {}): { options: GivenOption[]; spring: object } {
  const spring = springOf(given);
  const allowed = "a preset's name or an object such as { overshoot: 1.5 }";
  if (typeof spring === 'function') throw wrongType('spring', allowed, spring, FOR_CURVES);
  const options: GivenOption[] = [];
  let copy: Record<string, unknown> = {};
  const add = (name: string, value: unknown): void => {
    options.push({ name, value: readGiven(value) });
    // An assignment to that name would be lost, and with it the message.
    if (name === '__proto__') copy = { ...copy, [name]: value };
    else copy[name] = value;
  };
  forEachProperty('spring', allowed, typeof spring === 'string' ? { preset: spring } : spring, add, SPRING_OPTIONS);
  return { options, spring: copy };
}
