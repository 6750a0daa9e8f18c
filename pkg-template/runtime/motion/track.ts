// A *motion* is a trajectory and its *form*, which says what the numbers stand for. A *track* is a motion that has been
// scheduled: it has a start time, and calls that wait for it.
import type { ColorSpace } from '../../generated/types.js';
import { levelAt } from '../spring/easing.js';
import { bisect } from '../spring/oscillator.js';
import { type SolvedSpring, solve } from '../spring/solve.js';
import { type Channel, Trajectory, type TrajectoryOptions, unitTrajectory } from './trajectory.js';

/** What a call asks of one value, beside its start and its goal. */
export interface MotionOptions extends TrajectoryOptions {
  spring: SolvedSpring;
  space?: ColorSpace | undefined;
  /** A number is in pixels or degrees per second. A list is in the value's own units. */
  velocity?: number | number[] | undefined;
}

/** A start and a goal as numbers of one form. */
export interface Aligned<Form> {
  form: Form;
  from: Channel[];
  to: number[];
}

export interface Motion<Form = unknown> {
  spring: SolvedSpring;
  trajectory: Trajectory;
  form: Form;
  /** In seconds. */
  duration: number;
}

/** A value in flight, from which another motion can start. */
export interface Live<Form> {
  form: Form;
  channels: Channel[];
}

export function createMotion<Form>({ form, from, to }: Aligned<Form>, options: MotionOptions): Motion<Form> {
  const { spring } = options;
  const trajectory = new Trajectory(spring.curve, from, to, options);
  return { spring, trajectory, form, duration: trajectory.duration && (spring.easing?.seconds ?? trajectory.duration) };
}

export function liveAt<Form>({ spring, trajectory, form }: Motion<Form>, time: number): Live<Form> {
  return { form, channels: spring.easing ? trajectory.atLevel(levelAt(spring.easing, time)) : trajectory.at(time) };
}

export const valuesOf = (channels: Channel[]): number[] => channels.map(({ value }) => value);
export const velocitiesOf = (channels: Channel[]): number[] => channels.map(({ velocity }) => velocity);

/** A discrete value flips halfway. If the spring would swing back past halfway, a linear easing with the same flip replaces it. */
export function timingForDiscreteValue(spring: SolvedSpring): SolvedSpring {
  const { overshoot, turns } = spring.curve;
  // No swing back is larger than the overshoot.
  if (spring.easing || overshoot <= 1.5) return spring;
  const trajectory = unitTrajectory(spring);
  const isBelowHalf = (time: number): boolean => (trajectory.at(time)[0]?.value as number) < 0.5;
  const peak = turns.find((time) => !isBelowHalf(time)) ?? 0;
  if (!turns.some((time) => time > peak && isBelowHalf(time))) return spring;
  const linear = solve({ easing: 'linear', duration: `${2 * bisect(0, peak, isBelowHalf)}s` });
  return { ...linear, easing: linear.easing && { ...linear.easing, inScript: (progress) => progress } };
}

/** The promise of a call. It turns true when all that it waits for has arrived, or false when any of that is taken over. */
export class Completion {
  private resolve!: (hasArrived: boolean) => void;
  readonly promise = new Promise<boolean>((resolve) => {
    this.resolve = resolve;
  });
  /** The first 1 is for its creator, who reports once it has added all the rest. */
  remaining = 1;

  report(hasArrived: boolean): void {
    if (!hasArrived || --this.remaining === 0) this.resolve(hasArrived);
  }
}

/** All that a call asks of one track. `Value` is text or numbers. */
export interface TrackGoal<Value> extends MotionOptions {
  to: Value;
  from?: Value | undefined;
  /** In seconds. */
  delay?: number;
}

/** The options that the latest call gave a track. */
export interface CallOptions {
  commit?: boolean | undefined;
  onUpdate?: ((subject: object) => void) | undefined;
}

/** `Place` says where in its subject the value is. */
export class Track<Value = unknown, Place = unknown, Form = unknown> implements CallOptions {
  /** `undefined` once it has ended. */
  private completions: Completion[] | undefined = [];
  onUpdate: CallOptions['onUpdate'];
  commit: CallOptions['commit'];

  /**
   * @param start In seconds, on the clock of its subject. During a delay it lies ahead.
   * @param initial What shows during a delay, if there is no earlier motion.
   * @param earlier The motion that goes on during a delay.
   */
  constructor(
    readonly place: Place,
    readonly goal: TrackGoal<Value>,
    readonly motion: Motion<Form>,
    readonly start: number,
    readonly initial?: Value,
    public earlier?: Track<Value, Place, Form>,
  ) {}

  get isLive(): boolean {
    return this.completions !== undefined;
  }

  get endTime(): number {
    return this.start + this.motion.duration;
  }

  hasEnded(now: number): boolean {
    // Steps that add up to the duration can fall a hair short of it.
    return now >= this.endTime - 1e-9;
  }

  isDelayed(now: number): boolean {
    return now < this.start - 1e-9;
  }

  at(now: number): Live<Form> {
    return liveAt(this.motion, now - this.start);
  }

  /** The value exactly as it was given: the start during a delay, and the goal at the end. In between, `undefined`. */
  givenAt(now: number): Value | undefined {
    return this.isDelayed(now) ? this.initial : this.hasEnded(now) ? this.goal.to : undefined;
  }

  /** The track that shows now: the earlier one during a delay, and otherwise this one. */
  shownAt(now: number): Track<Value, Place, Form> {
    return (this.isDelayed(now) && this.earlier) || this;
  }

  /** Whether it already does what a call asks. A call that gives a velocity always asks for something new. */
  alreadyDoes({ to, from, delay, velocity, spring, space, bounds }: TrackGoal<Value>, now: number): boolean {
    const { goal } = this;
    return (
      this.isLive &&
      velocity === undefined &&
      spring.id === goal.spring.id &&
      `${[to, space, bounds]}` === `${[goal.to, goal.space, goal.bounds]}` &&
      (from === undefined || `${from}` === `${goal.from}`) &&
      (delay === goal.delay || !this.isDelayed(now))
    );
  }

  /** Makes one more call wait for this track. */
  addCall({ onUpdate, commit }: CallOptions, completion: Completion): void {
    if (this.completions?.push(completion)) completion.remaining++;
    this.onUpdate = onUpdate ?? this.onUpdate;
    this.commit = commit;
  }

  /** The calls that wait for this track then wait for `next` too. So this one can end as if it had arrived. */
  forwardCompletionsTo(next: Track): void {
    for (const completion of this.completions ?? []) next.addCall(this, completion);
  }

  /** Ends the earlier motion once it has arrived or the delay is over. Returns whether the end of the delay did that. */
  endEarlierIfDue(now: number): boolean {
    const { earlier } = this;
    const isDue = !this.isDelayed(now);
    if (earlier && (isDue || earlier.hasEnded(now))) earlier.end(earlier.hasEnded(Math.min(now, this.start)));
    if (isDue) this.earlier = undefined;
    return isDue && earlier !== undefined;
  }

  /** `hasArrived` is false if it was stopped or taken over. */
  end(hasArrived: boolean): void {
    const { completions = [] } = this;
    this.completions = undefined;
    for (const completion of completions) completion.report(hasArrived);
  }
}

/**
 * What a call finds where `track` is: the track that already does what the call asks, if any, and the one that is running.
 * A track that is still in its delay is not running, and the call cancels it.
 */
export function findRunning<Value, Place, Form>(
  track: Track<Value, Place, Form> | undefined,
  goal: TrackGoal<Value>,
  now: number,
): [repeated: Track<Value, Place, Form> | undefined, running: Track<Value, Place, Form> | undefined] {
  const running = track?.isDelayed(now) ? track.earlier : track;
  return [[track, running].find((each) => each?.alreadyDoes(goal, now)), running];
}

/** Ends `old` and its earlier motion, unless `next` keeps them. */
export function takeOver(old: Track | undefined, next: Track): void {
  for (const track of [old, old?.earlier]) if (track !== next && track !== next.earlier) track?.end(false);
}
