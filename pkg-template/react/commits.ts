// Plays the flips of a commit once it is over: after the renders that layout effects ask for, and before any paint.

/** For each parent under `useFlip`, a function to call just before a `Presence` changes its children. */
export const beforeChildrenChange = new WeakMap<object, () => void>();

/** For each shared element, a function to call just before a `Presence` has it leave or come back. */
export const beforeLeavingChanges = new WeakMap<object, () => void>();

const due = new Map<object, [depth: number, play: () => void]>();

export const isDue = (key: object): boolean => due.has(key);

/** The outer ones come first, so that an inner one sees its parent back in place. */
export function playAfterCommit(key: object, depth: number, play: () => void): void {
  if (due.size === 0) {
    queueMicrotask(() => {
      const plays = [...due.values()].sort(([a], [b]) => a - b);
      due.clear();
      for (const [, each] of plays) each();
    });
  }
  due.set(key, [depth, play]);
}
