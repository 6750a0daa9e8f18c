import { presets } from '../generated/constants/presets.js';
import { NAME_RULE } from '../generated/constants/text.js';
import { traceCurve } from '../generated/curves.js';
import { checkSpring, solveSpring } from '../generated/easing.js';
import { matchSpring, nearestToMotion, nearestToSpring, writeProperties } from '../generated/fit.js';
import { isBall, readBall } from '../input/curve.js';
import { curvesChecker, withCurve } from '../input/curve-source.js';
import { checkSize, isObject, readOptions, wrongType } from '../input/objects.js';
import { readSpring, springOf } from '../input/spring.js';
import { type Ball, bounceEasing, type Curve } from './curves.js';
import { springEasing } from './easing.js';
import type { Spring, Time } from './spring.js';

/** One constant spring, in every unit. */
export interface FittedSpring {
  /** The undamped frequency in hertz. */
  frequency: number;
  dampingRatio: number;
  /** The starting speed toward the target, in travels per second. */
  relativeVelocity: number;
  stiffness: number;
  damping: number;
  mass: number;
  /** SwiftUI's bounce. */
  bounce: number;
  /** One undamped period. */
  responseSeconds: number;
  /** Unreal's smoothing time. */
  smoothingSeconds: number;
  /** Unreal's half-life. */
  halfLifeSeconds: number;
  /** Milliseconds, from start to rest. */
  duration: number;
  /** The peak that this spring really reaches. */
  overshoot: number;
  /** How many of its turns are larger than the tolerance. */
  elasticity: number;
  /** The largest distance from the motion that it stands for, as a share of the travel. */
  deviation: number;
  /**
   * From `fitSpring`: whether the peak, the turns and the velocity that were asked for were met, however far the motion
   * is between them. From `nearestSpring`: whether `deviation` is within the tolerance.
   */
  exact: boolean;
}

/**
 * The constant spring with the same peak and turns. For a constant spring it converts units. For an `overshoot` shape it
 * finds the damping and the launch velocity that give that peak and that many turns, if any do. A clamped spring
 * gives the whole spring, for an engine with a clamp of its own.
 *
 * @throws {SpringError}
 */
export function fitSpring(spring?: Spring): FittedSpring {
  return matchSpring({ spring: checkSpring(readSpring(spring)) });
}

export interface NearestOptions {
  duration?: Time | undefined;
  /** Whether the result may have a `relativeVelocity`, for an engine that takes one. Default false. */
  keepVelocity?: boolean | undefined;
}

/**
 * The constant spring from rest whose largest distance from a spring or a curve is least: what to hand to an engine that
 * takes only stiffness and damping. A constant spring is returned as it is, unless it is clamped.
 *
 * @example
 * const { stiffness, damping, deviation } = nearestSpring('cubic-bezier(.34, 1.56, .64, 1)', { duration: 400 });
 * @throws {SpringError}
 */
export function nearestSpring(source?: Spring | Curve, options?: NearestOptions): FittedSpring {
  const { duration, keepVelocity: mayLaunch = false } = readOptions('options', options, ['duration', 'keepVelocity']);
  if (typeof mayLaunch !== 'boolean') throw wrongType('keepVelocity', 'true or false', mayLaunch);
  const timing = { duration };
  if (isBall(source)) return nearestToMotion({ motion: { ball: readBall(curvesChecker, source, timing) }, mayLaunch });
  checkSize('curve', source);
  const isPreset = typeof source === 'string' && presets.some((name) => name === source.trim().toLowerCase());
  if (typeof source === 'function' || (typeof source === 'string' && !isPreset))
    return nearestToMotion({ motion: { traced: withCurve(traceCurve, source, timing) }, mayLaunch });
  const named = isPreset ? { preset: source } : springOf(source);
  const spring =
    timing.duration !== undefined && (isObject(named) || named === undefined) ? { ...named, ...timing } : named;
  return nearestToSpring({ spring: checkSpring(readSpring(spring)), mayLaunch });
}

/**
 * A block of CSS that sets `--<name>-easing` and `--<name>-duration` on `:root` and `:host`, with the nearest
 * `cubic-bezier()` for browsers without `linear()` and a `prefers-reduced-motion` rule.
 *
 * @param name Letters, digits, `-` and `_`.
 * @throws {SpringError}
 */
export function springCss(name: string, spring?: Spring | Ball): string {
  if (typeof name !== 'string') throw wrongType('name', NAME_RULE, name);
  checkSize('name', name);
  const [motion, { easing }] = isBall(spring)
    ? [{ ball: readBall(curvesChecker, spring) }, bounceEasing(spring as Ball)]
    : [{ spring: solveSpring(readSpring(spring)) }, springEasing(spring)];
  return writeProperties({ name, motion, linear: easing });
}
