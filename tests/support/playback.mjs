import { springCurve } from 'springfit';
import { assertNear } from './assert.mjs';

/** Evenly through the motion, and at its turning points. */
export function progressesOf(spring, count = 120) {
  const turns = springCurve(spring).turningPoints.map(({ progress }) => progress);
  return [...Array.from({ length: count }, (_, index) => index / count), ...turns];
}

/** Runs in the page: the computed values of `property` as the element's one animation is moved to each progress. */
export function scrub(selector, property, progresses) {
  const element = document.querySelector(selector);
  const [animation] = element.getAnimations();
  animation.pause();
  const { duration } = animation.effect.getComputedTiming();
  return progresses.map((progress) => {
    animation.currentTime = progress * duration;
    return getComputedStyle(element).getPropertyValue(property);
  });
}

/** The box's one animation moves it 1,000 px, within tolerance of the spring's exact curve. */
export async function assertPlays(page, spring) {
  const { at, duration } = springCurve(spring);
  const progresses = progressesOf(spring);
  const values = await page.run(scrub, '#box', 'translate', progresses);
  // Engines print six digits, and keep time in whole microseconds.
  const allowed = 1000 * (spring?.tolerance ?? 0.002) + 0.03;
  assertNear(
    values.map((value) => parseFloat(value) || 0),
    progresses.map((progress) => 1000 * at(progress)),
    allowed,
    JSON.stringify(spring),
  );
  assertNear(await page.run(() => document.getAnimations()[0].effect.getComputedTiming().duration), duration, 0.01);
}

/** Runs in the page. */
export function startTransition() {
  const box = document.querySelector('#box');
  getComputedStyle(box).translate;
  box.style.translate = '1000px';
  box.getAnimations()[0].pause();
}
