import { shared } from '../../runtime/mini.js';
import type { ElementGoals, ElementList, Stopped, StyledElement, TargetOptions, Timing } from '../runtime-types.js';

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
