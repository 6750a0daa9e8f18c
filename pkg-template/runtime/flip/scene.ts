// A *scene* is where some elements were on the screen before a change, and how they were moving.

import { animator } from '../animator.js';
import { computed, members, PLANE, type Point, parentOf, perAxis } from '../dom.js';
import { ElementMotion } from '../element/element-motion.js';
import { type Box, Geometry, project, shownTranslation } from '../geometry.js';
import { readScrolls, type Scrolls } from '../scroll.js';
import { radiiOf, scalesOf, shiftVelocityOf } from './offsets.js';
import { type View, viewOf } from './scrolling.js';

export interface Place {
  rect: DOMRect;
  parent?: Element | undefined;
  /** Its `data-flip-id`, under which another element may take over from it. */
  id: string | null | undefined;
  /** For an element whose size is to spring. The radii are as they were shown. `growth` is a share of the size per second. */
  shape?: { box: Box; radii: number[]; growth: Point };
  /** For an element whose translation was moving. The velocities are on the screen: of its offset, and of its `x` and `y`. */
  flight?: { translation: Point; offsetVelocity: Point; ownVelocity: Point };
}

/** `undefined` if the element is not shown. A shared element must also be visible. */
export function rectOf(element: Element, id: unknown): DOMRect | undefined {
  const rect = members(element).getBoundingClientRect();
  return (rect.width || rect.height) && !(id && computed(element, 'visibility') !== 'visible') ? rect : undefined;
}

function flightOf(motion: ElementMotion, geometry: Geometry): Place['flight'] {
  if (!motion.isTranslating) return undefined;
  const matrix = geometry.around(motion.element);
  return {
    translation: shownTranslation(motion.element),
    offsetVelocity: project(
      matrix,
      perAxis((index) => shiftVelocityOf(motion.offset(PLANE[index]))),
    ),
    ownVelocity: project(matrix, motion.velocity()),
  };
}

function shapeOf(motion: ElementMotion, geometry: Geometry): Place['shape'] {
  const scales = scalesOf(motion) ?? perAxis(() => ({ value: 1, velocity: 0 }));
  return {
    box: geometry.boxOf(motion.element),
    radii: radiiOf(motion.element).map((radius, index) => radius * scales[index < 4 ? 0 : 1].value),
    growth: perAxis((index) => scales[index].velocity / scales[index].value),
  };
}

export class Scene {
  /** Of the elements that were shown. */
  readonly places = new Map<Element, Place>();
  readonly scrolls: Scrolls = new Map();
  readonly views = new Map<Element, View>();
  private readonly time = animator.scheduler.now();

  /** Whether it was measured in the task that is running. */
  get isFresh(): boolean {
    return this.time === animator.scheduler.now();
  }

  /** Measures these elements. It changes nothing on the page. */
  add(elements: Element[], scales: boolean, idOf?: (element: Element) => Place['id']): this {
    const geometry = new Geometry();
    for (const motion of ElementMotion.ofAll(elements)) {
      const element = motion.element;
      const id = idOf?.(element);
      const rect = rectOf(element, id);
      if (!rect) continue;
      const parent = parentOf(element);
      const shape = scales ? shapeOf(motion, geometry) : undefined;
      this.places.set(element, { rect, parent, id, shape, flight: flightOf(motion, geometry) });
      readScrolls(parent, this.scrolls);
    }
    // A browser does no scroll anchoring in a scroller that is at its start.
    for (const [scroller, scroll] of this.scrolls)
      if (scroll.some(Boolean) && !this.views.has(scroller)) this.views.set(scroller, viewOf(scroller, geometry));
    return this;
  }
}
