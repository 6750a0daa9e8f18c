// The *offsets* with which `flip` shows an element where it was: a shift, a scale, and corners that make up for that scale.
import { computed, inPixels, itemsOf, sizeOf } from '../dom.js';
import type { ElementMotion } from '../element/element-motion.js';
import { type Aligned, valuesOf } from '../motion/track.js';
import type { Channel } from '../motion/trajectory.js';
import type { SolvedSpring } from '../spring/solve.js';
import { type TextForm, textReading } from '../values/codec.js';
import { numberForm } from '../values/number-codec.js';

/** For x and y. */
export type Scales = [Channel, Channel];

const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
/** A spring that shrinks a box may swing past nothing, where the box would be mirrored. */
const LEAST_SCALE = 0.01;

const PIXELS = /* @__PURE__ */ numberForm({ kind: 'css', name: 'translate' }, 'px');

/** The radii of the corners in pixels, as they are drawn: the four horizontal ones, and then the four vertical ones. */
export function radiiOf(element: Element): number[] {
  const corners = CORNERS.map((corner) => itemsOf(computed(element, `border-${corner}-radius`)));
  const radii = ([0, 1] as const).flatMap((index) =>
    corners.map((items) => inPixels(element, index, items[index] ?? items[0])),
  );
  const [width, height] = sizeOf(element);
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
  return { render, print, read: (channels) => textReading(print(valuesOf(channels))), isStraight };
}

const positive = (scale = 1): number => Math.max(scale, LEAST_SCALE);

/** `outer` is the moving scale of a listed ancestor. What springs is then the shift as it is seen, which is times that scale. */
export function shift({ value, velocity }: Channel, outer: Channel | undefined): Aligned<TextForm> {
  if (!outer) return { form: PIXELS, from: [{ value, velocity }], to: [0] };
  const seen = { value: value * outer.value, velocity: velocity * outer.value + value * outer.velocity };
  const form = derivedForm(
    ([offset = 0, around]) => [offset / positive(around)],
    (offset) => `${offset}px`,
  );
  return { form, from: [seen, outer], to: [0, 1] };
}

/** The velocity of a shift, in the element's own pixels. */
export function shiftVelocityOf([seen, outer = { value: 1, velocity: 0 }]: Channel[] = []): number {
  return seen ? (seen.velocity - (seen.value / outer.value) * outer.velocity) / outer.value : 0;
}

/**
 * The property that carries an element's scale. `scale` would shear a box that its `transform` has rotated, so there the
 * scale is added to the end of `transform`.
 */
export function scaleNameOf(motion: ElementMotion): 'scale' | 'transform' {
  if (motion.offset('scale')) return 'scale';
  const { b, c } = new DOMMatrix(computed(motion.element, 'transform'));
  return b || c || motion.offset('transform') ? 'transform' : 'scale';
}

/** `own` is the scale at which the element is to be seen. The `outer` scale of a listed ancestor is divided out. */
export function scale(
  name: 'scale' | 'transform',
  own: Scales,
  outer: Scales | undefined,
  { curve, easing }: SolvedSpring,
): Aligned<TextForm> {
  const staysPositive =
    Boolean(easing) || own.every(({ value }) => (value - 1) * (curve.overshoot - 1) < 1 - LEAST_SCALE);
  const form = derivedForm(
    ([x, y, outerX, outerY]) => [positive(x) / positive(outerX), positive(y) / positive(outerY)],
    (factors) => (name === 'scale' ? factors.join(' ') : `scale(${factors})`),
    !outer && staysPositive,
  );
  const from = [...own, ...(outer ?? [])];
  return { form, from, to: from.map(() => 1) };
}

/** The scale at which `flip` shows an element now, if it has one. */
export const scalesOf = (motion: ElementMotion | undefined): Scales | undefined =>
  (motion?.offset('scale') ?? motion?.offset('transform'))?.slice(0, 2) as Scales | undefined;

/** Radii that are seen to go from `from` to `to`, in a box that moves from `scales` to its own size. */
export function corners(scales: Scales, from: number[], to: number[]): Aligned<TextForm> {
  const form = derivedForm(
    ([x, y, ...radii]) => radii.map((radius, index) => Math.max(radius, 0) / positive(index < 4 ? x : y)),
    (radii) => radii.map((radius, index) => `${index === 4 ? '/ ' : ''}${radius}px`).join(' '),
  );
  return { form, from: [...scales, ...from.map((value) => ({ value, velocity: 0 }))], to: [1, 1, ...to] };
}
