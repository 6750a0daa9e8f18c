import { dragWith } from '../../runtime/gestures/drag.js';
import { shared } from '../../runtime/mini.js';
import type { DragOptions } from '../gesture-types.js';
import type { Spring } from '../spring.js';

/**
 * Lets a pointer drag an element, and springs it to rest with the velocity of the fling.
 *
 * @example
 * drag(sheet, 'snappy', { y: { bounds: [0, 400], snap: [0, 200, 400] } });
 * @returns A function that undoes this.
 * @throws {SpringError}
 */
export function drag(element: { nodeType: number }, spring: Spring | undefined, options: DragOptions): () => void {
  return dragWith(shared(), element, spring, options);
}
