// What `useTarget` and `Presence` share. They meet at the element, so the hook may be called above `Presence` or below it.
import { createContext } from 'react';

/** One `useTarget` on one element. */
export interface Actor {
  /** Plays its exit, if it has one. */
  leave(): Promise<unknown> | undefined;
  comeBack(): void;
  skipEntrance(): void;
}

export const actors = new WeakMap<Element, Set<Actor>>();

/** Inside a child of `Presence`: whether what mounts now is part of a first render that has no entrance. */
export const Opening = /* @__PURE__ */ createContext<{ skipsEntrance: boolean } | undefined>(undefined);

const said = new Set<string>();

export function warnOnce(message: string): void {
  if (!said.has(message)) console.warn(`springfit: ${message}`);
  said.add(message);
}
