// An overshoot shape has no state to start from. So an interrupted one is its curve plus a *kick*, which makes up the
// starting velocity: a critical spring's response, t·e^(−ωt), tapered by (1 − p²)² so that it rests when the curve ends.
import { type Curve, shapeAt } from '../spring/curve.js';
import type { Transition } from '../spring/oscillator.js';

/** In travels. It leaves a margin for what the kick adds. */
const FARTHEST_PAST = 0.8;

/**
 * How much of its shape an interrupted spring may keep, if no series of interruptions is to feed it energy.
 *
 * A peak over 2 is farther from the goal than the start was, so a new goal at each peak would grow without end. And
 * cancelling a launch of a radians with the kick multiplies the stiffness by 1 + 2a(1 − ζ), which can be negative.
 */
function safeShare({ oscillator, launch, omega, overshoot }: Curve): number {
  const mismatch = Math.max(1, Math.abs(1 - oscillator.dampingRatio));
  return 1 / Math.max(1, (overshoot - 1) / FARTHEST_PAST, Math.abs(((4 * launch) / omega) * mismatch));
}

/** What `time` seconds of an overshoot shape do to any start. */
export function kickedTransition(curve: Curve, time: number, isFromRest: boolean): Transition {
  const { omega, duration, launch } = curve;
  const progress = time / duration;
  const fade = Math.exp(-omega * time);
  const taper = 1 - progress * progress;
  const kick = time * fade * taper * taper;
  const kickRate = fade * taper * ((1 - omega * time) * taper - 4 * progress * progress);
  // What the shape does not move of the offset, that critical spring does.
  const calm = fade * taper * taper + omega * kick;
  const calmRate = omega * kickRate - fade * taper * (omega * taper + (4 * progress) / duration);
  const share = isFromRest ? 1 : safeShare(curve);
  const [value, velocity] = shapeAt(curve, progress);
  return [
    share * (1 - value + launch * kick) + (1 - share) * calm,
    kick,
    share * (launch * kickRate - velocity) + (1 - share) * calmRate,
    kickRate,
  ];
}
