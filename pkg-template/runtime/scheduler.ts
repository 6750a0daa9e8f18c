// Decides when the page is touched. Every call, frame and event goes through `run`, in three phases:
//
// 1. Measure. Plans read styles and ask the browser for values. Nothing moves yet, so a bad call changes nothing.
// 2. Write. Old animations are cancelled, and final values go into the inline style.
// 3. Start. New animations begin.
//
// Only a start can be left for later. In Chromium, reading a style takes longer for each animation that has just started,
// so a loop that started each one at once would take quadratic time.
import { type Clock, createRequester } from './clock.js';
import { report } from './dom.js';
import {
  type EffectCache,
  effectCacheFor,
  type Measuring,
  runRound,
  runToFirstMeasurement,
  type Task,
  watchTransitions,
} from './measure.js';
import { Completion } from './motion/track.js';

/** It reads and checks, and then returns the function that begins the motion. That function cannot fail. */
export type Plan = Measuring<(completion: Completion) => void>;

/** A subject, as the scheduler sees it. */
export interface Scheduled {
  /** Writes the values of one frame. */
  advance(): void;
  /** Catches up with what the browser has done to its animations. */
  catchUp?(): void;
  /** A plan for those of its goals, such as `auto`, that may have changed since they were measured. */
  remeasure?(): Plan | undefined;
}

/** A property of an element whose tracks have changed, so that the page no longer shows them. */
export interface PageChange {
  readonly element: Element;
  readonly name: string;
  /** Whether all that it does is to start a motion. Anything else is a stop or a snap, which must show at once. */
  readonly isStart: boolean;
  /** False if a script has paused or cancelled its animation. */
  readonly isPlaying?: boolean;
  cancel?(): void;
  /** The steps that write a final value, if there is one. */
  write(): Measuring<void> | undefined;
  start(cache: EffectCache | undefined): void;
}

/** The plans of one call, and the promise that it has returned. */
interface Call {
  tasks: Task<(completion: Completion) => void>[];
  completion: Completion;
}

/** For so many subjects of one script, a motion starts at once. The rest start when the script ends. */
const STARTS_AT_ONCE = 8;
/** How often to look for animations that will send no event, as in an iframe that was removed. */
const SWEEP_MS = 1000;
/** Firefox stops the timeline while a page is idle. Starting from a time as old as this would skip part of the motion. */
const STALE_MS = 100;

function measureAll(tasks: Task<unknown>[], mayWait = false): void {
  for (;;) {
    const asking = tasks.filter(({ step }) => !step.done && !(mayWait && step.value?.mayWait));
    if (asking.length === 0) return;
    runRound(asking);
  }
}

function begin({ tasks, completion }: Call): void {
  for (const { step } of tasks) if (step.done) step.value(completion);
  completion.report(true);
}

export class Scheduler {
  /** Whether a user's callback or setter may be running. */
  isWriting = false;
  /** Whether the user steps the clock. */
  readonly isManual: boolean;
  readonly now: () => number;
  /** Asks for `catchUp` before the next paint. */
  readonly catchUpSoon: () => void;
  private readonly requestFrame: () => void;
  private isSweepRequested = false;

  private readonly moving = new Set<Scheduled>();
  private readonly needingFrames = new Set<Scheduled>();
  /** What the current `run` has changed, and the callbacks that follow its writes. */
  private readonly changes = new Set<PageChange>();
  private readonly callbacks: (() => void)[] = [];
  /** The subjects that this script has started at once, each with one of its changes. */
  private readonly started = new Map<Scheduled, PageChange>();
  /** What waits for the end of the script: starts, and calls that have yet to measure a goal. */
  private readonly pendingStarts = new Set<PageChange>();
  private readonly pendingCalls = new Map<Scheduled, Call>();
  private readonly pages = new WeakMap<Document, { task: string; values: Map<string, unknown>; time: number }>();

  constructor(private readonly clock: Clock) {
    const onFrame = (callback: () => void) => createRequester((request) => clock.requestFrame?.(request), callback);
    this.isManual = !clock.requestFrame;
    this.now = clock.now;
    this.catchUpSoon = onFrame(this.catchUp);
    this.requestFrame = onFrame(this.advance);
  }

  /** Does `work`, and then brings the page up to date. With a `subject`, the starts may wait if the script has made many. */
  run<Result>(work: () => Result, subject?: Scheduled): Result {
    try {
      return work();
    } finally {
      let changes = [...this.changes];
      this.changes.clear();
      const start = changes.find(({ isStart }) => isStart);
      if (subject && start && !this.isManual) {
        if (this.isLate(subject)) {
          for (const change of changes) if (change.isStart) this.pendingStarts.add(change);
          changes = changes.filter(({ isStart }) => !isStart);
        } else this.countStart(subject, start);
      }
      if (changes.length > 0) this.apply(changes);
      for (const callback of this.callbacks.splice(0)) this.callUser(callback);
    }
  }

  /** Called inside `run`. A change that is marked later is applied later. */
  markChanged(change: PageChange): void {
    this.pendingStarts.delete(change);
    this.changes.delete(change);
    this.changes.add(change);
  }

  /** Called inside `run`, with a user's callback that must see the page up to date. */
  afterWrites(callback: () => void): void {
    this.callbacks.push(callback);
  }

  /** Calls code of the user's. Returns false if that throws. */
  callUser(callback: () => void): boolean {
    const { isWriting } = this;
    this.isWriting = true;
    try {
      callback();
      return true;
    } catch (error) {
      report(error);
      return false;
    } finally {
      this.isWriting = isWriting;
    }
  }

  private apply(changes: PageChange[]): void {
    const works: Measuring<void>[] = [];
    const written: [Element, string][] = [];
    for (const change of changes) {
      change.cancel?.();
      const work = change.write();
      if (!work) continue;
      works.push(work);
      written.push([change.element, change.name]);
    }
    if (works.length > 0) {
      const cancelNewTransitions = watchTransitions(written);
      let tasks = works.map(runToFirstMeasurement);
      while (tasks.length > 0) {
        cancelNewTransitions();
        runRound(tasks);
        tasks = tasks.filter(({ step }) => !step.done);
      }
    }
    const cache = effectCacheFor(changes.length);
    for (const change of changes) change.start(cache);
  }

  private isLate(subject: Scheduled): boolean {
    // A script that pauses or cancels each animation in turn must go on finding them.
    for (const [each, change] of this.started) if (change.isPlaying === false) this.started.delete(each);
    return this.started.size >= STARTS_AT_ONCE && !this.started.has(subject);
  }

  private countStart(subject: Scheduled, change: PageChange): void {
    if (this.started.size === 0) {
      Promise.resolve().then(() => {
        this.started.clear();
        this.flushPending();
      });
    }
    this.started.set(subject, change);
  }

  /** Starts what was left for the end of the script. */
  flushPending(): void {
    if (this.pendingCalls.size + this.pendingStarts.size === 0) return;
    const calls = [...new Set(this.pendingCalls.values())];
    this.pendingCalls.clear();
    this.run(() => {
      for (const change of this.pendingStarts) this.markChanged(change);
      try {
        measureAll(calls.flatMap(({ tasks }) => tasks));
        calls.forEach(begin);
      } catch (error) {
        report(error);
        for (const { completion } of calls) completion.report(false);
      }
    });
  }

  /** Brings these subjects up to date with the browser, before a call reads them. */
  update(subjects: Scheduled[]): void {
    if (subjects.some((subject) => this.pendingCalls.has(subject))) this.flushPending();
    const moving = subjects.filter((subject) => this.moving.has(subject));
    if (moving.length > 0) this.run(() => moving.map((subject) => subject.catchUp?.()));
  }

  /** Measures for all the plans, and then begins them under one promise. Without `subjects`, nothing waits. */
  start(plans: Plan[], subjects: Scheduled[] = []): Promise<boolean> {
    const [first] = subjects;
    return this.run(() => {
      const call = { tasks: plans.map(runToFirstMeasurement), completion: new Completion() };
      measureAll(call.tasks, first && this.isLate(first));
      if (call.tasks.every(({ step }) => step.done)) begin(call);
      else for (const subject of subjects) this.pendingCalls.set(subject, call);
      return call.completion.promise;
    }, first);
  }

  /** Runs one piece of measuring work to its end. */
  measure<Result>(work: Measuring<Result>): Result {
    const task = runToFirstMeasurement(work);
    measureAll([task]);
    return task.step.value as Result;
  }

  /** A subject calls this when its tracks have changed. The scheduler keeps nothing of one that is at rest. */
  setMoving(subject: Scheduled, isMoving: boolean, needsFrames: boolean): void {
    this.moving[isMoving ? 'add' : 'delete'](subject);
    this.needingFrames[needsFrames ? 'add' : 'delete'](subject);
    if (needsFrames) this.requestFrame();
    else if (isMoving && !this.isSweepRequested) {
      this.isSweepRequested = true;
      this.clock.setTimer?.(() => {
        this.isSweepRequested = false;
        this.catchUp();
      }, SWEEP_MS);
    }
  }

  catchUpAfter(seconds: number, isStillWanted: () => boolean): void {
    this.clock.setTimer?.(() => isStillWanted() && this.catchUpSoon(), seconds * 1000);
  }

  /** Writes the values of one frame. */
  readonly advance = (): void => {
    this.run(() => [...this.needingFrames].map((subject) => subject.advance()));
  };

  /** The animations of a list end together. So the first event has all subjects catch up, and they write in one batch. */
  readonly catchUp = (): void => {
    this.flushPending();
    this.start([...this.moving].flatMap((subject) => subject.remeasure?.() ?? []));
    this.update([...this.moving]);
  };

  /** What `find` gives, asked once for each document in each task and frame. */
  oncePerTask<Value>(page: Document, key: string, find: () => Value): Value {
    const task = `${this.now()} ${page.timeline?.currentTime}`;
    const known = this.pages.get(page) ?? { task, values: new Map(), time: 0 };
    if (known.task !== task) known.values.clear();
    known.task = task;
    this.pages.set(page, known);
    if (!known.values.has(key)) known.values.set(key, find());
    return known.values.get(key) as Value;
  }

  /**
   * The moment on the page's timeline, in milliseconds, at which this task reads old motions and starts new ones. An
   * animation with no start time waits a frame for one, so an element that got a new goal in each frame would never move.
   */
  timelineTime(page: Document): number {
    return this.oncePerTask(page, '', () => {
      const known = this.pages.get(page) as { time: number };
      const [frame, real] = [Number(page.timeline?.currentTime), page.defaultView?.performance.now() ?? 0];
      known.time = Math.max(real <= frame + STALE_MS ? frame : real, known.time);
      return known.time;
    });
  }
}
