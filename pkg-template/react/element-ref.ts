// The ref that each hook returns. It notices its element whenever that comes or goes, with or without a render of ours.
import { useEffect, useInsertionEffect, useLayoutEffect, useState } from 'react';

// biome-ignore lint/suspicious/noExplicitAny: a ref must fit any element without a type argument
export type AnyElement = any;

export interface ElementRef<Subject> {
  current: Subject | null;
}

export interface RefOption<Subject = AnyElement> {
  /** Another ref, which gets the same element. */
  ref?: ElementRef<Subject> | ((element: Subject | null) => unknown) | null | undefined;
}

/** What a hook does with one element. */
export interface Binding {
  /** Called after each render. */
  update?(): void;
  /** Called just before React may take the element off the page. */
  beforeChange?(): void;
  /** Called once it is clear that the ref has lost the element. */
  release(): void;
}

/** @param latest Gives the arguments of the latest render that was committed. */
type Bind<Args> = (element: HTMLElement, latest: () => Args) => Binding;

/** React 18 warns of a layout effect on a server, where neither kind runs. */
export const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** Gives the function that takes the element back. */
function fill(ref: RefOption['ref'], element: HTMLElement): () => unknown {
  const set =
    typeof ref === 'function' ? ref : (current: HTMLElement | null) => void (ref && Object.assign(ref, { current }));
  const cleanUp = set(element);
  return typeof cleanUp === 'function' ? (cleanUp as () => unknown) : () => set(null);
}

/**
 * React empties a ref without saying of which element, and often fills it again at once: for a ref that is composed anew,
 * and under StrictMode. One ref is also on two elements while one of them leaves. So losses are settled after the commit.
 */
class Tracker<Args> {
  private readonly bindings = new Map<HTMLElement, Binding>();
  private element: HTMLElement | null = null;
  private losses = 0;
  private filled: { ref: RefOption['ref']; empty(): unknown } | undefined;
  readonly ref = Object.defineProperty({} as ElementRef<AnyElement>, 'current', {
    enumerable: true,
    get: () => this.element,
    set: (element: HTMLElement | null) => (element ? this.gain(element) : this.lose()),
  });

  constructor(
    private readonly bind: Bind<Args>,
    public args: Args,
    public forwarded: RefOption['ref'],
  ) {}

  private point(element: HTMLElement | null): void {
    this.filled?.empty();
    this.element = element;
    this.filled = element ? { ref: this.forwarded, empty: fill(this.forwarded, element) } : undefined;
  }

  private gain(element: HTMLElement): void {
    if (this.bindings.has(element)) this.losses = Math.max(this.losses - 1, 0);
    else
      this.bindings.set(
        element,
        this.bind(element, () => this.args),
      );
    this.point(element);
  }

  private lose(): void {
    for (const binding of this.bindings.values()) binding.beforeChange?.();
    this.point(null);
    if (this.losses++ === 0) queueMicrotask(() => this.settle());
  }

  private settle(): void {
    const elements = [...this.bindings.keys()].sort((a, b) => +a.isConnected - +b.isConnected);
    for (const element of elements.slice(0, this.losses)) {
      this.bindings.get(element)?.release();
      this.bindings.delete(element);
    }
    this.losses = 0;
    if (!this.element) this.point([...this.bindings.keys()].pop() ?? null);
  }

  update(): void {
    if (this.filled && this.filled.ref !== this.forwarded) this.point(this.element);
    for (const [element, binding] of this.bindings)
      if (element.isConnected || element === this.element) binding.update?.();
  }
}

/** `bind` is that of the first render. */
export function useElementRef<Args>(bind: Bind<Args>, args: Args, forwarded: RefOption['ref']): ElementRef<AnyElement> {
  const [tracker] = useState(() => new Tracker(bind, args, forwarded));
  // This comes before React fills any ref.
  useInsertionEffect(() => void Object.assign(tracker, { args, forwarded }));
  useBeforePaint(() => tracker.update());
  return tracker.ref;
}
