// One number on a spring, which tells its subscribers where it is.
import type { Stopped } from '../../api/runtime-types.js';
import { wrongType } from '../../input/objects.js';
import { report } from '../core/clock.js';
import { Completion } from '../core/completion.js';
import { needsLinear } from '../core/easing.js';
import { createMotion } from '../core/motion.js';
import { type Goal, needsSpring, readBounds } from '../core/request.js';
import type { Context, Subject } from '../core/subject.js';
import { replace, Track } from '../core/track.js';
import { writeTracks } from '../core/writing.js';
import type { Channel } from '../motion/trajectory.js';

export function readFiniteNumber(name: string, value: unknown): number {
  if (!Number.isFinite(value)) throw wrongType(name, 'a finite number', value);
  return value as number;
}

export class ValueSubject implements Subject {
  /** As of the last frame or call. */
  shown: Channel;
  readonly subscribers = new Set<{ run(value: number): void }>();
  private track: Track<number> | undefined;
  /** What the subscribers last heard. */
  private told: number;

  /** `object` is what the user holds, and may give to `stop` and `completed`. */
  constructor(
    readonly object: object,
    private readonly context: Context,
    value: number,
  ) {
    this.shown = { value, velocity: 0 };
    this.told = value;
  }

  get isIdle(): boolean {
    return !this.track;
  }

  get needsFrames(): boolean {
    return !this.isIdle;
  }

  plan(): never {
    throw wrongType('subject', 'an element or a plain object', this.object, 'A spring value moves by its set.');
  }

  private at(now: number): Channel {
    return this.track?.at(now).channels[0] ?? { value: this.shown.value, velocity: 0 };
  }

  set(goal: Goal): Promise<boolean> {
    const { name, spring } = goal;
    const [now, to, bounds] = [this.context.now(), readFiniteNumber(name, goal.to), readBounds(goal)];
    const velocity = goal.velocity === undefined ? undefined : readFiniteNumber('velocity', goal.velocity);
    if (spring.easing && (bounds || velocity !== undefined)) throw needsSpring(name, bounds ? 'bounds' : 'velocity');
    if (spring.easing && !spring.easing.asLinear) throw needsLinear(spring.easing);
    const options = { name, spring, space: 'oklab' as const, velocity, bounds, tapers: true };
    const asked = { name, to, from: undefined, delay: 0, options };
    let { track } = this;
    if (!track?.repeats(asked, now)) {
      const start = this.at(now);
      const from = [{ value: start.value, velocity: velocity ?? start.velocity }];
      track = new Track<number>(
        name,
        asked,
        createMotion({ form: name, from, to: [to] }, options),
        now,
        undefined,
        undefined,
      );
    }
    replace(this.track, track);
    this.track = track;
    const completion = new Completion();
    track.attach({ commit: true, onUpdate: this.tell }, completion);
    this.advance();
    completion.report(true);
    return completion.promise;
  }

  private readonly tell = (): void => {
    if (this.told === this.shown.value) return;
    this.told = this.shown.value;
    for (const subscriber of [...this.subscribers]) {
      try {
        if (this.subscribers.has(subscriber)) subscriber.run(this.told);
      } catch (error) {
        report(error);
      }
    }
  };

  advance(): void {
    const { context, track } = this;
    const write = (): void => {
      const now = context.now();
      this.shown = track?.hasEnded(now) ? { value: track.asked.to, velocity: 0 } : this.at(now);
    };
    writeTracks(context, this, track ? [track] : [], write, () => this.end(true));
  }

  private end(hasArrived: boolean): void {
    this.track?.end(hasArrived);
    this.track = undefined;
  }

  stop(): Stopped {
    const caught = this.at(this.context.now());
    this.end(false);
    this.shown = { value: caught.value, velocity: 0 };
    this.context.review(this, false);
    this.tell();
    return { value: caught };
  }
}
