// Takes a state to the steppers' module and back. Everything is read and checked before anything is written.
import { DEADZONES } from '../generated/constants/steppers.js';
import { checkPrediction, memoryBuffer, reserveRoom, stepRoom } from '../generated/steppers.js';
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
  isQuaternion: boolean;
  fields: readonly string[];
  target: string;
  arguments: readonly string[];
}

interface Call {
  signature: Signature;
  /** What the state holds in each field. */
  sources: unknown[];
  /** The numbers of each. */
  fields: ArrayLike<number>[];
  target: ArrayLike<number>;
  /** A bit for each field. */
  singlePrecision: number;
  first: number;
  second: number;
  deadzones: { velocity: number; acceleration: number };
}

/** Up to this many numbers are copied one by one, which is quicker than making a typed array. */
const SHORT = 16;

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
  const { isQuaternion } = signature;
  const sources: unknown[] = [];
  const fields: ArrayLike<number>[] = [];
  let [length, singlePrecision] = [4, 0];
  for (const name of signature.fields) {
    const source = state[name];
    const numbers = readState(name, source);
    if (!isQuaternion && sources.length === 0) length = numbers.length;
    // A quaternion's velocity has three numbers.
    checkLength(name, numbers, isQuaternion ? 4 - sources.length : length);
    if (isSinglePrecision(source)) singlePrecision |= 1 << sources.length;
    sources.push(source);
    fields.push(numbers);
  }
  const goal = readVector(signature.target, target);
  checkLength(signature.target, goal, length);
  const names = signature.arguments;
  return {
    signature,
    sources,
    fields,
    target: goal,
    singlePrecision,
    first: readNumber(names[0] as string, first),
    second: names[1] ? readNumber(names[1], second) : 0,
    deadzones: DEADZONES,
  };
}

export function withDeadzones(call: Call, deadzones: unknown): Call {
  if (deadzones === undefined) return call;
  const { velocity = DEADZONES.velocity, acceleration = DEADZONES.acceleration } = readOptions('deadzones', deadzones, [
    'velocity',
    'acceleration',
  ]);
  call.deadzones = {
    velocity: readNumber('deadzones.velocity', velocity),
    acceleration: readNumber('deadzones.acceleration', acceleration),
  };
  return call;
}

/** The fields after one step, each as long as the target. They are a copy, as a setter that gets them may call us. */
function advance(call: Call, dt: number): number[] | Float64Array {
  const { signature, fields, target, singlePrecision, first, second, deadzones } = call;
  const { length } = target;
  const { velocity, acceleration } = deadzones;
  const count = (fields.length + 1) * length;
  const start = reserveRoom({ count }) / 8;
  const buffer = memoryBuffer();
  if (memory?.buffer !== buffer) memory = new Float64Array(buffer);
  // A step that succeeds allocates nothing, so the view stays whole.
  const room = memory;
  for (let row = 0; row <= fields.length; row++) {
    const numbers = row ? (fields[row - 1] as ArrayLike<number>) : target;
    const at = start + row * length;
    if (length > SHORT) room.set(numbers, at);
    else for (let index = 0; index < numbers.length; index++) room[at + index] = numbers[index] as number;
  }
  stepRoom({ stepper: signature.id, length, singlePrecision, first, second, dt, velocity, acceleration });
  if (length > SHORT) return room.slice(start + length, start + count);
  const stepped: number[] = [];
  for (let at = start + length; at < start + count; at++) stepped.push(room[at] as number);
  return stepped;
}

/** Updates `state` in place. If a field cannot be written, the others get their old numbers back. */
export function step<State>(call: Call, state: State, dt: unknown): State {
  const { signature, sources, fields } = call;
  const { length } = call.target;
  const write = (index: number, numbers: ArrayLike<number>, start: number): void => {
    const source = sources[index];
    if (typeof source === 'number') (state as Fields)[signature.fields[index] as string] = numbers[start];
    else if (!isTyped(source)) writeVector(source, numbers, start, (fields[index] as number[]).length);
  };
  const stepped = advance(call, readNumber('dt', dt));
  let index = 0;
  try {
    for (; index < sources.length; index++) write(index, stepped, index * length);
  } catch (error) {
    const failed = signature.fields[index] as string;
    for (; index >= 0; index--) {
      try {
        write(index, fields[index] as number[], 0);
      } catch {
        // It stops where the first write did.
      }
    }
    // Any other kind of exception is a setter's own.
    throw (error as Error | undefined)?.name === 'TypeError' ? readOnly(failed) : error;
  }
  // Typed arrays come last, as they cannot fail and we hold no copy of them.
  for (index = 0; index < sources.length; index++) {
    const source = sources[index];
    if (isTyped(source)) source.set(stepped.slice(index * length, index * length + source.length));
  }
  return state;
}

/** The fields after one more step, as new values of the same form. An object with axes becomes a plain one. */
export function nextState(call: Call, dt: number): Fields {
  const state: Fields = {};
  const [stepped, { length }] = [advance(call, dt), call.target];
  call.fields.forEach((before, index) => {
    const [source, numbers] = [call.sources[index], stepped.slice(index * length, index * length + before.length)];
    call.fields[index] = numbers;
    let value: unknown = numbers[0];
    if (isTyped(source)) value = new (isSinglePrecision(source) ? Float32Array : Float64Array)(numbers);
    else if (isObject(source)) value = writeVector(Array.isArray(source) ? [] : {}, numbers);
    state[call.signature.fields[index] as string] = value;
  });
  return state;
}

export function predict<States>(call: Call, secondsPerStep: unknown, count: unknown): States {
  const [dt, length] = [readNumber('secondsPerStep', secondsPerStep), readNumber('count', count)];
  checkPrediction({ secondsPerStep: dt, count: length, length: call.target.length });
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
