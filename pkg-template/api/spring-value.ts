import { readOptions, wrongType } from '../input/objects.js';
import { animator } from '../runtime/animator.js';
import { readFiniteNumber, ValueSubject } from '../runtime/objects/value.js';
import type { Goal } from '../runtime/request.js';
import { instantSpring, solve } from '../runtime/spring/solve.js';
import type { Timing } from './runtime-types.js';

export interface SetOptions {
  /** For this motion alone. */
  spring?: Timing | undefined;
  /** Per second. It replaces the velocity that the value has. */
  velocity?: number | undefined;
  /** The lowest and the highest value. It turns at a bound that it would have passed. */
  bounds?: readonly number[] | undefined;
}

/** One number on a spring. It is a Svelte store, and its functions work detached from it. */
export interface SpringValue {
  readonly value: number;
  /** Per second. */
  readonly velocity: number;
  /** Calls `run` at once, and in each frame while the value moves. Returns a function that ends that. */
  subscribe(run: (value: number) => void): () => void;
  /** Springs to `goal`. The promise is true on arrival, or false if a later call took over. @throws {SpringError} */
  set(goal: number, options?: SetOptions): Promise<boolean>;
  /** Goes to `value` at once, and rests there. @throws {SpringError} */
  jump(value: number): void;
  /** Stops it where it is, and gives the velocity that it had. */
  stop(): { value: number; velocity: number };
}

/**
 * One number on a spring, which keeps its velocity when it is given a new goal.
 *
 * @example
 * const total = springValue(0, 'smooth');
 * total.subscribe((value) => (output.value = Math.round(value)));
 * total.set(1280);
 * @throws {SpringError}
 */
export function springValue(initial: number, spring?: Timing): SpringValue {
  const usual = solve(spring);
  const set = (goal: Goal): Promise<boolean> => animator.scheduler.start([subject.planGoal(goal)]);
  const handle: SpringValue = {
    get value() {
      return subject.shown.value;
    },
    get velocity() {
      return subject.shown.velocity;
    },
    subscribe(run) {
      if (typeof run !== 'function') throw wrongType('run', 'a function', run);
      // One function may be subscribed twice.
      const subscriber = { run };
      run(handle.value);
      subject.subscribers.add(subscriber);
      return () => void subject.subscribers.delete(subscriber);
    },
    set(to, options) {
      const given = readOptions('options', options, ['spring', 'velocity', 'bounds']);
      return set({
        ...given,
        name: 'value',
        to,
        spring: given.spring === undefined ? usual : solve(given.spring),
      });
    },
    jump: (to) => void set({ name: 'value', to, spring: instantSpring() }),
    stop: () => subject.stop().value as ReturnType<SpringValue['stop']>,
  };
  const subject = new ValueSubject(handle, animator.scheduler, readFiniteNumber('initial', initial));
  animator.subjects.set(handle, subject);
  return handle;
}
