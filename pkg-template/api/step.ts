// Takes a state to the steppers' module and back. Everything is read and checked before anything is written.
import { steppersModule } from '#engine';
import type { Instance } from '../engine/engine.js';
import type { Steppers } from '../engine/modules.js';
import { SpringError } from '../error.js';
import { DEADZONES, QUAT, SMOOTH_QUAT } from '../generated/vocabulary.js';
import { type Fields, isObject, readNumber, readOptions, wrongType } from '../input/objects.js';
import {
  checkLength,
  isSinglePrecision,
  isTyped,
  readOnly,
  readState,
  readVector,
  writeVector,
} from '../input/vector.js';

export interface Signature {
  id: number;
  fields: readonly string[];
  target: string;
  arguments: readonly string[];
}

interface Call {
  signature: Signature;
  /** What the state holds in each field. */
  sources: unknown[];
  /** The numbers of the target, and then of each field. */
  vectors: ArrayLike<number>[];
  length: number;
  /** A bit for each field. */
  singlePrecision: number;
  first: number;
  second: number;
  deadzones: readonly [number, number];
}

/** A view of the module's memory, which is costly to make. */
let memory: Float64Array | undefined;

export function readCall(
  signature: Signature,
  state: unknown,
  target: unknown,
  first: unknown,
  second?: unknown,
): Call {
  if (!isObject(state)) throw wrongType('state', 'an object such as { value: 0, velocity: 0 }', state);
  const isQuaternion = signature.id === QUAT.id || signature.id === SMOOTH_QUAT.id;
  const sources: unknown[] = [];
  const vectors: ArrayLike<number>[] = [[]];
  let [length, singlePrecision] = [4, 0];
  for (const name of signature.fields) {
    const source = state[name];
    const numbers = readState(name, source);
    if (!isQuaternion && sources.length === 0) length = numbers.length;
    // A quaternion's velocity has three numbers.
    checkLength(name, numbers, isQuaternion ? 4 - sources.length : length);
    if (isSinglePrecision(source)) singlePrecision |= 1 << sources.length;
    sources.push(source);
    vectors.push(numbers);
  }
  vectors[0] = readVector(signature.target, target);
  checkLength(signature.target, vectors[0], length);
  const names = signature.arguments;
  return {
    signature,
    sources,
    vectors,
    length,
    singlePrecision,
    first: readNumber(names[0] as string, first),
    second: names[1] ? readNumber(names[1], second) : 0,
    deadzones: DEADZONES,
  };
}

export function withDeadzones(call: Call, deadzones: unknown): Call {
  if (deadzones === undefined) return call;
  const { velocity = DEADZONES[0], acceleration = DEADZONES[1] } = readOptions(
    'deadzones',
    deadzones,
    ['velocity', 'acceleration'],
    (name, complaint, known) => {
      throw new SpringError('unknown-option', name, `${complaint} Use ${known.join(' or ')}.`);
    },
  );
  call.deadzones = [readNumber('deadzones.velocity', velocity), readNumber('deadzones.acceleration', acceleration)];
  return call;
}

/** Steps a copy of the vectors, and lets `use` read the fields: field i starts at `start + i * call.length`. */
function advance<Result>(call: Call, dt: number, use: (numbers: Float64Array, start: number) => Result): Result {
  const { vectors, length, deadzones } = call;
  const instance: Instance<Steppers> = steppersModule.take();
  const { exports } = instance;
  const address = exports.reserve(vectors.length * length) >>> 0;
  const { buffer } = exports.memory;
  if (memory?.buffer !== buffer) memory = new Float64Array(buffer);
  const numbers = memory;
  let at = address / 8;
  for (const vector of vectors) {
    if (length > 16) numbers.set(vector, at);
    else for (let index = 0; index < length; index++) numbers[at + index] = vector[index] ?? 0;
    at += length;
  }
  const { signature, singlePrecision, first, second } = call;
  if (!exports.step(signature.id, address, length, singlePrecision, first, second, dt, deadzones[0], deadzones[1]))
    steppersModule.putBack(instance, false);
  // A setter may call us, so the instance is ours until the numbers are out.
  try {
    return use(numbers, address / 8 + length);
  } finally {
    steppersModule.putBack(instance, true);
  }
}

/** Updates `state` in place. If a field cannot be written, the others get their old numbers back. */
export function step<State>(call: Call, state: State, dt: unknown): State {
  const { signature, sources, vectors, length } = call;
  const write = (index: number, numbers: ArrayLike<number>, start: number): void => {
    const source = sources[index];
    if (typeof source === 'number') (state as Fields)[signature.fields[index] as string] = numbers[start];
    else if (!isTyped(source)) writeVector(source, numbers, start, (vectors[index + 1] as number[]).length);
  };
  return advance(call, readNumber('dt', dt), (numbers, start) => {
    let index = 0;
    try {
      for (; index < sources.length; index++) write(index, numbers, start + index * length);
    } catch (error) {
      const failed = signature.fields[index] as string;
      for (; index >= 0; index--) {
        try {
          write(index, vectors[index + 1] as number[], 0);
        } catch {
          // It stops where the first write did.
        }
      }
      // Any other kind of exception is a setter's own.
      throw (error as Error | undefined)?.name === 'TypeError' ? readOnly(failed) : error;
    }
    // Typed arrays come last, as they cannot fail and we hold no copy of them.
    for (index = 0; index < sources.length; index++) {
      const [source, from] = [sources[index], start + index * length];
      if (isTyped(source)) source.set(numbers.subarray(from, from + source.length));
    }
    return state;
  });
}

/** The fields after one more step, as new values of the same form. An object with axes becomes a plain one. */
export function nextState(call: Call, dt: number): Fields {
  return advance(call, dt, (numbers, start) => {
    const state: Fields = {};
    call.sources.forEach((source, index) => {
      const from = start + index * call.length;
      const own = numbers.slice(from, from + (call.vectors[index + 1] as number[]).length);
      call.vectors[index + 1] = own;
      let value: unknown = own[0];
      if (isTyped(source)) value = isSinglePrecision(source) ? new Float32Array(own) : own.slice();
      else if (isObject(source)) value = writeVector(Array.isArray(source) ? [] : {}, own);
      state[call.signature.fields[index] as string] = value;
    });
    return state;
  });
}

export function predict<States>(call: Call, secondsPerStep: unknown, count: unknown): States {
  const [dt, length] = [readNumber('secondsPerStep', secondsPerStep), readNumber('count', count)];
  steppersModule.call('predict', [dt, length, call.length]);
  // A step of no time checks the other arguments, even if the count is 0.
  nextState(call, 0);
  return Array.from({ length }, () => nextState(call, dt)) as States;
}

export function smooth<Value>(
  signature: Signature,
  value: unknown,
  target: unknown,
  smoothingTime: unknown,
  dt: unknown,
): Value {
  return nextState(readCall(signature, { value }, target, smoothingTime), readNumber('dt', dt)).value as Value;
}

export function convert(name: string, value: unknown, isHalfLife: boolean): number {
  return steppersModule.call('convert', [readNumber(name, value), name === 'smoothingTime', isHalfLife])[0] as number;
}
