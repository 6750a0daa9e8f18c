// Follows the CSS transitions that start, and has each one that interrupts another play the sum of the two.
import { animationsOf, isWebKit, type Playing, propertiesOf, readAtEnds } from './effects.js';
import { createMemo } from './memo.js';
import { type Playback, planPlayback } from './playback.js';
import { type AddedStep, addStep, createStep, type Sum } from './sum.js';
import { readTransitionTiming, type SpringTiming } from './timing.js';

type Transition = Playing<CSSTransition>;

/** The latest transition of one property. Times are on its timeline. */
interface Followed {
  animation: Transition;
  sum: Sum;
  /** Infinite until the browser has started it. */
  startTime: number;
  /** When the browser cancelled it, and the frame in which the event came. */
  cancelTime?: number;
  cancelFrame?: number;
  /** How far it had got by then. If a script paused it, that is less than the time since its start. */
  elapsed?: number;
}

interface Plan extends Playback {
  sum: Sum;
  /** Whether the transition's own two keyframes will do. */
  keepsEnds: boolean;
}

/** By element, then by pseudo-element and property. All calls share this, so that no transition is changed twice. */
const followed = new WeakMap<object, Record<string, Followed | undefined>>();

export function onTransitionCancel({ target, pseudoElement, propertyName, elapsedTime }: TransitionEvent): void {
  const own = followed.get(target as object)?.[(pseudoElement || null) + propertyName];
  // The event counts from the end of the delay. A sum has its delay inside its duration.
  if (own?.cancelFrame && elapsedTime) own.elapsed ??= elapsedTime * 1000 + (own.sum.earlier ? 0 : own.sum.delay);
}

/** The listeners are made here, where they cannot keep the previous transition alive. */
function watch(own: Followed): Followed {
  const { animation } = own;
  if (own.startTime === Infinity)
    animation.ready.then(() => (own.startTime = Number(animation.startTime ?? Infinity)), Boolean);
  animation.addEventListener('cancel', ({ timelineTime }) => {
    own.cancelFrame = Number(animation.timeline.currentTime);
    own.cancelTime = Number(timelineTime ?? own.cancelFrame);
  });
  return own;
}

/** The key of its property in a keyframe, and its two ends. */
function readEnds({ effect, transitionProperty }: Transition): [key: string, from: string, to: string] {
  const keyframes = effect.getKeyframes();
  const [key = ''] = propertiesOf(keyframes[0]);
  const [from, to] = keyframes.map((keyframe) => `${keyframe[key]}`) as [string, string];
  // For a grid's tracks, Chromium gives their current pixels as both ends.
  if (!key.startsWith('grid') || from !== to) return [key, from, to];
  return [key, ...readAtEnds(effect, () => `${effect.target.computedStyleMap().get(transitionProperty)}`)];
}

/** Whether the browser starts the new transition where the old one was. If not, a script has set the value in between. */
function startsWhereOldWas({ columns, parsed }: AddedStep): boolean {
  if (!parsed) return true;
  return columns.every(({ target, startOffset, range, oldValueAt }) => {
    const [start, lowest, highest] = [target + startOffset, Math.min(...range), Math.max(...range)];
    // The browser clamps an overshoot at whole numbers such as 0, 1 and 255.
    const clamp = (number: number): number => (start % 1 ? number : Math.min(Math.max(number, lowest), highest));
    // Firefox may start from a few frames farther along.
    const gaps = [-1, 0, 1, 2, 3].map((frames) => clamp(oldValueAt(17 * frames)) - clamp(start));
    const slack = (highest - lowest) / 100 + 1e-4;
    return Math.min(...gaps) <= slack && Math.max(...gaps) >= -slack;
  });
}

/** `undefined` if the interruption is left to the browser. */
function planInterruption(old: Sum, elapsed: number, step: Sum, property: string): Plan | undefined {
  const added = addStep(old, elapsed, step, property);
  // From the old target itself, the browser has seen no interruption: the element was hidden or moved.
  if (!added || (added.parsed && step.from === old.to && elapsed > old.delay) || !startsWhereOldWas(added)) return;
  const playback = planPlayback(added, step.from, added.sum.end, isWebKit());
  return playback && { ...playback, sum: added.sum, keepsEnds: !!playback.easing && (isWebKit() || !!added.parsed) };
}

/** It reads everything before it writes anything, so that many elements cost one recalculation of style. */
export function followTransitions(elements: Set<Element>): void {
  const writes: (() => void)[] = [];
  const once = createMemo();

  const follow = (animation: Transition, old: Followed | undefined, timing: SpringTiming): Followed => {
    const { effect, transitionProperty: property } = animation;
    const [[key, from, to], now] = [readEnds(animation), Number(animation.timeline.currentTime)];
    const step = once([timing, from, to], () => createStep(timing, from, to));
    const time = old?.cancelTime ?? now;
    // One that was cancelled in an earlier frame had no successor: its element was hidden or moved, or was at its goal.
    const isInterrupted = old?.animation.playState === 'idle' && (old.cancelFrame ?? now) === now;
    const elapsed = isInterrupted ? (old.elapsed ?? time - old.startTime) : 0;
    const plan =
      old && elapsed > 0 && once([step, old.sum, elapsed], () => planInterruption(old.sum, elapsed, step, property));
    if (!plan) {
      // The browser shortens a reversal, which would turn one spring into another.
      const { duration, delay } = timing;
      if (Number(effect.getTiming().duration) < duration - 1)
        writes.push(() => effect.updateTiming({ duration, delay }));
      return watch({ animation, sum: step, startTime: Infinity });
    }
    const { sum, values, offsets, easing = 'linear', keepsEnds } = plan;
    writes.push(() => {
      if (!keepsEnds) effect.setKeyframes({ [key]: values, offset: offsets });
      effect.updateTiming({ duration: sum.end, delay: 0, easing });
      animation.startTime = time;
    });
    return watch({ animation, sum, startTime: time });
  };

  for (const animation of animationsOf<CSSTransition>(elements)) {
    const { effect, transitionProperty: property } = animation;
    const [own = {}, key] = [followed.get(effect.target), effect.pseudoElement + property];
    if (!property || own[key]?.animation === animation) continue;
    const style = getComputedStyle(effect.target, effect.pseudoElement);
    const lists = [
      style.transitionProperty,
      style.transitionTimingFunction,
      style.transitionDuration,
      style.transitionDelay,
    ];
    const timing = once([property, ...lists, style.writingMode, style.direction], () =>
      readTransitionTiming(style, property),
    );
    own[key] = timing && follow(animation, own[key], timing);
    followed.set(effect.target, own);
  }
  for (const write of writes) write();
}
