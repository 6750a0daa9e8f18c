// A *scene* is where some elements were on the screen before a change, and how they were moving.
import { animator } from '../animator.js';
import { members, parentOf } from '../dom/elements.js';
import { launchHeld } from '../dom/launches.js';
import { type Point, readScrolls, type Scrolls } from '../dom/scrolls.js';
import { computed } from '../dom/styles.js';
import { type Box, Geometry, project } from '../layout/geometry.js';
import { channelOf, OFFSETS, offsetOf, PLANE, perAxis, runningDriver, shownTranslation } from '../layout/motion.js';
import { radiiOf } from './offsets.js';
import { type View, viewOf } from './scrolling.js';

export interface Place {
  rect: DOMRect;
  parent?: Element | undefined;
  /** The name under which another element may take over from it. */
  id: string | null | undefined;
  /** For an element whose size is to spring. The radii are as they were shown, and growth is a share of the size per second. */
  shape?: { box: Box; radii: number[]; growth: Point };
  /** For one whose translation was moving. Velocities are on the screen: that of its offset, and of its own `x` and `y`. */
  flight?: { translation: Point; offsetVelocity: Point; ownVelocity: Point };
}

/** `undefined` if it is not shown. */
export function rectOf(element: Element, id: unknown): DOMRect | undefined {
  const rect = members(element).getBoundingClientRect();
  return (rect.width || rect.height) && !(id && computed(element, 'visibility') !== 'visible') ? rect : undefined;
}

function flightOf(element: Element, geometry: Geometry): Place['flight'] {
  const driver = runningDriver(element, 'translate');
  if (!driver) return undefined;
  const matrix = geometry.around(element);
  const offsetVelocity = project(
    matrix,
    perAxis((index) => offsetOf(driver, index).velocity),
  );
  const ownVelocity = project(
    matrix,
    perAxis((index) => channelOf(driver, PLANE[index])?.velocity ?? 0),
  );
  return { translation: shownTranslation(element), offsetVelocity, ownVelocity };
}

function shapeOf(element: Element, geometry: Geometry): Place['shape'] {
  const driver = runningDriver(element, 'scale');
  const scales = perAxis((index) => channelOf(driver, OFFSETS[index]) ?? { value: 1, velocity: 0 });
  const radii = radiiOf(element).map((radius, index) => radius * scales[index < 4 ? 0 : 1].value);
  return {
    box: geometry.boxOf(element),
    radii,
    growth: perAxis((index) => scales[index].velocity / scales[index].value),
  };
}

export class Scene {
  /** Of the elements that were shown. */
  readonly places = new Map<Element, Place>();
  readonly scrolls: Scrolls = new Map();
  readonly views = new Map<Element, View>();
  /** The task in which it was measured, by the runtime's clock. */
  readonly time = animator.now();

  /** It changes nothing on the page. */
  add(elements: Iterable<Element>, scales: boolean, idOf?: (element: Element) => Place['id']): this {
    const all = [...elements];
    // This may end an animation, which must come before the first measurement.
    for (const element of all) animator.moving(element);
    launchHeld();
    const geometry = new Geometry();
    for (const element of all) {
      const id = idOf?.(element);
      const rect = rectOf(element, id);
      if (!rect) continue;
      const parent = parentOf(element);
      this.places.set(element, {
        rect,
        parent,
        id,
        shape: scales ? shapeOf(element, geometry) : undefined,
        flight: flightOf(element, geometry),
      });
      readScrolls(parent, this.scrolls);
    }
    // A browser leaves alone one that is at its start.
    for (const [scroller, scroll] of this.scrolls)
      if (scroll.some(Boolean) && !this.views.has(scroller)) this.views.set(scroller, viewOf(scroller, geometry));
    return this;
  }
}
