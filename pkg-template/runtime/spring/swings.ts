// The overshoot and elasticity curve: one frequency, and a damping ratio solved for each swing.
import { LEAST_RATIO } from '../../generated/constants/twin.js';
import { launched, Oscillator, type State } from './oscillator.js';
import { Release } from './release.js';
import { threshold } from './roots.js';

/** A stretch of a curve from 0 to 1 over which the damping is constant. */
export interface Swing {
  oscillator: Oscillator;
  /** The value that it oscillates about. */
  centre: number;
  /** Its starting state, relative to `centre`. */
  state: State;
  /** Its length, in its own radians. */
  radians: number;
}

/** A swing in its place in a curve. */
export interface TimedSwing extends Swing {
  /** The share of the curve's duration at which it starts. */
  start: number;
  /** Radians per such share. */
  rate: number;
}

/** The swing between two offsets from the goal, from rest to rest. */
function swingBetween(from: number, to: number): Swing {
  const ratio = Math.max(Math.abs(to / from), LEAST_RATIO);
  const decrement = Math.abs(Math.log(ratio));
  const oscillator = new Oscillator(decrement / Math.sqrt(Math.PI ** 2 + decrement ** 2));
  const offset = (from - to) / (1 + ratio);
  return { oscillator, centre: 1 + from - offset, state: { offset, velocity: 0 }, radians: oscillator.halfPeriod };
}

/** The swing from the start to the peak. `launch` is in travels per radian, if it is given. */
export function riseTo(overshoot: number, launch?: number): Swing {
  const excess = overshoot - 1;
  let rise = swingBetween(-1, excess);
  if (excess > 1) {
    // From rest no damped spring passes 2, so the rise is undamped and launched.
    const needed = Math.sqrt((excess - 1) * (excess + 1));
    rise = { oscillator: new Oscillator(0), centre: 1, state: launched(needed), radians: Math.PI - Math.atan(needed) };
  }
  if (launch === undefined || launch === rise.state.velocity) return rise;
  // The peak falls as the damping ratio rises, from infinity at −1 to nothing.
  const [{ centre }, state] = [rise, { ...rise.state, velocity: launch }];
  const damped = (aboveLeast: number): Release => new Release(new Oscillator(aboveLeast - 1), state);
  const release = damped(threshold(2, (aboveLeast) => damped(aboveLeast).peak().offset > overshoot - centre));
  return { oscillator: release.oscillator, centre, state, radians: release.peak().time };
}

/** All the swings, and how long they last in radians of the rise. `tailScale` lengthens those after the peak. */
export function swingsAfter(
  rise: Swing,
  overshoot: number,
  elasticity: number,
  tailScale = 1,
): { swings: TimedSwing[]; radians: number } {
  const excess = overshoot - 1;
  const count = excess > 0 ? Math.ceil(elasticity) : 0;
  // Swings after the peak vanish in time as well as in size, so that the curve is continuous in both inputs.
  const tailStretch = Math.min(Math.sqrt(excess / LEAST_RATIO), 1) * tailScale;
  const swings = [{ ...rise, start: 0, rate: 1 }];
  let [from, radians] = [excess, rise.radians];
  for (let index = 1; index <= count; index++) {
    const share = Math.max(0, 1 - index / elasticity);
    const to = excess * share * share * (index % 2 ? -1 : 1);
    const stretch = tailStretch * (index === count ? elasticity - (count - 1) : 1);
    const swing = swingBetween(from, to);
    swings.push({ ...swing, start: radians, rate: 1 / stretch });
    radians += swing.radians * stretch;
    from = to;
  }
  for (const swing of swings) {
    swing.start /= radians;
    swing.rate *= radians;
  }
  return { swings, radians };
}
