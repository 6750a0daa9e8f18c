// Tells elements and lists of them from other subjects.
import { isObject, wrongType } from '../../input/objects.js';

export type StyledElement = HTMLElement | SVGElement;

/** It goes by its properties, as `instanceof` fails for an element of another frame. */
export function isElement(value: unknown): value is StyledElement {
  return isObject(value) && value.nodeType === 1 && isObject(value.style);
}

/** The elements of a selector, a NodeList or an array of them, or `undefined` for a single subject. */
export function listOf(subject: unknown): unknown[] | undefined {
  let list = subject;
  if (typeof subject === 'string') {
    try {
      list = document.querySelectorAll(subject);
    } catch {
      throw wrongType('subject', 'an element, an object, or in a page a valid selector', subject);
    }
  }
  const isCollection = isObject(list) && !isElement(list) && typeof list.item === 'function' && Symbol.iterator in list;
  if (!isCollection && !(Array.isArray(list) && (list.length === 0 || list.some(isElement)))) return undefined;
  const elements = [...(list as Iterable<unknown>)];
  for (const element of elements)
    if (!isElement(element)) throw wrongType('subject', 'a list of only elements', element);
  return elements;
}

/** Whether an animation of it would ever finish. */
export function canAnimate(element: Element): boolean {
  return element.ownerDocument.defaultView?.closed === false && typeof element.animate === 'function';
}
