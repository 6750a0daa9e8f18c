// The scrolling content of a draggable, which shares a finger's stroke with it.
import { documentOf, members } from '../dom/elements.js';
import { scrollOf, scrollTo } from '../dom/scrolls.js';
import { computed } from '../dom/styles.js';
import { type AxisIndex, PLANE } from '../layout/motion.js';
import { type Bounds, clamp } from '../motion/bounds.js';
import { addSample, COAST_SECONDS, excessOf, type Sample, velocityOf } from './fling.js';
import type { Limits } from './options.js';

/** In pixels. Scroll positions and sizes are rounded differently. */
const NEAR = 1;

export const mayScroll = (element: Element, index: AxisIndex): boolean =>
  /auto|scroll/.test(computed(element, `overflow-${PLANE[index]}`));

/** How far an element can scroll. */
export function scrollLength(element: Element, index: AxisIndex): number {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = members(element);
  const length = index ? scrollHeight - clientHeight : scrollWidth - clientWidth;
  return length > 0 && mayScroll(element, index) ? length : 0;
}

/** Whether a draggable at `position` can go no farther in the direction of `distance`. */
export const isAtBound = (limits: Limits, position: number, distance: number): boolean =>
  excessOf(limits, position + Math.sign(distance) * NEAR) * distance > 0;

/** Distances are the finger's: one above 0 scrolls toward the top or the left. */
export class Content {
  private position: number;
  private readonly range: Bounds;
  private readonly samples: Sample[] = [];

  constructor(
    private readonly element: Element,
    private readonly index: AxisIndex,
  ) {
    const length = scrollLength(element, index);
    this.position = this.read();
    const isReversed = computed(element, 'flex-direction') === `${index ? 'column' : 'row'}-reverse`;
    // The start is always at 0, and what begins at the right or the bottom scrolls below that.
    this.range = isReversed !== (!index && computed(element, 'direction') === 'rtl') ? [-length, 0] : [0, length];
  }

  private read(): number {
    return scrollOf(this.element)[this.index];
  }

  /** To be called while the browser scrolls it. */
  catchUp(): void {
    this.position = this.read();
  }

  hasRoom(distance: number): boolean {
    return Math.abs(this.range[distance > 0 ? 0 : 1] - this.position) >= NEAR;
  }

  /** Whether it goes before the draggable, wherever that is. */
  private goesFirst({ bounds }: Limits): boolean {
    return Math.abs(this.position) >= NEAR || !bounds.some(Number.isFinite);
  }

  /** Whether a move is its own, and not that of a draggable at `position`. */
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
    addSample(this.samples, [time, this.position]);
    this.show();
    return now + left;
  }

  /** Also undoes the browser's own scrolling, once the draggable has taken a stroke over from it. */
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
export function findContent(elements: Element[], index: AxisIndex, distance: number): Content | undefined {
  const all = elements.filter((element) => scrollLength(element, index)).map((element) => new Content(element, index));
  return all.find((content) => content.hasRoom(distance)) ?? all[0];
}
