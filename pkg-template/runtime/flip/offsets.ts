// The motions with which `flip` shows an element where it was: an offset of its translation, a factor of its scale, and
// corners that make up for that scale.
import { stillText, type TextForm } from '../core/codec.js';
import { type Aligned, valuesOf } from '../core/motion.js';
import type { SolvedSpring } from '../core/spring.js';
import { inPixels } from '../dom/lengths.js';
import { computed } from '../dom/styles.js';
import { itemsOf } from '../elements/parts.js';
import { PLANE, perAxis } from '../layout/motion.js';
import type { Channel } from '../motion/trajectory.js';
import { numberForm } from '../values/number-codec.js';

const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
/** A spring that shrinks a box may swing past nothing, where it would show in a mirror. */
const LEAST_SCALE = 0.01;

const PIXELS = /* @__PURE__ */ numberForm({ kind: 'css', name: 'translate' }, 'px');

/** In pixels, as they are drawn: the four across, and then the four down. */
export function radiiOf(element: Element): number[] {
  const corners = CORNERS.map((corner) => itemsOf(computed(element, `border-${corner}-radius`)));
  const radii = PLANE.flatMap((axis, index) =>
    corners.map((items) => inPixels(element, axis, items[index] ?? (items[0] as string))),
  );
  const [width, height] = perAxis((index) => inPixels(element, PLANE[index], '100%'));
  // Corners that would overlap along a side all shrink alike, as those of a pill do.
  const fit = (side: number, first: number, second: number): number =>
    side / ((radii[first] as number) + (radii[second] as number)) || 1;
  const share = Math.min(1, fit(width, 0, 1), fit(width, 2, 3), fit(height, 4, 7), fit(height, 5, 6));
  return radii.map((radius) => radius * share);
}

/** A form whose keyframes show other numbers than those that move. */
function derivedForm(
  render: (numbers: number[]) => number[],
  write: (rendered: number[]) => string,
  isStraight = false,
): TextForm {
  const print = (numbers: number[]): string => write(render(numbers).map((number) => Math.round(number * 1e6) / 1e6));
  return { render, print, read: (channels) => stillText(print(valuesOf(channels))), isStraight };
}

const positive = (scale = 1): number => Math.max(scale, LEAST_SCALE);

/** Inside a listed ancestor whose scale moves, what springs is the offset as it is seen: times that scale. */
export function shift({ value, velocity }: Channel, outer: Channel | undefined): Aligned<TextForm> {
  if (!outer) return { form: PIXELS, from: [{ value, velocity }], to: [0] };
  const seen = { value: value * outer.value, velocity: velocity * outer.value + value * outer.velocity };
  const form = derivedForm(
    ([offset = 0, around]) => [offset / positive(around)],
    (offset) => `${offset}px`,
  );
  return { form, from: [seen, outer], to: [0, 1] };
}

/** `own` is the scale that the element is to be seen at. That of a listed ancestor, which moves too, is divided out. */
export function factor(own: Channel, outer: Channel | undefined, { curve, easing }: SolvedSpring): Aligned<TextForm> {
  const staysPositive = Boolean(easing) || (own.value - 1) * (curve.overshoot - 1) < 1 - LEAST_SCALE;
  const form = derivedForm(([inner, around]) => [positive(inner) / positive(around)], String, !outer && staysPositive);
  return outer ? { form, from: [own, outer], to: [1, 1] } : { form, from: [own], to: [1] };
}

/** Radii that are seen to go from `from` to `to`, in a box that moves from `scales` to its own size. */
export function corners(scales: [Channel, Channel], from: number[], to: number[]): Aligned<TextForm> {
  const form = derivedForm(
    ([x, y, ...radii]) => radii.map((radius, index) => Math.max(radius, 0) / positive(index < 4 ? x : y)),
    (radii) => radii.map((radius, index) => `${index === 4 ? '/ ' : ''}${radius}px`).join(' '),
  );
  return { form, from: [...scales, ...from.map((value) => ({ value, velocity: 0 }))], to: [1, 1, ...to] };
}
