import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Timing } from '../api/runtime-types.js';
import { springValue } from '../api/spring-value.js';

/**
 * A number that springs to `goal` whenever that changes. The component renders in each frame while it moves.
 *
 * @example
 * const shown = useSpring(total, 'smooth');
 */
export function useSpring(goal: number, spring: Timing = {}): number {
  const [store] = useState(() => springValue(goal, spring));
  // A new spring is for the next goal, and restarts nothing.
  useEffect(() => void store.set(goal, { spring }), [store, goal]);
  useEffect(() => () => void store.stop(), [store]);
  const read = (): number => store.value;
  return useSyncExternalStore(store.subscribe, read, read);
}
