// `flip` does not animate a scroll that the user or a script asked for. It does animate a shift that the browser causes by
// scrolling on its own: when content shrinks, when a scroller is moved in the DOM, and by scroll anchoring, which keeps the
// view still while something above it changes size. No browser says which kind a scroll was, so this file works that out.
import { computed, documentOf, members, type Point, parentOf } from '../dom.js';
import { Geometry } from '../geometry.js';
import { clamp } from '../motion/bounds.js';
import { changedScrolls, type Scrolls, scrollOf, scrollTo } from '../scroll.js';

/** What was in a scroller's view. */
export interface View {
  /** The elements that the browser may anchor to, in order, each with its distance from the top of the content. */
  anchors: Map<Element, number>;
  /** A range over the scroller's contents. If the scroller is moved in the DOM, its scroll is reset and this range leaves it. */
  contents: Range;
}

const MOST_ANCHORS = 60;

const rectOf = (element: Element): DOMRect => members(element).getBoundingClientRect();

function edgesOf(scroller: Element): { top: number; bottom: number } {
  return scroller === documentOf(scroller).scrollingElement
    ? { top: 0, bottom: scroller.clientHeight }
    : rectOf(scroller);
}

function depthIn(scroller: Element, element: Element, geometry: Geometry): number {
  return (rectOf(element).top - edgesOf(scroller).top) / geometry.inside(scroller).d + scrollOf(scroller)[1];
}

/** The first anchor is the one that the browser would anchor to: wholly in view, or else as deep inside as can be. */
export function viewOf(scroller: Element, geometry: Geometry): View {
  const [anchors, view, contents] = [new Map<Element, number>(), edgesOf(scroller), documentOf(scroller).createRange()];
  contents.selectNodeContents(scroller);
  const visit = (parent: Element): void => {
    for (const child of members(parent).children) {
      if (anchors.size >= MOST_ANCHORS) return;
      const { top, bottom, height } = rectOf(child);
      if ((height && (bottom <= view.top || top >= view.bottom)) || /fixed|sticky/.test(computed(child, 'position')))
        continue;
      if (height ? top < view.top || bottom > view.bottom : computed(child, 'display') !== 'none') visit(child);
      if (height) anchors.set(child, depthIn(scroller, child, geometry));
    }
  };
  visit(scroller);
  // A browser keeps the anchor that it chose earlier, which may be a deeper one.
  for (const anchor of anchors.keys()) if (anchors.size < MOST_ANCHORS) visit(anchor);
  return { anchors, contents };
}

/**
 * Where a scroller that was at `before` would be now if nobody had scrolled it.
 * @param inner How far each scroller inside it has just scrolled, on the screen.
 */
function scrollWithoutRequest(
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

  const shown = [...(view?.anchors ?? [])].filter(([element]) => rectOf(element).height);
  const shifts = shown.map(([element, depth]) => depthIn(scroller, element, geometry) - depth);
  const [first = 0] = shifts;
  // If a script has scrolled as well, we cannot see what the browser did. It anchors to a block that moved as one.
  const isAnchored =
    computed(scroller, 'overflow-anchor') === 'auto' &&
    2 * shifts.filter((shift) => isNear(shift, first)).length > shifts.length;
  const x = within(0, 0, scrollWidth - clientWidth);
  // Chromium may anchor to what is in an inner scroller, as that was before it anchored too.
  const repeats = [0, ...inner.map((distance) => distance / geometry.inside(scroller).d)];
  const isByBrowser = [0, ...shifts].some((shift) => repeats.some((more) => isNear(anchoredBy(shift + more), now[1])));
  return [isNear(x, now[0]) ? now[0] : x, isByBrowser ? now[1] : anchoredBy(isAnchored ? first : 0)];
}

/** Undoes the scrolls that were asked for, while the elements are measured. Returns the positions to restore afterwards. */
export function undoRequestedScrolls(scrolls: Scrolls, views: Map<Element, View>): [Element, Point][] {
  const geometry = new Geometry();
  const changed = changedScrolls(scrolls).map(([scroller, before]) => ({ scroller, before, now: scrollOf(scroller) }));
  const inners = new Map<Element, number[]>(changed.map(({ scroller }) => [scroller, []]));
  for (const { scroller, before, now } of changed)
    for (let outer = parentOf(scroller); outer; outer = parentOf(outer))
      inners.get(outer)?.push((now[1] - before[1]) * geometry.inside(scroller).d);
  const byBrowser = changed.map(({ scroller, before }) =>
    scrollWithoutRequest(scroller, before, inners.get(scroller) as number[], geometry, views.get(scroller)),
  );
  return changed.flatMap(({ scroller, now }, index) => {
    if (`${now}` === `${byBrowser[index]}`) return [];
    scrollTo(scroller, byBrowser[index] as Point);
    return [[scroller, now]];
  });
}
