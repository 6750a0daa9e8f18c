// The exact motion of a spring from 0 to 1. An overshoot shape has one frequency, and a damping ratio for each swing.
import { SpringError } from '../../error.js';
import { LATE_PEAK, NO_PEAK, TOO_FAST, TOO_LONG, TOO_MANY_STOPS } from '../../generated/constants/messages.js';
import {
  HIGHEST_HERTZ,
  LEAST_RATIO,
  LONGEST_MS,
  MOST_RISE_DAMPING,
  MOST_STOPS,
} from '../../generated/constants/twin.js';
import { fill } from '../../input/words.js';
import type { CheckedSpring, ConstantShape, SwingingShape } from './options.js';
import { launched, Oscillator, Release, radiansToPeak, radiansToSettle, type State, threshold } from './oscillator.js';

/** Times are in seconds. */
export interface Curve {
  /** One constant spring, or else an overshoot shape with a damping for each swing. */
  isConstant: boolean;
  /** The undamped frequency, in radians per second. */
  omega: number;
  duration: number;
  /** That of the first swing. */
  oscillator: Oscillator;
  /** An overshoot shape's, in order. A constant spring has none. */
  swings: TimedSwing[];
  /** The starting velocity, in travels per second. */
  launch: number;
  /** The highest value reached, which is at least 1. */
  overshoot: number;
  /** When it changes direction. */
  turns: number[];
  tolerance: number;
  /** Whether each number stops when it first reaches its goal. The fields above describe the whole spring. */
  clamps: boolean;
}

/** A stretch of a curve from 0 to 1 over which the damping is constant. */
interface Swing {
  oscillator: Oscillator;
  /** The value that it oscillates about. */
  centre: number;
  /** Its starting state, relative to `centre`. */
  state: State;
  /** Its length, in its own radians. */
  radians: number;
}

/** A swing in its place in a curve. */
interface TimedSwing extends Swing {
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
function riseTo(overshoot: number, launch?: number): Swing {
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
function swingsAfter(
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

export const tooManyStops = (tolerance: number): SpringError =>
  new SpringError('too-many-stops', 'tolerance', fill(TOO_MANY_STOPS, tolerance));

const noPeak = (): SpringError => new SpringError('conflict', 'peakTime', NO_PEAK);

function checkTiming({ blame }: CheckedSpring, omega: number, milliseconds: number): void {
  const hertz = omega / (2 * Math.PI);
  if (hertz > HIGHEST_HERTZ) throw new SpringError('out-of-range', blame, fill(TOO_FAST, blame, hertz));
  if (!(milliseconds <= LONGEST_MS))
    throw new SpringError('too-long', blame, fill(TOO_LONG, blame, Math.ceil(milliseconds / 1000) || Infinity));
}

function constantCurve(spring: CheckedSpring, { dampingRatio }: ConstantShape): Curve {
  const { speed, tolerance, clamps, velocity: launch = 0 } = spring;
  const [oscillator, band] = [new Oscillator(dampingRatio), tolerance / 2];
  let omega = speed.value;
  if (speed.kind !== 'omega') {
    const travels = (launch * speed.value) / 1000;
    const isPeak = speed.kind === 'peakTime';
    const radians = isPeak ? radiansToPeak(oscillator, travels) : radiansToSettle(oscillator, travels, band);
    // A peak within the tolerance comes after the motion has ended.
    if (isPeak && !(radians < Infinity && new Release(oscillator, launched(travels / radians)).peak().offset > band))
      throw noPeak();
    omega = (radians / speed.value) * 1000;
  }
  const release = new Release(oscillator, launched(launch / omega));
  const milliseconds = speed.kind === 'duration' ? speed.value : Math.ceil((release.settlingTime(band) / omega) * 1000);
  checkTiming(spring, omega, milliseconds);
  // A turn that only grazes the band is left out: rounding decides whether it comes before the end.
  const length = release.turnsBeyond(band * (1 + 1e-9));
  if (length > MOST_STOPS) throw tooManyStops(tolerance);
  const turns = Array.from({ length }, (_, index) => release.turn(index).time / omega);
  const [duration, overshoot] = [milliseconds / 1000, 1 + release.peak().offset];
  return { isConstant: true, omega, duration, oscillator, swings: [], launch, overshoot, turns, tolerance, clamps };
}

function swingingCurve(spring: CheckedSpring, { overshoot, elasticity }: SwingingShape): Curve {
  const { speed, tolerance, clamps, velocity } = spring;
  if (speed.kind === 'peakTime' && overshoot === 1) throw noPeak();
  const naturalRise = riseTo(overshoot);
  let solved = swingsAfter(naturalRise, overshoot, elasticity);
  const tail = solved.radians - naturalRise.radians;
  // A *pace* is in radians per millisecond. It decides the launch per radian, and so the rise.
  const riseAt = (pace: number): Swing =>
    velocity === undefined ? naturalRise : riseTo(overshoot, velocity / 1000 / pace);
  /** The pace at which the rise, with `after` radians more, takes `time`. */
  const paceWithin = (time: number, after: number): number =>
    (velocity === undefined
      ? naturalRise.radians + after
      : threshold(1, (radians) => riseAt(radians / time).radians + after > radians)) / time;

  let milliseconds = speed.value;
  let omega: number | undefined;
  if (velocity === undefined && speed.kind !== 'peakTime') {
    if (speed.kind === 'omega') milliseconds = Math.max(Math.round((solved.radians / speed.value) * 1000), 1);
  } else if (speed.kind !== 'duration' && tail > 0) {
    // The rise keeps its exact time and velocity, and the tail is stretched to end on a whole millisecond.
    const isPeak = speed.kind === 'peakTime';
    const pace = isPeak ? paceWithin(speed.value, 0) : speed.value / 1000;
    const [rise, tailPace] = [riseAt(pace), isPeak ? naturalRise.radians / speed.value : pace];
    milliseconds = Math.ceil(rise.radians / pace + tail / tailPace);
    solved = swingsAfter(rise, overshoot, elasticity, (milliseconds * pace - rise.radians) / tail);
    omega = tailPace * 1000;
  } else {
    if (speed.kind === 'omega') milliseconds = Math.ceil((riseAt(speed.value / 1000).radians / speed.value) * 1000);
    solved = swingsAfter(riseAt(paceWithin(milliseconds, tail)), overshoot, elasticity);
  }
  omega ??= (solved.radians / milliseconds) * 1000;

  const { swings } = solved;
  const { oscillator, state, rate } = swings[0] as TimedSwing;
  if (oscillator.dampingRatio > MOST_RISE_DAMPING) throw new SpringError('out-of-range', 'relativeVelocity', LATE_PEAK);
  checkTiming(spring, omega, milliseconds);
  const duration = milliseconds / 1000;
  const [launch, turns] = [(state.velocity * rate) / duration, swings.slice(1).map(({ start }) => start * duration)];
  return { isConstant: false, omega, duration, oscillator, swings, launch, overshoot, turns, tolerance, clamps };
}

/** @throws {SpringError} If it would last too long or turn too often, or has a peak time but no peak. */
export function solveCurve(spring: CheckedSpring): Curve {
  const { shape, speed, tolerance } = spring;
  if (speed.kind !== 'instant')
    return 'overshoot' in shape ? swingingCurve(spring, shape) : constantCurve(spring, shape);
  const oscillator = new Oscillator(1);
  return {
    isConstant: true,
    omega: 1,
    duration: 0,
    oscillator,
    swings: [],
    launch: 0,
    overshoot: 1,
    turns: [],
    tolerance,
    clamps: false,
  };
}

/** An overshoot shape's value, and its velocity in travels per second, at a share of its duration. */
export function shapeAt({ swings, duration, overshoot }: Curve, progress: number): [number, number] {
  if (progress >= 1) return [1, 0];
  let index = swings.length - 1;
  while ((swings[index] as TimedSwing).start > progress) index--;
  const { oscillator, centre, state, start, rate } = swings[index] as TimedSwing;
  const { offset, velocity } = oscillator.advance(state, (progress - start) * rate);
  // The limit only undoes rounding.
  return [Math.min(centre + offset, overshoot), (velocity * rate) / duration];
}
