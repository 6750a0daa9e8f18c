// A *stroke* is one pointer from its press to its release. It has one owner: a control, a draggable, or the browser.

import { type AxisIndex, documentOf, isElement, members, type Point, type StyledElement } from '../dom.js';
import { ElementMotion } from '../element/element-motion.js';
import { Geometry, minus, unproject } from '../geometry.js';
import type { Limits, Settings } from './options.js';
import { findContent, isAtBound, type Scroller, scrollLength } from './scroller.js';

/** A draggable, as a stroke sees it. */
export interface Candidate {
  readonly element: StyledElement;
  readonly handle: StyledElement;
  readonly settings: Settings;
  /** By axis, as of the press. */
  readonly limits: Map<AxisIndex, Limits>;
  stroke: Stroke | undefined;
  start(contents: Map<AxisIndex, Scroller | undefined>, pointer: Point, time: number): void;
  move(pointer: Point, time: number): void;
  /** Without a `time`, the pointer was taken away, and there is no fling. */
  release(time?: number, isCancelled?: boolean): void;
}

/** In pixels. A press that slips no farther is a click. */
const SLOP = 8;
/** In screen pixels. After a finger has moved a little farther, the browser takes its stroke for scrolling. */
const FINGER_SLOP = 5;
/** A browser may wait 300 ms for a second tap before it sends a click. */
const CLICK_WAIT_MS = 400;
/** A press in one of these is for selecting text or moving a thumb. */
const FIELDS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])';

/** jsdom accepts only the signals of its own `AbortController`. */
export const listenerGroup = (page: Document): AbortController =>
  new (page.defaultView ?? globalThis).AbortController();

/** A drag may be followed by a click, which for a finger comes in a later task. A new press or a key shows that none is coming. */
function swallowClick(page: Document): void {
  const listening = listenerGroup(page);
  const stop = (): void => listening.abort();
  const options = { capture: true, signal: listening.signal };
  const swallow = (event: MouseEvent): void => {
    // A script's `click()` counts no presses.
    if (!event.detail) return;
    event.preventDefault();
    event.stopPropagation();
    stop();
  };
  page.addEventListener('click', swallow, options);
  for (const type of ['pointerdown', 'keydown']) page.addEventListener(type, stop, options);
  setTimeout(stop, CLICK_WAIT_MS);
}

type Phase =
  | { kind: 'pressed' }
  /** A draggable has the stroke, but the pointer has not left the slop. It may still be a click. */
  | { kind: 'claimed'; owner: Candidate; contents: Contents }
  /** The draggable's content scrolls, and may reach its end. */
  | { kind: 'scrolling'; owner: Candidate; index: AxisIndex; content: Scroller }
  | { kind: 'dragging'; owner: Candidate }
  /** Escape or a call has ended the drag, but the pointer is still down. */
  | { kind: 'spent' };

type Contents = Map<AxisIndex, Scroller | undefined>;

export class Stroke {
  private phase: Phase = { kind: 'pressed' };
  /** From the innermost outward. Each has the function that resumes its motion, which the press has paused. */
  private readonly candidates = new Map<Candidate, () => void>();
  /** The pressed element and its ancestors. */
  private readonly path: Element[];
  private readonly page: Document;
  private readonly listening: AbortController;
  /** A control that prevents the default of one of these handles the pointer itself. */
  private readonly events: Event[];
  private pointer: Point;
  /** The browser captures a finger by itself. We lift that capture during the press, to see whether a script asks for one. */
  private capture: 'asked' | 'implied' | 'lifted' = 'asked';
  private hasLostCapture = false;
  private touchId: number | undefined;
  /** Once the browser scrolls, it cancels the pointer, and only touch events follow the finger. */
  private isCancelled = false;
  private hasEscaped = false;

  /** It must be created before the press reaches any control. */
  constructor(private readonly down: PointerEvent) {
    this.path = down.composedPath().filter(isElement);
    const pressed = this.path[0] as Element;
    this.page = documentOf(pressed);
    this.listening = listenerGroup(this.page);
    this.events = [down];
    this.pointer = [down.clientX, down.clientY];
    if (down.pointerType !== 'mouse' && members(pressed).hasPointerCapture?.(down.pointerId)) {
      members(pressed).releasePointerCapture(down.pointerId);
      this.capture = 'lifted';
    } else if (down.pointerType === 'touch') this.capture = 'implied';
    this.listen(pressed);
  }

  private listen(pressed: Element): void {
    const { down, page } = this;
    const options = { capture: true, passive: false, signal: this.listening.signal };
    const on = <Kind extends Event = PointerEvent>(
      type: string,
      listener: (event: Kind) => unknown,
      source: EventTarget = page,
    ): void => {
      const isOurs = (event: Event): boolean =>
        ((event as PointerEvent).pointerId ?? down.pointerId) === down.pointerId;
      members(source).addEventListener(type, (event) => isOurs(event) && listener(event as Kind), options);
    };
    const touchOf = (event: TouchEvent): Touch | undefined =>
      [...event.changedTouches].find(({ identifier }) => identifier === this.touchId);
    on('pointermove', (event) => this.onPointerMove(event));
    on('pointerup', ({ timeStamp }) => this.end(timeStamp));
    on('pointercancel', () => {
      this.isCancelled = true;
      if (this.phase.kind !== 'scrolling' || this.touchId === undefined) this.end();
    });
    on('lostpointercapture', () => (this.hasLostCapture = true));
    on('mousedown', (event) => this.events.push(event));
    on('dragstart', (event) => this.candidates.size > 0 && event.preventDefault());
    // The window's listener comes before those of a dialog, which would close.
    on<KeyboardEvent>('keydown', (event) => event.key === 'Escape' && this.onEscape(event), page.defaultView ?? page);
    // A long press would also open the browser's menu, or select a word.
    const isLongPress = (): boolean => [...this.candidates.keys()].some((each) => this.waitsForLongPress(each));
    for (const type of ['contextmenu', 'selectstart']) on(type, (event) => isLongPress() && event.preventDefault());
    // Touch events go to what was pressed, even after a render has removed it.
    on<TouchEvent>(
      'touchstart',
      (event) => {
        this.touchId ??= event.changedTouches[0]?.identifier;
        this.events.push(event);
        this.settleCapture();
      },
      pressed,
    );
    on<TouchEvent>(
      'touchmove',
      (event) => {
        const touch = this.isCancelled && touchOf(event);
        if (touch) this.move([touch.clientX, touch.clientY], event.timeStamp);
        if ((this.ownsPointer || this.phase.kind === 'claimed') && event.cancelable) event.preventDefault();
      },
      pressed,
    );
    on<TouchEvent>('touchend', (event) => touchOf(event) && this.end(event.timeStamp), pressed);
    on<TouchEvent>('touchcancel', (event) => touchOf(event) && this.end(), pressed);
  }

  /** Some browsers do not scroll for a pen. Those that do cancel its pointer. */
  private get scrollsByScript(): boolean {
    return this.down.pointerType === 'pen' && !this.isCancelled;
  }

  private get ownsPointer(): boolean {
    return this.phase.kind === 'dragging' || this.phase.kind === 'spent';
  }

  /** The elements from the pressed one up to the handle, without the handle. */
  private inside({ handle }: Candidate): Element[] {
    return this.path.slice(0, this.path.indexOf(handle));
  }

  /** Lets a draggable that the press has reached compete for the stroke, and catches it if it is in flight. */
  offer(candidate: Candidate): void {
    const { down, path } = this;
    const pressed = path[0] as Element;
    const { clientWidth, clientHeight } = members(pressed);
    // A bar is outside the client area, on the left in right-to-left text.
    const isOutside = down.offsetX < 0 || down.offsetX > clientWidth || down.offsetY > clientHeight;
    const isOnBar = down.pointerType !== 'touch' && isOutside && (scrollLength(pressed, 0) || scrollLength(pressed, 1));
    if (isOnBar || this.inside(candidate).some((each) => members(each).matches(FIELDS))) return;
    candidate.stroke = this;
    this.candidates.set(candidate, ElementMotion.of(candidate.element).pause());
    if (this.waitsForLongPress(candidate)) setTimeout(() => this.onLongPress(candidate), candidate.settings.longPress);
  }

  private waitsForLongPress({ settings }: Candidate): boolean {
    return Boolean(settings.longPress) && this.down.pointerType !== 'mouse';
  }

  private onLongPress(owner: Candidate): void {
    if (this.phase.kind !== 'pressed' || !this.candidates.has(owner) || this.isKeptByControl(owner)) return;
    this.dismiss((each) => each !== owner);
    this.startDrag(owner, new Map(), this.down.timeStamp);
  }

  /** Escape cancels a drag, and does nothing else. Nor does its repeat while the key stays down. */
  private onEscape(event: KeyboardEvent): void {
    const { phase } = this;
    if (phase.kind !== 'dragging' && !(this.hasEscaped && event.repeat)) return;
    this.hasEscaped = true;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (phase.kind === 'dragging') phase.owner.release(undefined, true);
  }

  private captor(): Element | undefined {
    return this.path.find((each) => members(each).hasPointerCapture?.(this.down.pointerId));
  }

  private settleCapture(): void {
    if (this.capture !== 'lifted') return;
    this.capture = this.captor() ? 'asked' : 'implied';
    if (this.capture === 'implied') this.captureBy(this.path[0] as Element);
  }

  private captureBy(element: Element): void {
    if (this.down.isTrusted && !this.isCancelled && members(element).isConnected)
      members(element).setPointerCapture(this.down.pointerId);
  }

  private isKeptByControl(candidate: Candidate): boolean {
    const [inside, captor] = [this.inside(candidate), this.captor()];
    const isCaptured = captor && inside.includes(captor) && (captor !== inside[0] || this.capture === 'asked');
    return isCaptured || (inside.length > 0 && this.events.some(({ defaultPrevented }) => defaultPrevented));
  }

  private onPointerMove(event: PointerEvent): void {
    const { phase, down } = this;
    // A release over an iframe sends us no event.
    if (down.isTrusted && event.buttons === 0 && down.pointerType === 'mouse') return void this.end();
    this.settleCapture();
    if (
      phase.kind === 'dragging' &&
      this.hasLostCapture &&
      !members(phase.owner.handle).hasPointerCapture(down.pointerId)
    ) {
      if (members(event.composedPath()[0] as Element).hasPointerCapture(down.pointerId)) return void this.end();
      // Moving an element in the DOM ends its capture.
      this.captureBy(phase.owner.handle);
    }
    this.hasLostCapture = false;
    this.move([event.clientX, event.clientY], event.timeStamp);
    if (phase.kind === 'pressed') this.events.push(event);
  }

  private move(pointer: Point, time: number): void {
    const { phase } = this;
    const distance = Math.hypot(...minus(pointer, this.pointer));
    if (phase.kind === 'pressed' && distance > this.decidingDistance()) this.chooseOwner(pointer);
    if (this.phase.kind === 'claimed' && distance > SLOP)
      this.startDrag(this.phase.owner, this.phase.contents, this.down.timeStamp);
    if (phase.kind === 'scrolling') this.watchScrolling(phase, pointer, time);
    if (this.phase.kind !== 'dragging') return;
    // The press has begun a selection.
    if (this.down.pointerType !== 'touch' && this.page.getSelection()?.isCollapsed === false)
      this.page.getSelection()?.removeAllRanges();
    this.phase.owner.move(pointer, time);
  }

  /** How far the pointer may move before the stroke needs an owner. A finger that rests for a long press may tremble. */
  private decidingDistance(): number {
    const isUrgent =
      this.down.pointerType !== 'mouse' && ![...this.candidates.keys()].every((each) => this.waitsForLongPress(each));
    return isUrgent ? Math.min(SLOP, FINGER_SLOP / (this.page.defaultView?.visualViewport?.scale ?? 1)) : SLOP;
  }

  /** The way from the last point to `pointer`, in a draggable's own axes. */
  private distanceFor({ element }: Candidate, pointer: Point): Point {
    return unproject(new Geometry().aroundPointer(element), minus(pointer, this.pointer));
  }

  /** The innermost draggable with the axis that the pointer has moved along takes the stroke. */
  private chooseOwner(pointer: Point): void {
    for (const owner of this.candidates.keys()) {
      if (this.isKeptByControl(owner)) break;
      const distance = this.distanceFor(owner, pointer);
      const index = Math.abs(distance[0]) > Math.abs(distance[1]) ? 0 : 1;
      const limits = owner.limits.get(index);
      if (!limits || this.waitsForLongPress(owner)) continue;
      // A mouse scrolls by its wheel.
      const scrollers = this.down.pointerType === 'mouse' ? [] : [...this.inside(owner), owner.handle];
      const contents = new Map(
        [...owner.limits.keys()].map((each) => [each, findContent(scrollers, each, distance[each])]),
      );
      const content = contents.get(index);
      this.dismiss((each) => each !== owner);
      if (content?.takes(limits, ElementMotion.of(owner.element).position()[index], distance[index])) {
        this.candidates.get(owner)?.();
        this.phase = { kind: 'scrolling', owner, index, content };
        this.pointer = pointer;
      } else this.phase = { kind: 'claimed', owner, contents };
      return;
    }
    this.end();
  }

  /** The draggable takes over when its content has reached its end. */
  private watchScrolling(
    { owner, index, content }: Extract<Phase, { kind: 'scrolling' }>,
    pointer: Point,
    time: number,
  ): void {
    const [limits, distance] = [owner.limits.get(index) as Limits, this.distanceFor(owner, pointer)[index]];
    const position = ElementMotion.of(owner.element).position()[index];
    content.catchUp();
    // The move that reached the end has been used for scrolling.
    this.pointer = pointer;
    if (content.takes(limits, position, distance)) {
      if (this.scrollsByScript) content.scrollBy(distance, time);
    } else if (distance && !isAtBound(limits, position, distance))
      this.startDrag(owner, new Map([[index, content]]), time);
  }

  private startDrag(owner: Candidate, contents: Contents, time: number): void {
    this.candidates.get(owner)?.();
    this.phase = { kind: 'dragging', owner };
    // Capturing at the press would take the click from a button inside.
    this.captureBy(owner.handle);
    owner.start(contents, this.pointer, time);
  }

  private dismiss(isOut: (candidate: Candidate) => boolean): void {
    for (const [candidate, resume] of this.candidates) {
      if (!isOut(candidate)) continue;
      if (this.phase.kind === 'pressed' || this.phase.kind === 'claimed') resume();
      candidate.stroke = undefined;
      this.candidates.delete(candidate);
    }
  }

  /** Takes a draggable out of the stroke, so that it gets no more moves. */
  withdraw(candidate: Candidate): void {
    this.dismiss((each) => each === candidate);
    if ('owner' in this.phase) this.phase = { kind: 'spent' };
  }

  private end(time?: number): void {
    const { phase } = this;
    this.listening.abort();
    this.dismiss(() => true);
    const hasScrolled = phase.kind === 'scrolling' && this.scrollsByScript;
    if ((this.ownsPointer || hasScrolled) && time !== undefined) swallowClick(this.page);
    if (hasScrolled) phase.content.fling(time ?? Infinity);
    if (phase.kind === 'dragging') phase.owner.release(time);
  }
}
