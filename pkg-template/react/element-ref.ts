// The ref that each hook returns. It notices when its element comes or goes, even if the hook's component does not render.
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

/** Puts the element in a ref of the user's. Returns a function that empties the ref again. */
function fill(ref: RefOption['ref'], element: HTMLElement): () => unknown {
  const set =
    typeof ref === 'function' ? ref : (current: HTMLElement | null) => void (ref && Object.assign(ref, { current }));
  const cleanUp = set(element);
  return typeof cleanUp === 'function' ? (cleanUp as () => unknown) : () => set(null);
}

/**
 * React empties a ref without saying which element it took out. Often it fills the ref again at once, as under StrictMode.
 * And one ref is on two elements while one of them leaves. So we count the losses, and sort them out after the commit.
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

/** Only the `bind` of the first render is used. */
export function useElementRef<Args>(bind: Bind<Args>, args: Args, forwarded: RefOption['ref']): ElementRef<AnyElement> {
  const [tracker] = useState(() => new Tracker(bind, args, forwarded));
  // This comes before React fills any ref.
  useInsertionEffect(() => void Object.assign(tracker, { args, forwarded }));
  useBeforePaint(() => tracker.update());
  return tracker.ref;
}
