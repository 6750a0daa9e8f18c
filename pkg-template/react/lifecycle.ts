// What the hooks and `Presence` share.
import { createContext, useEffect, useLayoutEffect } from 'react';

/** React 18 warns of a layout effect on a server, where neither kind runs. */
export const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** While a child of `Presence` leaves, the list of the exits that it must wait for. */
export const Exits = /* @__PURE__ */ createContext<Promise<unknown>[] | undefined>(undefined);

/** For each parent under `useFlip`, a function that measures its children, and gives one that springs them. */
export const flips = new WeakMap<object, () => () => void>();
