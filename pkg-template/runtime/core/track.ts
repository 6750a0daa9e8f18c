// A *track* is one value on its way: a motion, the time at which it starts, and the calls that wait for it.
import type { MotionOptions } from './codec.js';
import type { Completion } from './completion.js';
import { type Live, liveAt, type Motion } from './motion.js';
import type { Request } from './request.js';

/** All that a call asks of one track. `Value` is text or numbers. */
export interface TrackRequest<Value> {
  /** The property as the user named it. */
  name: string;
  to: Value;
  from: Value | undefined;
  /** In seconds. */
  delay: number;
  options: MotionOptions;
}

/** `Place` says where in its subject the value is. */
export class Track<Value = unknown, Place = unknown, Form = unknown> {
  /** `undefined` once it has ended. */
  private completions: Completion[] | undefined = [];
  onUpdate: Request['onUpdate'];
  commit = true;

  /**
   * @param start On its subject's clock, in seconds. It lies ahead during a delay.
   * @param initial What it shows during a delay, if there is no earlier motion.
   * @param earlier The motion that goes on during a delay.
   */
  constructor(
    readonly place: Place,
    readonly asked: TrackRequest<Value>,
    readonly motion: Motion<Form>,
    readonly start: number,
    readonly initial: Value | undefined,
    public earlier: Track<Value, Place, Form> | undefined,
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

  isWaiting(now: number): boolean {
    return now < this.start - 1e-9;
  }

  at(now: number): Live<Form> {
    return liveAt(this.motion, now - this.start);
  }

  /** The value as it was given, if that is what it shows: its start during a delay, and its goal at the end. */
  givenAt(now: number): Value | undefined {
    return this.isWaiting(now) ? this.initial : this.hasEnded(now) ? this.asked.to : undefined;
  }

  /** This, or during its delay the earlier motion. */
  active(now: number): Track<Value, Place, Form> {
    return (this.isWaiting(now) && this.earlier) || this;
  }

  /** Whether it already does what a call asks. One that gives a velocity always asks for something new. */
  repeats({ to, from, delay, options }: TrackRequest<Value>, now: number): boolean {
    const { asked } = this;
    return (
      this.isLive &&
      options.velocity === undefined &&
      options.spring.id === asked.options.spring.id &&
      `${[to, options.space, options.bounds]}` === `${[asked.to, asked.options.space, asked.options.bounds]}` &&
      (from === undefined || `${from}` === `${asked.from}`) &&
      (delay === asked.delay || !this.isWaiting(now))
    );
  }

  /** Makes it answer to one more call. */
  attach({ onUpdate, commit }: Pick<Request, 'onUpdate' | 'commit'>, completion: Completion): void {
    if (this.completions?.push(completion)) completion.waitsFor++;
    this.onUpdate = onUpdate ?? this.onUpdate;
    this.commit = commit;
  }

  /** Has the calls that wait for this wait for `heir` too, so that this can end as if it had arrived. */
  bequeath(heir: Track): void {
    for (const completion of this.completions ?? []) heir.attach(this, completion);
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
    const { completions = [] } = this;
    this.completions = undefined;
    for (const completion of completions) completion.report(hasArrived);
  }
}

/**
 * What a call finds in a place: the track that already does what it asks, if any, and the motion that is running. A later
 * call cancels a delay, so a track that still waits is not that.
 */
export function findRunning<Value, Place, Form>(
  track: Track<Value, Place, Form> | undefined,
  asked: TrackRequest<Value>,
  now: number,
): [repeated: Track<Value, Place, Form> | undefined, running: Track<Value, Place, Form> | undefined] {
  const running = track?.isWaiting(now) ? track.earlier : track;
  return [[track, running].find((each) => each?.repeats(asked, now)), running];
}

/** Ends all of `old` that `next` does not keep. */
export function replace(old: Track | undefined, next?: Track): void {
  for (const track of [old, old?.earlier]) if (track !== next && track !== next?.earlier) track?.end(false);
}
