import type { Timing } from '../api/runtime-types.js';
import { wrongType } from '../input/objects.js';
import { animator } from '../runtime/animator.js';
import { LEAVING, members, parentOf } from '../runtime/dom/elements.js';
import { type FlipSettings, type Listed, play, readFlipSettings } from '../runtime/flip/flip.js';
import { Scene } from '../runtime/flip/scene.js';
import { beforeLeavingChanges, isDue, playAfterCommit } from './commits.js';
import { type AnyElement, type Binding, type ElementRef, useElementRef } from './element-ref.js';
import type { UseFlipOptions } from './use-flip.js';

interface Args {
  name: string;
  settings: FlipSettings;
}

/** The elements that have each name. */
const bearers = new Map<string, Map<Element, () => Args>>();
/** The names that the next commit may hand over. One scene has them all, as one such element may be inside another. */
const names = new Set<string>();
let scene: Scene | undefined;

/** An element hands its place over when it begins to leave, and not when it is removed. */
const isLeaving = (element: Element): boolean => members(element).closest(`[${LEAVING}]`) !== null;

function measure(name: string): void {
  if (!bearers.has(name)) return;
  const isStale = scene?.time !== animator.now() && !isDue(names);
  const missing = isStale ? [...names.add(name)] : names.has(name) ? [] : [name];
  names.add(name);
  if (isStale || !scene) scene = new Scene();
  for (const each of missing) {
    const all = [...(bearers.get(each) ?? [])];
    const staying = all.filter(([element]) => !isLeaving(element));
    // With none that stays, its heir is yet to come, as under `mode="wait"`.
    for (const [element, latest] of staying.length > 0 ? staying : all)
      scene.add([element], latest().settings.scales, () => each);
  }
}

/** The elements with those names, and any with another name inside them, which are not to be stretched. */
function listAffected(): Listed[] {
  const named = new Set<Element | undefined>([...names].flatMap((name) => [...(bearers.get(name)?.keys() ?? [])]));
  const isAffected = (element: Element | undefined): boolean =>
    element !== undefined && (named.has(element) || isAffected(parentOf(element)));
  return [...bearers].flatMap(([id, elements]) =>
    [...elements].flatMap(([element, latest]) =>
      isAffected(element) && !isLeaving(element) ? { element, id, settings: latest().settings } : [],
    ),
  );
}

function playSoon(): void {
  if (!scene) return;
  playAfterCommit(names, Infinity, () => {
    const [before, listed] = [scene as Scene, listAffected()];
    scene = undefined;
    names.clear();
    play(before, listed);
  });
}

function bind(element: HTMLElement, latest: () => Args): Binding {
  let name: string | undefined;
  const release = (): void => {
    if (name === undefined) return;
    bearers.get(name)?.delete(element);
    if (bearers.get(name)?.size === 0) bearers.delete(name);
  };
  const update = (): void => {
    if (name !== latest().name) {
      release();
      name = latest().name;
      // An element that comes in a render of its own was not measured for.
      measure(name);
      bearers.set(name, (bearers.get(name) ?? new Map()).set(element, latest));
    }
    playSoon();
  };
  update();
  beforeLeavingChanges.set(element, () => {
    measure(name as string);
    playSoon();
  });
  return {
    update,
    release,
    beforeChange() {
      // It may hand its place to one that does not render, or have moved on during a render that took many frames.
      const mayHaveMoved = !isDue(names) && [...(scene?.places.values() ?? [])].some(({ flight }) => flight);
      if (mayHaveMoved || (bearers.get(name as string)?.size ?? 0) > 1) measure(name as string);
      playSoon();
    },
  };
}

/**
 * Makes the element of the ref start from the one that had its name, with that one's velocity.
 *
 * @example
 * const ref = useShared('indicator', 'nudge', { size: true });
 */
export function useShared<Subject extends { nodeType: number } = AnyElement>(
  name: string,
  spring?: Timing,
  { ref, ...options }: UseFlipOptions<Subject> = {},
): ElementRef<Subject> {
  if (typeof name !== 'string' || name === '') throw wrongType('name', "a text such as 'indicator'", name);
  const settings = readFlipSettings(spring, options);
  // As in useFlip, a render is the last moment before the DOM changes.
  measure(name);
  return useElementRef(bind, { name, settings }, ref);
}
