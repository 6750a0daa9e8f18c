// Turns options into arguments for the easing module, which checks them.
import { FOR_CURVES, SPRING_OPTIONS } from '../generated/constants/options.js';
import type { Given, GivenOption } from '../generated/types.js';
import { describe, forEachProperty, wrongType } from './objects.js';

export function readGiven(value: unknown): Given {
  if (typeof value === 'number') return { number: value };
  return typeof value === 'string' ? { text: value } : { other: describe(value) };
}

/** A preset's name, an object of options, or nothing. */
export function readSpring(spring: unknown = {}): { options: GivenOption[] } {
  const allowed = "a preset's name or an object such as { overshoot: 1.5 }";
  if (typeof spring === 'function') throw wrongType('spring', allowed, spring, FOR_CURVES);
  const options: GivenOption[] = [];
  const add = (name: string, value: unknown): unknown => options.push({ name, value: readGiven(value) });
  forEachProperty('spring', allowed, typeof spring === 'string' ? { preset: spring } : spring, add, SPRING_OPTIONS);
  return { options };
}
