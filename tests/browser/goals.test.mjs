// Keyframes through several goals, played against numerical integration and against the sum of exact curves.
import { test } from 'node:test';
import { oklab } from 'culori';
import { springCurve, springKeyframes, springKeyframesCss, springSmil } from 'springfit';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { integrate } from '../support/oracle.mjs';
import { scrub } from '../support/playback.mjs';

const PROGRESSES = Array.from({ length: 301 }, (_, index) => index / 300);
const numbers = (text) => text.match(/-?[\d.]+(e-?\d+)?/g).map(Number);

/** A spring that is given each goal in turn. */
const integrated = (spring, [from, ...goals], times, time) =>
  goals.reduce(
    (state, goal, index) => {
      const span = Math.min(time, times[index + 1] ?? time) - times[index];
      return span > 0 ? integrate(state, goal, spring, span / 1000) : state;
    },
    [from, 0],
  )[0];

function summed(spring, values, times, time) {
  const { at, duration } = springCurve(spring);
  const level = (start) => at(Math.min(1, Math.max(0, time - start) / duration));
  return times.reduce((sum, start, index) => sum + (values[index + 1] - values[index]) * level(start), values[0]);
}

const MOTIONS = [
  [{ frequency: 3, dampingRatio: 0.3 }, integrated, [0, 80, 160]],
  [{ frequency: 2, dampingRatio: 1.5 }, integrated, [50, 50, 2000]],
  [{ overshoot: 1.5, elasticity: 2 }, summed, [0, 120, 700]],
  [{ overshoot: 1.1, elasticity: 1, peakTime: 100 }, summed, [0, 30, 60]],
  [{ preset: 'jelly', clamp: true }, summed, [0, 40, 300]],
];
// The property, its numbers, how one is written and read, and its range.
const CASES = [
  ['margin-left', [0, 120, -120, 0], (n) => `${n}px`, (text) => numbers(text)[0]],
  ['width', [300, 0, 200, 0], (n) => `${n}px`, (text) => numbers(text)[0], 0],
  ['opacity', [1, 0, 1, 0.5], (n) => n, Number, 0, 1],
  [
    'filter',
    [0, 20, 0, 5],
    (n) => (n ? `blur(${n}px)` : 'none'),
    (text) => (text === 'none' ? 0 : numbers(text)[0]),
    0,
  ],
  ['color', [0.3, 0.7, 0.4, 0.6], (n) => `oklab(${n} 0.05 0)`, (text) => oklab(text).l, 0, 1],
];
const largestStep = (values) => Math.max(...values.slice(1).map((value, index) => Math.abs(value - values[index])));

inEachBrowser('several goals', (page) => {
  for (const [property, values, write, read, low = -Infinity, high = Infinity] of CASES) {
    test(`${property} keeps to the tolerance, from element.animate and from @keyframes`, async () => {
      const [from, ...goals] = values.map((value) => ({ [property]: write(value) }));
      for (const [spring, oracle, times] of MOTIONS) {
        const planned = springKeyframes(from, goals, spring, { times });
        const { duration } = planned.options;
        const exact = PROGRESSES.map((at) =>
          Math.min(high, Math.max(low, oracle(spring, values, times, at * duration))),
        );
        const check = async () =>
          assertNear(
            (await page.run(scrub, '#box', property, PROGRESSES)).map(read),
            exact,
            0.0021 * largestStep(values),
            JSON.stringify(spring),
          );
        const rule = springKeyframesCss('go', from, goals, spring, { times });
        await page.open(`<style>${rule}</style><div id="box" style="animation: go ${duration}ms both paused">x</div>`);
        await check();
        await page.run(({ keyframes, options }) => {
          box.style.animation = '';
          box.animate(keyframes, options).pause();
        }, planned);
        await check();
      }
    });
  }

  test('SMIL keeps to the tolerance, and a radius is never negative', async () => {
    const values = [100, 0, 200, 100];
    for (const [spring, oracle, times] of MOTIONS) {
      const [from, ...goals] = values.map((r) => ({ r }));
      const attributes = springSmil(from, goals, spring, { times });
      const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
      // Firefox's SMIL clock ticks in whole milliseconds.
      const moments = PROGRESSES.map((at) => Math.floor(at * parseFloat(attributes.dur)));
      await page.open(`<svg id="picture"><circle id="dot" r="1"><animate ${written.join(' ')}/></circle></svg>`);
      const radii = await page.run(async (moments) => {
        await new Promise(requestAnimationFrame);
        picture.pauseAnimations();
        return moments.map((time) => {
          picture.setCurrentTime(time / 1000 + 1e-6);
          return dot.r.animVal.value;
        });
      }, moments);
      const exact = moments.map((time) => Math.max(0, oracle(spring, values, times, time)));
      assertNear(radii, exact, 0.0021 * 200, JSON.stringify(spring));
    }
  });
});
