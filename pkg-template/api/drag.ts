import { wrongType } from '../input/objects.js';
import { isElement } from '../runtime/dom.js';
import { Draggable } from '../runtime/drag/draggable.js';
import { readSettings } from '../runtime/drag/options.js';
import type { DragAxisOption, DragOptions } from './gesture-types.js';
import type { Spring } from './spring.js';

/**
 * Lets a pointer drag an element, and springs it to rest with the velocity of the fling.
 *
 * @example
 * drag(sheet, 'snappy', { y: { bounds: [0, '100%'], snap: [0, '50%', '100%'] } });
 * @returns A function that undoes this.
 * @throws {SpringError}
 */
export function drag<X extends DragAxisOption = undefined, Y extends DragAxisOption = undefined>(
  element: { nodeType: number },
  spring: Spring | undefined,
  options: DragOptions<X, Y>,
): () => void {
  if (!isElement(element)) throw wrongType('element', 'an element', element);
  const draggable = new Draggable(element, readSettings(spring, options));
  return () => draggable.undo();
}
