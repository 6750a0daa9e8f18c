// An element that a pointer may drag: its listeners, its limits and its callbacks.
import { animator } from '../animator.js';
import { report } from '../core/clock.js';
import { documentOf, members, type StyledElement } from '../dom/elements.js';
import { inPixels } from '../dom/lengths.js';
import type { Point } from '../dom/scrolls.js';
import { currentStyle } from '../dom/styles.js';
import { miniAbilities } from '../elements/abilities.js';
import { motionListeners } from '../elements/element.js';
import { itemsOf } from '../elements/parts.js';
import { type AxisIndex, ownTranslation, PLANE, runningDriver } from '../layout/motion.js';
import { clamp } from '../motion/bounds.js';
import { type Content, mayScroll } from './content.js';
import { Grip, type Landing } from './grip.js';
import type { Limits, Settings } from './options.js';
import { dropIndex } from './siblings.js';
import { type Candidate, listenerGroup, Stroke } from './stroke.js';

const DRAGGING = 'data-dragging';
/** In pixels. An element this near a snap point is on it. */
const NEAR = 0.5;

/** Nested draggables hear of one press, and share its stroke. */
const strokes = new WeakMap<Event, Stroke>();

const byName = <Item extends { index: AxisIndex }, Value>(
  items: Item[],
  pick: (item: Item) => Value,
): Record<string, Value> => Object.fromEntries(items.map((item) => [PLANE[item.index], pick(item)]));

/** In percent, a place follows the element's size even while that is hidden. */
const asGiven = ({ percentages }: Limits, place: number): string | number => percentages[place] ?? place;

export class Draggable implements Candidate {
  readonly handle: StyledElement;
  limits = new Map<AxisIndex, Limits>();
  stroke: Stroke | undefined;
  private grip: Grip | undefined;
  private readonly listening: AbortController;
  private readonly ownTouchAction: string;
  /** The position that `onMove` last heard of. */
  private told = '';
  private isFollowing = false;

  /** The settings may be replaced at any time, but for the handle and which axes there are. */
  constructor(
    readonly element: StyledElement,
    public settings: Settings,
  ) {
    const handle = settings.handle ?? element;
    const view = documentOf(element).defaultView;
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
    // A browser lets a listener hold back its scrolling only if there was one before the touch began.
    on('touchmove', () => {});

    const sizes = view?.ResizeObserver && new view.ResizeObserver(this.onResize);
    sizes?.observe(element, { box: 'border-box' });
    const listeners = motionListeners.get(element) ?? new Set();
    motionListeners.set(element, listeners.add(this.follow));
    signal.onabort = () => {
      sizes?.disconnect();
      view?.removeEventListener('resize', this.onResize);
      listeners.delete(this.follow);
    };
    this.ownTouchAction = members(handle).style.touchAction;
    this.leaveToBrowser(() => false);
  }

  private takes({ button }: PointerEvent): boolean {
    return button === 0 && !this.stroke;
  }

  /** The browser pans along the axes that are not dragged. This reaches no farther in than the first scroller. */
  private leaveToBrowser(scrolls: (index: AxisIndex) => boolean): void {
    const isFree = (index: number): boolean =>
      !this.settings.axes.some((axis) => axis.index === index) || scrolls(index as AxisIndex);
    const pans = PLANE.map((name, index) => (isFree(index) ? `pan-${name} ` : ''));
    members(this.handle).style.touchAction = `${pans.join('')}pinch-zoom`;
  }

  private measure(): void {
    this.limits = new Map(this.settings.axes.map(({ index, measure }) => [index, measure(this.element)]));
  }

  /** An element keeps its snap point, and stays in its bounds. */
  private readonly onResize = (): void => {
    const { element, limits: before } = this;
    const isShown = members(element).getClientRects().length > 0;
    // The window's listener would keep alive an element that was removed with no undo.
    documentOf(element).defaultView?.[isShown ? 'addEventListener' : 'removeEventListener']('resize', this.onResize);
    if (!isShown) return;
    this.leaveToBrowser((index) => mayScroll(this.handle, index));
    this.measure();
    if (this.grip) return;
    const driver = runningDriver(element, 'translate');
    for (const [index, limits] of this.limits) {
      const old = before.get(index);
      if (!old || JSON.stringify(old) === JSON.stringify(limits)) continue;
      const name = PLANE[index];
      const track = driver?.state.tracks.get(name);
      const text =
        track?.asked.to ?? driver?.state.resting[name] ?? itemsOf(currentStyle(element, 'translate'))[index] ?? '';
      const place = inPixels(element, name, text);
      const point = old.snap.findIndex((each) =>
        text.includes('%') ? old.percentages[each] === text : Math.abs(each - place) <= NEAR,
      );
      const goal = limits.snap[point] ?? clamp(place, limits.bounds);
      if (goal === place) continue;
      const [spring, bounds] = track ? [this.settings.spring, limits.bounds] : [{ duration: 0 }];
      animator.target(
        miniAbilities,
        element,
        spring,
        { [name]: asGiven(limits, goal) },
        { bounds: { [name]: bounds } },
      );
    }
  };

  start(contents: Map<AxisIndex, Content | undefined>, pointer: Point, time: number): void {
    members(this.element).setAttribute(DRAGGING, '');
    this.grip = new Grip(this.element, this.limits, contents, pointer, time);
    this.follow();
    this.settings.onStart?.(this.placeOf(this.grip.position));
  }

  /** The grip, unless a call has taken the element from it. That call then stands. */
  private checkGrip(): Grip | undefined {
    if (this.grip && !(this.grip.hold.isIntact() && members(this.element).isConnected)) this.letGo();
    return this.grip;
  }

  move(pointer: Point, time: number): void {
    this.checkGrip()?.move(pointer, time);
    this.tell();
  }

  release(time?: number): void {
    if (!this.checkGrip()) return;
    this.grip?.regrip();
    const landings = this.letGo(time);
    const velocity = byName(landings, (each) => each.velocity);
    this.settings.onRelease?.(
      byName(landings, ({ goal }) => goal),
      { velocity, snap: byName(landings, ({ limits, goal }) => limits.snap.indexOf(goal)) },
    );
  }

  private letGo(time?: number): Landing[] {
    const { element, settings } = this;
    const landings = this.grip?.release(time) ?? [];
    if (this.grip) members(element).removeAttribute(DRAGGING);
    this.grip = undefined;
    this.stroke?.withdraw(this);
    animator.target(
      miniAbilities,
      element,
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

  private tell(): void {
    const { element, grip } = this;
    const { onMove, axes } = this.settings;
    if (!onMove || this.listening.signal.aborted) return;
    const position = grip?.position ?? ownTranslation(element);
    const place = this.placeOf(position);
    const text = `${Object.values(place)}`;
    if (text === this.told) return;
    this.told = text;
    if (this.limits.size === 0) this.measure();
    const progress = byName(axes, ({ index }) => {
      const [low, high] = (this.limits.get(index) as Limits).bounds;
      return (position[index] - low) / (high - low) || 0;
    });
    onMove(place, {
      progress,
      get index() {
        return dropIndex(
          element,
          axes.map(({ index }) => index),
          grip ? position : [0, 0],
        );
      },
    });
  }

  /** Runs in each frame while the element is held, or moves and has an `onMove`. */
  private readonly follow = (): void => {
    if (this.isFollowing || !(this.grip || this.settings.onMove)) return;
    this.isFollowing = true;
    requestAnimationFrame(() => {
      this.isFollowing = false;
      try {
        this.checkGrip()?.regrip();
        this.tell();
      } catch (error) {
        report(error);
      }
      if (!this.listening.signal.aborted && (this.grip || runningDriver(this.element, 'translate'))) this.follow();
    });
  };

  /** An element that is held comes to rest, and no callback hears of it. */
  undo(): void {
    if (this.listening.signal.aborted) return;
    this.listening.abort();
    members(this.handle).style.touchAction = this.ownTouchAction;
    this.letGo();
  }
}
