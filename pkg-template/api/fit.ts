import { easingModule, fitModule } from '#engine';
import type { Argument, Reply } from '../engine/engine.js';
import { FIT_FIGURES, NAME_RULE, presets } from '../generated/vocabulary.js';
import { isBall, readBall } from '../input/curve.js';
import { isObject, readOptions, wrongType } from '../input/objects.js';
import { checkSpring, readSpring, refuse, solveSpring } from '../input/spring.js';
import { type Ball, bounceEasing, type Curve, callWithCurve, readBallWith } from './curves.js';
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

function toFit(reply: Reply): FittedSpring {
  const figures = Object.fromEntries(FIT_FIGURES.map((name, index) => [name, reply[index]]));
  return { ...figures, exact: reply[FIT_FIGURES.length] === 1 } as FittedSpring;
}

/**
 * The constant spring with the same peak and turns. For a constant spring it converts units. For an `overshoot` shape it
 * finds the damping and the launch velocity that give that peak and that many turns, if any do.
 *
 * @throws {SpringError}
 */
export function fitSpring(spring?: Spring): FittedSpring {
  return toFit(fitModule.call('fit', [checkSpring(readSpring(spring)), false]));
}

/**
 * The constant spring from rest whose largest distance from a spring or a curve is least: what to hand to an engine that
 * takes only stiffness and damping. A constant spring is returned as it is.
 *
 * @example
 * const { stiffness, damping, deviation } = nearestSpring('cubic-bezier(.34, 1.56, .64, 1)', { duration: 400 });
 * @throws {SpringError}
 */
export function nearestSpring(source?: Spring | Curve, options?: { duration?: Time | undefined }): FittedSpring {
  const timing = readOptions('options', options, ['duration'], refuse);
  if (isBall(source)) return toFit(fitModule.call('nearest', [1, readBallWith(source, timing)]));
  const isPreset = typeof source === 'string' && presets.includes(source.trim().toLowerCase() as never);
  if (typeof source === 'function' || (typeof source === 'string' && !isPreset))
    return toFit(fitModule.call('nearest', [2, callWithCurve('trace', source, timing)]));
  const named = isPreset ? { preset: source } : source;
  const spring =
    timing.duration !== undefined && (isObject(named) || named === undefined) ? { ...named, ...timing } : named;
  return toFit(fitModule.call('fit', [checkSpring(readSpring(spring)), true]));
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
  const motion: Argument = isBall(spring)
    ? [1, readBall(easingModule, spring), bounceEasing(spring as Ball).easing]
    : [0, solveSpring(readSpring(spring)), springEasing(spring as Spring).easing];
  return fitModule.call('properties', [name, motion])[0] as string;
}
