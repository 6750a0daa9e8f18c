// The damped oscillator in closed form. This folder is the twin of src/solve and src/spec, which have the derivations.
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
