export interface FlipOptions {
  /** Whether a change of size springs too, as a scale. Default false. */
  size?: boolean | undefined;
  /** Whether the elements snap. By default they follow `prefers-reduced-motion`. */
  reducedMotion?: boolean | undefined;
}

/** In pixels of `x` or `y`. */
export interface DragAxis {
  /** The lowest and the highest. The element resists past one, and springs back. */
  bounds?: readonly number[] | undefined;
  /** The places where it may come to rest. Without any, it rests where it coasts to. */
  snap?: readonly number[] | undefined;
}

export interface DragOptions {
  /** True for a free axis. */
  x?: boolean | DragAxis | undefined;
  y?: boolean | DragAxis | undefined;
  /** What is pressed, if not the element itself. */
  handle?: { nodeType: number } | undefined;
  /** Called when a drag ends, with where each axis will come to rest. */
  onRelease?: ((goals: { x?: number; y?: number }) => void) | undefined;
}
