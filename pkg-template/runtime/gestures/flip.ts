// Springs elements from where they were before a change of layout to where they are after it.
import { refuseKey } from '../../generated/easing.js';
import { readOptions, wrongType } from '../../input/objects.js';
import { type Goal, type Request, readFlag, readRequest } from '../core/request.js';
import { solve } from '../core/spring.js';
import type { Runtime } from '../core/subject.js';
import { isElement, listOf, members, type StyledElement } from '../dom/elements.js';
import { launchHeld } from '../dom/launches.js';
import { computed } from '../dom/styles.js';
import { matrixInside, type Point, parentOf, translationOf, unproject } from './geometry.js';
import { offsetOf } from './tracks.js';

interface Place {
  /** On the screen. */
  anchor: Point;
  size: Point;
  translation: Point;
}

interface Layout {
  /** Of the elements that have a box. */
  places: Map<Element, Place>;
  /** How far each of their ancestors is scrolled. */
  scrolls: Map<Element, Point>;
}

/** In pixels. A smaller change is rounding. */
const LEAST_CHANGE = 0.02;

const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];

/** A scale leaves the transform's origin in place. Without one, the corner at which the text starts is what must not jump. */
function anchorShares(element: StyledElement, scales: boolean): number[] {
  if (!scales) return [+(computed(element, 'direction') === 'rtl'), 0];
  const { offsetWidth, offsetHeight } = members(element as HTMLElement);
  const origin = computed(element, 'transform-origin').split(' ');
  return [offsetWidth, offsetHeight].map((size, axis) => parseFloat(origin[axis] ?? '') / size || 0);
}

function measure(subject: unknown, scales: boolean): Layout {
  launchHeld();
  const layout: Layout = { places: new Map(), scrolls: new Map() };
  for (const element of listOf(subject) ?? [subject]) {
    if (!isElement(element)) throw wrongType('subject', 'an element or a list of elements', element);
    const { left, top, width, height } = members(element).getBoundingClientRect();
    if (!width && !height) continue;
    const [x = 0, y = 0] = anchorShares(element, scales);
    const anchor: Point = [left + x * width, top + y * height];
    layout.places.set(element, { anchor, size: [width, height], translation: translationOf(element) });
    for (let outer = parentOf(element); outer && !layout.scrolls.has(outer); outer = parentOf(outer))
      layout.scrolls.set(outer, [members(outer).scrollLeft, members(outer).scrollTop]);
  }
  return layout;
}

/** For each element, the offset in its own pixels that puts it back. Its own motion meanwhile counts only if `isInstant`. */
function offsetsBetween(before: Layout, after: Layout, isInstant: boolean): Map<Element, Point> {
  const matrices = new Map<Element, DOMMatrix>();
  /** How far scrolling has carried an element. */
  const scrolled = (element: Element): Point => {
    const outer = parentOf(element);
    if (!outer || computed(element, 'position') === 'fixed') return [0, 0];
    const now = after.scrolls.get(outer) as Point;
    const [x, y] = minus(now, before.scrolls.get(outer) ?? now);
    const { a, b, c, d } = matrixInside(outer, matrices);
    return minus(scrolled(outer), [a * x + c * y, b * x + d * y]);
  };
  const hasScrolled = [...after.scrolls].some(([outer, now]) => `${before.scrolls.get(outer) ?? now}` !== `${now}`);
  const shifts = new Map<Element | undefined, Point>([[undefined, [0, 0]]]);
  for (const [element, { anchor }] of after.places) {
    const old = before.places.get(element);
    if (old) shifts.set(element, minus(old.anchor, hasScrolled ? minus(anchor, scrolled(element)) : anchor));
  }
  const offsets = new Map<Element, Point>();
  for (const [element, { translation }] of after.places) {
    const [shift, old] = [shifts.get(element), before.places.get(element)];
    if (!shift || !old) continue;
    // The nearest listed ancestor takes its children along.
    let carrier = parentOf(element);
    while (!shifts.has(carrier)) carrier = parentOf(carrier as Element);
    const offset = unproject(matrixInside(parentOf(element), matrices), minus(shift, shifts.get(carrier) as Point));
    offsets.set(element, isInstant ? offset : minus(offset, minus(old.translation, translation)));
  }
  return offsets;
}

/** Checks the arguments and measures. The function that it gives measures again, and starts the motion. */
export function prepareFlip(
  runtime: Runtime,
  subject: unknown,
  timing: unknown,
  options: unknown,
): (isInstant: boolean) => Promise<boolean> {
  const { size, reducedMotion } = readOptions('options', options, ['size', 'reducedMotion'], refuseKey);
  const [scales, spring] = [readFlag('size', size) ?? false, solve(timing)];
  const request = readRequest(spring, {}, { reducedMotion });
  const before = measure(subject, scales);

  /** The offset carries on from where it is, times `ratio` and plus `shift`. */
  const goalFor = (element: Element, name: string, axis: number, shift: number, ratio: number): Goal => {
    const [value, velocity] = offsetOf(runtime, element, name, axis);
    const [to, from, rate] = [+(name === 'scale'), value * ratio + shift, spring.easing ? 0 : velocity * ratio];
    return { name: name + 'XY'[axis], spring, isOffset: true, to, from, velocity: rate || undefined };
  };

  return (isInstant) => {
    const after = measure(subject, scales);
    const [elements, requests]: [Element[], Request[]] = [[], []];
    for (const [element, offset] of offsetsBetween(before, after, isInstant)) {
      const [old, now] = [before, after].map(({ places }) => places.get(element)?.size) as [Point, Point];
      const goals: Goal[] = [];
      for (const axis of [0, 1] as const) {
        if (Math.abs(offset[axis]) > LEAST_CHANGE) goals.push(goalFor(element, 'translate', axis, offset[axis], 1));
        if (scales && now[axis] && Math.abs(old[axis] - now[axis]) > LEAST_CHANGE)
          goals.push(goalFor(element, 'scale', axis, 0, old[axis] / now[axis]));
      }
      if (goals.length === 0) continue;
      elements.push(element);
      requests.push({ ...request, goals });
    }
    return runtime.start(elements, (index) => requests[index] as Request);
  };
}

export function flipWith(
  runtime: Runtime,
  subject: unknown,
  timing: unknown,
  change: unknown,
  options: unknown,
): Promise<boolean> {
  if (typeof change !== 'function') throw wrongType('change', 'a function that changes the layout', change);
  const play = prepareFlip(runtime, subject, timing, options);
  const result = change();
  return typeof result?.then === 'function' ? Promise.resolve(result).then(() => play(false)) : play(true);
}
