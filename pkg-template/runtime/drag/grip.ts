// A *grip* is one drag, from the move that starts it to its release. It keeps the element under the pointer.
import { members } from '../dom/elements.js';
import { launchHeld } from '../dom/launches.js';
import type { Point } from '../dom/scrolls.js';
import { Geometry, type Linear, minus, pivotOf, pointOf, project, unproject } from '../layout/geometry.js';
import { type AxisIndex, regrips, shownTranslation } from '../layout/motion.js';
import type { Content } from './content.js';
import { addSample, allowing, excessOf, restingPlace, type Sample, stretch, unstretch, velocityOf } from './fling.js';
import { type Hold, holdAxes } from './holding.js';
import type { Limits } from './options.js';

interface GrippedAxis {
  index: AxisIndex;
  limits: Limits;
  /** Where it would be if it had no bounds. */
  pull: number;
  samples: Sample[];
  content: Content | undefined;
}

export interface Landing {
  index: AxisIndex;
  limits: Limits;
  goal: number;
  velocity: number;
}

/** In pixels. A smaller shift is rounding. */
const LEAST_SHIFT = 0.05;

export class Grip {
  /** The element's translation. */
  readonly position: Point;
  readonly hold: Hold;
  private readonly axes: GrippedAxis[];
  /** What that translation comes to on the screen. */
  private matrix!: Linear;
  private pointerMatrix!: Linear;
  /** Where the centre and the pivot of the element would be on the screen without it. */
  private centre!: Point;
  private pivot!: Point;

  /** `pointer` is where the pointer took hold, at `time`. */
  constructor(
    private readonly element: Element,
    limits: Map<AxisIndex, Limits>,
    contents: Map<AxisIndex, Content | undefined>,
    private pointer: Point,
    time: number,
  ) {
    launchHeld();
    this.position = shownTranslation(element);
    this.axes = [...limits].map(([index, given]) => {
      const start = this.position[index];
      const own = allowing(given, start);
      return {
        index,
        limits: own,
        pull: unstretch(own, start),
        samples: [[time, start]],
        content: contents.get(index),
      };
    });
    this.measure();
    this.hold = holdAxes(element, [...limits.keys()], this.position);
    regrips.set(element, this.regrip);
  }

  private untranslated(point: Point): Point {
    return minus(point, project(this.matrix, this.position));
  }

  private measure(): void {
    const { element } = this;
    const geometry = new Geometry();
    const box = geometry.boxOf(element);
    this.matrix = geometry.around(element);
    this.pointerMatrix = geometry.aroundPointer(element);
    this.centre = this.untranslated(box.centre);
    this.pivot = this.untranslated(pointOf(box, pivotOf(element)));
  }

  private show(): void {
    for (const { index, limits, pull } of this.axes) this.position[index] = stretch(limits, pull);
    this.hold.show(this.position);
  }

  move(pointer: Point, time: number): void {
    const distance = unproject(this.pointerMatrix, minus(pointer, this.pointer));
    this.pointer = pointer;
    for (const axis of this.axes) {
      const { index, limits, pull, content } = axis;
      axis.pull = content ? content.share(limits, pull, distance[index], time) : pull + distance[index];
    }
    this.show();
    for (const { index, samples } of this.axes) addSample(samples, [time, this.position[index]]);
  }

  /** Makes up for whatever has scrolled or moved the element's place in the layout. */
  readonly regrip = (): void => {
    for (const { content } of this.axes) content?.show();
    const { left, top, width, height } = members(this.element).getBoundingClientRect();
    const drift = minus(this.untranslated([left + width / 2, top + height / 2]), this.centre);
    if (!this.hold.isIntact() || !(width || height) || Math.hypot(...drift) < LEAST_SHIFT) return;
    // The element's own rotation or scale may be what moved its centre. They do not move the pivot.
    const { pivot } = this;
    this.measure();
    const shift = unproject(this.matrix, minus(this.pivot, pivot));
    for (const axis of this.axes) {
      const before = this.position[axis.index];
      axis.pull -= shift[axis.index];
      // This is no movement of the hand's.
      for (const sample of axis.samples) sample[1] += stretch(axis.limits, axis.pull) - before;
    }
    this.show();
  };

  /** Where each axis that it still holds is to go. Without a `releaseTime` there is no fling. */
  release(releaseTime = Infinity): Landing[] {
    regrips.delete(this.element);
    return this.axes.flatMap(({ index, limits, samples, content }) => {
      if (!this.hold.holds(index)) return [];
      content?.fling(releaseTime);
      const [position, flung] = [this.position[index], velocityOf(samples, releaseTime)];
      // From past a bound it comes straight back.
      const velocity = excessOf(limits, position) * flung > 0 ? 0 : flung;
      return { index, limits, velocity, goal: restingPlace(limits, position, velocity) };
    });
  }
}
