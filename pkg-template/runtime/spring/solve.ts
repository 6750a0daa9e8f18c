// Turns the `spring` argument of a call into a solved curve, or into the easing that stands in for one.
import { isObject } from '../../input/objects.js';
import { readSpring } from '../../input/spring.js';
import { createCache } from '../cache.js';
import { type Curve, solveCurve } from './curve.js';
import { type Easing, readEasing } from './easing.js';
import { checkSpring } from './options.js';

export interface SolvedSpring {
  curve: Curve;
  /** The same for every way of writing this spring. */
  id: string;
  /** If there is an easing, it times the motion, and the curve is not played. */
  easing?: Easing;
}

const solved = /* @__PURE__ */ createCache<SolvedSpring>();

export function solve(given: unknown): SolvedSpring {
  if (isObject(given) && given.spring === undefined && given.easing !== undefined) {
    const easing = readEasing(given);
    return easing.seconds > 0 ? { ...solve('smooth'), easing, id: easing.seconds + easing.css } : instantSpring();
  }
  const entries = Object.entries(readSpring(given).spring);
  const key = JSON.stringify(entries.map(([name, value]) => [name, typeof value, isObject(value) || String(value)]));
  return solved(key, () => {
    const curve = solveCurve(checkSpring(entries));
    const { isConstant, omega, duration, oscillator, launch, overshoot, tolerance, clamps } = curve;
    return {
      curve,
      id: `${[isConstant, omega, duration, oscillator.dampingRatio, launch, overshoot, tolerance, clamps]}`,
    };
  });
}

/** The spring that arrives at once. */
export const instantSpring = (): SolvedSpring => solve({ duration: 0 });

/** An opacity cannot show an overshoot past 0 or 1. The swing back would be a flicker, so its spring is clamped. */
export function clampedIfFade(spring: SolvedSpring, name: string, goal: unknown): SolvedSpring {
  if (spring.easing || !/^(?!--).*opacity$/i.test(name)) return spring;
  const level = parseFloat(`${goal}`) / (`${goal}`.endsWith('%') ? 100 : 1);
  return level === 0 || level === 1 ? { curve: { ...spring.curve, clamps: true }, id: `${spring.id} fade` } : spring;
}
