// What the runtime needs from the DOM.
import { isObject, wrongType } from '../../input/objects.js';
import { now } from '../clock.js';
import type { Probe, Probing } from '../subject.js';

export type StyledElement = HTMLElement | SVGElement;

/** Firefox stops the timeline while a page is idle. Starting from there would skip the motion. */
const STALE_MS = 100;

/** It goes by its properties, as `instanceof` fails for an element of another frame. */
export function isElement(value: unknown): value is StyledElement {
  return isObject(value) && value.nodeType === 1 && isObject(value.style);
}

/** The elements of a selector, a NodeList or an array of them, or `undefined` for a single subject. */
export function listOf(subject: unknown): unknown[] | undefined {
  let list = subject;
  if (typeof subject === 'string') {
    try {
      list = document.querySelectorAll(subject);
    } catch {
      throw wrongType('subject', 'an element, an object, or in a page a valid selector', subject);
    }
  }
  const isCollection = isObject(list) && !isElement(list) && typeof list.item === 'function' && Symbol.iterator in list;
  if (!isCollection && !(Array.isArray(list) && (list.length === 0 || list.some(isElement)))) return undefined;
  const elements = [...(list as Iterable<unknown>)];
  for (const element of elements)
    if (!isElement(element)) throw wrongType('subject', 'a list of only elements', element);
  return elements;
}

/** A DOM without `CSS`, such as jsdom, is taken at the user's word. */
export function supports(name: string, value: string): boolean {
  return globalThis.CSS?.supports?.(name, value) ?? true;
}

/** Whether an animation of it would ever finish. */
export function canAnimate(element: Element): boolean {
  return element.ownerDocument.defaultView?.closed === false && typeof element.animate === 'function';
}

/** Empty for an element outside a document. */
export function computed(element: Element, name: string): string {
  return element.ownerDocument.defaultView?.getComputedStyle(element).getPropertyValue(name).trim() ?? '';
}

/** What the element has for a property now. Empty if it cannot tell. */
export function currentStyle(element: StyledElement, name: string): string {
  const inline = element.style.getPropertyValue(name);
  // A computed transform is a matrix, which has lost its functions and whole turns.
  if (name === 'transform' && inline) return inline;
  // For these two, getComputedStyle would force a layout.
  const typed = /^trans(late|form)$/.test(name) && element.computedStyleMap?.().get(name);
  return (typed ? `${typed}` : computed(element, name)) || inline;
}

const perTask = new WeakMap<object, { task: number; frame: unknown; values: Map<string, unknown> }>();

/** What `find` gives, asked once in each task and frame for each document. */
export function oncePerTask<Value>({ ownerDocument }: Element, key: string, find: () => Value): Value {
  const [task, frame] = [now(), ownerDocument.timeline?.currentTime];
  let memo = perTask.get(ownerDocument);
  if (memo?.task !== task || memo.frame !== frame) {
    memo = { task, frame, values: new Map() };
    perTask.set(ownerDocument, memo);
  }
  if (!memo.values.has(key)) memo.values.set(key, find());
  return memo.values.get(key) as Value;
}

const latestTimes = new WeakMap<object, number>();

/**
 * The moment on the element's timeline, in milliseconds, at which this task reads old motions and starts new ones. An
 * animation left to itself waits a frame to start, so an element retargeted in every frame would never move.
 */
export function timelineTime(element: Element): number {
  return oncePerTask(element, '', () => {
    const { ownerDocument } = element;
    const frame = Number(ownerDocument.timeline?.currentTime);
    const real = ownerDocument.defaultView?.performance.now() ?? 0;
    const time = Math.max(real <= frame + STALE_MS ? frame : real, latestTimes.get(ownerDocument) ?? 0);
    latestTimes.set(ownerDocument, time);
    return time;
  });
}

type Write = [element: Element, write: () => void];

let heldWrites: Write[] | undefined;

/** Writing a final value can start a CSS transition from the old one, which would replay the motion. */
function writeAll(writes: Write[]): void {
  const watched = writes.flatMap(([element]) =>
    canAnimate(element) && !/^(0s)?$/.test(computed(element, 'transition-duration')) ? element : [],
  );
  const before = new Set(watched.flatMap((element) => element.getAnimations()));
  for (const [, write] of writes) write();
  for (const animation of watched.flatMap((element) => element.getAnimations())) {
    if (!before.has(animation) && 'transitionProperty' in animation) animation.cancel();
  }
}

export function withoutTransitions(element: Element, write: () => void): void {
  if (heldWrites) heldWrites.push([element, write]);
  else writeAll([[element, write]]);
}

/** Holds back what `work` writes until it ends. A read after each write would recalculate the style each time. */
export function writingTogether<Result>(work: () => Result): Result {
  const [outer, writes]: [Write[] | undefined, Write[]] = [heldWrites, []];
  heldWrites = writes;
  try {
    return work();
  } finally {
    heldWrites = outer;
    writeAll(writes);
  }
}

/** An animation shows what a value comes to without touching the inline style or starting a transition. */
function answer(probes: Probe[]): string[] {
  const animations = probes.map(({ element, key, value }) =>
    element.animate({ [key]: [value, value] }, { duration: 1, fill: 'both' }),
  );
  const answers = probes.map(({ element, name }) => computed(element, name));
  for (const animation of animations) animation.cancel();
  return answers;
}

/** Runs all the work in step, so that each round of questions costs one layout however long the list is. */
export function answerProbes<Result>(work: Probing<Result>[]): Result[] {
  const steps = work.map((each) => each.next());
  for (;;) {
    const waiting = steps.flatMap((step, index) => (step.done ? [] : index));
    if (waiting.length === 0) return steps.map((step) => step.value as Result);
    answer(waiting.map((index) => steps[index]?.value as Probe)).forEach((text, place) => {
      const index = waiting[place] as number;
      steps[index] = (work[index] as Probing<Result>).next(text);
    });
  }
}
