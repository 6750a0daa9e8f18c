// Creates Web Animations, each from the time at which it was asked for.
import { members } from './elements.js';

/** What many animations that start together share: the last effect that was parsed for each property. */
export type Batch = Map<string, { key: string; page: Document; effect: KeyframeEffect }>;

/** The arguments of `element.animate`, for one property. */
export interface Effect {
  keyframes: PropertyIndexedKeyframes;
  timing: KeyframeAnimationOptions;
}

/** An effect on an element, from a time on a page's timeline. */
export interface TimedEffect extends Effect {
  element: Element;
  page: Document;
  time: number;
}

/** The elements of a list mostly move alike, and a browser copies an effect much faster than it parses one. */
export function createAnimation(
  { element, keyframes, timing, page }: Omit<TimedEffect, 'time'>,
  batch: Batch | undefined,
): Animation {
  const view = page.defaultView;
  // Sampled keyframes are long, and seldom alike.
  if (!batch || keyframes.offset || !view?.KeyframeEffect) return members(element).animate(keyframes, timing);
  const [[name = ''], key] = [Object.keys(keyframes), JSON.stringify([keyframes, timing])];
  const last = batch.get(name);
  if (last?.key === key && last.page === page) {
    const effect = new view.KeyframeEffect(last.effect);
    effect.target = element;
    return new view.Animation(effect, page.timeline);
  }
  const animation = members(element).animate(keyframes, timing);
  batch.set(name, { key, page, effect: animation.effect as KeyframeEffect });
  return animation;
}

export function startAnimation(start: TimedEffect, batch: Batch | undefined): Animation {
  const [animation, { timeline }] = [createAnimation(start, batch), start.page];
  if (animation.timeline !== timeline) animation.timeline = timeline;
  animation.startTime = start.time;
  // This brings it up to date. Otherwise Chromium's next read of a style updates every animation, so a series of calls
  // would take quadratic time. After a batch, that one pass is the faster.
  if (!batch) animation.effect?.getComputedTiming();
  return animation;
}
