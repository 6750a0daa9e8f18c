// From distances on the screen to those of an element's own `translate`.
import { members, type StyledElement } from '../dom/elements.js';
import { computed } from '../dom/styles.js';
import { itemsOf } from '../elements/parts.js';
import { inPixels } from '../elements/values.js';

export type Point = [x: number, y: number];

/** What lays an element out, through slots and shadow roots. */
export function parentOf(element: Element): Element | undefined {
  const { assignedSlot, parentElement, parentNode } = members(element);
  return assignedSlot ?? parentElement ?? (parentNode as ShadowRoot | null)?.host;
}

/** What an element's transforms, and those around it, do to a distance inside it. `known` spares a list its shared work. */
export function matrixInside(element: Element | undefined, known = new Map<Element, DOMMatrix>()): DOMMatrix {
  if (!element) return new DOMMatrix();
  let matrix = known.get(element);
  if (!matrix) {
    const read = (name: string): string => computed(element, name).replace('none', '');
    const [x = 1, y = x] = read('scale').split(' ').filter(Boolean);
    // The angle comes after an axis, which is a letter or three numbers.
    const axis = read('rotate').split(' ');
    const angle = axis.pop() || 0;
    const rotation = axis.length > 1 ? `3d(${axis},${angle})` : `${axis}(${angle})`;
    const own = `scale(${read('zoom') || 1}) rotate${rotation} scale(${x},${y}) ${read('transform')}`;
    matrix =
      (members(element) as SVGGraphicsElement).getScreenCTM?.() ??
      matrixInside(parentOf(element), known).multiply(new DOMMatrix(own));
    known.set(element, matrix);
  }
  return matrix;
}

/** Under a matrix that flattens everything, no distance is of any use. */
export function unproject({ a, b, c, d }: DOMMatrix, [x, y]: Point): Point {
  const determinant = a * d - b * c || Infinity;
  return [(d * x - c * y) / determinant, (a * y - b * x) / determinant];
}

/** In pixels. A computed translation is pixels, a percentage, or their sum. */
export function translationOf(element: StyledElement): Point {
  const items = itemsOf(computed(element, 'translate'));
  return [0, 1].map((axis) => {
    const terms =
      inPixels(element, axis, items[axis] ?? '')
        .replaceAll(' ', '')
        .match(/-?[\d.]+(e[+-]?\d+)?/g) ?? [];
    return terms.reduce((sum, term) => sum + Number(term), 0);
  }) as Point;
}
