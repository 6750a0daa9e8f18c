// Numbers on their way to their goals. Every kind of value is a list of numbers here, so one solver serves all.
import { SpringError } from '../../error.js';
import { LARGEST_NUMBER } from '../../generated/constants/twin.js';
import { type Curve, shapeAt } from '../spring/curve.js';
import { apply, bisect, Release, type State, type Transition } from '../spring/oscillator.js';
import { type Bounds, clamp, type Leg, leaves, planLegs } from './bounds.js';

/** One number, and its rate of change per second. */
export interface Channel {
  value: number;
  velocity: number;
}

export interface TrajectoryOptions {
  /** For messages. */
  name: string;
  /** Whether it must land with no step, because each frame's value is written as it is. */
  tapers?: boolean;
  /** For a single number. */
  bounds?: Bounds | undefined;
}

/** The share of a motion over which what is left at its end is taken away. */
const TAPER_SHARE = 1 / 3;

/**
 * A constant spring ends half a tolerance from its goal, and would step there. This takes away Hermite's two cubics, for
 * the offset and the velocity at the `end`. The second is kept short enough to add under half of the first.
 */
function taper(state: State, end: State, left: number, window: number): void {
  let share = 1 - left / window;
  state.offset -= end.offset * share * share * (3 - 2 * share);
  state.velocity -= (end.offset * 6 * share * (1 - share)) / window;
  share = 1 - left / Math.min(window, 3 * Math.abs(end.offset / end.velocity));
  if (share > 0) {
    state.offset += end.velocity * left * share * share;
    state.velocity -= end.velocity * share * (3 * share - 2);
  }
}

/** How far past its goal an interrupted shape may swing, in travels. It leaves a margin for what the kick adds. */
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

/**
 * What `time` seconds of an overshoot shape do to any start. The shape itself knows only one starting velocity. So a *kick*
 * makes up the difference: a critical spring's response, t·e^(−ωt), tapered by (1 − p²)² to rest when the curve ends.
 */
function kickedTransition(curve: Curve, time: number, isFromRest: boolean): Transition {
  const { omega, duration, launch } = curve;
  const progress = time / duration;
  const fade = Math.exp(-omega * time);
  const taper = 1 - progress * progress;
  const kick = time * fade * taper * taper;
  const kickRate = fade * taper * ((1 - omega * time) * taper - 4 * progress * progress);
  // The share of the offset that the shape does not move is moved by the same critical spring.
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

/** The tolerance is a share of the largest excursion, as the travel may be 0. */
function settlingSeconds({ oscillator, omega, tolerance }: Curve, { offset, velocity }: State): number {
  const release = new Release(oscillator, { offset, velocity: velocity / omega });
  return Math.ceil((release.settlingTime((tolerance / 2) * release.farthestAfter(0)) / omega) * 1000) / 1000;
}

/** Some numbers on one spring. Times are in seconds. */
export class Trajectory {
  duration = 0;
  /** Whether it is exactly the curve, times each number's travel. */
  isFromRest: boolean;
  /** Offsets from the goals, and velocities per second. */
  private readonly starts: State[];
  /** If bounds change the motion, these replace it. */
  private legs: Leg[] = [];
  /** On a clamped spring: when each number first reaches its goal, or infinity if it never does. */
  private readonly arrivals: number[] = [];

  /** There is one of `from` for each goal. @throws {SpringError} */
  constructor(
    readonly curve: Curve,
    from: Channel[],
    readonly goals: number[],
    private readonly options: TrajectoryOptions,
  ) {
    const { name, bounds } = options;
    this.isFromRest = from.every(({ velocity }) => velocity === 0);
    const takesUsualTime = this.isFromRest || !curve.isConstant || curve.duration === 0;
    this.starts = from.map(({ value, velocity }, index) => {
      const goal = goals[index] as number;
      if (!(Math.max(Math.abs(value), Math.abs(velocity), Math.abs(goal)) < LARGEST_NUMBER))
        throw new SpringError('out-of-range', name, `${name} and its velocity must stay under 1e100.`);
      const offset = value - goal;
      const start = { offset, velocity: this.isFromRest ? -offset * curve.launch : velocity };
      if (offset || velocity)
        this.duration = Math.max(this.duration, takesUsualTime ? curve.duration : settlingSeconds(curve, start));
      return start;
    });
    if (bounds) this.keepInside(bounds);
    if (curve.clamps) {
      this.arrivals = this.starts.map((start) => this.arrivalOf(start));
      this.duration = Math.min(
        this.duration,
        this.arrivals.reduce((last, arrival) => Math.max(last, arrival), 0),
      );
    }
  }

  /** Looks for a time at which a number is past its goal, and solves for the crossing before that. */
  private arrivalOf(start: State): number {
    const { curve, duration } = this;
    if (!start.offset) return 0;
    const isShort = (time: number): boolean => {
      const leg = this.legAt(time);
      return apply(this.transition(time, leg), leg?.state ?? start).offset / start.offset > 0;
    };
    // No swing fits in half a radian, but for the tiny ones of a shape. Their peak is among its first two turns.
    const steps = Array.from({ length: 64 }, (_, step) => (step + 1) / 2 / curve.omega);
    const times = [...steps, ...curve.turns.slice(0, 2)].filter((time) => time < duration).sort((a, b) => a - b);
    const past = [...times, duration * (1 - 1e-9)].find((time) => !isShort(time));
    return past === undefined ? Infinity : bisect(0, past, isShort);
  }

  private keepInside([low, high]: Bounds): void {
    const [{ curve }, goal, start] = [this, this.goals[0] as number, this.starts[0] as State];
    if (goal < low || goal > high) {
      const { name } = this.options;
      const message = `The goal of ${name} must be inside its bounds, from ${low} to ${high}, but is ${goal}.`;
      throw new SpringError('out-of-range', name, message);
    }
    const offsets: Bounds = [low - goal, high - goal];
    // A clamped spring stops before it could reach the bound beyond its goal.
    if (curve.clamps) offsets[+(start.offset < 0)] = start.offset < 0 ? Infinity : -Infinity;
    if (this.duration === 0 || !(curve.isConstant || this.shapeLeaves(start, offsets))) return;
    const { legs, duration } = planLegs(curve, start, offsets);
    if (curve.isConstant && !legs.some(({ isBraked }) => isBraked)) return;
    this.legs = legs;
    this.duration = duration;
    this.isFromRest = false;
  }

  /** Whether an overshoot shape passes a bound that it was inside. Between samples it can gain 3e-5 of a swing. */
  private shapeLeaves(start: State, bounds: Bounds): boolean {
    const count = 64 * Math.min(this.curve.omega * this.duration + 8, 1000);
    for (let step = 1, before = start.offset; step + 1 <= count; step++) {
      const { offset } = apply(this.transition((this.duration * step) / count), start);
      if (leaves(before, offset, bounds)) return true;
      before = offset;
    }
    return false;
  }

  private legAt(time: number): Leg | undefined {
    return this.legs.length > 0 ? this.legs.filter(({ start }) => start <= time).pop() : undefined;
  }

  /** What `time` does to the start of the motion, or to that of its `leg`. */
  private transition(time: number, leg?: Leg): Transition {
    const { curve } = this;
    if (leg) return leg.oscillator.transition(time - leg.start, curve.omega);
    return curve.isConstant
      ? curve.oscillator.transition(time, curve.omega)
      : kickedTransition(curve, time, this.isFromRest);
  }

  at(givenTime: number): Channel[] {
    const { duration, goals, options } = this;
    const time = Math.max(givenTime, 0);
    if (time >= duration) return goals.map((value) => ({ value, velocity: 0 }));
    const leg = this.legAt(time);
    const transition = this.transition(time, leg);
    const lastLeg = this.legAt(duration);
    const window = duration * TAPER_SHARE;
    const toEnd = options.tapers && duration - time < window && this.transition(duration, lastLeg);
    return this.starts.map((start, index) => {
      const goal = goals[index] as number;
      const arrival = this.arrivals[index] ?? Infinity;
      if (time >= arrival) return { value: goal, velocity: 0 };
      const from = leg?.state ?? start;
      const state = apply(transition, from);
      if (toEnd && arrival === Infinity) taper(state, apply(toEnd, lastLeg?.state ?? start), duration - time, window);
      let value = goal + state.offset;
      if (options.bounds) {
        // This only undoes rounding, and what is under the tolerance. A bound that the leg starts beyond does not hold.
        const [low, high] = options.bounds;
        value = clamp(value, [from.offset < low - goal ? -Infinity : low, from.offset > high - goal ? Infinity : high]);
      }
      return { value, velocity: state.velocity };
    });
  }

  /** The numbers at a share of the straight way from the start to the goal. With this, any easing can stand in for the spring. */
  atLevel(level: Channel): Channel[] {
    return this.starts.map(({ offset }, index) => ({
      value: (this.goals[index] as number) + offset * (1 - level.value),
      velocity: -offset * level.velocity,
    }));
  }

  /** The starting velocity in travels per second, if all the numbers move in proportion. It is 0 from rest. */
  commonVelocity(): number | undefined {
    if (this.isFromRest) return 0;
    const first = this.starts.find(({ offset, velocity }) => offset || velocity) as State;
    const common = -first.velocity / first.offset;
    const fits = ({ offset, velocity }: State): boolean =>
      Math.abs(velocity + offset * common) <= 1e-9 * Math.abs(velocity);
    return this.legs.length === 0 && this.starts.every(fits) ? common : undefined;
  }
}

/** A spring's motion from 0 to 1. */
export function unitTrajectory({ curve }: { curve: Curve }, velocity = 0): Trajectory {
  return new Trajectory(curve, [{ value: 0, velocity }], [1], { name: '' });
}
