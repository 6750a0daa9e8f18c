import { animator } from '../runtime/animator.js';
import { MINI } from '../runtime/element/element-subject.js';
import { stopIn } from '../runtime/element/stop.js';
import type { ElementGoals, ElementList, Stopped, StyledElement, TargetOptions, Timing } from './runtime-types.js';

type Single = Pick<StyledElement, 'nodeType'>;

export type MiniOptions = Omit<TargetOptions<StyledElement>, 'colorSpace' | 'onUpdate'>;

/**
 * Springs the properties of an element, or a list of them, to new values.
 *
 * @returns True once the final values are written, or false if a later call or `stop` took over any of them.
 * @throws {SpringError} Before anything moves.
 */
export function target(
  subject: Single | ElementList,
  spring: Timing | undefined,
  properties: ElementGoals,
  options?: MiniOptions,
): Promise<boolean> {
  return animator.target(MINI, subject, spring, properties, options);
}

/**
 * Stops one property, or all, where it is.
 *
 * @returns The value and velocity of each. For a list, that for each element.
 * @throws {SpringError}
 */
export function stop(subject: ElementList, property?: string): Stopped[];
export function stop(subject: object, property?: string): Stopped;
export function stop(subject: object | string, property?: string): Stopped | Stopped[] {
  return stopIn(animator, MINI, subject, property);
}
