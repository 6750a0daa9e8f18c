// The damped oscillator in closed form. src/solve/oscillator.rs and settle.rs have the derivations.
//
// Time is in radians of the undamped motion (ω · seconds), and the offset from the goal obeys x″ + 2ζ·x′ + x = 0.

/** An offset from the goal, and its rate of change. */
export interface State {
  offset: number;
  velocity: number;
}

/** What a span of time does to any state. The equation is linear, so this is a matrix. */
export type Transition = [
  offsetFromOffset: number,
  offsetFromVelocity: number,
  velocityFromOffset: number,
  velocityFromVelocity: number,
];

export function apply(matrix: Transition, { offset, velocity }: State): State {
  return { offset: matrix[0] * offset + matrix[1] * velocity, velocity: matrix[2] * offset + matrix[3] * velocity };
}

/** The start of a motion from 0 to 1. */
export const launched = (velocity: number): State => ({ offset: -1, velocity });

export class Oscillator {
  readonly swings: boolean;
  /** √|1 − ζ²|, which is the frequency of the swings if it has any. */
  private readonly spread: number;
  /** The rate at which the motion dies away. */
  readonly decayRate: number;
  /** The time between turning points, if it swings. */
  readonly halfPeriod: number;

  /** A ratio between −1 and 0 feeds the swings. */
  constructor(readonly dampingRatio: number) {
    this.swings = dampingRatio < 1;
    this.spread = Math.sqrt(Math.abs((1 - dampingRatio) * (1 + dampingRatio)));
    this.decayRate = this.swings ? dampingRatio : 1 / (dampingRatio + this.spread);
    this.halfPeriod = Math.PI / this.spread;
  }

  /** With an `omega`, the time is in seconds and the velocities are per second. */
  transition(time: number, omega = 1): Transition {
    const { spread, decayRate } = this;
    const radians = omega * time;
    const envelope = Math.exp(-decayRate * radians);
    let odd = radians;
    let even = 1;
    let lost = 0;
    if (this.swings) {
      odd = Math.sin(spread * radians) / spread;
      even = Math.cos(spread * radians);
    } else if (spread) {
      lost = -Math.expm1(-2 * spread * radians);
      odd = lost / (2 * spread);
    }
    return [
      envelope * (even + decayRate * odd),
      (envelope * odd) / omega,
      -envelope * odd * omega,
      envelope * (even - lost - decayRate * odd),
    ];
  }

  advance(state: State, time: number): State {
    return apply(this.transition(time), state);
  }

  /** The first time after 0 at which the velocity is zero, or infinity. */
  firstTurn({ offset, velocity }: State): number {
    const { spread } = this;
    const pull = offset + this.decayRate * velocity;
    if (this.swings) {
      const angle = Math.atan((velocity * spread) / pull);
      return (angle > 0 ? angle : angle + Math.PI) / spread;
    }
    const ratio = velocity / pull;
    if (!(ratio > 0)) return Infinity;
    return spread ? Math.log(1 + 2 * spread * ratio) / (2 * spread) : ratio;
  }
}

export interface Turn {
  time: number;
  offset: number;
}

/** An oscillator and its starting state. Times are in radians. */
export class Release {
  /** A turn that never comes is at infinity, on the goal. */
  readonly firstTurn: Turn;
  /** The natural logarithm of how much farther from the goal each turn is than the next. */
  private readonly decrement: number;

  constructor(
    readonly oscillator: Oscillator,
    readonly start: State,
  ) {
    const time = oscillator.firstTurn(start);
    this.firstTurn = { time, offset: time < Infinity ? oscillator.advance(start, time).offset : 0 };
    this.decrement = oscillator.dampingRatio * oscillator.halfPeriod;
  }

  /** Counted from 0. */
  turn(index: number): Turn {
    const { firstTurn, oscillator } = this;
    if (index === 0) return firstTurn;
    if (!oscillator.swings) return { time: Infinity, offset: 0 };
    const offset = (index % 2 ? -1 : 1) * firstTurn.offset * Math.exp(-this.decrement * index);
    return { time: firstTurn.time + index * oscillator.halfPeriod, offset };
  }

  /** How many turning points are farther than `distance` from the goal. */
  turnsBeyond(distance: number): number {
    const ratio = Math.abs(this.firstTurn.offset) / distance;
    if (!(ratio > 1)) return 0;
    return this.oscillator.swings ? Math.max(1, Math.ceil(Math.log(ratio) / this.decrement)) : 1;
  }

  /** The first turn past the goal of a motion from below. */
  peak(): Turn {
    return this.turn(this.firstTurn.offset < 0 ? 1 : 0);
  }

  /** The largest distance from the goal from `time` on. */
  farthestAfter(time: number): number {
    const { start, firstTurn } = time ? new Release(this.oscillator, this.oscillator.advance(this.start, time)) : this;
    return Math.max(Math.abs(start.offset), Math.abs(firstTurn.offset));
  }

  /** The time from which the offset stays within `band`. */
  settlingTime(band: number): number {
    const { oscillator } = this;
    const turns = this.turnsBeyond(band);
    const { time: since, offset } = turns ? this.turn(turns - 1) : { time: 0, offset: this.start.offset };
    if (Math.abs(offset) <= band || !(since < Infinity)) return since;
    // From here the offset enters the band once and for all. Newton's method on its logarithm, which is nearly straight,
    // takes about five steps. The bracket catches a step that leaves it or crosses the goal.
    const from = turns ? { offset, velocity: 0 } : this.start;
    const edge = band * Math.sign(offset);
    let [early, late] = [0, oscillator.firstTurn(from)];
    let time = Math.min(late / 2, (Math.log(offset / edge) + 1) / oscillator.decayRate);
    for (let step = 0; step < 200; step++) {
      const now = oscillator.advance(from, time);
      const excess = now.offset / edge;
      if (excess > 1) early = time;
      else late = time;
      const newton = time - (excess > 0.5 ? Math.log(excess) * now.offset : now.offset - edge) / now.velocity;
      if (Math.abs(newton - time) <= 1e-9 * time) return since + newton;
      time = newton > early && newton < late ? newton : Math.min((early + late) / 2, 2 * time);
    }
    return since + time;
  }
}

/** The largest ω·T at which a spring from 0 to 1 needs all of the time T to settle. `launch` is its velocity times T. */
export function radiansToSettle(oscillator: Oscillator, launch: number, band: number): number {
  const fromRest = new Release(oscillator, launched(0));
  const atRest = fromRest.settlingTime(band);
  if (!launch || !(atRest < Infinity)) return atRest;
  // The motion is the one from rest plus a kick. Their sizes add up to a bound that only falls as ω grows.
  const kick = new Release(oscillator, { offset: 0, velocity: launch });
  let onTime = threshold(
    atRest,
    (radians) => fromRest.farthestAfter(radians) + kick.farthestAfter(radians) / radians > band,
  );
  const isLate = (radians: number): boolean =>
    new Release(oscillator, launched(launch / radians)).farthestAfter(radians) > band;
  // Small steps, so as not to pass over a narrow stretch of late springs.
  for (let step = 0; step < 10_000; step++, onTime *= 0.999)
    if (isLate(onTime * 0.999)) return bisect(onTime * 0.999, onTime, isLate);
  return onTime;
}

/** The least ω·T at which a spring from 0 to 1 has its first peak at the time T, or infinity. */
export function radiansToPeak(oscillator: Oscillator, launch: number): number {
  const isLate = (radians: number): boolean =>
    new Release(oscillator, launched(launch / radians)).peak().time > radians;
  // Without swings, only a narrow range of frequencies may peak in time, so the steps are small.
  for (let step = 0, radians = 1e-9; step < 1500; step++, radians *= 1.02)
    if (!isLate(radians * 1.02)) return bisect(radians, radians * 1.02, isLate);
  return Infinity;
}

type Condition = (at: number) => boolean;

/** The point between `low` and `high` at which `isBelow` turns false, approached from above. */
export function bisect(low: number, high: number, isBelow: Condition): number {
  // One halving for each bit of a number.
  for (let bit = 0; bit < 53; bit++) {
    const middle = (low + high) / 2;
    if (isBelow(middle)) low = middle;
    else high = middle;
  }
  return high;
}

/** The point above 0 at which `isBelow` turns false, searching upward from `guess`. */
export function threshold(guess: number, isBelow: Condition): number {
  let [low, high] = [0, guess];
  while (high > 0 && high < Infinity && isBelow(high)) [low, high] = [high, high * 2];
  return bisect(low, high, isBelow);
}
