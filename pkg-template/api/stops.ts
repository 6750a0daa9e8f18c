import { findStops } from '../generated/easing.js';
import { listStops } from '../generated/sampling.js';
import { readSpring } from '../input/spring.js';
import type { SpringPoint } from './exact-curve.js';
import type { Spring } from './spring.js';

/**
 * The points of `springEasing`'s string, for drawing.
 *
 * @throws {SpringError}
 */
export function springStops(spring?: Spring): SpringPoint[] {
  return listStops({ stops: findStops(readSpring(spring)) });
}
