// Numbers, arrays, typed arrays and `{x, y, z}` objects, as lists of numbers.
import { SpringError } from '../error.js';
import { type Fields, isObject, wrongType } from './objects.js';
import { tagOf } from './words.js';

export const AXES = ['x', 'y', 'z', 'w'] as const;

export const isTyped = (value: unknown): value is Float64Array => ArrayBuffer.isView(value);
export const isList = (value: unknown): value is unknown[] => Array.isArray(value) || isTyped(value);
export const isSinglePrecision = (value: unknown): boolean =>
  isTyped(value) && tagOf(value) === '[object Float32Array]';

function refuse(name: string, found: unknown): never {
  throw wrongType(name, 'a number, an array of numbers or an object with x, y and z', found);
}

/** A typed array is given back as it is, and any other vector is copied. `name` is for messages. */
export function readVector(name: string, vector: unknown): ArrayLike<number> & Iterable<number> {
  if (typeof vector === 'number') return [vector];
  if (!isObject(vector)) refuse(name, vector);
  if (isTyped(vector)) return /Big|View/.test(tagOf(vector)) ? refuse(name, vector) : vector;
  let parts: unknown[];
  if (Array.isArray(vector)) {
    parts = [...vector];
  } else {
    const { x, y, z, w } = vector;
    parts = y === undefined ? [x] : z === undefined ? [x, y] : w === undefined ? [x, y, z] : [x, y, z, w];
    if (x === undefined) refuse(name, vector);
  }
  for (const part of parts) if (typeof part !== 'number') refuse(name, part);
  return parts as number[];
}

/** The same for a vector that will hold results, which an array of integers would truncate. */
export function readState(name: string, vector: unknown): ReturnType<typeof readVector> {
  if (isTyped(vector) && !/Float(32|64)/.test(tagOf(vector)))
    throw wrongType(name, 'a Float32Array or a Float64Array', vector);
  return readVector(name, vector);
}

export function readFinite(name: string, vector: unknown): number[] {
  const numbers = [...readVector(name, vector)];
  for (const number of numbers) if (!Number.isFinite(number)) throw wrongType(name, 'finite', number);
  return numbers;
}

export function checkLength(name: string, { length }: ArrayLike<number>, expected: number): void {
  if (length !== expected)
    throw new SpringError(
      'invalid-value',
      name,
      `${name} must have a length of ${expected} to match, but has ${length}.`,
    );
}

export function readOnly(name: string): SpringError {
  return new SpringError('invalid-value', name, `${name} is read-only or frozen. Pass an object that can be changed.`);
}

/** Writes `length` of `numbers`, from `start` on, into a list or an object with axes. */
export function writeVector<Vector>(
  vector: Vector,
  numbers: ArrayLike<number>,
  start = 0,
  length = numbers.length,
): Vector {
  const fields = vector as Fields;
  if (isList(vector)) {
    for (let index = 0; index < length; index++) fields[index] = numbers[start + index];
  } else {
    // By name, which is several times as quick as by a key in a variable.
    fields.x = numbers[start];
    if (length > 1) fields.y = numbers[start + 1];
    if (length > 2) fields.z = numbers[start + 2];
    if (length > 3) fields.w = numbers[start + 3];
  }
  return vector;
}
