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
  /** With `'always'`, a fling goes no farther than the next point, as with CSS's `scroll-snap-stop`. */
  snapStop?: 'normal' | 'always' | undefined;
  /** The most that it shows past a bound, or past each. Default 150. */
  overdrag?: DragLength | readonly DragLength[] | undefined;
}

/** True for a free axis. A function is called at each press and release, and when the element or the viewport changes size. */
export type DragAxisOption = boolean | DragAxis | (() => DragAxis) | undefined;

type Off = false | undefined;

/** An axis that may be off is still sure to be there if it is the only one, as there is no drag without it. */
type AxisField<Name extends string, Own, Other> = [Own] extends [Off]
  ? unknown
  : [Extract<Own, Off>] extends [never]
    ? Record<Name, number>
    : [Other] extends [Off]
      ? Record<Name, number>
      : Partial<Record<Name, number>>;

/** A number for each axis that is dragged. A place is in pixels, and a velocity in pixels per second. */
export type DragPoint<X = DragAxisOption, Y = DragAxisOption> = AxisField<'x', X, Y> & AxisField<'y', Y, X>;

/** `X` and `Y` are the types of the two axes' options. They give the callbacks just the axes that are dragged. */
export interface DragOptions<X extends DragAxisOption = DragAxisOption, Y extends DragAxisOption = DragAxisOption> {
  x?: X;
  y?: Y;
  /** Whether the scroller around the element, or the page, scrolls while the pointer is near its edge. */
  autoScroll?: boolean | undefined;
  /** The milliseconds that a finger or a pen must rest before it drags, so that a quick stroke scrolls. A mouse need not rest. */
  longPress?: number | undefined;
  /** What is pressed, if not the element itself. */
  handle?: { nodeType: number } | undefined;
  /** Called when a press becomes a drag, with where the element is. */
  onStart?: ((place: NoInfer<DragPoint<X, Y>>) => void) | undefined;
  /**
   * Called whenever the element moves: under the pointer, after its release, and under `target`. `progress` is 0 at the low
   * bound and 1 at the high one. `index` is the place among its siblings that it is held over.
   */
  onMove?:
    | ((
        place: NoInfer<DragPoint<X, Y>>,
        details: { progress: NoInfer<DragPoint<X, Y>>; readonly index: number },
      ) => void)
    | undefined;
  /**
   * Called when a drag ends, with where each axis will come to rest. `snap` has the index of that point, or -1. `cancelled`
   * is true if Escape ended it.
   */
  onRelease?:
    | ((
        goals: NoInfer<DragPoint<X, Y>>,
        details: { velocity: NoInfer<DragPoint<X, Y>>; snap: NoInfer<DragPoint<X, Y>>; cancelled: boolean },
      ) => void)
    | undefined;
  /** Whether it snaps to rest on release. By default it follows `prefers-reduced-motion`. */
  reducedMotion?: boolean | undefined;
}
