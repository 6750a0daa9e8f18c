// Plans the offsets that show one element in the place of a scene.
import type { TextForm } from '../core/codec.js';
import { type Aligned, createMotion } from '../core/motion.js';
import type { SolvedSpring } from '../core/spring.js';
import type { Begin, Probing } from '../core/subject.js';
import { Track } from '../core/track.js';
import { members } from '../dom/elements.js';
import type { Point } from '../dom/scrolls.js';
import { computed } from '../dom/styles.js';
import type { Change } from '../elements/goal.js';
import { type PassingPart, split } from '../elements/parts.js';
import { type Geometry, minus, pivotOf, plus, pointOf, unproject } from '../layout/geometry.js';
import {
  channelOf,
  driverOf,
  OFFSETS,
  ownTranslation,
  PLANE,
  perAxis,
  runningDriver,
  shownTranslation,
  subjectOf,
} from '../layout/motion.js';
import type { Channel } from '../motion/trajectory.js';
import { corners, factor, radiiOf, shift } from './offsets.js';
import type { Place } from './scene.js';

/** An element, and the place that it is to start from. */
export interface Move {
  element: Element;
  /** Without one it is a *passenger*, which goes where its carrier takes it, at its own size. */
  place: Place | undefined;
  /** Whether that was another element's. */
  isShared: boolean;
  spring: SolvedSpring;
  /** How far the place has been carried since it was measured, on the screen. */
  drift: Point;
  /** The nearest listed ancestor, which takes it along. */
  carrier?: Move | undefined;
  /** Whether its scale is to start afresh, even if its size is as it was. */
  rescales?: boolean;
}

type Offset = [property: string, part: PassingPart, values: Aligned<TextForm>];

/** In pixels. A smaller change is rounding. */
const LEAST_CHANGE = 0.02;

/** The factor that `flip` shows on each axis of an element's scale now. */
function shownFactors(element: Element): Point {
  const driver = runningDriver(element, 'scale');
  if (!driver) return [1, 1];
  const shown = split(driver.state.property, computed(element, 'scale'));
  return perAxis((index) => Number(shown[PLANE[index]]) / Number(driver.state.partAt(PLANE[index], driver.now())) || 1);
}

/** The scale of an element's carrier, on each axis. */
function outerScales({ carrier }: Move): (Channel | undefined)[] {
  const driver = carrier && runningDriver(carrier.element, 'scale');
  return OFFSETS.map((part) => channelOf(driver, part));
}

/** The corner at which its text starts is where the carrier has it. */
function passengerPlace(move: Move, geometry: Geometry): Place {
  const { element } = move;
  const [box, shown, outers] = [geometry.boxOf(element), shownFactors(element), outerScales(move)];
  const [across, down] = perAxis(
    (index) =>
      (index ? box.down : box.across).map((length) => length / shown[index] / (outers[index]?.value ?? 1)) as Point,
  );
  const side = computed(element, 'direction') === 'rtl' ? 0.5 : -0.5;
  const centre = pointOf({ centre: pointOf(box, [side, -0.5]), across, down }, [-side, 0.5]);
  const shape = { box: { centre, across, down }, radii: radiiOf(element), growth: [0, 0] as Point };
  return { rect: members(element).getBoundingClientRect(), id: undefined, shape };
}

function scaleOffsets(move: Move, { box, radii, growth }: NonNullable<Place['shape']>, geometry: Geometry): Offset[] {
  const { element, carrier, spring } = move;
  const now = geometry.boxOf(element);
  const [oldSize, size] = [box, now].map(({ across, down }) => [Math.hypot(...across), Math.hypot(...down)]) as [
    Point,
    Point,
  ];
  move.rescales ||=
    carrier?.rescales || size.some((length, index) => Math.abs(length - (oldSize[index] as number)) > LEAST_CHANGE);
  if (!move.rescales) return [];
  const [outers, shown] = [outerScales(move), shownFactors(element)];
  const scales = perAxis((index): Channel => {
    const value = (size[index] ? (shown[index] * oldSize[index]) / size[index] : 1) * (outers[index]?.value ?? 1);
    return { value, velocity: value * growth[index] };
  });
  const offsets = perAxis((index): Offset => ['scale', OFFSETS[index], factor(scales[index], outers[index], spring)]);
  const ownRadii = radiiOf(element);
  return [...radii, ...ownRadii].some(Boolean)
    ? [...offsets, ['border-radius', 'overlay', corners(scales, radii, ownRadii)]]
    : offsets;
}

/** The way on the screen from where the element is to where it was. */
function wayBack(element: Element, place: Place, geometry: Geometry): Point {
  if (place.shape) {
    // A scale leaves the pivot in place.
    const pivot = pivotOf(element);
    return minus(pointOf(place.shape.box, pivot), pointOf(geometry.boxOf(element), pivot));
  }
  // Without one, the corner at which the text starts is what must not jump.
  const [old, now] = [place.rect, members(element).getBoundingClientRect()];
  const side = old.width !== now.width && computed(element, 'direction') === 'rtl' ? 'right' : 'left';
  return [old[side] - now[side], old.top - now.top];
}

function shiftOffsets(move: Move, place: Place, geometry: Geometry): Offset[] {
  const { element, isShared, drift } = move;
  const onScreen = plus(wayBack(element, place, geometry), drift);
  if (!isShared && !move.rescales && Math.hypot(...onScreen) <= LEAST_CHANGE) return [];
  const [matrix, driver] = [geometry.around(element), runningDriver(element, 'translate')];
  const hasOffset = OFFSETS.some((part) => driver?.state.tracks.has(part));
  const values = plus(
    unproject(matrix, onScreen),
    hasOffset ? minus(shownTranslation(element), ownTranslation(element)) : [0, 0],
  );
  const { offsetVelocity = [0, 0], ownVelocity = [0, 0] } = place.flight ?? {};
  const velocities = unproject(matrix, isShared ? plus(offsetVelocity, ownVelocity) : offsetVelocity);
  return perAxis((index): Offset[] => {
    const [value, velocity] = [values[index], velocities[index]];
    const isNeeded = Math.abs(value) > LEAST_CHANGE || velocity || driver?.state.tracks.has(OFFSETS[index]);
    // An axis that a pointer holds stays under the pointer.
    return isNeeded && !driver?.state.held.has(PLANE[index])
      ? [['translate', OFFSETS[index], shift({ value, velocity }, outerScales(move)[index])]]
      : [];
  }).flat();
}

export function findOffsets(move: Move, geometry: Geometry): Offset[] {
  const place = move.place ?? (move.carrier?.rescales ? passengerPlace(move, geometry) : undefined);
  if (!place) return [];
  return [...(place.shape ? scaleOffsets(move, place.shape, geometry) : []), ...shiftOffsets(move, place, geometry)];
}

export function* planOffsets({ element, spring }: Move, offsets: Offset[]): Probing<Begin> {
  const subject = subjectOf(element);
  const changes = new Map<string, Change>();
  for (const [name, part, values] of offsets) {
    const driver = changes.get(name)?.driver ?? driverOf(subject, name);
    const change = changes.get(name) ?? { driver, now: driver.now(), tracks: new Map() };
    if (part !== 'overlay') driver.state.readResting();
    const options = { name, spring, space: 'oklab' as const, tapers: false };
    // An easing takes over no velocity.
    const from = spring.easing ? values.from.map(({ value }) => ({ value, velocity: 0 })) : values.from;
    const asked = { name, to: '', from: undefined, delay: 0, options };
    change.tracks.set(
      part,
      new Track({ part }, asked, createMotion({ ...values, from }, options), change.now, undefined, undefined),
    );
    changes.set(name, change);
  }
  return subject.prepare([...changes.values()], { commit: false });
}
