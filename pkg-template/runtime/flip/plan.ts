// Works out the offsets that show one element in its place of a scene.
import { computed, members, PLANE, type Point, perAxis } from '../dom.js';
import type { ElementMotion, OffsetName } from '../element/element-motion.js';
import { type Box, type Geometry, minus, pivotOf, plus, pointOf, unproject } from '../geometry.js';
import type { Aligned } from '../motion/track.js';
import type { SolvedSpring } from '../spring/solve.js';
import type { TextForm } from '../values/codec.js';
import { corners, radiiOf, scale, scaleNameOf, scalesOf, shift } from './offsets.js';
import type { Place } from './scene.js';

/** An element, and the place that it is to start from. */
export interface Move {
  motion: ElementMotion;
  /** An element with no place goes wherever its listed ancestor takes it, and keeps its own size. */
  place: Place | undefined;
  /** Whether that place was another element's. */
  isShared: boolean;
  spring: SolvedSpring;
  /** How far the place has moved on the screen since it was measured, for reasons other than the change. */
  drift: Point;
  /** The nearest listed ancestor. */
  ancestor?: Move | undefined;
  /** Whether its scale is to start again, even if its size has not changed. */
  rescales?: boolean;
}

export type Offset = [OffsetName, Aligned<TextForm>];

/** In pixels. A smaller change is rounding. */
const LEAST_CHANGE = 0.02;

const sidesOf = ({ across, down }: Box): Point => [Math.hypot(...across), Math.hypot(...down)];

const shownScale = (motion: ElementMotion): Point =>
  (motion.shownOffset('scale') ?? motion.shownOffset('transform') ?? [1, 1]) as Point;

/** The place of an element that has none: unscaled, with the corner at which its text starts where the ancestor has it. */
function placeInAncestor({ motion, ancestor }: Move, geometry: Geometry): Place {
  const element = motion.element;
  const [box, shown, outer] = [geometry.boxOf(element), shownScale(motion), scalesOf(ancestor?.motion)];
  const [across, down] = perAxis(
    (index) =>
      (index ? box.down : box.across).map((length) => length / shown[index] / (outer?.[index].value ?? 1)) as Point,
  );
  const side = computed(element, 'direction') === 'rtl' ? 0.5 : -0.5;
  const centre = pointOf({ centre: pointOf(box, [side, -0.5]), across, down }, [-side, 0.5]);
  const shape = { box: { centre, across, down }, radii: radiiOf(element), growth: [0, 0] as Point };
  return { rect: members(element).getBoundingClientRect(), id: undefined, shape };
}

/** The way on the screen from where the element is to where it was. */
function wayBack({ motion, drift }: Move, place: Place, geometry: Geometry): Point {
  const { element } = motion;
  if (place.shape) {
    // A scale leaves the pivot in place.
    const pivot = pivotOf(element, scaleNameOf(motion) === 'scale');
    return plus(drift, minus(pointOf(place.shape.box, pivot), pointOf(geometry.boxOf(element), pivot)));
  }
  // With no scale, the corner at which the text starts must not jump.
  const [old, now] = [place.rect, members(element).getBoundingClientRect()];
  const side = old.width !== now.width && computed(element, 'direction') === 'rtl' ? 'right' : 'left';
  return plus(drift, [old[side] - now[side], old.top - now.top]);
}

/** Whether the element needs new offsets. This also settles `rescales`. */
export function hasMoved(move: Move, geometry: Geometry): boolean {
  const { motion, place, ancestor } = move;
  if (!place) move.rescales = ancestor?.rescales;
  else if (place.shape) {
    const change = minus(sidesOf(place.shape.box), sidesOf(geometry.boxOf(motion.element)));
    move.rescales ||= ancestor?.rescales || change.some((length) => Math.abs(length) > LEAST_CHANGE);
  }
  return Boolean(
    move.isShared || move.rescales || (place && Math.hypot(...wayBack(move, place, geometry)) > LEAST_CHANGE),
  );
}

function scaleOffsets(
  { motion, ancestor, spring }: Move,
  { box, radii, growth }: NonNullable<Place['shape']>,
  geometry: Geometry,
): Offset[] {
  const [oldSize, size, outer] = [sidesOf(box), sidesOf(geometry.boxOf(motion.element)), scalesOf(ancestor?.motion)];
  const scales = perAxis((index) => {
    const value =
      (size[index] ? (shownScale(motion)[index] * oldSize[index]) / size[index] : 1) * (outer?.[index].value ?? 1);
    return { value, velocity: value * growth[index] };
  });
  const [name, ownRadii] = [scaleNameOf(motion), radiiOf(motion.element)];
  const offsets: Offset[] = [[name, scale(name, scales, outer, spring)]];
  if ([...radii, ...ownRadii].some(Boolean)) offsets.push(['border-radius', corners(scales, radii, ownRadii)]);
  return offsets;
}

/** The element is measured with the offsets that it has, so each new one starts from the old one plus the way back. */
export function findOffsets(move: Move, geometry: Geometry): Offset[] {
  const { motion, isShared, ancestor } = move;
  const place = move.place ?? placeInAncestor(move, geometry);
  const offsets = place.shape && move.rescales ? scaleOffsets(move, place.shape, geometry) : [];
  const matrix = geometry.around(motion.element);
  const { offsetVelocity = [0, 0], ownVelocity = [0, 0] } = place.flight ?? {};
  const values = unproject(matrix, wayBack(move, place, geometry));
  const velocities = unproject(matrix, isShared ? plus(offsetVelocity, ownVelocity) : offsetVelocity);
  const outer = scalesOf(ancestor?.motion);
  for (const index of [0, 1] as const) {
    const [name, velocity] = [PLANE[index], velocities[index]];
    const value = values[index] + (motion.shownOffset(name)?.[0] ?? 0);
    if (Math.abs(value) > LEAST_CHANGE || velocity || motion.offset(name))
      offsets.push([name, shift({ value, velocity }, outer?.[index])]);
  }
  return offsets;
}
