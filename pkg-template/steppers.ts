// Unreal Engine's SpringMath. Bad input throws a SpringError and leaves the state untouched.
import { full } from '#engine';
import type {
  CharacterState,
  Deadzones,
  Fresh,
  Prediction,
  Quaternion,
  QuatState,
  Seconds,
  SpringState,
  Vector,
  VelocityCharacterState,
  VelocitySpringState,
} from './stepper-types.js';

// Positions in SIGNATURES, in src/wasm/steppers.rs.
const SPRING = 0;
const CRITICAL = 1;
const ANGLE = 2;
const QUAT = 3;
const VELOCITY = 4;
const CHARACTER = 5;
const VELOCITY_CHARACTER = 6;
const SMOOTH = 7;
const SMOOTH_ANGLE = 8;
const SMOOTH_QUAT = 9;

function step<Result>(
  kind: number,
  state: object,
  target: Vector,
  dt: Seconds,
  first: number,
  second?: number,
  deadzones?: Deadzones,
): Result {
  return full().step(kind, state, target, dt, first, second, deadzones);
}

/** `smoothingTime` × ln 2. Exponential smoothing halves the distance in this time. A critical spring from rest has then gone 40%. */
export function smoothingTimeToHalfLife(smoothingTime: Seconds): Seconds {
  return full().convert('smoothingTime', 'halfLife', smoothingTime);
}

/** The inverse of `smoothingTimeToHalfLife`. */
export function halfLifeToSmoothingTime(halfLife: Seconds): Seconds {
  return full().convert('halfLife', 'smoothingTime', halfLife);
}

/** 2 / `smoothingTime`: Unreal's strength. It is in radians per second, though Unreal's documentation says hertz. */
export function smoothingTimeToStrength(smoothingTime: Seconds): number {
  return full().convert('smoothingTime', 'strength', smoothingTime);
}

/** The inverse of `smoothingTimeToStrength`. */
export function strengthToSmoothingTime(strength: number): Seconds {
  return full().convert('strength', 'smoothingTime', strength);
}

/** Advances `state` on a spring of any damping ratio, 0 included, and returns it. `frequency` is in hertz. */
export function springDamper<State extends SpringState>(
  state: State,
  target: Vector,
  frequency: number,
  dampingRatio: number,
  dt: Seconds,
): State {
  return step(SPRING, state, target, dt, frequency, dampingRatio);
}

/** Advances `state` on a critically damped spring with ω = 2 / `smoothingTime`, and returns it. A time of 0 snaps. */
export function criticalSpringDamper<State extends SpringState>(
  state: State,
  target: Vector,
  smoothingTime: Seconds,
  dt: Seconds,
): State {
  return step(CRITICAL, state, target, dt, smoothingTime);
}

/** The same for radians, by the shorter way round. The value is not wrapped, and lands on the target modulo 2π. */
export function criticalSpringDamperAngle<State extends SpringState>(
  state: State,
  target: Vector,
  smoothingTime: Seconds,
  dt: Seconds,
): State {
  return step(ANGLE, state, target, dt, smoothingTime);
}

/** The same for a rotation, by the shortest arc. The value stays a unit quaternion. */
export function criticalSpringDamperQuat<State extends QuatState>(
  state: State,
  target: Quaternion,
  smoothingTime: Seconds,
  dt: Seconds,
): State {
  return step(QUAT, state, target, dt, smoothingTime);
}

/**
 * `state.intermediate` moves straight to the target at `maxSpeed`. The spring chases the point where it will be one
 * `smoothingTime` later, which cancels the lag.
 */
export function velocitySpringDamper<State extends VelocitySpringState>(
  state: State,
  target: Vector,
  maxSpeed: number,
  smoothingTime: Seconds,
  dt: Seconds,
): State {
  return step(VELOCITY, state, target, dt, maxSpeed, smoothingTime);
}

/** The velocity is a critical spring toward `targetVelocity`, and the position its exact integral. */
export function springCharacterUpdate<State extends CharacterState>(
  state: State,
  targetVelocity: Vector,
  smoothingTime: Seconds,
  dt: Seconds,
  deadzones?: Deadzones,
): State {
  return step(CHARACTER, state, targetVelocity, dt, smoothingTime, undefined, deadzones);
}

/** The same, with the velocity on a velocity spring. */
export function velocitySpringCharacterUpdate<State extends VelocityCharacterState>(
  state: State,
  targetVelocity: Vector,
  smoothingTime: Seconds,
  maxAcceleration: number,
  dt: Seconds,
  deadzones?: Deadzones,
): State {
  return step(VELOCITY_CHARACTER, state, targetVelocity, dt, smoothingTime, maxAcceleration, deadzones);
}

/** The states after 1 to `count` steps of `springCharacterUpdate`. It leaves `state` alone. */
export function springCharacterPredict<State extends CharacterState>(
  state: State,
  targetVelocity: Vector,
  smoothingTime: Seconds,
  secondsPerStep: Seconds,
  count: number,
  deadzones?: Deadzones,
): Prediction<State, keyof CharacterState> {
  return full().predict(CHARACTER, state, targetVelocity, secondsPerStep, smoothingTime, undefined, deadzones, count);
}

/** The states after 1 to `count` steps of `velocitySpringCharacterUpdate`. It leaves `state` alone. */
export function velocitySpringCharacterPredict<State extends VelocityCharacterState>(
  state: State,
  targetVelocity: Vector,
  smoothingTime: Seconds,
  maxAcceleration: number,
  secondsPerStep: Seconds,
  count: number,
  deadzones?: Deadzones,
): Prediction<State, keyof VelocityCharacterState> {
  return full().predict(
    VELOCITY_CHARACTER,
    state,
    targetVelocity,
    secondsPerStep,
    smoothingTime,
    maxAcceleration,
    deadzones,
    count,
  );
}

/** The states after 1 to `count` steps of `criticalSpringDamperQuat`. It leaves `state` alone. */
export function criticalSpringDamperQuatPredict<State extends QuatState>(
  state: State,
  target: Quaternion,
  smoothingTime: Seconds,
  secondsPerStep: Seconds,
  count: number,
): Prediction<State, keyof QuatState> {
  return full().predict(QUAT, state, target, secondsPerStep, smoothingTime, undefined, undefined, count);
}

/** Returns the new value, whose distance from the target has shrunk by exp(−`dt` / `smoothingTime`). */
export function exponentialSmoothing<V extends Vector>(
  value: V,
  target: Vector,
  smoothingTime: Seconds,
  dt: Seconds,
): Fresh<V> {
  return step(SMOOTH, { value }, target, dt, smoothingTime);
}

/** The same for radians, by the shorter way round. */
export function exponentialSmoothingAngle<V extends Vector>(
  value: V,
  target: Vector,
  smoothingTime: Seconds,
  dt: Seconds,
): Fresh<V> {
  return step(SMOOTH_ANGLE, { value }, target, dt, smoothingTime);
}

/** The same for a rotation, by the shortest arc. */
export function exponentialSmoothingQuat<Q extends Quaternion>(
  value: Q,
  target: Quaternion,
  smoothingTime: Seconds,
  dt: Seconds,
): Fresh<Q> {
  return step(SMOOTH_QUAT, { value }, target, dt, smoothingTime);
}
