import { useContext, useInsertionEffect, useState, useSyncExternalStore } from 'react';
import { type MiniOptions, stop, target } from '../api/mini.js';
import type { ElementGoals, Timing } from '../api/runtime-types.js';
import { wrongType } from '../input/objects.js';
import { describe } from '../input/words.js';
import { type AnyElement, type Binding, type ElementRef, type RefOption, useElementRef } from './element-ref.js';
import { type ExitControls, FirstRender, registry } from './registry.js';

export interface UseTargetOptions<Subject = AnyElement> extends Omit<MiniOptions, 'velocity'>, RefOption<Subject> {
  /** Where it goes when `Presence` removes it. Each property must be among the goals too. */
  exit?: ElementGoals | undefined;
}

/** What one hook remembers. Suspense and Activity take a ref away and give it back, which must not look like a new element. */
interface Memory {
  /** The goals that each element was last sent to, as text. */
  sent: WeakMap<Element, string>;
  /** The elements whose exit has begun. */
  leaving: WeakSet<Element>;
  hasHadElement: boolean;
  skipsEntrance: boolean;
}

interface Args {
  spring: Timing | undefined;
  goals: ElementGoals;
  options: Omit<UseTargetOptions, 'ref'>;
  memory: Memory;
  isHydrating: boolean;
}

const INSTANT = { duration: 0 };
const neverChanges = (): (() => void) => () => {};

function bind(element: HTMLElement, latest: () => Args): Binding {
  const { memory } = latest();
  const parent = element.parentNode;
  const send = (more?: ElementGoals, from?: ElementGoals): Promise<unknown> | undefined => {
    const { spring, goals, options } = latest();
    const { exit: _, ...forTarget } = options;
    const wanted = { ...goals, ...more };
    const text = JSON.stringify(wanted);
    if (memory.sent.get(element) === text) return undefined;
    memory.sent.set(element, text);
    return target(element, spring, wanted, { ...forTarget, from });
  };
  const snap = (goals: ElementGoals): unknown => target(element, INSTANT, goals, { commit: latest().options.commit });
  const controls: ExitControls = {
    leave() {
      memory.leaving.add(element);
      const { exit } = latest().options;
      return exit && send(exit);
    },
    comeBack() {
      memory.leaving.delete(element);
      send();
    },
    skipEntrance: () => latest().options.from && !latest().isHydrating && snap(latest().goals),
  };
  registry().exits.set(element, (registry().exits.get(element) ?? new Set()).add(controls));

  const update = (): unknown => memory.leaving.has(element) || send();
  if (memory.sent.has(element)) update();
  else {
    const { goals, options, isHydrating } = latest();
    const from = memory.skipsEntrance && !memory.hasHadElement ? undefined : options.from;
    snap(Object.fromEntries(Object.entries(goals ?? {}).filter(([name]) => from?.[name] === undefined)));
    // What a server rendered has been painted, so going back to `from` would flash. It starts from what it shows.
    send(undefined, isHydrating ? undefined : from);
  }
  memory.hasHadElement = true;

  return {
    update,
    release() {
      registry().exits.get(element)?.delete(controls);
      if (element.isConnected) return;
      stop(element);
      if (latest().options.exit && !memory.leaving.has(element) && parent?.isConnected)
        registry().warnOnce(
          'an element with an exit was removed at once. Put <Presence> around the condition or the list that removes it, and give each child a key.',
        );
    },
  };
}

/**
 * Springs the element of the ref to `goals` whenever they change. On mounting it moves only if there is a `from`.
 *
 * @example
 * const ref = useTarget('pop', { x: isOn ? 40 : 0 });
 */
export function useTarget<Subject extends { nodeType: number } = AnyElement>(
  spring: Timing | undefined,
  goals: ElementGoals,
  { ref, ...options }: UseTargetOptions<Subject> = {},
): ElementRef<Subject> {
  const firstRender = useContext(FirstRender);
  const [memory] = useState(
    (): Memory => ({
      sent: new WeakMap(),
      leaving: new WeakSet(),
      hasHadElement: false,
      skipsEntrance: Boolean(firstRender?.skipsEntrance),
    }),
  );
  const isHydrating = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );
  const stray = Object.keys(options.exit ?? {}).find((name) => goals?.[name] === undefined);
  if (stray)
    throw wrongType(
      'exit',
      'of properties that are among the goals',
      stray,
      `Give ${describe(stray)} a goal to come back to.`,
    );

  const mayExit = Boolean(firstRender && options.exit);
  // An insertion effect is cleaned up only when the component really unmounts.
  useInsertionEffect(
    () => () => {
      if (mayExit && !memory.hasHadElement)
        registry().warnOnce('an exit was not played, as its ref never reached an element. Pass the ref on to one.');
    },
    [mayExit, memory],
  );
  return useElementRef(bind, { spring, goals, options, memory, isHydrating }, ref);
}
