// Takes leaving elements out of the flow where they stand.
import { computed, members, type StyledElement } from '../runtime/dom.js';
import { Geometry, unproject } from '../runtime/geometry.js';
import { watchTransitions } from '../runtime/measure.js';

type Styles = Record<string, string>;

/** Where an element was, and its size. */
export interface Spot {
  /** The element, or the first cell of a table row. Out of its table, a row puts other spacing around its cells. */
  anchor: Element;
  rect: DOMRect;
  /** For the element, and for each of its cells, as those get their sizes from the table. */
  sizes: [StyledElement, Styles][];
}

const OUT_OF_FLOW = { position: 'absolute', top: '0', left: '0', right: 'auto', bottom: 'auto' };

function cellsOf(element: Element): StyledElement[] {
  const display = computed(element, 'display');
  if (!/^table-(row|header|footer)/.test(display)) return [];
  const children = [...members(element).children] as StyledElement[];
  return display === 'table-row' ? children : children.flatMap(cellsOf);
}

/** To be called before the change. An element that is out of the flow already has no spot. */
export function spotOf(element: StyledElement): Spot | undefined {
  if (/absolute|fixed/.test(computed(element, 'position'))) return undefined;
  const cells = cellsOf(element);
  const sizes = [element, ...cells].map((each): [StyledElement, Styles] => {
    const [width, height] = [computed(each, 'width'), computed(each, 'height')];
    return [each, each === element ? { width, height } : { width, height, minWidth: width }];
  });
  const anchor = cells[0] ?? element;
  return { anchor, rect: members(anchor).getBoundingClientRect(), sizes };
}

/** Returns a function for each element, which puts it back in the flow. */
export function pop(spots: Map<StyledElement, Spot>): Map<Element, () => void> {
  const cancelNewTransitions = watchTransitions([...spots.keys()].map((element) => [element, 'top']));
  const undos = new Map<Element, () => void>();
  for (const [element, { sizes }] of spots) {
    const restores = [...sizes, [element, OUT_OF_FLOW] as const].map(([each, styles]) => {
      const style = members(each).style as unknown as Styles;
      const own = Object.fromEntries(Object.keys(styles).map((key) => [key, style[key]]));
      Object.assign(style, styles);
      return () => Object.assign(style, own);
    });
    undos.set(element, () => void restores.map((restore) => restore()));
  }
  cancelNewTransitions();
  // Only a measurement can tell which ancestor the element is now placed against, and where that has gone without it.
  const geometry = new Geometry();
  const places = [...spots].map(([element, { anchor, rect }]) => {
    const now = members(anchor).getBoundingClientRect();
    return [element, unproject(geometry.around(element), [rect.left - now.left, rect.top - now.top])] as const;
  });
  for (const [element, [left, top]] of places)
    Object.assign(members(element).style, { left: `${left}px`, top: `${top}px` });
  cancelNewTransitions();
  return undos;
}
