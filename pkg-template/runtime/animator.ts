// The record of what is moving. An animator holds the subjects that are in motion, and nothing of those at rest.
import type { Stopped } from '../api/runtime-types.js';
import { isObject, wrongType } from '../input/objects.js';
import { createAlarm, endTask, nextFrame, now, report } from './core/clock.js';
import { Completion } from './core/completion.js';
import { readRequest } from './core/request.js';
import { solve } from './core/spring.js';
import type { Abilities, Begin, Context, Probing, Subject } from './core/subject.js';
import { listOf } from './dom/elements.js';
import { beforeLaunch, endCall, launchHeld, mustWait } from './dom/launches.js';
import { answerProbes, mayWait, type Progress, setOff } from './dom/probes.js';

/** How often to look for animations that will send no event, as in a frame that was removed. */
const SWEEP_MS = 1000;

/** The plans of one call, one for each subject, and the promise that it has returned. */
interface Call {
  plans: Progress<Begin>[];
  completion: Completion;
}

function begin({ plans, completion }: Call): void {
  for (const { step } of plans) (step.value as Begin)(completion);
  completion.report(true);
}

const objectsOf = (subject: unknown): unknown[] => [...new Set(listOf(subject) ?? [subject])];

export class Animator implements Context {
  isWriting = false;
  private readonly subjects = new Map<unknown, Subject>();
  private readonly framed = new Set<Subject>();
  /** The calls of a loop that wait to measure their goals together, by subject. */
  private readonly postponed = new Map<unknown, Call>();

  /** With a clock of the user's, nothing moves until `advance` is called. */
  constructor(
    readonly now: () => number,
    readonly isManual: boolean,
  ) {}

  /** Writes the values of one frame. */
  advance(): void {
    for (const subject of [...this.framed]) subject.advance();
    launchHeld();
  }

  readonly catchUp = (): void => {
    launchHeld();
    const subjects = [...this.subjects.values()];
    const plans = subjects.flatMap((subject) => subject.remeasure?.() ?? []).map(setOff);
    answerProbes(plans);
    begin({ plans, completion: new Completion() });
    for (const subject of subjects) subject.catchUp?.();
    launchHeld();
  };

  readonly catchUpSoon = createAlarm(nextFrame, this.catchUp);
  private readonly requestSweep = createAlarm((callback) => setTimeout(callback, SWEEP_MS), this.catchUp);
  private readonly requestFrame = createAlarm(nextFrame, () => {
    endTask();
    this.advance();
  });

  review(subject: Subject, hasArrived: boolean): void {
    const { subjects } = this;
    const { object, needsFrames } = subject;
    this.framed[needsFrames ? 'add' : 'delete'](subject);
    if (subject.isIdle) {
      if (subjects.get(object) === subject) subjects.delete(object);
      for (const completion of subject.completions?.splice(0) ?? []) completion.report(hasArrived);
      return;
    }
    const rival = subjects.get(object);
    subjects.set(object, subject);
    // While this subject was planned, a getter may have started another motion of the same object.
    if (rival && rival !== subject) rival.stop();
    if (!this.isManual) (needsFrames ? this.requestFrame : this.requestSweep)();
  }

  /** What moves an object, if anything does. */
  moving(object: unknown): Subject | undefined {
    if (this.postponed.has(object)) launchHeld();
    this.subjects.get(object)?.catchUp?.();
    return this.subjects.get(object);
  }

  find(object: unknown, { createSubject }: Pick<Abilities, 'createSubject'>): Subject {
    return this.moving(object) ?? createSubject(object, this);
  }

  /** Starts each object on its plan, under one promise. All reads, and so all that can fail, come before all writes. */
  start(objects: unknown[], plans: Probing<Begin>[]): Promise<boolean> {
    const call = { plans: plans.map(setOff), completion: new Completion() };
    answerProbes(call.plans, mustWait(objects[0]) ? mayWait : undefined);
    if (call.plans.every(({ step }) => step.done)) begin(call);
    else {
      for (const object of objects) this.postponed.set(object, call);
      beforeLaunch(this.startPostponed);
    }
    endCall(objects[0]);
    return call.completion.promise;
  }

  private readonly startPostponed = (): void => {
    const calls = [...new Set(this.postponed.values())];
    this.postponed.clear();
    try {
      answerProbes(calls.flatMap(({ plans }) => plans));
      calls.forEach(begin);
    } catch (error) {
      report(error);
      for (const { completion } of calls) completion.report(false);
    }
  };

  target(abilities: Abilities, subject: unknown, spring: unknown, goals: unknown, options?: unknown): Promise<boolean> {
    const request = readRequest(abilities.codec, solve(spring), goals, options);
    const objects = objectsOf(subject);
    const delays = objects.map((_, index) => request.delay(index, objects.length));
    const plans = objects.map((object, index) => this.find(object, abilities).plan(request, delays[index] as number));
    return this.start(objects, plans);
  }

  stop(abilities: Abilities, subject: unknown, name?: unknown): Stopped | Stopped[] {
    if (name !== undefined && typeof name !== 'string') throw wrongType('property', "a property's name", name);
    const list = listOf(subject);
    const objects = list ?? [subject];
    try {
      const stopped = objects.map((object) => this.find(object, abilities).stop(name, abilities.codec));
      return list ? stopped : (stopped[0] as Stopped);
    } finally {
      endCall(objects[0]);
    }
  }

  completed(subject: unknown): Promise<boolean> {
    const completion = new Completion();
    const objects = objectsOf(subject);
    for (const object of objects) {
      if (!isObject(object)) throw wrongType('subject', 'an element, a list of elements or an object', object);
      const moving = this.moving(object);
      if (!moving) continue;
      completion.waitsFor++;
      moving.completions ??= [];
      moving.completions.push(completion);
    }
    endCall(objects[0]);
    completion.report(true);
    return completion.promise;
  }
}

/** The one record that every entry point shares. */
export const animator = /* @__PURE__ */ new Animator(now, false);
