import { useContext, useRef, useSyncExternalStore } from 'react';
import { type MiniOptions, stop, target } from '../api/mini/runtime.js';
import type { ElementGoals, Timing } from '../api/runtime-types.js';
import { describe, wrongType } from '../input/objects.js';
import { Exits, useBeforePaint } from './lifecycle.js';

export interface UseTargetOptions extends Omit<MiniOptions, 'velocity'> {
  /** Where it goes when `Presence` removes it. Each property must be among the goals too. */
  exit?: ElementGoals | undefined;
}

const neverChanges = (): (() => void) => () => {};

/**
 * Springs the element of the ref to `goals` whenever they change. On mounting it moves only if there is a `from`.
 *
 * @example
 * const ref = useTarget('pop', { x: isOn ? 40 : 0 });
 */
// biome-ignore lint/suspicious/noExplicitAny: the ref must fit any element without a type argument
export function useTarget<Subject extends { nodeType: number } = any>(
  spring: Timing | undefined,
  goals: ElementGoals,
  { from, exit, ...options }: UseTargetOptions = {},
): { current: Subject | null } {
  const ref = useRef<Subject>(null);
  const last = useRef<{ element: Subject; goals: string } | undefined>(undefined);
  const exits = useContext(Exits);
  const isHydrating = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );
  const stray = Object.keys(exit ?? {}).find((name) => goals?.[name] === undefined);
  if (stray)
    throw wrongType(
      'exit',
      'of properties that are among the goals',
      stray,
      `Give ${describe(stray)} a goal to come back to.`,
    );

  const release = (): void => {
    if (last.current) stop(last.current.element);
    last.current = undefined;
  };
  // The element may come or go in any render.
  useBeforePaint(() => {
    const element = ref.current;
    if (last.current?.element !== element) release();
    const wanted = exits ? { ...goals, ...exit } : goals;
    const [isFirst, key] = [!last.current, JSON.stringify(wanted)];
    if (!element || last.current?.goals === key) return;
    last.current = { element, goals: key };
    if (isFirst) {
      const still = Object.entries(wanted).filter(([name]) => from?.[name] === undefined);
      target(element, { duration: 0 }, Object.fromEntries(still), { commit: options.commit });
    }
    // What a server rendered has been painted, so going back to `from` would flash. It starts from what it shows.
    const arrival = target(element, spring, wanted, { ...options, from: isFirst && !isHydrating ? from : undefined });
    if (exit) exits?.push(arrival);
  });
  useBeforePaint(() => release, []);
  return ref;
}
