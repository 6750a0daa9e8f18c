// `target`, `stop` and `completed`. An animator holds the subjects that are in motion, and nothing of those at rest.
import type { Stopped } from '../api/runtime-types.js';
import { wrongType } from '../input/objects.js';
import { createAlarm, endTask, nextFrame, now } from './core/clock.js';
import { Completion } from './core/completion.js';
import type { ValueModel } from './core/motion.js';
import { readRequest } from './core/request.js';
import { solve } from './core/spring.js';
import type { Context, Runtime, Subject } from './core/subject.js';
import { listOf } from './dom/elements.js';
import { endCall } from './dom/launches.js';
import { answerProbes } from './dom/probes.js';
import { writingTogether } from './dom/writes.js';

/** How often to look for animations that will send no event, as in a frame that was removed. */
const SWEEP_MS = 1000;

/** With a `manualClock`, nothing moves until `advance` is called. */
export function createRuntime(
  model: ValueModel,
  createSubject: (object: unknown, context: Context) => Subject,
  manualClock?: () => number,
): Runtime {
  const subjects = new Map<unknown, Subject>();
  const framed = new Set<Subject>();

  const advance = (): void => {
    for (const subject of [...framed]) subject.advance();
  };
  const requestFrame = createAlarm(nextFrame, () => {
    endTask();
    advance();
  });
  const catchUp = (): void =>
    writingTogether(() => {
      for (const subject of [...subjects.values()]) subject.catchUp?.();
    });
  const requestSweep = createAlarm((callback) => setTimeout(callback, SWEEP_MS), catchUp);

  const context: Context = {
    model,
    isManual: manualClock !== undefined,
    now: manualClock ?? now,
    isWriting: false,
    catchUp,
    review(subject, hasArrived) {
      framed[subject.needsFrames ? 'add' : 'delete'](subject);
      if (subject.isIdle) {
        if (subjects.get(subject.object) === subject) subjects.delete(subject.object);
        for (const completion of subject.completions?.splice(0) ?? []) completion.report(hasArrived);
      } else {
        subjects.set(subject.object, subject);
        if (!manualClock) (subject.needsFrames ? requestFrame : requestSweep)();
      }
    },
  };

  const moving = (object: unknown): Subject | undefined => {
    subjects.get(object)?.catchUp?.();
    return subjects.get(object);
  };
  const find = (object: unknown): Subject => moving(object) ?? createSubject(object, context);
  const findAll = (subject: unknown): Subject[] => [...new Set(listOf(subject) ?? [subject])].map(find);
  const stopAll = (found: Subject[], name: string | undefined): Stopped[] =>
    writingTogether(() => found.map((each) => each.stop(name)));

  const start: Runtime['start'] = (objects, requestFor) => {
    const delays = objects.map((_, index) => requestFor(index).delay(index, objects.length));
    const found = objects.map(find);
    // All reads, and so all that can fail, come before all writes.
    const starts = answerProbes(found.map((each, index) => each.plan(requestFor(index), delays[index] as number)));
    const completion = new Completion();
    const beginAll = (): void =>
      starts.forEach((begin, index) => {
        // A getter may have started a motion of the same object meanwhile, which this call takes over.
        const rival = subjects.get(objects[index]);
        if (rival && rival !== found[index]) rival.stop(undefined);
        begin(completion);
      });
    // Only elements come in lists. An object's setter, which this may call, is to see its own writes at once.
    if (objects.length > 1) writingTogether(beginAll);
    else beginAll();
    endCall(objects[0]);
    completion.report(true);
    return completion.promise;
  };

  return {
    context,
    start,
    moving,
    advance,
    target(subject, spring, properties, options) {
      const request = readRequest(solve(spring), properties, options);
      const objects = [...new Set(listOf(subject) ?? [subject])];
      return start(objects, () => request);
    },
    stop(subject, name) {
      if (name !== undefined && typeof name !== 'string') throw wrongType('property', "a property's name", name);
      const list = listOf(subject);
      return list ? stopAll(list.map(find), name) : find(subject).stop(name);
    },
    completed(subject) {
      const completion = new Completion();
      // From a callback in the last frame, a subject is not released yet, and may still be sent on.
      for (const each of findAll(subject).filter(({ object }) => subjects.has(object))) {
        completion.waitsFor++;
        each.completions ??= [];
        each.completions.push(completion);
      }
      completion.report(true);
      return completion.promise;
    },
  };
}
