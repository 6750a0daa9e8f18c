import { easingModule } from '#engine';
import { wrongType } from '../input/objects.js';
import { encodeSpring, listStops, readSpring, solveSpring } from '../input/spring.js';
import { asCss } from './css-result.js';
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
  const [easing, duration, frequency, dampingRatio, overshoot, tolerance] = encodeSpring(readSpring(spring));
  return asCss({ easing, duration, frequency, dampingRatio, overshoot, tolerance, css: '' } as SpringEasing);
}

/**
 * The points that are the whole of `numbers`.
 * @internal
 */
export function readPoints(numbers: number[]): SpringPoint[] {
  return Array.from({ length: numbers.length / 2 }, (_, index) => ({
    progress: numbers[2 * index] as number,
    value: numbers[2 * index + 1] as number,
  }));
}

/**
 * The points of `springEasing`'s string, for drawing.
 *
 * @throws {SpringError}
 */
export function springStops(spring?: Spring): SpringPoint[] {
  return readPoints(listStops(readSpring(spring)));
}

/**
 * The exact curve. Its `at` serves as the `ease` of GSAP, Motion or d3.
 *
 * @throws {SpringError}
 */
export function springCurve(spring?: Spring): SpringCurve {
  // A Curve starts with its duration, its range and its swings, and goes on with its turns.
  const curve = solveSpring(readSpring(spring));
  const [duration = 0, lowest = 0, highest = 0, count = 0] = curve;
  const SWING = 7;
  const turns = 4 + count * SWING;
  const instance = easingModule.take();
  easingModule.putBack(instance, true);
  const { sample } = instance.exports;
  const sampler = (durationOrNone: number) => (progress: number) => {
    if (typeof progress !== 'number' || Number.isNaN(progress))
      throw wrongType('progress', 'a number, from 0 at the start to 1 at the end', progress);
    let at = 4;
    while (at + SWING < turns && (curve[at + SWING] as number) <= progress) at += SWING;
    const part = (index: number): number => curve[at + index] as number;
    return sample(progress, durationOrNone, lowest, highest, part(0), part(1), part(2), part(4), part(5), part(6));
  };
  return {
    at: sampler(-1),
    velocityAt: sampler(duration),
    duration,
    turningPoints: readPoints(curve.slice(turns + 1, turns + 1 + 2 * (curve[turns] as number))),
  };
}
