// Springs elements from where they were in a scene to where they are now.

import { readFlag, readOptions, wrongType } from '../../input/objects.js';
import { animator } from '../animator.js';
import { isElement, listOf, members, type Point, parentOf, perAxis } from '../dom.js';
import { ElementMotion } from '../element/element-motion.js';
import { Geometry, isInTopLayer, minus, plus, project, shownTranslation } from '../geometry.js';
import { changedScrolls, scrollOf, scrollTo } from '../scroll.js';
import { type SolvedSpring, solve } from '../spring/solve.js';
import { findOffsets, hasMoved, type Move } from './plan.js';
import { type Place, rectOf, Scene } from './scene.js';
import { undoRequestedScrolls } from './scrolling.js';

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

/** A shared element starts from the one with its id that has just left. If none has, a new one starts from one that is still there. */
function findMoves({ places }: Scene, listed: Listed[]): Map<Element, Move> {
  const shown = listed.filter(({ element, id }) => rectOf(element, id));
  const ids = new Map(shown.map(({ element, id }) => [element, id]));
  const [left, stayed] = [new Map<unknown, Place>(), new Map<unknown, Place>()];
  for (const [element, place] of places) {
    if (!place.id) continue;
    (ids.get(element) === place.id ? stayed : left).set(place.id, place);
    if (!ids.has(element) && !rectOf(element, place.id))
      ElementMotion.of(element).removeOffsets(['x', 'y', 'scale', 'transform', 'border-radius']);
  }
  const arrivals = new Set<unknown>(
    shown.flatMap(({ element, id }) => (!id || places.get(element)?.id === id ? [] : id)),
  );
  const moves = new Map<Element, Move>();
  const motions = ElementMotion.ofAll(shown.map(({ element }) => element));
  shown.forEach(({ element, id, settings: { spring, scales, reducedMotion } }, index) => {
    const [own, motion] = [places.get(element), motions[index] as ElementMotion];
    const place =
      own && own.id === id ? (!arrivals.has(id) && left.get(id)) || own : (left.get(id) ?? stayed.get(id) ?? own);
    if ((place || scales) && !(reducedMotion ?? motion.isMotionReduced))
      moves.set(element, { motion, place, isShared: Boolean(place) && place !== own, spring, drift: [0, 0] });
  });
  return moves;
}

/** Whether it is shared, or inside one that is. */
const isInShared = ({ isShared, ancestor }: Move): boolean =>
  isShared || (ancestor !== undefined && isInShared(ancestor));

/** Groups the moves by how many listed ancestors they have, and sets each one's `ancestor`. */
function byDepth(moves: Map<Element, Move>): Move[][] {
  const nearest = new Map<Element, Move | undefined>();
  const ancestorOf = (element: Element): Move | undefined => {
    const parent = parentOf(element);
    if (!parent) return undefined;
    if (!nearest.has(parent)) nearest.set(parent, moves.get(parent) ?? ancestorOf(parent));
    const ancestor = nearest.get(parent);
    return ancestor && isInTopLayer(element) ? undefined : ancestor;
  };
  for (const move of moves.values()) move.ancestor = ancestorOf(move.motion.element);
  // What is inside a shared element moves with it, unless it is shared itself.
  for (const move of moves.values()) if (!move.isShared && isInShared(move)) move.place = undefined;
  const depthOf = ({ ancestor }: Move): number => (ancestor ? depthOf(ancestor) + 1 : 0);
  const levels: Move[][] = [];
  for (const move of moves.values()) {
    const depth = depthOf(move);
    levels[depth] ??= [];
    levels[depth].push(move);
  }
  return levels;
}

function cornerOf({ motion }: Move): Point {
  const { left, top } = members(motion.element).getBoundingClientRect();
  return [left, top];
}

/** Whether all around a shared element's old place has gone, as when a page is replaced. A scroll then does not move that place. */
function isStranded({ isShared, place, ancestor }: Move): boolean {
  if (ancestor && isInShared(ancestor)) return isStranded(ancestor);
  return isShared && place?.parent !== undefined && members(place.parent).getClientRects().length === 0;
}

/**
 * How far a parent has moved as a whole, taking its children along. That is the distance that both of its edges have
 * moved, both on the screen and within the scrollers around it.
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

/** Motion that went on while the change was awaited is not part of the change. */
function addDrift(moves: Move[]): void {
  const geometry = new Geometry();
  for (const move of moves) {
    const { place, isShared, ancestor } = move;
    const element = move.motion.element;
    if (isShared || !place) continue;
    if (ancestor) move.drift = ancestor.drift;
    if (place.flight)
      move.drift = plus(
        move.drift,
        project(geometry.around(element), minus(shownTranslation(element), place.flight.translation)),
      );
  }
}

/** Gives new offsets to those of these elements that have moved. */
function startMoves(moves: Move[]): Promise<boolean> {
  let geometry = new Geometry();
  const moved = moves.filter((move) => hasMoved(move, geometry));
  if (ElementMotion.prepareForOffsets(moved.map(({ motion }) => motion))) {
    // An element's own scale may have come to light.
    geometry = new Geometry();
    for (const move of moved) hasMoved(move, geometry);
  }
  return animator.scheduler.start(
    moved.map((move) => move.motion.planOffsets(findOffsets(move, geometry), move.spring)),
  );
}

/** An element is measured once its listed ancestors are back in their places, so that it makes up only for its own movement. */
const startByDepth = (levels: Move[][]): Promise<boolean> =>
  Promise.all(levels.map(startMoves)).then((all) => all.every(Boolean));

/** With a `parent`, which must be in the scene, the elements are measured against that. */
export function play(scene: Scene, listed: Listed[], parent?: Element): Promise<boolean> {
  for (const motion of ElementMotion.ofAll(listed.map(({ element }) => element))) motion.afterLayoutChange();
  const moves = findMoves(scene, listed);
  const levels = byDepth(moves);
  // An element's own corners can be read only once ours are gone.
  for (const move of moves.values()) {
    const scales = !move.place || move.place.shape !== undefined;
    move.rescales = scales && (move.motion.removeOffsets(['border-radius']) || move.isShared);
  }
  const stranded = [...moves.values()].filter(isStranded).map((move) => [move, cornerOf(move)] as const);
  const scrolls = undoRequestedScrolls(scene.scrolls, scene.views);
  try {
    for (const [move, corner] of stranded) if (move.place) move.drift = minus(cornerOf(move), corner);
    const movement = parent ? movementOf(parent, scene) : undefined;
    for (const move of moves.values()) if (movement && move.place) move.drift = movement;
    if (!scene.isFresh) addDrift(levels.flat());
    const settled = new Map([...scene.views.keys()].map((scroller) => [scroller, scrollOf(scroller)]));
    const arrival = startByDepth(levels);
    if (changedScrolls(settled).length === 0) return arrival;
    // The offsets have made some content shorter, so its scroller has scrolled back. A second pass makes up for that.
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
