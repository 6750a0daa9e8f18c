import { encodeSpring } from '../generated/easing.js';
import { readSpring } from '../input/spring.js';
import { asCss } from './css-result.js';
import type { Spring, SpringOptions } from './spring.js';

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
  /** Options that make the same motion. So every function that takes a spring takes this result. */
  spring: SpringOptions;
  /** Gives `css`. */
  toString(): string;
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
  const read = readSpring(spring);
  const result = asCss(encodeSpring(read)) as SpringEasing;
  // `Object.assign` would add 3% to a call.
  result.spring = read.spring;
  return result;
}
