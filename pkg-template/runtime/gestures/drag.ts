// Turns a pointer's events into calls of `target` and `stop`.
import { refuseKey } from '../../generated/easing.js';
import { readOptions, wrongType } from '../../input/objects.js';
import { solve } from '../core/spring.js';
import type { Runtime } from '../core/subject.js';
import { documentOf, isElement, members, type StyledElement } from '../dom/elements.js';
import { launchHeld } from '../dom/launches.js';
import { computed } from '../dom/styles.js';
import { type Axis, follow, readAxis, restingPlace, type Sample, velocityOf, WINDOW_MS } from './fling.js';
import { matrixInside, parentOf, translationOf, unproject } from './geometry.js';
import { offsetOf, trackOf } from './tracks.js';

interface Draggable {
  runtime: Runtime;
  element: StyledElement;
  handle: StyledElement;
  spring: unknown;
  axes: Axis[];
  onRelease: ((goals: object) => void) | undefined;
}

/** In pixels. A press that slips no farther is a click. */
const SLOP = 8;
/** A browser may wait 300 ms for a second tap before it sends a click. */
const CLICK_WAIT_MS = 400;
const INSTANT = { duration: 0 };
/** A press in one of these is for selecting text or moving a thumb. */
const FIELDS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])';

const prevent = (event: Event): void => event.preventDefault();

/** jsdom takes no signal but its own. */
const listenerGroup = (page: Document): AbortController => new (page.defaultView ?? globalThis).AbortController();

function scrollsAlong(element: Element, { name, index }: Axis): boolean {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = members(element);
  return (
    (index ? scrollHeight > clientHeight : scrollWidth > clientWidth) &&
    /auto|scroll/.test(computed(element, `overflow-${name}`))
  );
}

/** A finger scrolls an inner scroller from anywhere in it. A mouse scrolls by a bar, which may be the handle's own. */
function belongsToInner({ handle, axes }: Draggable, event: PointerEvent): boolean {
  const path = event.composedPath();
  const inner = path.slice(0, path.indexOf(handle)).filter(isElement);
  const pressed = path[0] as Element;
  const { clientWidth, clientHeight } = members(pressed);
  // A bar is outside the client area, on the left in right-to-left text.
  const isOnBar = event.offsetX < 0 || event.offsetX > clientWidth || event.offsetY > clientHeight;
  const scrollers = event.pointerType === 'touch' ? inner : isOnBar ? [pressed] : [];
  return (
    inner.some((each) => members(each).matches(FIELDS)) ||
    scrollers.some((each) => axes.some((axis) => scrollsAlong(each, axis)))
  );
}

/** Follows one pointer until it lets go. Returns a function that ends that early. */
function hold(
  { runtime, element, handle, spring, axes, onRelease }: Draggable,
  down: PointerEvent,
  onEnd: () => void,
): () => void {
  const page = documentOf(element);
  const byName = <Value>(value: (axis: Axis, index: number) => Value): Record<string, Value> =>
    Object.fromEntries(axes.map((axis, index) => [axis.name, value(axis, index)]));
  const interrupted = byName(({ index }) => trackOf(runtime, element, 'translate', index)?.[0].asked.to);
  for (const { name } of axes) runtime.stop(element, name);
  launchHeld();
  const [shown, matrix] = [translationOf(element), matrixInside(parentOf(element))];
  // An offset of `flip` is in the computed value, and goes on by itself.
  const starts = axes.map(({ index }) => shown[index] - offsetOf(runtime, element, 'translate', index)[0]);
  const samples = starts.map((start): Sample[] => [[down.timeStamp, start]]);
  const positionOf = (index: number): number => samples[index]?.at(-1)?.[1] as number;
  let isDragging = false;

  const move = ({ clientX, clientY, timeStamp }: PointerEvent): void => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    const distance = unproject(matrix, [x, y]);
    axes.forEach((axis, index) => {
      const own = samples[index] as Sample[];
      own.push([timeStamp, follow(axis, starts[index] as number, distance[axis.index])]);
      while ((own[1] as Sample)[0] < timeStamp - WINDOW_MS) own.shift();
    });
    if (!isDragging && Math.hypot(x, y) > SLOP) {
      const along = Math.abs(distance[0]) > Math.abs(distance[1]) ? 0 : 1;
      if (!axes.some(({ index }) => index === along)) return void end();
      isDragging = true;
      // Capturing at the press would take the click from a button inside.
      if (down.isTrusted) members(handle).setPointerCapture(down.pointerId);
    }
    if (isDragging)
      runtime.target(
        element,
        INSTANT,
        byName((_, index) => positionOf(index)),
        undefined,
      );
  };

  /** Without a `releaseTime`, the pointer was taken away, which is no fling. */
  const end = (releaseTime = Infinity): void => {
    listening.abort();
    onEnd();
    if (!isDragging) return void runtime.target(element, spring, interrupted, undefined);
    const velocity = byName((_, index) => velocityOf(samples[index] as Sample[], releaseTime));
    const goals = byName((axis, index) => restingPlace(axis, positionOf(index), velocity[axis.name] as number));
    runtime.target(element, spring, goals, { velocity, bounds: byName(({ bounds }) => bounds) });
    if (releaseTime < Infinity) swallowClick(page);
    onRelease?.(goals);
  };

  const listening = listenerGroup(page);
  const on = (type: string, listener: (event: PointerEvent) => unknown): void => {
    const ifOurs = (event: Event): unknown =>
      ((event as PointerEvent).pointerId ?? down.pointerId) === down.pointerId && listener(event as PointerEvent);
    page.addEventListener(type, ifOurs, { capture: true, signal: listening.signal });
  };
  on('pointermove', move);
  on('pointerup', ({ timeStamp }) => end(timeStamp));
  on('pointercancel', () => end());
  // A touch is captured at first by what it pressed, which loses it to the handle.
  on('lostpointercapture', (event) => isDragging && !members(handle).hasPointerCapture(event.pointerId) && end());
  on('dragstart', prevent);
  on('selectstart', prevent);
  return () => end();
}

/** A drag may end in a click, which for a finger comes in a later task. A new press or a key shows that none is coming. */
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

export function dragWith(runtime: Runtime, element: unknown, spring: unknown, options: unknown): () => void {
  if (!isElement(element)) throw wrongType('element', 'an element', element);
  if (solve(spring).easing) throw wrongType('spring', 'a spring, as an easing takes no velocity', spring);
  const {
    x,
    y,
    handle = element,
    onRelease,
  } = readOptions('options', options, ['x', 'y', 'handle', 'onRelease'], refuseKey);
  const axes = [...(x ? [readAxis('x', 0, x)] : []), ...(y ? [readAxis('y', 1, y)] : [])];
  if (axes.length === 0) throw wrongType('options', 'an object with an axis, such as { y: true }', options);
  if (!isElement(handle)) throw wrongType('handle', 'an element', handle);
  if (onRelease !== undefined && typeof onRelease !== 'function') throw wrongType('onRelease', 'a function', onRelease);

  const draggable: Draggable = {
    runtime,
    element,
    handle,
    spring,
    axes,
    onRelease: onRelease as Draggable['onRelease'],
  };
  let letGo: (() => void) | undefined;
  const press = (given: Event): void => {
    const event = given as PointerEvent;
    if (!letGo && event.button === 0 && !belongsToInner(draggable, event))
      letGo = hold(draggable, event, () => (letGo = undefined));
  };
  const { style } = members(handle);
  const { touchAction } = style;
  // The browser keeps the other axis. Inside a scroller it keeps both, as this reaches no farther than that.
  style.touchAction = `${x ? (y ? '' : 'pan-y') : 'pan-x'} pinch-zoom`;
  members(handle).addEventListener('pointerdown', press);
  return () => {
    members(handle).removeEventListener('pointerdown', press);
    style.touchAction = touchAction;
    letGo?.();
  };
}
