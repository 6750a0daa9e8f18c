// Springs elements from where they were in a scene to where they are now.
import { readFlag, readOptions, wrongType } from '../../input/objects.js';
import { animator } from '../animator.js';
import { type SolvedSpring, solve } from '../core/spring.js';
import { isElement, listOf, members, parentOf } from '../dom/elements.js';
import { launchHeld } from '../dom/launches.js';
import { changedScrolls, type Point, scrollOf, scrollTo } from '../dom/scrolls.js';
import { prefersReducedMotion } from '../elements/goal.js';
import type { PassingPart } from '../elements/parts.js';
import { Geometry, isInTopLayer, minus, plus, project } from '../layout/geometry.js';
import { OFFSETS, perAxis, regrips, runningDriver, shownTranslation, subjectOf } from '../layout/motion.js';
import { findOffsets, type Move, planOffsets } from './plan.js';
import { followRestyling } from './restyling.js';
import { type Place, rectOf, Scene } from './scene.js';
import { undoAskedScrolls } from './scrolling.js';

export interface FlipSettings {
  spring: SolvedSpring;
  scales: boolean;
  reducedMotion: boolean | undefined;
}

/** An element after the change. */
export interface Listed {
  element: Element;
  settings: FlipSettings;
  id?: Place['id'];
}

export function readFlipSettings(spring: unknown, options: unknown): FlipSettings {
  const { size, reducedMotion } = readOptions('options', options, ['size', 'reducedMotion']);
  return {
    spring: solve(spring),
    scales: readFlag('size', size) ?? false,
    reducedMotion: readFlag('reducedMotion', reducedMotion),
  };
}

/** Returns whether it had any of them. */
function dropOffsets(element: Element, property: string, parts: readonly PassingPart[]): boolean {
  const driver = runningDriver(element, property);
  if (!driver || !parts.some((part) => driver.state.tracks.has(part))) return false;
  const now = driver.now();
  for (const part of parts) driver.state.drop(part, false);
  driver.carryOn(now);
  subjectOf(element).review();
  return true;
}

/** An element starts from the one with its id that has just left. Failing that, a new one starts from one that is still there. */
function pairUp({ places }: Scene, listed: Listed[]): Map<Element, Move> {
  const shown = listed.filter(({ element, id }) => rectOf(element, id));
  const ids = new Map(shown.map(({ element, id }) => [element, id]));
  const [left, stayed] = [new Map<unknown, Place>(), new Map<unknown, Place>()];
  for (const [element, place] of places) {
    if (!place.id) continue;
    (ids.get(element) === place.id ? stayed : left).set(place.id, place);
    if (!ids.has(element) && !rectOf(element, place.id))
      for (const property of ['translate', 'scale', 'border-radius'])
        dropOffsets(element, property, [...OFFSETS, 'overlay']);
  }
  const arrivals = new Set<unknown>(
    shown.flatMap(({ element, id }) => (!id || places.get(element)?.id === id ? [] : id)),
  );
  const moves = new Map<Element, Move>();
  for (const { element, id, settings } of shown) {
    const own = places.get(element);
    const place =
      own && own.id === id ? (!arrivals.has(id) && left.get(id)) || own : (left.get(id) ?? stayed.get(id) ?? own);
    if ((place || settings.scales) && !(settings.reducedMotion ?? prefersReducedMotion(element)))
      moves.set(element, {
        element,
        place,
        isShared: Boolean(place) && place !== own,
        spring: settings.spring,
        drift: [0, 0],
      });
  }
  return moves;
}

/** Whether it is shared, or inside one that is. */
const isInShared = ({ isShared, carrier }: Move): boolean => isShared || (carrier !== undefined && isInShared(carrier));

/** The moves by how many of the others are around them. Each gets its carrier. */
function byDepth(moves: Map<Element, Move>): Move[][] {
  const nearest = new Map<Element, Move | undefined>();
  const carrierOf = (element: Element): Move | undefined => {
    const parent = parentOf(element);
    if (!parent) return undefined;
    if (!nearest.has(parent)) nearest.set(parent, moves.get(parent) ?? carrierOf(parent));
    const carrier = nearest.get(parent);
    return carrier && isInTopLayer(element) ? undefined : carrier;
  };
  for (const move of moves.values()) move.carrier = carrierOf(move.element);
  // What is inside a shared element comes from where that does, unless it is shared itself.
  for (const move of moves.values()) if (!move.isShared && isInShared(move)) move.place = undefined;
  const depthOf = ({ carrier }: Move): number => (carrier ? depthOf(carrier) + 1 : 0);
  const levels: Move[][] = [];
  for (const move of moves.values()) {
    const depth = depthOf(move);
    levels[depth] ??= [];
    levels[depth].push(move);
  }
  return levels;
}

function cornerOf({ element }: Move): Point {
  const { left, top } = members(element).getBoundingClientRect();
  return [left, top];
}

/** Whether a shared element's old place went with all around it, as with a page. No scroll can carry that place. */
function isStranded({ isShared, place, carrier }: Move): boolean {
  if (carrier && isInShared(carrier)) return isStranded(carrier);
  return isShared && place?.parent !== undefined && members(place.parent).getClientRects().length === 0;
}

/**
 * How far a parent has moved as a whole, which takes its children along. That is what both of its edges have moved, both
 * on the screen and in the content of the scrollers around it.
 */
function movementOf(parent: Element, { places, scrolls }: Scene): Point {
  const [old, now] = [places.get(parent)?.rect, members(parent).getBoundingClientRect()];
  if (!old) return [0, 0];
  let scrolled: Point = [0, 0];
  for (let outer = parentOf(parent); outer; outer = parentOf(outer))
    scrolled = plus(scrolled, minus(scrollOf(outer), scrolls.get(outer) ?? scrollOf(outer)));
  return perAxis((index) => {
    const edges = (index ? (['top', 'bottom'] as const) : (['left', 'right'] as const)).map(
      (edge) => now[edge] - old[edge],
    );
    const shifts = [...edges, ...edges.map((shift) => shift + scrolled[index])];
    return Math.max(0, Math.min(...shifts)) + Math.min(0, Math.max(...shifts));
  });
}

/** A motion that went on while the change was awaited is not part of it. */
function addDrift(moves: Move[]): void {
  const geometry = new Geometry();
  for (const move of moves) {
    const { element, place, isShared, carrier } = move;
    if (isShared || !place) continue;
    if (carrier) move.drift = carrier.drift;
    if (place.flight)
      move.drift = plus(
        move.drift,
        project(geometry.around(element), minus(shownTranslation(element), place.flight.translation)),
      );
  }
}

/** An element is measured once those around it are back in their places, so that it makes up only what they do not. */
function startByDepth(levels: Move[][]): Promise<boolean> {
  const arrivals = levels.map((level) => {
    const measure = (geometry = new Geometry()) =>
      level.map((move) => [move, findOffsets(move, geometry)] as const).filter(([, offsets]) => offsets.length > 0);
    let moved = measure();
    // Only for those that start afresh anyway, as this takes an animation off the compositor.
    if (followRestyling(moved.map(([{ element }]) => element))) moved = measure();
    const arrival = animator.start(
      moved.map(([{ element }]) => element),
      moved.map((each) => planOffsets(...each)),
    );
    if (levels.length > 1) launchHeld();
    return arrival;
  });
  return Promise.all(arrivals).then((all) => all.every(Boolean));
}

/** With a `parent`, which must be in the scene, the elements are measured against that. */
export function play(scene: Scene, listed: Listed[], parent?: Element): Promise<boolean> {
  launchHeld();
  for (const { element } of listed) regrips.get(element)?.();
  const moves = pairUp(scene, listed);
  const levels = byDepth(moves);
  // An element's own corners can be read only once ours are gone.
  for (const move of moves.values()) {
    const scales = !move.place || move.place.shape !== undefined;
    move.rescales = scales && (dropOffsets(move.element, 'border-radius', ['overlay']) || move.isShared);
  }
  launchHeld();
  const stranded = [...moves.values()].filter(isStranded).map((move) => [move, cornerOf(move)] as const);
  const scrolls = undoAskedScrolls(scene.scrolls, scene.views);
  try {
    for (const [move, corner] of stranded) if (move.place) move.drift = minus(cornerOf(move), corner);
    const movement = parent ? movementOf(parent, scene) : undefined;
    for (const move of moves.values()) if (movement && move.place) move.drift = movement;
    if (scene.time !== animator.now()) addDrift(levels.flat());
    const settled = new Map([...scene.views.keys()].map((scroller) => [scroller, scrollOf(scroller)]));
    const arrival = startByDepth(levels);
    if (settled.size > 0) launchHeld();
    if (changedScrolls(settled).length === 0) return arrival;
    // The offsets have made some content shorter, and its scroller has given way. That is made up for too.
    for (const move of moves.values()) move.rescales = false;
    return Promise.all([arrival, startByDepth(levels)]).then(([, again]) => again);
  } finally {
    for (const [scroller, scroll] of scrolls) scrollTo(scroller, scroll);
  }
}

export function flipAround(subject: unknown, spring: unknown, change: unknown, options: unknown): Promise<boolean> {
  if (typeof change !== 'function') throw wrongType('change', 'a function that changes the layout', change);
  const settings = readFlipSettings(spring, options);
  const elements = (): Element[] =>
    (listOf(subject) ?? [subject]).map((each) => {
      if (!isElement(each)) throw wrongType('subject', 'an element or a list of elements', each);
      return each;
    });
  const idOf = (element: Element): string | null => members(element).getAttribute('data-flip-id');
  const scene = new Scene().add(elements(), settings.scales, idOf);
  const start = (): Promise<boolean> =>
    play(
      scene,
      elements().map((element) => ({ element, settings, id: idOf(element) })),
    );
  const result = change();
  return typeof result?.then === 'function' ? Promise.resolve(result).then(start) : start();
}
