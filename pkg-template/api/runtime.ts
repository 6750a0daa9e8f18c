import { SpringError } from '../error.js';
import { readNumber } from '../input/objects.js';
import { animator, Animator as MotionRecord } from '../runtime/animator.js';
import { fullAbilities } from '../runtime/objects/abilities.js';
import type { completed } from './completed.js';
import type { ElementList, Goals, Stopped, TargetOptions, Timing } from './runtime-types.js';
import type { Seconds } from './stepper-types.js';

/** `target`, `stop` and `completed` on a clock of your own. The functions work detached from it. */
export interface Animator {
  target: typeof target;
  stop: typeof stop;
  completed: typeof completed;
  /** Advances every subject, writes its values and calls its `onUpdate`. */
  step: (seconds: Seconds) => void;
}

/**
 * Springs the properties of an element, a list of elements or an object to new values. In mid-flight, position and velocity carry over.
 *
 * @example
 * target(card, { dampingRatio: 0.6, frequency: 4 }, { x: 200, backgroundColor: 'tomato' });
 * @returns True once the final values are written, or false if a later call or `stop` took over any of them.
 * @throws {SpringError} Before anything moves.
 */
export function target<Subject extends object | string>(
  subject: Subject,
  spring: Timing | undefined,
  properties: NoInfer<Goals<Subject>>,
  options?: NoInfer<TargetOptions<Subject>>,
): Promise<boolean> {
  return animator.target(fullAbilities, subject, spring, properties, options);
}

/**
 * Stops one property, or all, where it is.
 *
 * @returns The value and velocity of each, so that a drag can catch it. For a list, that for each element.
 * @throws {SpringError}
 */
export function stop(subject: ElementList, property?: string): Stopped[];
export function stop(subject: object, property?: string): Stopped;
export function stop(subject: object | string, property?: string): Stopped | Stopped[] {
  return animator.stop(fullAbilities, subject, property);
}

/** An animator that moves only when you call `step`: for Node, workers and game loops. */
export function createAnimator(): Animator {
  let time = 0;
  const own = new MotionRecord(() => time, true);
  return {
    target: own.target.bind(own, fullAbilities),
    stop: own.stop.bind(own, fullAbilities) as typeof stop,
    completed: own.completed.bind(own),
    step(seconds) {
      if (!(readNumber('seconds', seconds) >= 0 && seconds < Infinity)) {
        const message = `seconds must be a finite number of seconds, 0 or more, but got ${seconds}.`;
        throw new SpringError(Number.isNaN(seconds) ? 'invalid-value' : 'out-of-range', 'seconds', message);
      }
      if (own.isWriting) {
        const message = 'step cannot be called from onUpdate or a setter of the same animator. Call it from your loop.';
        throw new SpringError('conflict', 'seconds', message);
      }
      // Past an hour everything has ended, and a huge time would swallow the small steps after it.
      time += Math.min(seconds, 3600);
      own.advance();
    },
  };
}
