// A *subject* is what a call moves: an element, a plain object or a spring value. An *animator* finds the subject for each
// object of a call, and hands the work to its scheduler.
import type { Stopped } from '../api/runtime-types.js';
import { isObject, wrongType } from '../input/objects.js';
import { type Clock, createPageClock } from './clock.js';
import { listOf } from './dom.js';
import { Completion, type Track } from './motion/track.js';
import { type Capabilities, type Request, readRequest } from './request.js';
import { type Plan, type Scheduled, Scheduler } from './scheduler.js';
import { solve } from './spring/solve.js';

export abstract class Subject<Target extends object = object> implements Scheduled {
  /** The promises of `completed`. */
  private readonly completions: Completion[] = [];

  constructor(
    readonly object: Target,
    readonly scheduler: Scheduler,
  ) {}

  protected abstract get isIdle(): boolean;
  /** `delay` is in seconds. */
  abstract plan(request: Request, delay: number): Plan;
  /** Stops one property, or all. An element has no such method, so that a page that never stops one is spared the code. */
  stop?(name?: string): Stopped;
  abstract advance(): void;

  /** Makes `completion` wait until this subject is at rest. */
  addCompletion(completion: Completion): void {
    if (this.isIdle) return;
    this.completions.push(completion);
    completion.remaining++;
  }

  /** `hasArrived` is false if the last track was stopped or cancelled. */
  protected onTracksChanged(hasArrived = true, needsFrames = !this.isIdle): void {
    this.scheduler.setMoving(this, !this.isIdle, needsFrames);
    if (this.isIdle) for (const completion of this.completions.splice(0)) completion.report(hasArrived);
  }

  /**
   * Writes these tracks, retires those that have ended, and has their `onUpdate`s called. Inside a callback it only writes,
   * and leaves the rest to the next frame. So a callback that snaps a value cannot recurse without end.
   */
  protected writeFrame<Each extends Track>(
    tracks: Iterable<Each>,
    write: (track: Each, now: number) => void,
    retire: (track: Each, hasArrived: boolean) => void,
  ): void {
    const { scheduler } = this;
    const [now, isNested] = [scheduler.now(), scheduler.isWriting];
    const callbacks = new Set<(subject: object) => void>();
    let hasFailed = false;
    for (const track of tracks) {
      if (!track.isLive) continue;
      const { onUpdate } = track.shownAt(now);
      const isShown = !track.isDelayed(now) || track.earlier?.isLive || track.goal.from !== undefined;
      // A setter may throw, or call us again.
      const hasWritten = !isShown || scheduler.callUser(() => write(track, now));
      track.endEarlierIfDue(now);
      if (!hasWritten || (track.isLive && track.hasEnded(now) && !(isNested && onUpdate))) retire(track, hasWritten);
      hasFailed ||= !hasWritten;
      if (onUpdate && isShown && !isNested) callbacks.add(onUpdate);
    }
    for (const callback of callbacks) scheduler.afterWrites(() => callback(this.object));
    // A callback may start another motion, so until it has run, the subject is not known to be at rest.
    if (callbacks.size > 0) scheduler.afterWrites(() => this.onTracksChanged(!hasFailed));
    else this.onTracksChanged(!hasFailed);
  }
}

/** What an entry point of the package brings to a call. */
export interface EntryPoint extends Capabilities {
  /** @throws {SpringError} If it cannot move such a thing. */
  createSubject(object: unknown, scheduler: Scheduler): Subject;
}

const objectsOf = (subject: unknown): unknown[] => [...new Set(listOf(subject) ?? [subject])];

export class Animator {
  readonly scheduler: Scheduler;
  /** Each object has one subject for as long as it lives. */
  readonly subjects = new WeakMap<object, Subject>();
  private readonly states = new Map<unknown, unknown>();

  constructor(clock: Clock) {
    this.scheduler = new Scheduler(clock);
  }

  /** The subjects of these objects, up to date with the browser. */
  find(entry: EntryPoint, objects: unknown[]): Subject[] {
    const subjects = objects.map((object) => {
      const subject = this.subjects.get(object as object) ?? entry.createSubject(object, this.scheduler);
      this.subjects.set(object as object, subject);
      return subject;
    });
    this.scheduler.update(subjects);
    return subjects;
  }

  /** The one instance of a class that this animator keeps, for a gesture or a framework that shares state across a page. */
  stateOf<State>(Class: new () => State): State {
    if (!this.states.has(Class)) this.states.set(Class, new Class());
    return this.states.get(Class) as State;
  }

  target(entry: EntryPoint, subject: unknown, spring: unknown, goals: unknown, options?: unknown): Promise<boolean> {
    const request = readRequest(entry, solve(spring), goals, options);
    const objects = objectsOf(subject);
    const delays = objects.map((_, index) => request.delay(index, objects.length));
    const subjects = this.find(entry, objects);
    return this.scheduler.start(
      subjects.map((each, index) => each.plan(request, delays[index] as number)),
      subjects,
    );
  }
}

/** `completed`, for any animator. */
export function completedIn({ subjects, scheduler }: Animator, subject: unknown): Promise<boolean> {
  const known = objectsOf(subject).flatMap((object) => {
    if (!isObject(object)) throw wrongType('subject', 'an element, a list of elements or an object', object);
    return subjects.get(object) ?? [];
  });
  scheduler.update(known);
  const completion = new Completion();
  for (const each of known) each.addCompletion(completion);
  completion.report(true);
  return completion.promise;
}

/** The animator that every entry point shares. */
export const animator = /* @__PURE__ */ new Animator(/* @__PURE__ */ createPageClock());
