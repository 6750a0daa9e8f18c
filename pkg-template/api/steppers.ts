// Unreal Engine's SpringMath. Bad input throws a SpringError and leaves the state untouched.
import {
  ANGLE,
  CHARACTER,
  CRITICAL,
  QUAT,
  SMOOTH,
  SMOOTH_ANGLE,
  SMOOTH_QUAT,
  SPRING,
  VELOCITY,
  VELOCITY_CHARACTER,
} from '../generated/constants/steppers.js';
import { fromHalfLife, fromStrength, toHalfLife, toStrength } from '../generated/steppers.js';
import { readNumber } from '../input/objects.js';
import { predict, readCall, smooth, step, withDeadzones } from './step.js';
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

/** `smoothingTime` × ln 2. Exponential smoothing halves the distance in this time. A critical spring from rest has then gone 40%. */
export function smoothingTimeToHalfLife(smoothingTime: Seconds): Seconds {
  return toHalfLife({ smoothingTime: readNumber('smoothingTime', smoothingTime) });
}

/** The inverse of `smoothingTimeToHalfLife`. */
export function halfLifeToSmoothingTime(halfLife: Seconds): Seconds {
  return fromHalfLife({ halfLife: readNumber('halfLife', halfLife) });
}

/** 2 / `smoothingTime`: Unreal's strength. It is in radians per second, though Unreal's documentation says hertz. */
export function smoothingTimeToStrength(smoothingTime: Seconds): number {
  return toStrength({ smoothingTime: readNumber('smoothingTime', smoothingTime) });
}

/** The inverse of `smoothingTimeToStrength`. */
export function strengthToSmoothingTime(strength: number): Seconds {
  return fromStrength({ strength: readNumber('strength', strength) });
}

/** Advances `state` on a spring of any damping ratio, 0 included, and returns it. `frequency` is in hertz. */
export function springDamper<State extends SpringState>(
  state: State,
  target: Vector,
  frequency: number,
  dampingRatio: number,
  dt: Seconds,
): State {
  return step(readCall(SPRING, state, target, frequency, dampingRatio), state, dt);
}

/** Advances `state` on a critically damped spring with ω = 2 / `smoothingTime`, and returns it. A time of 0 snaps. */
export function criticalSpringDamper<State extends SpringState>(
  state: State,
  target: Vector,
  smoothingTime: Seconds,
  dt: Seconds,
): State {
  return step(readCall(CRITICAL, state, target, smoothingTime), state, dt);
}

/** The same for radians, by the shorter way round. The value is not wrapped, and lands on the target modulo 2π. */
export function criticalSpringDamperAngle<State extends SpringState>(
  state: State,
  target: Vector,
  smoothingTime: Seconds,
  dt: Seconds,
): State {
  return step(readCall(ANGLE, state, target, smoothingTime), state, dt);
}

/** The same for a rotation, by the shortest arc. The value stays a unit quaternion. */
export function criticalSpringDamperQuat<State extends QuatState>(
  state: State,
  target: Quaternion,
  smoothingTime: Seconds,
  dt: Seconds,
): State {
  return step(readCall(QUAT, state, target, smoothingTime), state, dt);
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
  return step(readCall(VELOCITY, state, target, maxSpeed, smoothingTime), state, dt);
}

/** The velocity is a critical spring toward `targetVelocity`, and the position its exact integral. */
export function springCharacterUpdate<State extends CharacterState>(
  state: State,
  targetVelocity: Vector,
  smoothingTime: Seconds,
  dt: Seconds,
  deadzones?: Deadzones,
): State {
  return step(withDeadzones(readCall(CHARACTER, state, targetVelocity, smoothingTime), deadzones), state, dt);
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
  return step(
    withDeadzones(readCall(VELOCITY_CHARACTER, state, targetVelocity, smoothingTime, maxAcceleration), deadzones),
    state,
    dt,
  );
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
  return predict(
    withDeadzones(readCall(CHARACTER, state, targetVelocity, smoothingTime), deadzones),
    secondsPerStep,
    count,
  );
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
  return predict(
    withDeadzones(readCall(VELOCITY_CHARACTER, state, targetVelocity, smoothingTime, maxAcceleration), deadzones),
    secondsPerStep,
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
  return predict(readCall(QUAT, state, target, smoothingTime), secondsPerStep, count);
}

/** Returns the new value, whose distance from the target has shrunk by exp(−`dt` / `smoothingTime`). */
export function exponentialSmoothing<V extends Vector>(
  value: V,
  target: Vector,
  smoothingTime: Seconds,
  dt: Seconds,
): Fresh<V> {
  return smooth(SMOOTH, value, target, smoothingTime, dt);
}

/** The same for radians, by the shorter way round. */
export function exponentialSmoothingAngle<V extends Vector>(
  value: V,
  target: Vector,
  smoothingTime: Seconds,
  dt: Seconds,
): Fresh<V> {
  return smooth(SMOOTH_ANGLE, value, target, smoothingTime, dt);
}

/** The same for a rotation, by the shortest arc. */
export function exponentialSmoothingQuat<Q extends Quaternion>(
  value: Q,
  target: Quaternion,
  smoothingTime: Seconds,
  dt: Seconds,
): Fresh<Q> {
  return smooth(SMOOTH_QUAT, value, target, smoothingTime, dt);
}
