// What the hooks and `Presence` share. They find each other through the element, so a hook may be above `Presence` or below it.
import { createContext } from 'react';
import { animator } from '../runtime/animator.js';

/** What `Presence` can ask of one `useTarget` on one element. */
export interface ExitControls {
  /** Plays its exit, if it has one. */
  leave(): Promise<unknown> | undefined;
  comeBack(): void;
  skipEntrance(): void;
}

/** Inside a child of `Presence`: whether what mounts now is part of a first render that has no entrance. */
export const FirstRender = /* @__PURE__ */ createContext<{ skipsEntrance: boolean } | undefined>(undefined);

class Registry {
  readonly exits = new WeakMap<Element, Set<ExitControls>>();
  /** For each parent under `useFlip`, a function to call just before a `Presence` changes its children. */
  readonly beforeChildrenChange = new WeakMap<object, () => void>();
  /** For each shared element, a function to call just before a `Presence` makes it leave or come back. */
  readonly beforeLeavingChanges = new WeakMap<object, () => void>();
  /** The flips of the current commit, each with its depth in the DOM. */
  readonly pendingFlips = new Map<object, [depth: number, play: () => void]>();
  private readonly warnings = new Set<string>();

  /**
   * Plays a flip after the commit and the renders that its layout effects ask for, and before any paint. Outer flips come
   * first, so that an inner one sees its parent back in place.
   */
  playAfterCommit(key: object, depth: number, play: () => void): void {
    const { pendingFlips } = this;
    if (pendingFlips.size === 0) {
      queueMicrotask(() => {
        const plays = [...pendingFlips.values()].sort(([a], [b]) => a - b);
        pendingFlips.clear();
        for (const [, each] of plays) each();
      });
    }
    pendingFlips.set(key, [depth, play]);
  }

  warnOnce(message: string): void {
    if (!this.warnings.has(message)) console.warn(`springfit: ${message}`);
    this.warnings.add(message);
  }
}

export const registry = (): Registry => animator.stateOf(Registry);
