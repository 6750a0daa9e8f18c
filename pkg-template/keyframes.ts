import { full } from '#engine';
import type { Spring } from './spring.js';

/** A CSS value. A bare number is pixels for a length and degrees for an angle. */
export type CssValue = string | number;

/** CSS properties, in camelCase or kebab-case, and their values. */
export type CssProperties = Readonly<Record<string, CssValue | undefined>>;

/** The space in which colours travel in a straight line. */
export type ColorSpace = 'oklab' | 'luv';

export interface KeyframeOptions {
  /** Default `"oklab"`. */
  colorSpace?: ColorSpace | undefined;
}

export interface SpringKeyframe {
  /** The share of the duration, from 0 to 1. */
  offset: number;
  /** From here to the next keyframe. */
  easing: string;
  [property: string]: string | number;
}

/** The two arguments of `element.animate`. */
export interface SpringKeyframes {
  keyframes: SpringKeyframe[];
  options: { duration: number; fill: 'both' };
}

/** The attributes of an SVG `<animate>`, or of an `<animateTransform>` if `type` is there. */
export interface SmilAttributes {
  /** There if the ends were objects. */
  attributeName?: string;
  type?: 'translate' | 'scale' | 'rotate' | 'skewX' | 'skewY';
  values: string;
  keyTimes: string;
  keySplines: string;
  calcMode: 'spline';
  dur: string;
  fill: 'freeze';
}

/**
 * Web Animations keyframes that follow a spring without `linear()`. It needs no DOM.
 *
 * @example
 * const { keyframes, options } = springKeyframes({ scale: 0.5 }, { scale: 1 }, { overshoot: 1.5 });
 * element.animate(keyframes, options);
 * @throws {SpringError}
 */
export function springKeyframes(
  from: CssProperties,
  to: CssProperties,
  spring?: Spring,
  options?: KeyframeOptions,
): SpringKeyframes {
  return full().keyframes(from, to, spring, options);
}

/**
 * The same as an `@keyframes` rule. A comment in it gives the duration.
 *
 * @throws {SpringError}
 */
export function springKeyframesCss(
  name: string,
  from: CssProperties,
  to: CssProperties,
  spring?: Spring,
  options?: KeyframeOptions,
): string {
  return full().keyframesCss(name, from, to, spring, options);
}

/**
 * The same as the attributes of an SVG `<animate>`. The ends are two values, or two objects with one attribute each,
 * which also sets `attributeName` and keeps a radius from going negative.
 *
 * @example
 * springSmil({ r: 10 }, { r: 40 }, 'bouncy');
 * @throws {SpringError}
 */
export function springSmil(
  from: CssValue | CssProperties,
  to: CssValue | CssProperties,
  spring?: Spring,
  options?: KeyframeOptions,
): SmilAttributes {
  return full().smil(from, to, spring, options);
}
