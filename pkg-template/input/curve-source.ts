// Turns any curve into an argument for the curves' module.
import { SpringError } from '../error.js';
import { checkOption } from '../generated/curves.js';
import type { CurveSource } from '../generated/types.js';
import { type Checker, isBall, readBall, readCurveOptions } from './curve.js';
import { checkSize, wrongType } from './objects.js';
import { describe } from './words.js';

export const curvesChecker: Checker = checkOption;

/** Calls an export of the curves' module with this curve. */
export function withCurve<Result>(
  use: (args: { curve: CurveSource }) => Result,
  curve: unknown,
  options: unknown,
): Result {
  if (isBall(curve)) return use({ curve: { ball: readBall(curvesChecker, curve, options) } });
  if (typeof curve === 'string') {
    checkSize('curve', curve);
    return use({ curve: { written: { text: curve, options: readCurveOptions(curvesChecker, options) } } });
  }
  if (typeof curve !== 'function') {
    const allowed = 'a function, an SVG path, a CSS easing, a Penner name, or a ball such as { bounces: 3 }';
    throw wrongType('curve', allowed, curve, 'For a spring, use springEasing.');
  }
  let failure: SpringError | undefined;
  // An exception must not pass through the wasm. NaN ends its work instead.
  const ease = (progress: number): number => {
    try {
      const value: unknown = curve(progress);
      if (typeof value === 'number') return value;
      const message = `curve must give a number, but gave ${describe(value)} at progress ${progress}.`;
      failure = new SpringError('invalid-value', 'curve', message);
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : describe(cause);
      failure = new SpringError('invalid-value', 'curve', `curve threw at progress ${progress}: ${reason}`, { cause });
    }
    return Number.NaN;
  };
  try {
    return use({ curve: { sampled: { ease, options: readCurveOptions(curvesChecker, options) } } });
  } catch (error) {
    throw failure ?? error;
  }
}
