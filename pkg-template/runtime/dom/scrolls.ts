// How far the boxes around elements are scrolled.
import { members, parentOf } from './elements.js';

export type Point = [x: number, y: number];
export type Scrolls = Map<Element, Point>;

export function scrollOf(element: Element): Point {
  const { scrollLeft, scrollTop } = members(element);
  return [scrollLeft, scrollTop];
}

/** Adds those of an element and its ancestors. */
export function readScrolls(element: Element | undefined, scrolls: Scrolls): void {
  for (let outer = element; outer && !scrolls.has(outer); outer = parentOf(outer)) scrolls.set(outer, scrollOf(outer));
}

/** Those that have changed since they were read. */
export function changedScrolls(scrolls: Scrolls): [Element, Point][] {
  return [...scrolls].filter(([element, before]) => `${scrollOf(element)}` !== `${before}`);
}

/** At once, whatever `scroll-behavior` says. */
export function scrollTo(element: Element, [left, top]: Point): void {
  members(element).scrollTo({ left, top, behavior: 'instant' });
}
