// Follows the CSS animations that start, and has each one that replaces another play the sum of the two.
//
// `animationstart` comes a frame after the new animation has been painted. So while an animation plays, we look in each
// frame, and after each change to the DOM, whether it has been cancelled.

import { readLinear } from '../linear.js';
import { animationsOf, isWebKit, type Playing, propertiesOf, readAtEnds } from './effects.js';
import { createMemo, type Memo } from './memo.js';
import { planPlayback } from './playback.js';
import { type AddedStep, addStep, createStep, type Sum } from './sum.js';
import { itemAt, itemsOf, readSpringStops } from './timing.js';

type CssAnimation = Playing<CSSAnimation>;
/** By the key of a property in a keyframe. */
type Sums = Record<string, Sum>;

/** A followed animation, as it was when we last looked. The browser forgets its times when it cancels it. */
interface Followed {
  sums: Sums;
  startTime: number | null;
  currentTime: number;
}

/** What each animation plays, or `undefined` if it is left alone. All calls share this, so that none is changed twice. */
const known = new WeakMap<CssAnimation, Sums | undefined>();

const isCustom = (key: string): boolean => key.startsWith('--');

const styleOf = ({ effect }: CssAnimation): CSSStyleDeclaration =>
  getComputedStyle(effect.target, effect.pseudoElement);

/** A typed value keeps the functions of a transform, and `auto`. Pseudo-elements and Firefox have none. */
function computedValue({ effect }: CssAnimation, key: string, element = effect.target): string {
  const name = isCustom(key) ? key : key.replace(/[A-Z]/g, '-$&').toLowerCase();
  const typed = !effect.pseudoElement && element.computedStyleMap?.().get(name);
  return `${typed || getComputedStyle(element, effect.pseudoElement).getPropertyValue(name)}`;
}

/** Its keyframes, with each var() filled in. It gives none if they move a custom property, which new ones would drop. */
function readKeyframes(animation: CssAnimation): Keyframe[] {
  const { effect } = animation;
  const keyframes: Keyframe[] = effect.getKeyframes();
  // Chromium lists custom properties only in a copy.
  if (!isWebKit())
    return new KeyframeEffect(effect).getKeyframes().flatMap(propertiesOf).some(isCustom) ? [] : keyframes;
  // WebKit never lists them, and for a value with a var() it may give the element's own. So we look at what it shows.
  const custom = [...styleOf(animation)].filter(isCustom);
  const [atStart, atEnd] = readAtEnds(effect, (level) => {
    for (const keyframe of keyframes.filter(({ offset }) => offset === level))
      for (const key of propertiesOf(keyframe)) keyframe[key] = computedValue(animation, key);
    return `${custom.map((name) => computedValue(animation, name))}`;
  });
  return atStart === atEnd ? keyframes : [];
}

/** A step for each property. `undefined` unless it plays a spring once, forwards, between two keyframes, and in time. */
function readSteps(animation: CssAnimation, once: Memo): Sums | undefined {
  const { effect, timeline, animationName } = animation;
  const { iterations, direction, delay = 0, duration } = effect.getTiming();
  // Under reduced motion the duration is all but 0.
  if (iterations !== 1 || direction !== 'normal' || timeline !== document.timeline || !(Number(duration) >= 1)) return;
  // The effect's own easing is no substitute, as WebKit rounds that.
  const style = styleOf(animation);
  const easing = itemAt(style.animationTimingFunction, itemsOf(style.animationName).lastIndexOf(animationName));
  const stops = once([easing], () => readSpringStops(easing));
  if (!stops || /add|acc/.test(style.animationComposition)) return;
  const keyframes = readKeyframes(animation);
  return once([stops, delay, duration, JSON.stringify(keyframes)], () => {
    const steps: Sums = {};
    for (const key of keyframes.flatMap(propertiesOf)) {
      const [first, last, more] = keyframes.filter((keyframe) => key in keyframe);
      if (first?.offset !== 0 || last?.offset !== 1 || more || /add|acc/.test(`${first.composite}${last.composite}`))
        return;
      // The first keyframe may have an easing of its own.
      const own = readLinear(`${first.easing}`);
      if (stops.some(({ value }, index) => !(Math.abs(value - Number(own[index]?.value)) < 0.006))) return;
      steps[key] = createStep({ stops, delay, duration: Number(duration) }, `${first[key]}`, `${last[key]}`);
    }
    return keyframes[0] && steps;
  });
}

interface Plan {
  sums: Sums;
  keyframes: Keyframe[];
  duration: number;
}

/** `unanimated` has the values that the element would have with no animation. `undefined` if it is left to the browser. */
function planReplacement(
  old: Sums,
  elapsed: number,
  steps: Sums,
  unanimated: Record<string, string>,
): Plan | undefined {
  const [timing] = Object.values(steps) as [Sum];
  const additions: [key: string, from: string, added: AddedStep][] = [];
  for (const key of Object.keys({ ...old, ...steps })) {
    // A property that only one of the two moves is at its own value in the other.
    const resting = unanimated[key] as string;
    const earlier = old[key] ?? createStep({ ...timing, delay: 0, duration: elapsed + 1 }, resting, resting);
    const step = createStep(steps[key] ?? timing, earlier.to, steps[key]?.to ?? resting);
    // A clamped property may have arrived before the others.
    const added = addStep({ ...earlier, end: Math.max(earlier.end, elapsed + 1) }, elapsed, step, key);
    if (!added) return;
    additions.push([key, step.from, added]);
  }
  const plan: Plan = { sums: {}, keyframes: [], duration: Math.max(...additions.map(([, , { sum }]) => sum.end)) };
  for (const [key, from, added] of additions) {
    const playback = planPlayback(added, from, plan.duration);
    if (!playback) return;
    const { values, offsets, easing } = playback;
    plan.sums[key] = added.sum;
    // With no keyframe at the very end, a fill follows later changes of the element's own value, as it did before.
    const scale = added.sum.to === unanimated[key] ? 0.99999 : 1;
    offsets.forEach(
      (offset, index) => void plan.keyframes.push({ offset: offset * scale, easing, [key]: values[index] }),
    );
  }
  plan.keyframes.sort((a, b) => Number(a.offset) - Number(b.offset));
  return plan;
}

interface Replacement {
  old: Followed;
  next: CssAnimation;
  element: Element;
  steps: Sums;
}

/** It reads everything before it writes anything, so that many elements cost few recalculations of style. */
function playSums(replacements: Replacement[], once: Memo): void {
  const now = Number(document.timeline.currentTime);
  // Taking an effect from its element shows the values under it.
  for (const { next } of replacements) (next.effect as KeyframeEffect).target = null;
  const plans = replacements.map(({ old: { sums, startTime, currentTime }, next, element, steps }) => {
    const keys = Object.keys({ ...sums, ...steps });
    const unanimated = Object.fromEntries(keys.map((key) => [key, computedValue(next, key, element)]));
    const elapsed = startTime === null ? currentTime : now - startTime;
    return once([sums, steps, elapsed, JSON.stringify(unanimated)], () =>
      planReplacement(sums, elapsed, steps, unanimated),
    );
  });
  replacements.forEach(({ next, element }, index) => {
    const [{ effect }, plan] = [next, plans[index]];
    effect.target = element;
    if (!plan) return;
    effect.setKeyframes(plan.keyframes);
    effect.updateTiming({ duration: plan.duration, delay: 0 });
    if (next.playState === 'running') next.startTime = now;
    known.set(next, plan.sums);
  });
}

export interface AnimationFollower {
  /** Starts to follow the animations of these elements. */
  follow(elements: Set<Element>): void;
  stop(): void;
}

export function createAnimationFollower(root: Node, only: string): AnimationFollower {
  const followed = new Map<CssAnimation, Followed>();
  let changes: MutationObserver | undefined;
  let isFrameRequested = false;

  function stop(): void {
    followed.clear();
    changes?.disconnect();
  }

  function update(elements: Set<Element>, isFrame?: boolean): void {
    const cancelled = new Map<Element, [CssAnimation, Followed][]>();
    for (const entry of followed) {
      const { target } = entry[0].effect;
      if (entry[0].playState !== 'idle' || !target.matches(only)) continue;
      cancelled.set(target, [...(cancelled.get(target) ?? []), entry]);
      elements.add(target);
    }

    const once = createMemo();
    const replacements: Replacement[] = [];
    const animations = animationsOf<CSSAnimation>(elements).filter(({ animationName }) => animationName);
    for (const next of animations.filter((each) => !known.has(each))) {
      const steps = readSteps(next, once);
      known.set(next, steps);
      // An animation with the same goals is a replay, which must start again.
      const old = cancelled
        .get(next.effect.target)
        ?.find(
          ([{ effect }, { sums }]) =>
            effect.pseudoElement === next.effect.pseudoElement &&
            Object.keys(sums).some((key) => steps?.[key] && steps[key].to !== sums[key]?.to),
        );
      if (!old || !steps) continue;
      replacements.push({ old: old[1], next, element: next.effect.target, steps });
      followed.delete(old[0]);
    }
    playSums(replacements, once);

    let isRunning = false;
    for (const animation of new Set([...followed.keys(), ...animations])) {
      const [{ playState, startTime, currentTime }, sums] = [animation, known.get(animation)];
      // Until the frame, a later change may yet replace one that was cancelled.
      if (playState === 'idle' && !isFrame) isRunning = true;
      else if (!sums || /idle|finished/.test(playState) || animation.playbackRate !== 1) followed.delete(animation);
      else followed.set(animation, { sums, startTime: startTime as number | null, currentTime: Number(currentTime) });
      isRunning ||= !!sums && playState === 'running';
    }
    if (followed.size === 0) return void stop();
    changes ??= new MutationObserver(() => update(new Set()));
    changes.observe(root, { subtree: true, attributes: true, childList: true });
    if (!isRunning || isFrameRequested) return;
    isFrameRequested = true;
    requestAnimationFrame(() => {
      isFrameRequested = false;
      update(new Set(), true);
    });
  }
  return { follow: update, stop };
}
