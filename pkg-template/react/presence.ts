import {
  Children,
  createElement,
  isValidElement,
  type ReactElement,
  type ReactNode,
  useReducer,
  useRef,
  useState,
} from 'react';
import { Exits, flips, useBeforePaint } from './lifecycle.js';

/** By key, in order. */
type Entries = Map<string, ReactNode>;

interface ChildProps {
  children?: ReactNode;
  isLeaving: boolean;
  onLeft(parent: object | null | undefined): void;
}

/** What a leaving child has on the page, and what it waits for. */
interface Departure {
  elements?: Element[];
  exits: Promise<unknown>[];
}

/** In a hidden tab an animation may never say that it has finished. */
const GRACE_MS = 100;

function ended(animation: Animation): Promise<unknown> {
  const left =
    (Number(animation.effect?.getComputedTiming().endTime) - Number(animation.currentTime)) / animation.playbackRate;
  return new Promise((resolve) => {
    animation.finished.then(resolve, resolve);
    setTimeout(resolve, left < Infinity ? left + GRACE_MS : 0);
  });
}

/** Marks the elements, and calls `onEnd` once the exits and whatever CSS then starts have ended. Returns the way back. */
function leave(elements: Element[], exits: Promise<unknown>[], onEnd: () => void): () => void {
  const animations = (): Animation[] => elements.flatMap((element) => element.getAnimations?.({ subtree: true }) ?? []);
  const before = new Set(animations());
  const marks = elements.flatMap((element) =>
    ['inert', 'data-leaving'].filter((name) => !element.hasAttribute(name)).map((name) => [element, name] as const),
  );
  for (const [element, name] of marks) element.setAttribute(name, '');
  let isLeaving = true;
  const started = animations().filter((animation) => !before.has(animation));
  Promise.all([...exits, ...started.map(ended)]).then(() => isLeaving && onEnd());
  return () => {
    isLeaving = false;
    for (const [element, name] of marks) element.removeAttribute(name);
  };
}

/** A child may be any component, so its elements are found between two markers, which are gone before anything is painted. */
function Child({ children, isLeaving, onLeft }: ChildProps): ReactElement {
  const [first, last] = [useRef<Element>(null), useRef<Element>(null)];
  const [departure, setDeparture] = useState<Departure>({ exits: [] });
  const { elements, exits } = departure;
  useBeforePaint(() => {
    if (isLeaving && elements) return leave(elements, exits, () => onLeft(elements[0]?.parentNode));
    if (isLeaving) {
      const found: Element[] = [];
      for (let next = first.current?.nextElementSibling; next && next !== last.current; next = next.nextElementSibling)
        found.push(next);
      setDeparture({ elements: found, exits });
    } else if (elements) setDeparture({ exits: [] });
    return undefined;
  }, [isLeaving, departure]);
  const marker = (ref: typeof first): ReactNode => isLeaving && !elements && createElement('template', { ref });
  return createElement(Exits.Provider, { value: isLeaving ? exits : undefined }, marker(first), children, marker(last));
}

/** Each entry that has gone keeps its place before the next that is still there. */
function merge(shown: Entries, present: Entries): Entries {
  const goneBefore = new Map<string, [string, ReactNode][]>();
  let gone: [string, ReactNode][] = [];
  for (const entry of shown) {
    if (!present.has(entry[0])) gone.push(entry);
    else {
      goneBefore.set(entry[0], gone);
      gone = [];
    }
  }
  return new Map([...[...present].flatMap((entry) => [...(goneBefore.get(entry[0]) ?? []), entry]), ...gone]);
}

/**
 * Keeps a removed child until its `exit`, or the CSS transition that `[data-leaving]` starts, has ended.
 *
 * @example
 * <Presence>{items.map((item) => <Row key={item.id} />)}</Presence>
 */
export function Presence({ children }: { children?: ReactNode }): ReactElement[] {
  const shown = useRef<Entries>(new Map());
  const [, render] = useReducer((count: number) => count + 1, 0);
  // Several children may leave before the next render, and their siblings are measured once.
  const playFlip = useRef<(() => void) | undefined>(undefined);
  const present: Entries = new Map(
    Children.toArray(children).map((child, index) => [`${isValidElement(child) ? child.key : index}`, child]),
  );
  const entries = merge(shown.current, present);
  useBeforePaint(() => {
    shown.current = entries;
    playFlip.current?.();
    playFlip.current = undefined;
  });
  return [...entries].map(([key, child]) => {
    const onLeft: ChildProps['onLeft'] = (parent) => {
      playFlip.current ??= parent ? flips.get(parent)?.() : undefined;
      shown.current.delete(key);
      render();
    };
    return createElement(Child, { key, isLeaving: !present.has(key), onLeft }, child);
  });
}
