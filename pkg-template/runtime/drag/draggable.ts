// An element that a pointer may drag: its listeners, its limits and its callbacks.

import { animator } from '../animator.js';
import { type AxisIndex, documentOf, members, PLANE, type Point, report, type StyledElement } from '../dom.js';
import { ElementMotion } from '../element/element-motion.js';
import { clamp } from '../motion/bounds.js';
import { Grip, type Landing } from './grip.js';
import type { Limits, Settings } from './options.js';
import { mayScroll, type Scroller } from './scroller.js';
import { dropIndex } from './siblings.js';
import { type Candidate, listenerGroup, Stroke } from './stroke.js';

const DRAGGING = 'data-dragging';
/** In pixels. An element this near a snap point is on it. */
const NEAR = 0.5;

/** Nested draggables all get the same press, and share its stroke. */
class Strokes extends WeakMap<Event, Stroke> {}

const byName = <Item extends { index: AxisIndex }, Value>(
  items: Item[],
  pick: (item: Item) => Value,
): Record<string, Value> => Object.fromEntries(items.map((item) => [PLANE[item.index], pick(item)]));

/** A point that was given as a percentage stays one in the inline style. So it follows a resize, even while the element is hidden. */
const asGiven = ({ percentages }: Limits, place: number): string | number => percentages[place] ?? place;

export class Draggable implements Candidate {
  readonly handle: StyledElement;
  limits = new Map<AxisIndex, Limits>();
  stroke: Stroke | undefined;
  private grip: Grip | undefined;
  private readonly listening: AbortController;
  private readonly ownTouchAction: string;
  /** The position that `onMove` last got. */
  private emitted = '';
  private isFrameRequested = false;

  constructor(
    readonly element: StyledElement,
    public settings: Settings,
  ) {
    const handle = settings.handle ?? element;
    const [view, strokes] = [documentOf(element).defaultView, animator.stateOf(Strokes)];
    this.handle = handle;
    this.listening = listenerGroup(documentOf(element));
    const { signal } = this.listening;
    const on = (type: string, listener: (event: PointerEvent) => unknown, capture = false): void =>
      members(handle).addEventListener(type, listener as EventListener, { capture, passive: false, signal });
    on(
      'pointerdown',
      (event) => this.takes(event) && !strokes.has(event) && strokes.set(event, new Stroke(event)),
      true,
    );
    on('pointerdown', (event) => {
      if (!this.takes(event)) return;
      this.measure();
      strokes.get(event)?.offer(this);
    });
    // A listener can prevent scrolling only if there was one before the touch began.
    on('touchmove', () => {});

    const sizes = view?.ResizeObserver && new view.ResizeObserver(this.onResize);
    sizes?.observe(element, { box: 'border-box' });
    const stopListening = ElementMotion.of(element).onChange(this.requestFrame);
    signal.onabort = () => {
      sizes?.disconnect();
      view?.removeEventListener('resize', this.onResize);
      stopListening();
    };
    this.ownTouchAction = members(handle).style.touchAction;
    this.setTouchAction(() => false);
    // It may be in flight already.
    if (ElementMotion.of(element).isTranslating) this.requestFrame();
  }

  /** New settings, even in mid-drag. They must have the same handle and the same axes, and a `longPress` if the old ones had. */
  update(settings: Settings): void {
    this.settings = settings;
    if (this.grip) this.measure();
  }

  private takes({ button }: PointerEvent): boolean {
    return button === 0 && !this.stroke;
  }

  /** Lets the browser pan along each axis that a stroke does not drag at once. This does not reach inside a scroller. */
  private setTouchAction(scrolls: (index: AxisIndex) => boolean): void {
    const { axes, longPress } = this.settings;
    const mayPan = (index: number): unknown =>
      longPress || !axes.some((axis) => axis.index === index) || scrolls(index as AxisIndex);
    const pans = PLANE.map((name, index) => (mayPan(index) ? `pan-${name} ` : ''));
    members(this.handle).style.touchAction = `${pans.join('')}pinch-zoom`;
  }

  private measure(): void {
    this.limits = new Map(this.settings.axes.map(({ index, measure }) => [index, measure(this.element)]));
    this.grip?.setLimits(this.limits);
  }

  /** An element keeps its snap point, and stays in its bounds. */
  private readonly onResize = (): void => {
    const { element, limits: before } = this;
    const isShown = members(element).getClientRects().length > 0;
    // The window's listener would keep alive an element that was removed with no undo.
    documentOf(element).defaultView?.[isShown ? 'addEventListener' : 'removeEventListener']('resize', this.onResize);
    if (!isShown) return;
    this.setTouchAction((index) => mayScroll(this.handle, index));
    this.measure();
    if (this.grip) return;
    for (const [index, limits] of this.limits) {
      const old = before.get(index);
      if (!old || JSON.stringify(old) === JSON.stringify(limits)) continue;
      const { text, pixels, isMoving } = ElementMotion.of(element).destination(index);
      const point = old.snap.findIndex((each) =>
        text.includes('%') ? old.percentages[each] === text : Math.abs(each - pixels) <= NEAR,
      );
      const [name, goal] = [PLANE[index], limits.snap[point] ?? clamp(pixels, limits.bounds)];
      if (goal === pixels) continue;
      const [spring, bounds] = isMoving ? [this.settings.spring, limits.bounds] : [{ duration: 0 }];
      ElementMotion.of(element).to(spring, { [name]: asGiven(limits, goal) }, { bounds: { [name]: bounds } });
    }
  };

  start(contents: Map<AxisIndex, Scroller | undefined>, pointer: Point, time: number): void {
    members(this.element).setAttribute(DRAGGING, '');
    this.grip = new Grip(
      ElementMotion.of(this.element),
      this.limits,
      contents,
      pointer,
      time,
      this.settings.autoScroll,
    );
    this.requestFrame();
    this.settings.onStart?.(this.placeOf(this.grip.position));
  }

  /** The grip, unless a call has taken the element over or it has left the page. The drag then ends, with no callback. */
  private checkGrip(): Grip | undefined {
    if (this.grip && !(this.grip.isIntact && members(this.element).isConnected)) this.letGo();
    return this.grip;
  }

  move(pointer: Point, time: number): void {
    this.checkGrip()?.move(pointer, time);
    this.emitMove();
  }

  release(time?: number, cancelled = false): void {
    if (!this.checkGrip()) return;
    this.grip?.regrip();
    const landings = this.letGo(time, cancelled);
    this.settings.onRelease?.(
      byName(landings, ({ goal }) => goal),
      {
        velocity: byName(landings, ({ velocity }) => velocity),
        snap: byName(landings, ({ limits, goal }) => limits.snap.indexOf(goal)),
        cancelled,
      },
    );
  }

  private letGo(time?: number, isCancelled?: boolean): Landing[] {
    const { element, settings, grip } = this;
    this.stroke?.withdraw(this);
    if (!grip) return [];
    members(element).removeAttribute(DRAGGING);
    try {
      // Its size may have changed since the last frame, and a goal in percent is resolved against the new one.
      this.measure();
    } catch (error) {
      report(error);
    }
    this.grip = undefined;
    const landings = grip.release(time, isCancelled);
    ElementMotion.of(element).to(
      settings.spring,
      byName(landings, ({ limits, goal }) => asGiven(limits, goal)),
      {
        velocity: byName(landings, ({ velocity }) => velocity),
        bounds: byName(landings, ({ limits }) => limits.bounds),
        reducedMotion: settings.reducedMotion,
      },
    );
    return landings;
  }

  private placeOf(position: Point): Record<string, number> {
    return byName(this.settings.axes, ({ index }) => position[index]);
  }

  /** Calls `onMove` if the element has moved. */
  private emitMove(): void {
    const { element, grip } = this;
    const { onMove, axes } = this.settings;
    if (!onMove || this.listening.signal.aborted) return;
    const position = grip?.position ?? ElementMotion.of(element).position();
    const place = this.placeOf(position);
    const text = `${Object.values(place)}`;
    if (text === this.emitted) return;
    this.emitted = text;
    if (this.limits.size === 0) this.measure();
    const progress = byName(axes, ({ index }) => {
      const [low, high] = (this.limits.get(index) as Limits).bounds;
      return (high > low && (position[index] - low) / (high - low)) || 0;
    });
    onMove(place, {
      progress,
      // It takes a layout, so it is worked out only if it is read.
      get index() {
        return grip ? grip.index() : dropIndex(element, [0], [0, 0]);
      },
    });
  }

  /** It asks for each frame while the element is dragged, or while it moves and has an `onMove`. */
  private readonly requestFrame = (): void => {
    if (this.isFrameRequested || !(this.grip || this.settings.onMove)) return;
    this.isFrameRequested = true;
    requestAnimationFrame((time) => {
      this.isFrameRequested = false;
      try {
        this.checkGrip()?.onFrame(time);
        this.emitMove();
      } catch (error) {
        report(error);
      }
      if (!this.listening.signal.aborted && (this.grip || ElementMotion.of(this.element).isTranslating))
        this.requestFrame();
    });
  };

  /** An element that is being dragged comes to rest, with no callback. */
  undo(): void {
    if (this.listening.signal.aborted) return;
    this.listening.abort();
    members(this.handle).style.touchAction = this.ownTouchAction;
    this.letGo();
  }
}
