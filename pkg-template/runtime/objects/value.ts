// One number on a spring, which reports its value to its subscribers.
import type { Stopped } from '../../api/runtime-types.js';
import { wrongType } from '../../input/objects.js';
import { Subject } from '../animator.js';
import { createMotion, Track, takeOver } from '../motion/track.js';
import type { Channel } from '../motion/trajectory.js';
import { type Goal, needsSpring, readBounds } from '../request.js';
import type { Plan, Scheduler } from '../scheduler.js';
import { withScriptEasing } from '../spring/script-easing.js';

export function readFiniteNumber(name: string, value: unknown): number {
  if (!Number.isFinite(value)) throw wrongType(name, 'a finite number', value);
  return value as number;
}

/** Its `object` is the handle that the user has, and may give to `stop` and `completed`. */
export class ValueSubject extends Subject {
  /** As of the last frame or call. */
  shown: Channel;
  readonly subscribers = new Set<{ run(value: number): void }>();
  private track: Track<number> | undefined;
  /** The value that the subscribers last got. */
  private emitted: number;

  constructor(handle: object, scheduler: Scheduler, value: number) {
    super(handle, scheduler);
    this.shown = { value, velocity: 0 };
    this.emitted = value;
  }

  protected get isIdle(): boolean {
    return !this.track;
  }

  plan(): never {
    throw wrongType('subject', 'an element or a plain object', this.object, 'A spring value moves by its set.');
  }

  private at(now: number): Channel {
    return this.track?.at(now).channels[0] ?? { value: this.shown.value, velocity: 0 };
  }

  *planGoal(given: Goal): Plan {
    const [name, spring] = [given.name, withScriptEasing(given.spring)];
    const [now, to, bounds] = [this.scheduler.now(), readFiniteNumber(name, given.to), readBounds(given)];
    const velocity = given.velocity === undefined ? undefined : readFiniteNumber('velocity', given.velocity);
    if (spring.easing && (bounds || velocity !== undefined)) throw needsSpring(name, bounds ? 'bounds' : 'velocity');
    const goal = { name, to, spring, velocity, bounds, tapers: true };
    const start = this.at(now);
    const from = [{ value: start.value, velocity: velocity ?? start.velocity }];
    const track = this.track?.alreadyDoes(goal, now)
      ? this.track
      : new Track<number>(name, goal, createMotion({ form: name, from, to: [to] }, goal), now);
    return (completion) => {
      takeOver(this.track, track);
      this.track = track;
      track.addCall({ onUpdate: this.emit }, completion);
      this.advance();
    };
  }

  private readonly emit = (): void => {
    if (this.emitted === this.shown.value) return;
    this.emitted = this.shown.value;
    for (const subscriber of [...this.subscribers])
      if (this.subscribers.has(subscriber)) this.scheduler.callUser(() => subscriber.run(this.emitted));
  };

  advance(): void {
    const write = (track: Track<number>, now: number): void => {
      this.shown = track.hasEnded(now) ? { value: track.goal.to, velocity: 0 } : this.at(now);
    };
    this.writeFrame(this.track ? [this.track] : [], write, () => this.end(true));
  }

  private end(hasArrived: boolean): void {
    this.track?.end(hasArrived);
    this.track = undefined;
  }

  override stop(): Stopped {
    const caught = this.at(this.scheduler.now());
    this.end(false);
    this.shown = { value: caught.value, velocity: 0 };
    this.onTracksChanged(false);
    this.emit();
    return { value: caught };
  }
}
