// The `index` of a drag.
import { type AxisIndex, LEAVING, members, type Point, perAxis } from '../dom.js';

/** Along one axis, in the layout. */
function spanOf(element: Element, index: AxisIndex): [centre: number, half: number] {
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = members(element as HTMLElement);
  const half = (index ? offsetHeight : offsetWidth) / 2;
  return [(index ? offsetTop : offsetLeft) + half, half];
}

/**
 * The place among its siblings that an element would have if it were dropped `translation` away. In a row or a column it
 * takes the place of the farthest sibling whose middle its leading edge has passed. That holds for any mix of sizes. In
 * a grid it takes the place of the sibling under its centre.
 */
export function dropIndex(element: Element, axes: AxisIndex[], translation: Point): number {
  const { parentNode, assignedSlot } = members(element);
  // An element that is leaving is no longer in the list that the index is for.
  const siblings = [...(parentNode ? members(parentNode).children : [element])].filter(
    (each) => each === element || (members(each).assignedSlot === assignedSlot && !members(each).hasAttribute(LEAVING)),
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
