import { useInsertionEffect } from 'react';
import type { Timing } from '../api/runtime-types.js';
import { wrongType } from '../input/objects.js';
import { animator } from '../runtime/animator.js';
import { LEAVING, members, parentOf } from '../runtime/dom.js';
import { type FlipSettings, type Listed, play, readFlipSettings } from '../runtime/flip/flip.js';
import { Scene } from '../runtime/flip/scene.js';
import { type AnyElement, type Binding, type ElementRef, useElementRef } from './element-ref.js';
import { registry } from './registry.js';
import type { UseFlipOptions } from './use-flip.js';

interface Args {
  name: string;
  settings: FlipSettings;
}

/** An element hands its place over when it begins to leave, and not when it is removed. */
const isLeaving = (element: Element): boolean => members(element).closest(`[${LEAVING}]`) !== null;

/** The inline style with which `<Activity>` and `<Suspense>` hide what they keep. */
const HIDDEN = 'display: none !important';

class SharedElements {
  /** The elements that have each name. */
  private readonly named = new Map<string, Map<Element, () => Args>>();
  /** The names that the next commit may hand over. One scene has them all, as one such element may be inside another. */
  private readonly names = new Set<string>();
  private scene: Scene | undefined;
  /** What React was hiding when we last looked. A shared element in there can be shown with no render. */
  private hidden: HTMLElement[] = [];

  private get isPending(): boolean {
    return registry().pendingFlips.has(this);
  }

  add(name: string, element: Element, latest: () => Args): void {
    // An element that comes in a render of its own has not been measured for.
    this.measure(name);
    this.named.set(name, (this.named.get(name) ?? new Map()).set(element, latest));
  }

  remove(name: string, element: Element): void {
    this.named.get(name)?.delete(element);
    if (this.named.get(name)?.size === 0) this.named.delete(name);
  }

  findHidden(): void {
    this.hidden = [...document.querySelectorAll<HTMLElement>(`[style*="${HIDDEN}"]`)];
  }

  measure(name: string): void {
    if (!this.named.has(name)) return;
    const isStale = !this.scene?.isFresh && !this.isPending;
    const missing = isStale ? [...this.names.add(name)] : this.names.has(name) ? [] : [name];
    this.names.add(name);
    if (isStale || !this.scene) this.scene = new Scene();
    for (const each of missing) {
      const all = [...(this.named.get(each) ?? [])];
      const staying = all.filter(([element]) => !isLeaving(element));
      // If none stays, the next one is yet to come, as under `mode="wait"`.
      for (const [element, latest] of staying.length > 0 ? staying : all)
        this.scene.add([element], latest().settings.scales, () => each);
    }
  }

  /** To be called when React takes the ref from an element, which it may be about to remove or hide. */
  beforeLoss(name: string): void {
    // It may have moved on during a render that took many frames.
    const mayHaveMoved = !this.isPending && [...(this.scene?.places.values() ?? [])].some(({ flight }) => flight);
    // It may also hand its place to an element that does not render: one that is shown already, or one that is hidden.
    if (mayHaveMoved || (this.named.get(name)?.size ?? 0) > 1 || this.hidden.length > 0) {
      // What this commit has shown so far may have pushed the element away.
      const shown = this.hidden
        .filter(({ style }) => style.display !== 'none')
        .map(({ style }) => [style, style.display] as const);
      for (const [style] of shown) style.setProperty('display', 'none', 'important');
      this.measure(name);
      for (const [style, display] of shown) style.display = display;
    }
    this.playSoon();
  }

  /** The elements with those names, and any with another name inside them, which are not to be stretched. */
  private listAffected(): Listed[] {
    const handed = new Set<Element | undefined>(
      [...this.names].flatMap((name) => [...(this.named.get(name)?.keys() ?? [])]),
    );
    const isAffected = (element: Element | undefined): boolean =>
      element !== undefined && (handed.has(element) || isAffected(parentOf(element)));
    return [...this.named].flatMap(([id, elements]) =>
      [...elements].flatMap(([element, latest]) =>
        isAffected(element) && !isLeaving(element) ? { element, id, settings: latest().settings } : [],
      ),
    );
  }

  playSoon(): void {
    if (!this.scene) return;
    registry().playAfterCommit(this, Infinity, () => {
      const [before, listed] = [this.scene as Scene, this.listAffected()];
      this.scene = undefined;
      this.names.clear();
      play(before, listed);
    });
  }
}

function bind(element: HTMLElement, latest: () => Args): Binding {
  const shared = animator.stateOf(SharedElements);
  let name = '';
  const update = (): void => {
    if (name !== latest().name) {
      shared.remove(name, element);
      name = latest().name;
      shared.add(name, element, latest);
    }
    shared.playSoon();
  };
  update();
  registry().beforeLeavingChanges.set(element, () => {
    shared.measure(name);
    shared.playSoon();
  });
  return {
    update,
    beforeChange: () => shared.beforeLoss(name),
    release() {
      shared.remove(name, element);
      // An element that has lost its ref but is still in the page has been hidden.
      if (element.isConnected) shared.findHidden();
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
  const shared = animator.stateOf(SharedElements);
  shared.measure(name);
  const own = useElementRef(bind, { name, settings }, ref);
  // This effect runs in a hidden `<Activity>` too, where the ref gets no element.
  useInsertionEffect(() => queueMicrotask(() => own.current || shared.findHidden()), []);
  return own;
}
