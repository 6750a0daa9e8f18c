// Reads and restores the scroll positions around elements.
import { members, type Point, parentOf } from './dom.js';

export type Scrolls = Map<Element, Point>;

export function scrollOf(element: Element): Point {
  const { scrollLeft, scrollTop } = members(element);
  return [scrollLeft, scrollTop];
}

/** Adds the scroll positions of an element and its ancestors. */
export function readScrolls(element: Element | undefined, scrolls: Scrolls): void {
  for (let outer = element; outer && !scrolls.has(outer); outer = parentOf(outer)) scrolls.set(outer, scrollOf(outer));
}

/** The entries whose element has scrolled since they were read. */
export function changedScrolls(scrolls: Scrolls): [Element, Point][] {
  return [...scrolls].filter(([element, before]) => `${scrollOf(element)}` !== `${before}`);
}

/** At once, whatever `scroll-behavior` says. */
export function scrollTo(element: Element, [left, top]: Point): void {
  members(element).scrollTo({ left, top, behavior: 'instant' });
}
