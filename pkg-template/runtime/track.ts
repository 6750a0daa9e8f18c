// One value in motion, and the promises that wait for it.
import type { Manner, Moment, Motion } from './motion.js';
import type { Request } from './request.js';

/** A promise that turns true when all that it waits for has arrived, unless something has made it false before. */
export class Outcome {
  settle!: (hasArrived: boolean) => void;
  readonly promise = new Promise<boolean>((resolve) => {
    this.settle = resolve;
  });
  /** It starts out waiting for its maker, who may yet add more. */
  waitsFor = 1;

  report(hasArrived: boolean): void {
    if (!hasArrived || --this.waitsFor === 0) this.settle(hasArrived);
  }
}

/** All that a call asks of one track. `Value` is text or numbers. */
export interface Aim<Value> {
  /** The property as the user named it. */
  name: string;
  to: Value;
  from: Value | undefined;
  /** In seconds. */
  delay: number;
  manner: Manner;
}

export class Track<Value = unknown, Place = unknown> {
  /** `undefined` once it has ended. */
  private outcomes: Outcome[] | undefined = [];
  onUpdate: Request['onUpdate'];
  commit = true;

  /**
   * @param start On its subject's clock, in seconds. It lies ahead during a delay.
   * @param initial What it shows during a delay, if there is no earlier motion.
   * @param earlier The motion that goes on during a delay.
   */
  constructor(
    readonly place: Place,
    readonly aim: Aim<Value>,
    readonly motion: Motion,
    readonly start: number,
    readonly initial: Value | undefined,
    public earlier: Track<Value, Place> | undefined,
  ) {}

  get isLive(): boolean {
    return this.outcomes !== undefined;
  }

  get endTime(): number {
    return this.start + this.motion.duration;
  }

  hasEnded(now: number): boolean {
    // Steps that add up to the duration can fall a hair short of it.
    return now >= this.endTime - 1e-9;
  }

  isWaiting(now: number): boolean {
    return now < this.start - 1e-9;
  }

  at(now: number): Moment {
    return { motion: this.motion, time: now - this.start };
  }

  /** This, or during its delay the earlier motion. */
  active(now: number): Track<Value, Place> {
    return (this.isWaiting(now) && this.earlier) || this;
  }

  /** Whether it already does what a call asks. One that gives a velocity always asks for something new. */
  repeats({ to, from, delay, manner }: Aim<Value>, now: number): boolean {
    const { aim } = this;
    return (
      this.isLive &&
      manner.velocity === undefined &&
      manner.spring.id === aim.manner.spring.id &&
      `${[to, manner.space, manner.bounds]}` === `${[aim.to, aim.manner.space, aim.manner.bounds]}` &&
      (from === undefined || `${from}` === `${aim.from}`) &&
      (delay === aim.delay || !this.isWaiting(now))
    );
  }

  /** Makes it answer to one more call. */
  serve({ onUpdate, commit }: Request, outcome: Outcome): void {
    if (this.outcomes?.push(outcome)) outcome.waitsFor++;
    this.onUpdate = onUpdate ?? this.onUpdate;
    this.commit = commit;
  }

  /** Ends the earlier motion once it has arrived or the delay is over. Returns whether the delay ended it. */
  takeOver(now: number): boolean {
    const { earlier } = this;
    const isDue = !this.isWaiting(now);
    if (earlier && (isDue || earlier.hasEnded(now))) earlier.end(earlier.hasEnded(Math.min(now, this.start)));
    if (isDue) this.earlier = undefined;
    return isDue && earlier !== undefined;
  }

  /** `hasArrived` is false if it was stopped or taken over. */
  end(hasArrived: boolean): void {
    const { outcomes = [] } = this;
    this.outcomes = undefined;
    for (const outcome of outcomes) outcome.report(hasArrived);
  }
}

/**
 * What a call finds in a place: the track that already does what it asks, if any, and the motion that is running. A later
 * call cancels a delay, so a track that still waits is not that.
 */
export function consult<Value, Place>(
  track: Track<Value, Place> | undefined,
  aim: Aim<Value>,
  now: number,
): [repeated: Track<Value, Place> | undefined, running: Track<Value, Place> | undefined] {
  const running = track?.isWaiting(now) ? track.earlier : track;
  return [[track, running].find((each) => each?.repeats(aim, now)), running];
}

/** Ends all of `old` that `next` does not keep. */
export function replace(old: Track | undefined, next?: Track): void {
  for (const track of [old, old?.earlier]) if (track !== next && track !== next?.earlier) track?.end(false);
}
