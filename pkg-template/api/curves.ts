import { curvesModule } from '#engine';
import type { Reply } from '../engine/engine.js';
import { SpringError } from '../error.js';
import { isBall, readBall, readCurveOptions } from '../input/curve.js';
import { describe, wrongType } from '../input/objects.js';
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
 * A ball, with the options that were given beside it in place of its own.
 * @internal
 */
export function readBallWith(ball: unknown, options: unknown): ReturnType<typeof readBall> {
  const [own, given] = [readBall(curvesModule, ball), [false, false, ...readCurveOptions(curvesModule, options)]];
  return own.map((option, index) => given[index] || option);
}

/** @internal */
export function callWithCurve(name: 'encode' | 'trace', curve: unknown, options: unknown): Reply {
  if (isBall(curve)) return curvesModule.call(name, [0, readBallWith(curve, options)]);
  if (typeof curve === 'string') return curvesModule.call(name, [1, curve, readCurveOptions(curvesModule, options)]);
  if (typeof curve !== 'function') {
    const allowed = 'a function, an SVG path, a CSS easing, a Penner name, or a ball such as { bounces: 3 }';
    throw wrongType('curve', allowed, curve, 'For a spring, use springEasing.');
  }
  let failure: SpringError | undefined;
  // An exception must not pass through the wasm. NaN ends its work instead.
  const evaluate = (progress: number): number => {
    try {
      const value: unknown = curve(progress);
      if (typeof value === 'number') return value;
      failure = new SpringError(
        'invalid-value',
        'curve',
        `curve must give a number, but gave ${describe(value)} at progress ${progress}.`,
      );
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : describe(cause);
      failure = new SpringError('invalid-value', 'curve', `curve threw at progress ${progress}: ${reason}`, { cause });
    }
    return Number.NaN;
  };
  try {
    return curvesModule.call(name, [2, readCurveOptions(curvesModule, options)], evaluate);
  } catch (error) {
    throw failure ?? error;
  }
}

function toEasing([easing, duration, tolerance]: Reply): LinearEasing {
  return asCss({ easing, duration, tolerance, css: '' } as LinearEasing);
}

/**
 * Turns any curve into a short CSS `linear()` easing. Corners and jumps stay sharp.
 *
 * @example
 * element.animate({ translate: ['0', '200px'] }, linearEasing('easeOutElastic', { duration: 800 }));
 * @throws {SpringError}
 */
export function linearEasing(curve: Curve, options?: CurveOptions): LinearEasing {
  return toEasing(callWithCurve('encode', curve, options));
}

/**
 * A dropped ball as a CSS `linear()` easing, which never passes its target. The default is Penner's easeOutBounce.
 *
 * @example
 * element.style.transition = `translate ${bounceEasing({ rebound: 0.3, bounces: 2 })}`;
 * @throws {SpringError}
 */
export function bounceEasing(ball?: Ball): LinearEasing {
  return toEasing(curvesModule.call('encode', [0, readBall(curvesModule, ball)]));
}
