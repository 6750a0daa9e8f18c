// Tells elements and lists of them from other subjects.
import { isObject, wrongType } from '../../input/objects.js';

export type StyledElement = HTMLElement | SVGElement;

/** A form's fields hide its members of the same names, as `<input name="style">` does. This reaches past them. */
export function members<Subject extends object>(element: Subject): Subject {
  if ((element as Record<symbol, unknown>)[Symbol.toStringTag] !== 'HTMLFormElement') return element;
  return new Proxy({} as Subject, {
    get(_, key) {
      const member = Reflect.get(Object.getPrototypeOf(element), key, element);
      return typeof member === 'function' ? member.bind(element) : member;
    },
  });
}

/** A clone of a template's content has a document with no window, until it is put into the page. */
export function documentOf(element: Element): Document {
  const { ownerDocument, isConnected } = members(element);
  return (!ownerDocument.defaultView && !isConnected && globalThis.document) || ownerDocument;
}

/** It goes by its properties, as `instanceof` fails for an element of another frame. */
export function isElement(value: unknown): value is StyledElement {
  return isObject(value) && members(value).nodeType === 1 && isObject(members(value).style);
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
  return documentOf(element).defaultView?.closed === false && typeof members(element).animate === 'function';
}

/** `Presence` marks with this what it keeps only for its exit. */
export const LEAVING = 'data-leaving';

/** What lays an element out, through slots and shadow roots. */
export function parentOf(element: Element): Element | undefined {
  const { assignedSlot, parentElement, parentNode } = members(element);
  return assignedSlot ?? parentElement ?? (parentNode as ShadowRoot | null)?.host;
}
