import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Timing } from '../api/runtime-types.js';
import { springValue } from '../api/spring-value.js';
import { readFlag, readOptions } from '../input/objects.js';
import { prefersReducedMotion } from '../runtime/dom.js';

export interface UseSpringOptions {
  /** Whether the number jumps to its goal. By default it follows `prefers-reduced-motion`. */
  reducedMotion?: boolean | undefined;
}

/**
 * A number that springs to `goal` whenever that changes. The component renders in each frame while it moves.
 *
 * @example
 * const shown = useSpring(total, 'smooth');
 */
export function useSpring(goal: number, spring: Timing = {}, options?: UseSpringOptions): number {
  const reducedMotion = readFlag('reducedMotion', readOptions('options', options, ['reducedMotion']).reducedMotion);
  const [store] = useState(() => springValue(goal, spring));
  // A new spring is for the next goal, and restarts nothing.
  useEffect(() => {
    if (reducedMotion ?? prefersReducedMotion(globalThis)) store.jump(goal);
    else store.set(goal, { spring });
  }, [store, goal, reducedMotion]);
  useEffect(() => () => void store.stop(), [store]);
  const read = (): number => store.value;
  return useSyncExternalStore(store.subscribe, read, read);
}
