import { core } from '#engine';
import type { Spring } from './spring.js';

/** A spring as CSS. It is plain data: spread it, clone it, or pass it to `element.animate` as the options. */
export interface SpringEasing {
  /** The `linear()` function. */
  easing: string;
  /** Milliseconds, from start to rest. */
  duration: number;
  /** The undamped frequency in hertz. */
  frequency: number;
  /** The damping ratio of the first swing. */
  dampingRatio: number;
  /** The peak reached, as a share of the travel. At least 1. */
  overshoot: number;
  /** The most that `easing` strays from the exact motion, as a share of the travel. */
  tolerance: number;
  /** `"<duration>ms <easing>"` */
  css: string;
  /** Gives `css`. */
  toString(): string;
}

/** A point of a curve. */
export interface SpringPoint {
  /** The share of the duration, from 0 to 1. */
  progress: number;
  /** The share of the travel: 0 at the start and 1 on the target. */
  value: number;
}

/** The exact motion. Its functions work detached from it. */
export interface SpringCurve {
  /** The value at a share of the duration: exactly 0 and 1 at and beyond the ends. */
  at: (progress: number) => number;
  /** The velocity in travels per second. It is 0 before the start and from the end. */
  velocityAt: (progress: number) => number;
  /** Milliseconds, from start to rest. */
  duration: number;
  /** Where the motion changes direction, in order. */
  turningPoints: SpringPoint[];
}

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
  /** Whether all that was asked for was met. */
  exact: boolean;
}

/**
 * Turns a spring into a CSS `linear()` easing and its duration.
 *
 * @example
 * const pop = springEasing({ overshoot: 1.5, elasticity: 2 });
 * element.animate({ scale: [1, 1.1] }, pop);
 * element.style.transition = `scale ${pop}`;
 * @throws {SpringError}
 */
export function springEasing(spring?: Spring): SpringEasing {
  return core().easing(spring);
}

/**
 * A block of CSS that sets `--<name>-easing` and `--<name>-duration` on `:root`, with the nearest `cubic-bezier()` for
 * browsers without `linear()` and a `prefers-reduced-motion` rule.
 *
 * @param name Letters, digits, `-` and `_`.
 * @throws {SpringError}
 */
export function springCss(name: string, spring?: Spring): string {
  return core().css(name, spring);
}

/**
 * The points of `springEasing`'s string, for drawing.
 *
 * @throws {SpringError}
 */
export function springStops(spring?: Spring): SpringPoint[] {
  return core().stops(spring);
}

/**
 * The exact curve. Its `at` serves as the `ease` of GSAP, Motion or d3.
 *
 * @throws {SpringError}
 */
export function springCurve(spring?: Spring): SpringCurve {
  const { curve, sample } = core();
  const { turningPoints, packed } = curve(spring);
  const swings = new Float64Array(packed);
  return {
    at: (progress) => sample(swings, progress, false),
    velocityAt: (progress) => sample(swings, progress, true),
    duration: packed[0],
    turningPoints,
  };
}

/**
 * One constant spring, for engines that take nothing else. For a constant spring it converts units. For an `overshoot`
 * shape it finds the damping and the launch velocity that give that peak and that many turns, if any do.
 *
 * @throws {SpringError}
 */
export function fitSpring(spring?: Spring): FittedSpring {
  return core().fit(spring);
}
