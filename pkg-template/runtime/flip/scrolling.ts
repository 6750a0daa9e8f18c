// Tells the scroll that a user or a script asked for from the scroll that the browser makes by itself. It does that when
// content shrinks, when a scroller is moved, and to *anchor* the view: to keep what is in it still while something above it changes size.
import { documentOf, members, parentOf } from '../dom/elements.js';
import { changedScrolls, type Point, type Scrolls, scrollOf, scrollTo } from '../dom/scrolls.js';
import { computed } from '../dom/styles.js';
import { Geometry } from '../layout/geometry.js';
import { clamp } from '../motion/bounds.js';

/** What was in a scroller's view. */
export interface View {
  /** Elements, in order, each with its distance from the top of the content. */
  witnesses: Map<Element, number>;
  /** The scroller's contents. The DOM moves this out of it if the scroller is moved, which also resets its scroll. */
  contents: Range;
}

const MOST_WITNESSES = 60;

const rectOf = (element: Element): DOMRect => members(element).getBoundingClientRect();

function edgesOf(scroller: Element): { top: number; bottom: number } {
  return scroller === documentOf(scroller).scrollingElement
    ? { top: 0, bottom: scroller.clientHeight }
    : rectOf(scroller);
}

function depthIn(scroller: Element, element: Element, geometry: Geometry): number {
  return (rectOf(element).top - edgesOf(scroller).top) / geometry.inside(scroller).d + scrollOf(scroller)[1];
}

/** The first witness is the one that the browser would anchor to: wholly in view, or else as deep inside as can be. */
export function viewOf(scroller: Element, geometry: Geometry): View {
  const [witnesses, view, contents] = [
    new Map<Element, number>(),
    edgesOf(scroller),
    documentOf(scroller).createRange(),
  ];
  contents.selectNodeContents(scroller);
  const visit = (parent: Element): void => {
    for (const child of members(parent).children) {
      if (witnesses.size >= MOST_WITNESSES) return;
      const { top, bottom, height } = rectOf(child);
      if ((height && (bottom <= view.top || top >= view.bottom)) || /fixed|sticky/.test(computed(child, 'position')))
        continue;
      if (height ? top < view.top || bottom > view.bottom : computed(child, 'display') !== 'none') visit(child);
      if (height) witnesses.set(child, depthIn(scroller, child, geometry));
    }
  };
  visit(scroller);
  // A browser keeps the anchor that it chose earlier, which may be a deeper one.
  for (const witness of witnesses.keys()) if (witnesses.size < MOST_WITNESSES) visit(witness);
  return { witnesses, contents };
}

/**
 * Where a scroller that was at `before` would be now if nobody had scrolled it.
 * @param inner How far each scroller inside it has just scrolled, on the screen.
 */
function unaskedScroll(
  scroller: Element,
  before: Point,
  inner: number[],
  geometry: Geometry,
  view: View | undefined,
): Point {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = members(scroller);
  const now = scrollOf(scroller);
  if (view && view.contents.startContainer !== scroller) return now;
  // What begins at the right or the bottom scrolls below 0.
  const within = (index: 0 | 1, shift: number, length: number): number =>
    clamp(before[index] + shift, before[index] < 0 ? [-length, 0] : [0, length]);
  const anchoredBy = (shift: number): number => within(1, shift, scrollHeight - clientHeight);
  // Sizes are rounded to whole pixels.
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= 1;

  const shown = [...(view?.witnesses ?? [])].filter(([element]) => rectOf(element).height);
  const shifts = shown.map(([element, depth]) => depthIn(scroller, element, geometry) - depth);
  const [first = 0] = shifts;
  // If a script has scrolled as well, we cannot see what the browser did. It anchors to a block that moved as one.
  const anchors =
    computed(scroller, 'overflow-anchor') === 'auto' &&
    2 * shifts.filter((shift) => isNear(shift, first)).length > shifts.length;
  const x = within(0, 0, scrollWidth - clientWidth);
  // Chromium may anchor to what is in an inner scroller, as that was before it anchored too.
  const repeats = [0, ...inner.map((distance) => distance / geometry.inside(scroller).d)];
  const isUnasked = [0, ...shifts].some((shift) => repeats.some((more) => isNear(anchoredBy(shift + more), now[1])));
  return [isNear(x, now[0]) ? now[0] : x, isUnasked ? now[1] : anchoredBy(anchors ? first : 0)];
}

/** Undoes for now the scrolls that were asked for, which are no movement. Gives where they are to be put back. */
export function undoAskedScrolls(scrolls: Scrolls, views: Map<Element, View>): [Element, Point][] {
  const geometry = new Geometry();
  const changed = changedScrolls(scrolls).map(([scroller, before]) => ({ scroller, before, now: scrollOf(scroller) }));
  const inners = new Map<Element, number[]>(changed.map(({ scroller }) => [scroller, []]));
  for (const { scroller, before, now } of changed)
    for (let outer = parentOf(scroller); outer; outer = parentOf(outer))
      inners.get(outer)?.push((now[1] - before[1]) * geometry.inside(scroller).d);
  const unasked = changed.map(({ scroller, before }) =>
    unaskedScroll(scroller, before, inners.get(scroller) as number[], geometry, views.get(scroller)),
  );
  return changed.flatMap(({ scroller, now }, index) => {
    if (`${now}` === `${unasked[index]}`) return [];
    scrollTo(scroller, unasked[index] as Point);
    return [[scroller, now]];
  });
}
