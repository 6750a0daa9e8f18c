import { SpringError } from '../error.js';
import { isObject, readNumber, wrongType } from '../input/objects.js';
import { animator, completedIn, type EntryPoint, Animator as Runtime } from '../runtime/animator.js';
import { isElement } from '../runtime/dom.js';
import { ElementSubject } from '../runtime/element/element-subject.js';
import { stopIn } from '../runtime/element/stop.js';
import { ObjectSubject } from '../runtime/objects/object.js';
import { withScriptEasing } from '../runtime/spring/script-easing.js';
import { cssCodec } from '../runtime/values/css-codec.js';
import type { completed } from './completed.js';
import type { ElementList, Goals, Stopped, TargetOptions, Timing } from './runtime-types.js';
import type { Seconds } from './stepper-types.js';

const FULL: EntryPoint = {
  codec: cssCodec,
  withScriptEasing,
  createSubject(object, scheduler) {
    if (isElement(object)) return new ElementSubject(object, scheduler);
    if (isObject(object)) return new ObjectSubject(object, scheduler);
    throw wrongType('subject', 'an element, a list of elements or an object', object);
  },
};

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
  return animator.target(FULL, subject, spring, properties, options);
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
  return stopIn(animator, FULL, subject, property);
}

/** An animator that moves only when you call `step`: for Node, workers and game loops. */
export function createAnimator(): Animator {
  let time = 0;
  const own = new Runtime({ now: () => time });
  return {
    target: own.target.bind(own, FULL),
    stop: stopIn.bind(null, own, FULL) as typeof stop,
    completed: completedIn.bind(null, own),
    step(seconds) {
      if (!(readNumber('seconds', seconds) >= 0 && seconds < Infinity)) {
        const message = `seconds must be a finite number of seconds, 0 or more, but got ${seconds}.`;
        throw new SpringError(Number.isNaN(seconds) ? 'invalid-value' : 'out-of-range', 'seconds', message);
      }
      if (own.scheduler.isWriting) {
        const message = 'step cannot be called from onUpdate or a setter of the same animator. Call it from your loop.';
        throw new SpringError('conflict', 'seconds', message);
      }
      // Past an hour everything has ended, and a huge time would swallow the small steps after it.
      time += Math.min(seconds, 3600);
      own.scheduler.advance();
    },
  };
}
