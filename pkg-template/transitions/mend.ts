// Follows the transitions that start, and has each one that interrupts another play the sum of the two.
import { addStep, type Sum } from './sum.js';
import { readTiming, type StepTiming } from './timing.js';

type Transition = CSSTransition & { effect: KeyframeEffect; timeline: AnimationTimeline };

/** The latest transition of one property. Times are on its timeline. */
interface Followed {
  animation: Transition;
  sum: Sum;
  /** Infinite until the browser has started it. */
  start: number;
  /** When the browser cancelled it, and the frame in which it said so. */
  cancelled?: number;
  heard?: number;
  /** How far it had got by then, which differs from the time since its start if a script paused it. */
  elapsed?: number;
}

/** By pseudo-element and property. All calls share these, so that two never change one transition twice. */
const followed = new WeakMap<object, Record<string, Followed | undefined>>();

export function hearCancel({ target, pseudoElement, propertyName, elapsedTime }: TransitionEvent): void {
  const own = followed.get(target as object)?.[(pseudoElement || null) + propertyName];
  // The event counts from the end of the delay, which a sum has inside it.
  if (own?.heard && elapsedTime) own.elapsed ??= elapsedTime * 1000 + (own.sum.earlier ? 0 : own.sum.delay);
}

/** Its listeners are made here, where they cannot keep the transition before it alive. */
function watch(own: Followed): Followed {
  const { animation } = own;
  if (own.start === Infinity)
    animation.ready.then(() => (own.start = Number(animation.startTime ?? Infinity)), Boolean);
  animation.addEventListener('cancel', ({ timelineTime }) => {
    own.heard = Number(animation.timeline.currentTime);
    own.cancelled = Number(timelineTime ?? own.heard);
  });
  return own;
}

/** The key of its property in a keyframe, and its two ends. */
function readEnds({ effect, transitionProperty }: Transition): [key: string, from: string, to: string] {
  const keyframes = effect.getKeyframes();
  // The one key that is not about timing is the property.
  const key = Object.keys(keyframes[0] ?? {}).find((name) => !/^(offset|easing|comp.*(site|Offset))$/.test(name)) ?? '';
  let ends = keyframes.map((keyframe) => `${keyframe[key]}`);
  // For a grid's tracks, Chromium gives the pixels that they now have as both ends. An easing can show it each in turn.
  if (key.startsWith('grid') && ends[0] === ends[1]) {
    const { easing } = effect.getTiming();
    ends = [0, 1].map((level) => {
      effect.updateTiming({ easing: `linear(${level},${level})` });
      return `${effect.target?.computedStyleMap().get(transitionProperty)}`;
    });
    effect.updateTiming({ easing });
  }
  return [key, ...(ends as [string, string])];
}

/** The elements of a list mostly ask the same. This remembers an answer by the items of its question, in a tree of maps. */
function createMemo(): <Answer>(question: unknown[], find: () => Answer) => Answer {
  const root = new Map();
  return (question, find) => {
    let node = root;
    for (const item of question) node = node.get(item) ?? node.set(item, new Map()).get(item);
    return (node.has(root) ? node : node.set(root, find())).get(root);
  };
}

/** It reads everything before it writes anything, so that many elements cost one recalculation of style. */
export function mend(elements: Set<Element>): void {
  const writes: (() => void)[] = [];
  const once = createMemo();

  const follow = (animation: Transition, old: Followed | undefined, timing: StepTiming): Followed => {
    const { effect, transitionProperty: property } = animation;
    const [[key, from, to], now] = [readEnds(animation), Number(animation.timeline.currentTime)];
    const step = once([timing, from, to], (): Sum => ({ ...timing, from, to, values: [from, to] }));
    const time = old?.cancelled ?? now;
    // One that was cancelled in an earlier frame had no successor: its element was hidden or moved, or was at its goal.
    const elapsed =
      old?.animation.playState === 'idle' && (old.heard ?? now) === now ? (old.elapsed ?? time - old.start) : 0;
    const playback =
      old && elapsed > 0
        ? once([step, old.sum, elapsed], () => addStep(old.sum, elapsed, step, property, key))
        : undefined;
    if (playback) {
      writes.push(() => {
        if (playback.keyframes) effect.setKeyframes(playback.keyframes as PropertyIndexedKeyframes);
        effect.updateTiming(playback.timing);
        animation.startTime = time;
      });
    } else {
      // The browser shortens a reversal, which for a spring is another spring.
      const { duration, delay } = timing;
      if (Number(effect.getTiming().duration) < duration - 1)
        writes.push(() => effect.updateTiming({ duration, delay }));
    }
    return watch({ animation, sum: playback?.sum ?? step, start: playback ? time : Infinity });
  };

  // In Chromium, asking one element for its animations takes as long as asking the whole tree.
  for (const tree of new Set([...elements].map((element) => element.getRootNode() as Partial<Document>))) {
    for (const animation of (tree.getAnimations?.() ?? []) as Transition[]) {
      const { effect, transitionProperty: property } = animation;
      const element = effect.target as Element;
      if (!property || !elements.has(element)) continue;
      const [own = {}, key] = [followed.get(element), effect.pseudoElement + property];
      if (own[key]?.animation === animation) continue;
      const style = getComputedStyle(element, effect.pseudoElement);
      const lists = [
        style.transitionProperty,
        style.transitionTimingFunction,
        style.transitionDuration,
        style.transitionDelay,
      ];
      const timing = once([property, ...lists, style.writingMode, style.direction], () => readTiming(style, property));
      own[key] = timing && follow(animation, own[key], timing);
      followed.set(element, own);
    }
  }
  for (const write of writes) write();
}
