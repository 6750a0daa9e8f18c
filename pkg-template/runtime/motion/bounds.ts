// Keeps a number inside its bounds without clamping it: a swing that would cross is damped until it turns at the bound.
//
// The damping force is zero at a turning point, so the spring's own damping can take over there without a kink.
import type { Curve } from '../spring/curve.js';
import { Oscillator, Release, type State, threshold } from '../spring/oscillator.js';

export type Bounds = [low: number, high: number];

/** A stretch of constant damping. Its start is in seconds, and its velocity per second. */
export interface Leg {
  start: number;
  oscillator: Oscillator;
  state: State;
  /** Whether it is damped more than the spring is. */
  isBraked: boolean;
}

/** A start outside, then a turn at each bound. Later swings are smaller than those. */
const MOST_BRAKED_SWINGS = 4;
/** Enough to stop a start that is on a bound and heads out, within a billionth of a radian. */
const MOST_DAMPING = 1e9;

export const clamp = (value: number, [low, high]: Bounds): number => Math.min(Math.max(value, low), high);

/** Whether the way between two values leaves the bounds. A bound that it starts beyond does not hold yet. */
export const leaves = (from: number, to: number, [low, high]: Bounds): boolean =>
  (to > high && from <= high) || (to < low && from >= low);

/** With an overshoot shape, each leg takes the damping of the shape's next swing, and the last leg that of its last swing. */
function dampingOfLeg({ isConstant, oscillator, swings }: Curve, index: number): number {
  const swing = (index < MOST_BRAKED_SWINGS && swings[index]) || swings.at(-1);
  // The rise of a shape above 2 has no damping, or less than none.
  return isConstant ? oscillator.dampingRatio : Math.max(swing?.oscillator.dampingRatio ?? 0, 0.05);
}

/** The legs, and the seconds that they take to settle. `start` and the bounds are offsets from the goal. */
export function planLegs(curve: Curve, start: State, bounds: Bounds): { legs: Leg[]; duration: number } {
  const { omega } = curve;
  const legs: Leg[] = [];
  let state = { offset: start.offset, velocity: start.velocity / omega };
  let [radians, excursion] = [0, Math.abs(start.offset)];
  for (;;) {
    const own = dampingOfLeg(curve, legs.length);
    const damped = (more: number): Release => new Release(new Oscillator(own + more), state);
    const crosses = (more: number): boolean =>
      more < MOST_DAMPING && leaves(state.offset, damped(more).firstTurn.offset, bounds);
    const isBraked = crosses(0);
    const release = damped(isBraked ? threshold(1, crosses) : 0);
    const perSecond = { offset: state.offset, velocity: state.velocity * omega };
    legs.push({ start: radians / omega, oscillator: release.oscillator, state: perSecond, isBraked });

    const { time, offset } = release.firstTurn;
    excursion = Math.max(excursion, Math.abs(offset));
    const band = (curve.tolerance / 2) * excursion;
    if (legs.length > MOST_BRAKED_SWINGS || Math.abs(offset) <= band)
      return { legs, duration: Math.ceil(((radians + release.settlingTime(band)) / omega) * 1000) / 1000 };
    // Rounding must not put a turn on the bound outside it, where the next swing on that side would be free.
    state = { offset: isBraked ? clamp(offset, bounds) : offset, velocity: 0 };
    radians += time;
  }
}
