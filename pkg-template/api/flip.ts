import { flipAround } from '../runtime/flip/flip.js';
import type { FlipOptions } from './gesture-types.js';
import type { ElementList, Timing } from './runtime-types.js';

/**
 * Calls `change`, waits for its promise if it returns one, and springs each element from where it was to where it now is.
 * One that has just appeared starts from the one with the same `data-flip-id`.
 *
 * @example
 * flip('li', 'nudge', () => list.prepend(list.lastElementChild));
 * @returns As `target` does.
 * @throws {SpringError} Before `change` is called.
 */
export function flip(
  subject: { nodeType: number } | ElementList,
  spring: Timing | undefined,
  change: () => unknown,
  options?: FlipOptions,
): Promise<boolean> {
  return flipAround(subject, spring, change, options);
}
