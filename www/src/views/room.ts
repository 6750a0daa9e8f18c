// How much room a motion needs, and what a preview plays when its tile has less.
import { type Spring, springCurve, springEasing, type Timing } from 'springfit';
import { readLinear } from '../../../pkg-template/linear.js';
import { clamp } from '../dom.js';
import { type Model, springFor } from '../state/model.js';

/** How far a motion goes beyond either end, in travels. */
export function reachOf({ lowest, highest }: Model): number {
  return Math.max(highest - 1, -lowest);
}

/** The whole path of a spring, in travels. No sum of copies of it between two places, as in keyframes, can span more. */
export function pathLengthOf(spring: Spring): number {
  const values = [0, ...springCurve(spring).turningPoints.map(({ value }) => value), 1];
  return values.slice(1).reduce((sum, value, index) => sum + Math.abs(value - (values[index] ?? 0)), 0);
}

/**
 * The most that quick reversals between two places make a spring span in the runtime, in travels. Sent back from each peak,
 * it ends up b beyond either place, where b = (overshoot − 1) · (1 + b). From an overshoot of 2, there is no such limit.
 */
export function sweepOf(spring: Spring): number {
  const { overshoot } = springEasing(spring);
  return Math.max(pathLengthOf(spring), overshoot / Math.max(2 - overshoot, 0.001));
}

/**
 * What `flip` plays for a row of `count` pieces in the middle of a tile. Lengths are in pixels, along the row.
 * The stylesheet shrinks the pieces to make room, but only while they stay readable. Past that, the swings are cut off.
 */
export function timingInTile(
  model: Model,
  { tile, piece, count }: { tile: number; piece: number; count: number },
): Timing {
  const [spring, travel] = [springFor(model), piece * (count - 1)];
  // The velocity at an interruption adds a little.
  if (piece + 1.05 * travel * sweepOf(spring) <= tile) return spring;
  // The longest move starts at one edge of the tile, after an interruption, and its peak must stop at the other.
  const margin = (tile - piece * count) / 2;
  const peak = 1 + margin / (margin + travel);
  const { easing, duration } = springEasing(spring);
  const stops = readLinear(easing).map(({ value, progress }) => `${clamp(value, 0, peak)} ${progress * 100}%`);
  return { easing: `linear(${stops.join(', ')})`, duration: `${duration}ms` };
}
