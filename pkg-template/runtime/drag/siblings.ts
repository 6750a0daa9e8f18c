import { LEAVING, members, parentOf } from '../dom/elements.js';
import type { Point } from '../dom/scrolls.js';
import { type AxisIndex, perAxis } from '../layout/motion.js';

/** Along one axis, in the layout. */
function spanOf(element: Element, index: AxisIndex): [centre: number, half: number] {
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = members(element as HTMLElement);
  const half = (index ? offsetHeight : offsetWidth) / 2;
  return [(index ? offsetTop : offsetLeft) + half, half];
}

/**
 * The place among its siblings that an element would have if it were dropped `translation` away. In a row or a column it
 * takes the place of the farthest one whose middle its leading edge has passed, which holds for any mix of sizes. In a
 * grid it takes that of the one under its centre.
 */
export function dropIndex(element: Element, axes: AxisIndex[], translation: Point): number {
  // One that is leaving is no longer in the list that the index is for.
  const siblings = [...members(parentOf(element) ?? element).children].filter(
    (each) => each === element || !members(each).hasAttribute(LEAVING),
  );
  const spans = perAxis((index) => spanOf(element, index));
  const isPassed = (sibling: Element, index: AxisIndex): boolean => {
    const [[own, ownHalf], [other, otherHalf], moved] = [spans[index], spanOf(sibling, index), translation[index]];
    if (axes.length > 1) return Math.abs(own + moved - other) < otherHalf;
    return otherHalf > 0 && (other - own) * moved > 0 && Math.abs(moved) + ownHalf > Math.abs(other - own);
  };
  const own = siblings.indexOf(element);
  const passed = siblings.flatMap((sibling, place) => (axes.every((index) => isPassed(sibling, index)) ? place : []));
  return passed.sort((a, b) => Math.abs(b - own) - Math.abs(a - own))[0] ?? own;
}
