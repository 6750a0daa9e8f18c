// The runtime for elements, without the value model. Single numbers keep their velocity, and the browser blends all else.
// biome-ignore-all assist/source/organizeImports: with the two modules side by side, gzip finds the code that they share
import { miniModel } from './runtime/values/mini-model.js';
import type { ElementGoals, ElementList, Stopped, StyledElement, TargetOptions } from './api/runtime-types.js';
import type { Spring } from './api/spring.js';
import { wrongType } from './input/objects.js';
import { createRuntime, type Runtime } from './runtime/animator.js';
import { isElement } from './runtime/dom/elements.js';
import { ElementSubject } from './runtime/elements/element.js';

export type { Bounds, ElementGoals, ElementList, Stopped, Velocity } from './api/runtime-types.js';
export type { Spring } from './api/spring.js';
export { SpringError, type SpringErrorCode } from './error.js';

type Single = Pick<StyledElement, 'nodeType'>;

export type MiniOptions = Omit<TargetOptions<StyledElement>, 'colorSpace' | 'onUpdate'>;

let runtime: Runtime | undefined;

function shared(): Runtime {
  runtime ??= createRuntime(miniModel, (object, context) => {
    if (isElement(object)) return new ElementSubject(object, context);
    throw wrongType('subject', 'an element or a list of elements', object, 'For a plain object, import springfit.');
  });
  return runtime;
}

/**
 * Springs the properties of an element, or a list of them, to new values.
 *
 * @returns True once the final values are written, or false if a later call or `stop` took over any of them.
 * @throws {SpringError} Before anything moves.
 */
export function target(
  subject: Single | ElementList,
  spring: Spring | undefined,
  properties: ElementGoals,
  options?: MiniOptions,
): Promise<boolean> {
  return shared().target(subject, spring, properties, options);
}

/**
 * Stops one property, or all, where it is.
 *
 * @returns The value and velocity of each. For a list, that for each element.
 * @throws {SpringError}
 */
export function stop(subject: Single, property?: string): Stopped;
export function stop(subject: ElementList, property?: string): Stopped[];
export function stop(subject: Single | ElementList, property?: string): Stopped | Stopped[] {
  return shared().stop(subject, property);
}

/** True when the whole subject is at rest, however often it is retargeted, or false if it was stopped. Never rejects. */
export function completed(subject: Single | ElementList): Promise<boolean> {
  return shared().completed(subject);
}
