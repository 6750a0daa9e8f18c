import { solveSpring } from '../generated/easing.js';
import { swingValue, swingVelocity, takeCurveApart } from '../generated/sampling.js';
import type { Swing } from '../generated/types.js';
import { wrongType } from '../input/objects.js';
import { readSpring } from '../input/spring.js';
import type { Spring } from './spring.js';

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
 * The exact curve. Its `at` serves as the `ease` of GSAP, Motion or d3.
 *
 * @throws {SpringError}
 */
export function springCurve(spring?: Spring): SpringCurve {
  const { duration, lowest, highest, swings, turningPoints } = takeCurveApart({
    curve: solveSpring(readSpring(spring)),
  });
  const swingAt = (progress: number): Swing => {
    if (typeof progress !== 'number' || Number.isNaN(progress))
      throw wrongType('progress', 'a number, from 0 at the start to 1 at the end', progress);
    let index = swings.length - 1;
    while (index > 0 && (swings[index] as Swing).start > progress) index--;
    return swings[index] as Swing;
  };
  return {
    at(progress) {
      const {
        start,
        rate,
        oscillator: { dampingRatio },
        centre,
        state: { offset, velocity },
      } = swingAt(progress);
      return swingValue({ progress, lowest, highest, start, rate, dampingRatio, centre, offset, velocity });
    },
    velocityAt(progress) {
      const {
        start,
        rate,
        oscillator: { dampingRatio },
        state: { offset, velocity },
      } = swingAt(progress);
      return swingVelocity({ progress, duration, start, rate, dampingRatio, offset, velocity });
    },
    duration,
    turningPoints,
  };
}
