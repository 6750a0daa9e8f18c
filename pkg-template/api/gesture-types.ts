export interface FlipOptions {
  /** Whether a change of size springs too, as a scale. Default false. */
  size?: boolean | undefined;
  /** Whether the elements snap. By default they follow `prefers-reduced-motion`. */
  reducedMotion?: boolean | undefined;
}

/** Pixels, or a percentage of the element's own size, such as `'50%'`. */
export type DragLength = number | string;

/** In the terms of `x` or `y`, which are the element's `translate`. */
export interface DragAxis {
  /** The lowest and the highest. The element resists past one, and springs back. */
  bounds?: readonly DragLength[] | undefined;
  /** The places where it may come to rest. Without any, it rests where it coasts to. */
  snap?: readonly DragLength[] | undefined;
  /** The most that it shows past a bound, or past each. Default 150. */
  overdrag?: DragLength | readonly DragLength[] | undefined;
}

/** A number for each axis that is dragged. A place is in pixels, and a velocity in pixels per second. */
export interface DragPoint {
  x?: number;
  y?: number;
}

export interface DragOptions {
  /** True for a free axis. A function is called at each press, and when the element or the viewport changes size. */
  x?: boolean | DragAxis | (() => DragAxis) | undefined;
  y?: boolean | DragAxis | (() => DragAxis) | undefined;
  /** What is pressed, if not the element itself. */
  handle?: { nodeType: number } | undefined;
  /** Called when a press becomes a drag, with where the element is. */
  onStart?: ((place: DragPoint) => void) | undefined;
  /**
   * Called whenever the element moves: under the pointer, after its release, and under `target`. `progress` is 0 at the low
   * bound and 1 at the high one. `index` is the place among its siblings that it is held over.
   */
  onMove?: ((place: DragPoint, details: { progress: DragPoint; readonly index: number }) => void) | undefined;
  /** Called when a drag ends, with where each axis will come to rest. `snap` has the index of that point, or -1. */
  onRelease?: ((goals: DragPoint, details: { velocity: DragPoint; snap: DragPoint }) => void) | undefined;
  /** Whether it snaps to rest on release. By default it follows `prefers-reduced-motion`. */
  reducedMotion?: boolean | undefined;
}
