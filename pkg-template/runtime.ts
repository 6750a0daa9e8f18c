import { full } from '#engine';
import type { ColorSpace, CssValue } from './keyframes.js';
import type { Spring } from './spring.js';
import type { Seconds } from './stepper-types.js';

/** An HTML or SVG element. */
interface StyledElement {
  nodeType: number;
  style: object;
}

/** CSS properties, and the shorthands `x`, `y` and `z`. A bare number is pixels or degrees. */
export type ElementGoals = Readonly<Record<string, CssValue | undefined>>;

/** New values for some of an object's properties, to any depth. */
export type ObjectGoals<Subject> = { readonly [Key in keyof Subject]?: Goal<Subject[Key]> | undefined };

type Goal<Value> = Value extends number
  ? number
  : Value extends string
    ? string
    : Value extends boolean
      ? boolean
      : Value extends ArrayLike<infer Item>
        ? ArrayLike<Goal<Item>>
        : Value extends { isColor: unknown }
          ? string | { r: number; g: number; b: number }
          : Value | ObjectGoals<Value>;

export type Goals<Subject> = Subject extends StyledElement ? ElementGoals : ObjectGoals<Subject>;

/** Per second: pixels for a length, degrees for a CSS angle, radians about each axis for a quaternion. */
export type Velocity = number | ArrayLike<Velocity> | object;

export interface TargetOptions<Subject> {
  /** Starting values. Otherwise a moving property carries on, and an idle one is read afresh. */
  from?: Goals<Subject> | undefined;
  /** A gesture's speed, by property. It replaces the velocity that the property has. */
  velocity?: Readonly<Record<string, Velocity | undefined>> | undefined;
  /** Default `"oklab"`. */
  colorSpace?: ColorSpace | undefined;
  /**
   * Whether movement snaps, while opacity and colour still animate. By default an element follows
   * `prefers-reduced-motion`, and a plain object does not.
   */
  reducedMotion?: boolean | undefined;
  /** For plain objects: called once a frame, after the values are written. */
  onUpdate?: ((subject: Subject) => void) | undefined;
}

/** Where each stopped property was. On an element, `x`, `y`, `z`, `scale`, `rotate` and pixel lengths are numbers. */
// biome-ignore lint/suspicious/noExplicitAny: the type depends on the value that the property had
export type Stopped = Record<string, { value: any; velocity: any }>;

/** `target`, `stop` and `completed` on a clock of your own. The functions work detached from it. */
export interface Animator {
  target: typeof target;
  stop: typeof stop;
  completed: typeof completed;
  /** Advances every subject, writes its values and calls its `onUpdate`. */
  step: (seconds: Seconds) => void;
}

let animator: InstanceType<ReturnType<typeof full>['Animator']> | undefined;

function shared(): NonNullable<typeof animator> {
  animator ??= new (full().Animator)(false);
  return animator;
}

/**
 * Springs an element's or an object's properties to new values. In mid-flight, position and velocity carry over.
 *
 * @example
 * target(card, { dampingRatio: 0.6, frequency: 4 }, { x: 200, backgroundColor: 'tomato' });
 * @returns True once the final values are written, or false if a later call or `stop` took over any of them.
 * @throws {SpringError} Before anything moves.
 */
export function target<Subject extends object>(
  subject: Subject,
  spring: Spring | undefined,
  properties: NoInfer<Goals<Subject>>,
  options?: NoInfer<TargetOptions<Subject>>,
): Promise<boolean> {
  return shared().target(subject, spring, properties, options);
}

/**
 * Stops one property, or all, where it is.
 *
 * @returns The value and velocity of each, so that a drag can catch it.
 * @throws {SpringError}
 */
export function stop(subject: object, property?: string): Stopped {
  return shared().stop(subject, property);
}

/** True when the whole subject is at rest, however often it is retargeted, or false if it was stopped. Never rejects. */
export function completed(subject: object): Promise<boolean> {
  return shared().completed(subject);
}

/** An animator that moves only when you call `step`: for Node, workers and game loops. */
export function createAnimator(): Animator {
  const own = new (full().Animator)(true);
  return {
    target: (subject, spring, properties, options) => own.target(subject, spring, properties, options),
    stop: (subject, property) => own.stop(subject, property),
    completed: (subject) => own.completed(subject),
    step: (seconds) => own.step(seconds),
  };
}
