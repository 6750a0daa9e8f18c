// Creates Web Animations, each from the time at which it was asked for.
import { documentOf, members } from './elements.js';
import type { Batch } from './launches.js';
import { timelineTime } from './timeline.js';

/** The arguments of `element.animate`, for one property. */
export interface Effect {
  keyframes: PropertyIndexedKeyframes;
  timing: KeyframeAnimationOptions;
}

/** An effect on an element, from a time on a page's timeline. */
export interface Start extends Effect {
  element: Element;
  page: Document;
  time: number;
}

export function startNow(element: Element, { keyframes, timing }: Effect): Start {
  const page = documentOf(element);
  return { keyframes, timing, element, page, time: timelineTime(page) };
}

/** The elements of a list mostly move alike, and a browser copies an effect much faster than it parses one. */
function create({ element, keyframes, timing, page }: Start, batch: Batch | undefined): Animation {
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

export function startAnimation(start: Start, batch: Batch | undefined): Animation {
  const [animation, { timeline }] = [create(start, batch), start.page];
  if (animation.timeline !== timeline) animation.timeline = timeline;
  animation.startTime = start.time;
  // This brings it up to date. Otherwise Chromium's next read of a style updates every animation, so a series of calls
  // would take quadratic time. After a batch, that one pass is the faster.
  if (!batch) animation.effect?.getComputedTiming();
  return animation;
}
