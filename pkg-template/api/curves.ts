import { encodeCurve } from '../generated/curves.js';
import { readBall } from '../input/curve.js';
import { curvesChecker, withCurve } from '../input/curve-source.js';
import { asCss } from './css-result.js';
import type { Numeric, Time } from './spring.js';

export interface CurveOptions {
  /** Default 1000 ms, or the time that stands before a CSS easing. */
  duration?: Time | undefined;
  /** The largest error allowed, 0.00001 to 0.05. Default 0.002. */
  tolerance?: Numeric | undefined;
}

/** A dropped ball. Where a spring would also do, it needs `rebound` or `bounces` to be known for one. */
export interface Ball extends CurveOptions {
  /** How high each hop is, as a share of the one before. Between 0 and 1. Default 0.25. */
  rebound?: Numeric | undefined;
  /** How many hops follow the drop, 0 to 100. Default 3. */
  bounces?: Numeric | undefined;
}

/** A function of progress, an SVG path, a CSS easing, a Penner name such as `easeOutElastic`, or a ball. */
export type Curve = ((progress: number) => number) | string | Ball;

/** A curve as CSS. It is plain data: spread it, clone it, or pass it to `element.animate` as the options. */
export interface LinearEasing {
  /** The `linear()` function. */
  easing: string;
  /** Milliseconds. */
  duration: number;
  /** The most that `easing` strays from the curve. */
  tolerance: number;
  /** `"<duration>ms <easing>"` */
  css: string;
  /** Gives `css`. */
  toString(): string;
}

/**
 * Turns any curve into a short CSS `linear()` easing. Corners and jumps stay sharp.
 *
 * @example
 * element.animate({ translate: ['0', '200px'] }, linearEasing('easeOutElastic', { duration: 800 }));
 * @throws {SpringError}
 */
export function linearEasing(curve: Curve, options?: CurveOptions): LinearEasing {
  return asCss(withCurve(encodeCurve, curve, options));
}

/**
 * A dropped ball as a CSS `linear()` easing, which never passes its target. The default is Penner's easeOutBounce.
 *
 * @example
 * element.style.transition = `translate ${bounceEasing({ rebound: 0.3, bounces: 2 })}`;
 * @throws {SpringError}
 */
export function bounceEasing(ball?: Ball): LinearEasing {
  return asCss(encodeCurve({ curve: { ball: readBall(curvesChecker, ball) } }));
}
