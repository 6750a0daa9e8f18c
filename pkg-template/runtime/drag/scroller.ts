// A scroller that a drag moves: content inside the draggable, which shares a finger's stroke, or a scroller around it.
import { type AxisIndex, computed, documentOf, members, PLANE, type Point, parentOf } from '../dom.js';
import { type Bounds, clamp } from '../motion/bounds.js';
import { scrollOf, scrollTo } from '../scroll.js';
import { addSample, COAST_SECONDS, excessOf, type Sample, velocityOf } from './fling.js';
import type { Limits } from './options.js';

/** In pixels. Scroll positions and sizes are rounded differently. */
const NEAR = 1;
/** Auto-scrolling begins this many pixels from an edge, and reaches this many pixels a second at the edge. */
const [EDGE, EDGE_SPEED] = [64, 1000];

const isPage = (element: Element): boolean => element === documentOf(element).scrollingElement;

export const mayScroll = (element: Element, index: AxisIndex): boolean =>
  /auto|scroll/.test(computed(element, `overflow-${PLANE[index]}`));

/** How far an element can scroll. */
export function scrollLength(element: Element, index: AxisIndex): number {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = members(element);
  const length = index ? scrollHeight - clientHeight : scrollWidth - clientWidth;
  return length > 0 && (mayScroll(element, index) || isPage(element)) ? length : 0;
}

/** Whether a draggable at `position` can go no farther in the direction of `distance`. */
export const isAtBound = (limits: Limits, position: number, distance: number): boolean =>
  excessOf(limits, position + Math.sign(distance) * NEAR) * distance > 0;

/** Distances are the finger's: one above 0 scrolls toward the top or the left. */
export class Scroller {
  private position: number;
  private readonly range: Bounds;
  private readonly samples: Sample[] = [];

  constructor(
    private readonly element: Element,
    private readonly index: AxisIndex,
  ) {
    const length = scrollLength(element, index);
    const isReversed = computed(element, 'flex-direction') === `${index ? 'column' : 'row'}-reverse`;
    // The start is always at 0. Content that begins at the right or the bottom scrolls to positions below 0.
    this.range = isReversed !== (!index && computed(element, 'direction') === 'rtl') ? [-length, 0] : [0, length];
    this.position = this.read();
  }

  /** While a scroller bounces, Safari gives a position past its end. */
  private read(): number {
    return clamp(scrollOf(this.element)[this.index], this.range);
  }

  /** Takes in any scrolling by the browser. Our own position is kept otherwise, as it has fractions of a pixel. */
  catchUp(): void {
    if (Math.abs(this.read() - this.position) >= NEAR) this.position = this.read();
  }

  hasRoom(distance: number): boolean {
    return Math.abs(this.range[distance > 0 ? 0 : 1] - this.position) >= NEAR;
  }

  /** Whether it scrolls before the draggable moves: when it is away from its start, or the draggable has no bounds. */
  private goesFirst({ bounds }: Limits): boolean {
    return Math.abs(this.position) >= NEAR || !bounds.some(Number.isFinite);
  }

  /** Whether a move scrolls it, and does not move a draggable that is at `position`. */
  takes(limits: Limits, position: number, distance: number): boolean {
    return this.hasRoom(distance) && (this.goesFirst(limits) || isAtBound(limits, position, distance));
  }

  /** Scrolls as far as it can, and gives what is left of the distance. */
  private scroll(distance: number): number {
    const before = this.position;
    this.position = clamp(before - distance, this.range);
    return distance - (before - this.position);
  }

  /** Takes its share of a move, and gives the draggable's new pull. */
  share(limits: Limits, pull: number, distance: number, time: number): number {
    let [now, left] = [pull, distance];
    const pullTo = (goal: number): void => {
      left -= goal - now;
      now = goal;
    };
    // A stretch past a bound is given back first.
    const excess = excessOf(limits, now);
    if (excess * left < 0) pullTo(now + Math.sign(left) * Math.min(Math.abs(left), Math.abs(excess)));
    if (this.goesFirst(limits)) left = this.scroll(left);
    if (!excessOf(limits, now)) pullTo(clamp(now + left, limits.bounds));
    left = this.scroll(left);
    this.scrollBy(0, time);
    return now + left;
  }

  /** Scrolls as a finger would. */
  scrollBy(distance: number, time: number): void {
    this.scroll(distance);
    addSample(this.samples, [time, this.position]);
    this.show();
  }

  /** Scrolls for one frame if the pointer is near an edge of its visible part, and the faster the nearer. */
  scrollAtEdge(pointer: Point, seconds: number): void {
    const { element, index } = this;
    const { clientWidth, clientHeight } = documentOf(element).documentElement;
    const {
      left = 0,
      top = 0,
      right = Infinity,
      bottom = Infinity,
    } = isPage(element) ? {} : members(element).getBoundingClientRect();
    const [start, end] = [
      Math.max(index ? top : left, 0),
      index ? Math.min(bottom, clientHeight) : Math.min(right, clientWidth),
    ];
    const depth = (distance: number): number => clamp(1 - distance / Math.min(EDGE, (end - start) / 4), [0, 1]);
    const share = depth(pointer[index] - start) - depth(end - pointer[index]);
    if (!share) return;
    this.catchUp();
    this.scroll(share * EDGE_SPEED * seconds);
    this.show();
  }

  /** Writes the position. Once the draggable has taken a stroke over from the browser, this also undoes the browser's scrolling. */
  show(): void {
    const scroll = scrollOf(this.element);
    if (Math.abs(scroll[this.index] - this.position) < NEAR / 2) return;
    scroll[this.index] = this.position;
    scrollTo(this.element, scroll);
  }

  /** Lets it coast on, as the browser would have, until something else scrolls or touches it. */
  fling(releaseTime: number): void {
    let left = this.samples.length > 0 ? -velocityOf(this.samples, releaseTime) * COAST_SECONDS : 0;
    let before = performance.now();
    const page = documentOf(this.element);
    const halt = (): number => (left = 0);
    const coast = (): void => {
      const now = performance.now();
      const step = left * (1 - Math.exp((before - now) / 1000 / COAST_SECONDS));
      if (Math.abs(left) < NEAR || !this.hasRoom(left) || Math.abs(this.read() - this.position) > 2 * NEAR) {
        page.removeEventListener('pointerdown', halt, true);
        return;
      }
      [left, before] = [left - step, now];
      this.scroll(step);
      this.show();
      requestAnimationFrame(coast);
    };
    page.addEventListener('pointerdown', halt, true);
    coast();
  }
}

/** The innermost of these elements that can scroll by `distance`, or else the innermost that scrolls at all. */
export function findContent(elements: Element[], index: AxisIndex, distance: number): Scroller | undefined {
  const all = elements.filter((element) => scrollLength(element, index)).map((element) => new Scroller(element, index));
  return all.find((content) => content.hasRoom(distance)) ?? all[0];
}

/** The nearest ancestor that scrolls along an axis, which may be the page. */
export function findScrollerAround(element: Element, index: AxisIndex): Scroller | undefined {
  const parent = parentOf(element);
  return parent && (scrollLength(parent, index) ? new Scroller(parent, index) : findScrollerAround(parent, index));
}
