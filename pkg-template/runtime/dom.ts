// Finds elements, and reads their styles. Nothing here changes the page.
import { isObject, wrongType } from '../input/objects.js';

export type StyledElement = HTMLElement | SVGElement;

/** In a form, `<input name="style">` hides `form.style`. This gives the element's real members. */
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

/** This checks properties, as `instanceof` fails for an element of another frame. */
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

/** Whether an animation of the element would ever finish. */
export function canAnimate(element: Element): boolean {
  return documentOf(element).defaultView?.closed === false && typeof members(element).animate === 'function';
}

/** The attribute that `Presence` sets on a child while its exit plays. */
export const LEAVING = 'data-leaving';

/** The parent in the layout, through slots and shadow roots. */
export function parentOf(element: Element): Element | undefined {
  const { assignedSlot, parentElement, parentNode } = members(element);
  return assignedSlot ?? parentElement ?? (parentNode as ShadowRoot | null)?.host;
}

/** Empty for an element outside a document. */
export function computed(element: Element, name: string): string {
  return documentOf(element).defaultView?.getComputedStyle(element).getPropertyValue(name).trim() ?? '';
}

export const inlineStyle = (element: Element, name: string): string =>
  members(element as StyledElement).style.getPropertyValue(name);

/** A computed value that takes no layout to read, and keeps `auto` and percentages. `undefined` in Firefox. */
export const typedStyle = (element: Element, name: string): string | undefined =>
  members(element).computedStyleMap?.().get(name)?.toString();

/** `getComputedStyle` lays the page out to read one of these. */
export const NEEDS_LAYOUT = /^(?!--).*(width|height|size|margin|padding|inset)|^(top|right|bottom|left|grid)/;

/** A DOM without `CSS`, such as jsdom, supports everything. */
export function supports(name: string, value: string): boolean {
  return globalThis.CSS?.supports?.(name, value) ?? true;
}

/** The style of a new element that is in no page. It parses the value as the page would. */
export function scratchStyle(element: Element, name: string, value: string): CSSStyleDeclaration {
  const { style } = documentOf(element).createElementNS('http://www.w3.org/1999/xhtml', 'p');
  style.setProperty(name, value);
  return style;
}

/** Splits a value at its spaces, but not at those inside brackets. */
export function itemsOf(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of text.trim()) {
    depth += character === '(' ? 1 : character === ')' ? -1 : 0;
    if (depth > 0 || character.trim()) items[items.length - 1] += character;
    else if (items[items.length - 1]) items.push('');
  }
  return items;
}

export type Point = [x: number, y: number];
export type AxisIndex = 0 | 1;
/** The axes of the screen, by their index in a point. */
export const PLANE = ['x', 'y'] as const;

export const perAxis = <Value>(find: (index: AxisIndex) => Value): [Value, Value] => [find(0), find(1)];

/** The size of the border box, before any transform. An `<svg>` has no `offsetWidth`. */
export function sizeOf(element: Element): Point {
  const box = members(element as HTMLElement);
  return [
    box.offsetWidth ?? box.clientWidth + 2 * box.clientLeft,
    box.offsetHeight ?? box.clientHeight + 2 * box.clientTop,
  ];
}

/** A computed length in pixels. A percentage is of the element's own size, which takes a layout to know. */
export function inPixels(element: Element, index: AxisIndex, text = ''): number {
  const absolute = text.replace(
    /([\d.]+(?:e[+-]?\d+)?)%/g,
    (_, percent) => `${(percent * sizeOf(element)[index]) / 100}px`,
  );
  return absolute.includes('(') ? new DOMMatrix(`translateX(${absolute})`).e : parseFloat(absolute) || 0;
}

/** In Chromium, asking one element for its animations takes as long as asking its tree. So this gives those of the trees. */
export function animationsAround(elements: Iterable<Element>): Animation[] {
  const roots = new Set([...elements].map((each) => members(each).getRootNode() as Document));
  return [...roots].flatMap((root) => root.getAnimations?.() ?? []);
}

export const prefersReducedMotion = (view: Pick<Window, 'matchMedia'> | null): boolean | undefined =>
  view?.matchMedia?.('(prefers-reduced-motion: reduce)').matches;

/** Shows an exception from a user's callback, which must not stop other motions. */
export function report(error: unknown): void {
  // Outside a page, reportError ends the process.
  if (typeof document === 'object' && typeof reportError === 'function') reportError(error);
  else console.error(error);
}
