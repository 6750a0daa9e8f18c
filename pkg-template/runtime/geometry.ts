// Converts between distances on the screen and distances in an element's own `translate`.
import { computed, inPixels, itemsOf, members, type Point, parentOf, perAxis } from './dom.js';

/** What a matrix does to a distance. */
export type Linear = Pick<DOMMatrix, 'a' | 'b' | 'c' | 'd'>;

/** An element's border box on the screen: its centre, and the vectors along its width and its height. */
export interface Box {
  centre: Point;
  across: Point;
  down: Point;
}

const IDENTITY: Linear = { a: 1, b: 0, c: 0, d: 1 };

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const project = ({ a, b, c, d }: Linear, [x, y]: Point): Point => [a * x + c * y, b * x + d * y];

/** The reverse of `project`. Under a matrix that flattens everything, it gives 0. */
export function unproject({ a, b, c, d }: Linear, [x, y]: Point): Point {
  const determinant = a * d - b * c || Infinity;
  return [(d * x - c * y) / determinant, (a * y - b * x) / determinant];
}

function multiply(outer: Linear, inner: Linear): Linear {
  const [[a, b], [c, d]] = [project(outer, [inner.a, inner.b]), project(outer, [inner.c, inner.d])];
  return { a, b, c, d };
}

const zoomed = (matrix: Linear, zoom: number): Linear =>
  zoom === 1 ? matrix : multiply(matrix, { a: zoom, b: 0, c: 0, d: zoom });
const zoomOf = (element: Element | undefined): number =>
  element ? (+computed(element, 'zoom') || 1) * zoomOf(parentOf(element)) : 1;

/** An engine from before the standard `zoom`, such as WebKit, gives an element's rectangle as if it were not zoomed. */
const zoomsRectangles = (element: Element): boolean => 'currentCSSZoom' in element;

/** The top layer is outside the transforms of its ancestors. */
export const isInTopLayer = (element: Element): boolean => members(element).matches(':is(:modal, :popover-open)');

function ownTransform(element: Element): Linear {
  const [scale, rotate, transform] = ['scale', 'rotate', 'transform'].map((name) =>
    computed(element, name).replace('none', ''),
  );
  // These have no box that a transform could move.
  if (!(scale || rotate || transform) || /^(contents|inline)$/.test(computed(element, 'display'))) return IDENTITY;
  const [x = 1, y = x] = scale ? scale.split(' ') : [];
  // The angle comes after an axis, which is a letter or three numbers.
  const axis = `${rotate}`.split(' ');
  const angle = axis.pop() || 0;
  const rotation = axis.length > 1 ? `3d(${axis},${angle})` : `${axis}(${angle})`;
  return new DOMMatrix(`rotate${rotation} scale(${x},${y}) ${transform}`);
}

/** The transforms of a page at one moment. A list shares the work on its ancestors. */
export class Geometry {
  private readonly insides = new Map<Element, Linear>();

  /** The matrix from an element's own `translate` to the screen. */
  around(element: Element): Linear {
    const [parent, isOnTop] = [parentOf(element), isInTopLayer(element)];
    // Zoom is inherited even in the top layer.
    const zoom = zoomsRectangles(element) ? (isOnTop ? zoomOf(element) : +computed(element, 'zoom') || 1) : 1;
    return zoomed(parent && !isOnTop ? this.inside(parent) : IDENTITY, zoom);
  }

  /** The same, to a pointer's coordinates. Those include `zoom` in every engine. */
  aroundPointer(element: Element): Linear {
    return zoomed(this.around(element), zoomsRectangles(element) ? 1 : zoomOf(element));
  }

  /** The matrix from distances inside an element to the screen. */
  inside(element: Element): Linear {
    const matrix =
      this.insides.get(element) ??
      (members(element) as SVGGraphicsElement).getScreenCTM?.() ??
      multiply(this.around(element), ownTransform(element));
    this.insides.set(element, matrix);
    return matrix;
  }

  boxOf(element: Element): Box {
    const { left, top, width, height } = members(element).getBoundingClientRect();
    const { offsetWidth, offsetHeight } = members(element as HTMLElement);
    const matrix = this.inside(element);
    const centre: Point = [left + width / 2, top + height / 2];
    // The rectangle is more exact than `offsetWidth`, but for a rotated element it is only the bounding box.
    if (!(matrix.b || matrix.c) || offsetWidth === undefined)
      return { centre, across: [width * Math.sign(matrix.a), 0], down: [0, height * Math.sign(matrix.d)] };
    return { centre, across: project(matrix, [offsetWidth, 0]), down: project(matrix, [0, offsetHeight]) };
  }
}

/**
 * The point of an element that a transform leaves in place, in shares of its size from its centre.
 * @param isOutermost True for the `scale` and `rotate` properties, which apply around the element's `transform`.
 */
export function pivotOf(element: Element, isOutermost = false): Point {
  const { offsetWidth, offsetHeight } = members(element as HTMLElement);
  if (!offsetWidth || !offsetHeight) return [0, 0];
  const [x = 0, y = 0] = computed(element, 'transform-origin').split(' ').map(parseFloat);
  // For those two, it is the point that `transform` moves to the origin.
  const transform = new DOMMatrix(isOutermost ? computed(element, 'transform') : '');
  const [shiftX, shiftY] = unproject(transform, [transform.e, transform.f]);
  // The size is rounded, and the origin is not.
  const share = (place: number, size: number): number => (Math.abs(place - size / 2) <= 0.25 ? 0 : place / size - 0.5);
  return [share(x - shiftX, offsetWidth), share(y - shiftY, offsetHeight)];
}

/** The `translate` that the page shows, in pixels. */
export function shownTranslation(element: Element): Point {
  const items = itemsOf(computed(element, 'translate'));
  return perAxis((index) => inPixels(element, index, items[index]));
}

/** The point of a box at these shares of its size from its centre. */
export function pointOf({ centre, across: [a, b], down: [c, d] }: Box, shares: Point): Point {
  return plus(centre, project({ a, b, c, d }, shares));
}
