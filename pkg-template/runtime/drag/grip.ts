// A *grip* is one drag, from the move that starts it to its release. It keeps the element under the pointer.
import { type AxisIndex, members, type Point } from '../dom.js';
import type { Destination, ElementMotion, Hold } from '../element/element-motion.js';
import { Geometry, type Linear, minus, pivotOf, pointOf, project, shownTranslation, unproject } from '../geometry.js';
import { clamp } from '../motion/bounds.js';
import { readScrolls, type Scrolls } from '../scroll.js';
import {
  addSample,
  excessOf,
  restingPlace,
  type Sample,
  stretch,
  unstretch,
  velocityOf,
  withRoomFor,
} from './fling.js';
import type { Limits } from './options.js';
import { findScrollerAround, type Scroller } from './scroller.js';
import { dropIndex } from './siblings.js';

interface GrippedAxis {
  index: AxisIndex;
  limits: Limits;
  /** Where the element would be if it had no bounds. */
  pull: number;
  /** Where it was resting or heading before the drag. */
  before: Destination;
  samples: Sample[];
  /** The content that shares the stroke, and the scroller around the element. */
  content: Scroller | undefined;
  around?: Scroller | undefined;
}

/** How an axis is let go. */
export interface Landing {
  index: AxisIndex;
  limits: Limits;
  goal: number;
  velocity: number;
}

/** In pixels. A smaller shift is rounding. */
const LEAST_SHIFT = 0.05;
/** In seconds. A longer frame scrolls no farther than this one. */
const LONGEST_FRAME = 0.05;

export class Grip {
  /** The element's translation. */
  readonly position: Point;
  private readonly element: Element;
  private readonly hold: Hold;
  private readonly axes: GrippedAxis[];
  /** From that translation to the screen, and to the pointer's coordinates. */
  private matrix!: Linear;
  private pointerMatrix!: Linear;
  /** Where the centre and the pivot of the element would be on the screen with no translation. */
  private centre!: Point;
  private pivot!: Point;
  private lastFrame: number | undefined;
  private lastIndex: { pointer: Point; scrolls: string; index: number } | undefined;

  /** `pointer` is where the pointer took hold, at `time`. */
  constructor(
    motion: ElementMotion,
    limits: Map<AxisIndex, Limits>,
    contents: Map<AxisIndex, Scroller | undefined>,
    private pointer: Point,
    time: number,
    autoScroll?: boolean,
  ) {
    const element = motion.element;
    this.element = element;
    this.position = shownTranslation(element);
    this.axes = [...limits].map(([index, own]) => ({
      index,
      limits: own,
      pull: 0,
      before: motion.destination(index),
      samples: [[time, this.position[index]]],
      content: contents.get(index),
      // Its length is measured now, as the dragged element can lengthen it without end.
      around: autoScroll ? findScrollerAround(element, index) : undefined,
    }));
    this.setLimits(limits, true);
    this.measure();
    this.hold = motion.hold([...limits.keys()], this.position, this.regrip);
  }

  /** Whether no call has taken over any of its axes. */
  get isIntact(): boolean {
    return this.axes.every(({ index }) => this.hold.has(index));
  }

  /** The element stays where it is, even if that is now past a bound. */
  setLimits(limits: Map<AxisIndex, Limits>, isFirst = false): void {
    for (const axis of this.axes) {
      const [given, position] = [limits.get(axis.index) as Limits, this.position[axis.index]];
      const hasSameBounds = !isFirst && `${given.bounds}` === `${axis.limits.bounds}`;
      axis.limits = hasSameBounds ? { ...given, overdrag: axis.limits.overdrag } : withRoomFor(given, position);
      if (!hasSameBounds) axis.pull = unstretch(axis.limits, position);
    }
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
    this.pivot = this.untranslated(pointOf(box, pivotOf(element, true)));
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

  /** `time` is in milliseconds. */
  onFrame(time: number): void {
    const seconds = Math.min((time - (this.lastFrame ?? time)) / 1000, LONGEST_FRAME);
    this.lastFrame = time;
    for (const { around } of this.axes) around?.scrollAtEdge(this.pointer, seconds);
    this.regrip();
  }

  /** Puts the element back under the pointer, if its place in the layout has moved or scrolled. */
  readonly regrip = (): void => {
    for (const { content } of this.axes) content?.show();
    const { left, top, width, height } = members(this.element).getBoundingClientRect();
    const drift = minus(this.untranslated([left + width / 2, top + height / 2]), this.centre);
    if (!this.isIntact || !(width || height) || Math.hypot(...drift) < LEAST_SHIFT) return;
    // The element's own rotation or scale may be what moved its centre. They do not move the pivot.
    const { pivot } = this;
    this.measure();
    const shift = unproject(this.matrix, minus(this.pivot, pivot));
    for (const axis of this.axes) {
      const before = this.position[axis.index];
      axis.pull -= shift[axis.index];
      // The hand has not moved, so this must add nothing to the velocity.
      for (const sample of axis.samples) sample[1] += stretch(axis.limits, axis.pull) - before;
    }
    this.show();
  };

  /**
   * The index that the element is over. A reorder moves the siblings, and in a wrapping layout that could ask for the next
   * reorder without end. So the index changes only when the pointer has moved, or something has scrolled.
   */
  index(): number {
    const { element, axes, pointer, lastIndex } = this;
    const positions: Scrolls = new Map();
    readScrolls(element, positions);
    const scrolls = `${[...positions.values()]}`;
    // In two dimensions, the tremor of a hand must not count either.
    const slack = axes.length > 1 ? 4 : 0;
    if (lastIndex?.scrolls === scrolls && Math.hypot(...minus(pointer, lastIndex.pointer)) <= slack)
      return lastIndex.index;
    const index = dropIndex(
      element,
      axes.map((axis) => axis.index),
      this.position,
    );
    this.lastIndex = { pointer, scrolls, index };
    return index;
  }

  /** Where each axis that it still holds is to go. Without a `releaseTime` there is no fling. */
  release(releaseTime = Infinity, isCancelled = false): Landing[] {
    return this.axes.flatMap(({ index, limits, samples, content, before }) => {
      if (!this.hold.has(index)) return [];
      if (isCancelled) {
        const point = limits.snap.find((each) => limits.percentages[each] === before.text);
        return { index, limits, velocity: 0, goal: point ?? clamp(before.pixels, limits.bounds) };
      }
      content?.fling(releaseTime);
      const [position, flung] = [this.position[index], velocityOf(samples, releaseTime)];
      // From past a bound it comes straight back.
      const velocity = excessOf(limits, position) * flung > 0 ? 0 : flung;
      return { index, limits, velocity, goal: restingPlace(limits, position, velocity) };
    });
  }
}
