// The spring of a call, solved, or the easing that stands in for it.
import { isObject } from '../../input/objects.js';
import { readSpring } from '../../input/spring.js';
import { describe } from '../../input/words.js';
import { Trajectory } from '../motion/trajectory.js';
import { checkSpring } from '../spring/checked.js';
import { type Curve, solveCurve } from '../spring/curve.js';
import { bisect } from '../spring/roots.js';
import { type Easing, readEasing } from './easing.js';
import { createMemo } from './memo.js';

export interface SolvedSpring {
  curve: Curve;
  /** The same for every way of writing this spring. */
  id: string;
  /** If there is one, it times the motion, and the curve only lines up the two ends. */
  easing?: Easing;
}

const solved = /* @__PURE__ */ createMemo<SolvedSpring>();

export function solve(given: unknown): SolvedSpring {
  if (isObject(given) && given.spring === undefined && given.easing !== undefined) {
    const easing = readEasing(given);
    return easing.seconds > 0 ? { ...solve('smooth'), easing, id: easing.seconds + easing.css } : instantSpring();
  }
  const entries = Object.entries(readSpring(given).spring);
  const key = JSON.stringify(
    entries.map(([name, value]) => [name, typeof value === 'string' ? [value] : describe(value)]),
  );
  return solved(key, () => {
    const curve = solveCurve(checkSpring(entries));
    const { isConstant, omega, duration, oscillator, launch, overshoot, tolerance } = curve;
    const id = [isConstant, omega, duration, oscillator.dampingRatio, launch, overshoot, tolerance, curve.clamps];
    return { curve, id: `${id}` };
  });
}

/** An opacity cannot show an overshoot past 0 or 1. The swing back would be a flicker, so the spring is clamped. */
export function springForGoal(spring: SolvedSpring, name: string, goal: unknown): SolvedSpring {
  const { curve, id, easing } = spring;
  const level = parseFloat(`${goal}`) / (`${goal}`.endsWith('%') ? 100 : 1);
  const isFade = /^(?!--).*opacity$/i.test(name) && (level === 0 || level === 1);
  return isFade && !easing ? { curve: { ...curve, clamps: true }, id: `${id} fade` } : spring;
}

let instant: SolvedSpring | undefined;

/** The spring that arrives at once. */
export function instantSpring(): SolvedSpring {
  instant ??= solve({ duration: 0 });
  return instant;
}

/** Its motion from 0 to 1. */
export function unitTrajectory({ curve }: SolvedSpring, velocity = 0): Trajectory {
  return new Trajectory(curve, [{ value: 0, velocity }], [1], { name: '' });
}

/** For a value that flips halfway: a spring that would swing back past halfway becomes a steady way there. */
export function flippingOnce(spring: SolvedSpring): SolvedSpring {
  const { overshoot, turns } = spring.curve;
  // No swing back is larger than the overshoot.
  if (spring.easing || overshoot <= 1.5) return spring;
  const trajectory = unitTrajectory(spring);
  const isBelowHalf = (time: number): boolean => (trajectory.at(time)[0]?.value as number) < 0.5;
  const peak = turns.find((time) => !isBelowHalf(time)) ?? 0;
  if (!turns.some((time) => time > peak && isBelowHalf(time))) return spring;
  return solve({ easing: 'linear', duration: `${2 * bisect(0, peak, isBelowHalf)}s` });
}
