// Reads a user's objects, and words what is wrong with them.
import { SpringError } from '../error.js';
import { EXPECTED } from '../generated/constants/templates.js';
import { LENGTH_RULE, LONGEST_TEXT } from '../generated/constants/text.js';
import type { ColorSpace } from '../generated/types.js';
import { describe, fill, suggest, tagOf } from './words.js';

export type Fields = Record<string | number, unknown>;

export const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Whether a value is an object that inherits from nothing but `Object.prototype`, of any realm. */
export function isPlain(value: unknown): value is Fields {
  return isObject(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype);
}

export function wrongType(name: string, allowed: string, value: unknown, hint = ''): SpringError {
  return new SpringError('invalid-value', name, `${fill(EXPECTED, name, allowed, describe(value))} ${hint}`.trimEnd());
}

/** Refuses a text that is surely over the limit, before it is copied. Rust counts the bytes of the rest. */
export function checkSize(name: string, value: unknown): void {
  if (typeof value === 'string' && value.length > LONGEST_TEXT) throw wrongType(name, LENGTH_RULE, value);
}

/**
 * Calls `visit` with each property that is not `undefined`. `known` names are also found if they are inherited. An array,
 * a `Map`, a promise or the like is refused: `argument` must be `allowed`.
 */
export function forEachProperty(
  argument: string,
  allowed: string,
  object: unknown,
  visit: (name: string, value: unknown) => void,
  known: readonly string[] = [],
): void {
  const plain = isPlain(object);
  if (!plain && tagOf(object) !== '[object Object]') throw wrongType(argument, allowed, object);
  const own = Object.keys(object as Fields);
  for (const name of plain ? own : new Set([...own, ...known])) {
    const value = (object as Fields)[name];
    checkSize(argument, name);
    checkSize(name, value);
    if (value !== undefined) visit(name, value);
  }
}

/** The properties of an optional argument. Any that is not among `names` is refused. */
export function readOptions<Name extends string>(
  argument: string,
  options: unknown,
  names: readonly Name[],
): Partial<Record<Name, unknown>> {
  const values: Fields = {};
  const visit = (name: string, value: unknown): void => {
    if (!names.includes(name as Name))
      throw new SpringError(
        'unknown-option',
        name,
        `There is no ${describe(name)} in ${argument}. ${suggest(name, names)}`,
      );
    values[name] = value;
  };
  if (options !== undefined) forEachProperty(argument, 'an object', options, visit, names);
  return values as Partial<Record<Name, unknown>>;
}

export function readFlag(name: string, value: unknown): boolean | undefined {
  if (value !== undefined && typeof value !== 'boolean') throw wrongType(name, 'true or false', value);
  return value;
}

export function readCallback<Callback>(name: string, value: unknown): Callback | undefined {
  if (value !== undefined && typeof value !== 'function') throw wrongType(name, 'a function', value);
  return value as Callback | undefined;
}

export function readNumber(name: string, value: unknown): number {
  if (typeof value !== 'number') throw wrongType(name, 'a number', value);
  return value;
}

/** A CSS value, given as a string or a number. */
export function readCssText(name: string, value: unknown): string {
  if (typeof value !== 'string' && !Number.isFinite(value)) throw wrongType(name, 'a string or a finite number', value);
  checkSize(name, value);
  return `${value}`;
}

export function readColorSpace(space: unknown = 'oklab'): ColorSpace {
  if (space !== 'luv' && space !== 'oklab') throw wrongType('colorSpace', '"oklab" or "luv"', space);
  return space;
}
