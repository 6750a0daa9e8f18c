// Takes leaving elements out of the flow where they stand.
import { members, type StyledElement } from '../runtime/dom/elements.js';
import { computed } from '../runtime/dom/styles.js';
import { writeAll } from '../runtime/dom/writes.js';
import { Geometry, unproject } from '../runtime/layout/geometry.js';

export interface Spot {
  rect: DOMRect;
  width: string;
  height: string;
}

const POPPED = ['position', 'width', 'height', 'top', 'left', 'right', 'bottom'];

/** To be called before the change. An element that is out of the flow already has no spot. */
export function spotOf(element: Element): Spot | undefined {
  if (/absolute|fixed/.test(computed(element, 'position'))) return undefined;
  return {
    rect: members(element).getBoundingClientRect(),
    width: computed(element, 'width'),
    height: computed(element, 'height'),
  };
}

/** Gives, for each element, the function that puts it back in the flow. */
export function pop(spots: Map<StyledElement, Spot>): Map<Element, () => void> {
  const restyle = (stylesOf: (element: StyledElement, spot: Spot) => object): void => {
    const writes = [...spots].map(([element, spot]) => {
      const styles = stylesOf(element, spot);
      return { element, name: 'top', read() {}, write: () => void Object.assign(members(element).style, styles) };
    });
    writeAll(writes);
  };
  const undos = new Map<Element, () => void>();
  for (const element of spots.keys()) {
    const { style } = members(element);
    const own = Object.fromEntries(POPPED.map((name) => [name, style.getPropertyValue(name)]));
    undos.set(element, () => void Object.assign(style, own));
  }
  restyle((_, { width, height }) => ({
    position: 'absolute',
    width,
    height,
    top: 0,
    left: 0,
    right: 'auto',
    bottom: 'auto',
  }));
  // Only a measurement knows what it is now placed against, and where that has gone without it.
  const geometry = new Geometry();
  restyle((element, { rect }) => {
    const now = members(element).getBoundingClientRect();
    const [left, top] = unproject(geometry.around(element), [rect.left - now.left, rect.top - now.top]);
    return { left: `${left}px`, top: `${top}px` };
  });
  return undos;
}
