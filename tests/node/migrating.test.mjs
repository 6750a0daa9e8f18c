// Plays each row of docs/migrating.md in the library that it is about, and here.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { config, SpringValue } from '@react-spring/web';
import { spring as animeSpring } from 'animejs';
import { spring as motionSpring } from 'motion';
import { exponentialSmoothing, nearestSpring, springCurve } from 'springfit';
import { spring as svelteSpring } from 'svelte/motion';
import { raf as svelteClock } from '../../node_modules/svelte/src/internal/client/timing.js';
import { assertNear } from '../support/assert.mjs';
import { sectionsOf } from '../support/manual.mjs';

const TRAVEL = 200;
const FRAME = 1000 / 60;
const TIMES = Array.from({ length: 60 }, (_, frame) => (frame + 1) * FRAME);

/** Each gives the share of the travel at each of TIMES. */
const PLAYERS = {
  Motion(options) {
    // `animate` takes the seconds of the manual, and hands this milliseconds.
    const duration = options.duration && options.duration * 1000;
    const generator = motionSpring({ keyframes: [0, TRAVEL], ...options, ...(duration && { duration }) });
    return TIMES.map((time) => generator.next(time).value / TRAVEL);
  },
  'react-spring'(options) {
    const value = new SpringValue(0);
    value.start(TRAVEL, { config: options });
    // It integrates in whole milliseconds.
    const shares = TIMES.map((time) => {
      value.advance(Math.round(time) - Math.round(time - FRAME));
      return value.get() / TRAVEL;
    });
    value.stop();
    return shares;
  },
  'anime.js'(options) {
    const { ease, settlingDuration } = animeSpring(options);
    return TIMES.map((time) => ease(Math.min(1, time / settlingDuration)));
  },
  Svelte(options) {
    let [now, nextFrame, value] = [0, undefined, 0];
    Object.assign(svelteClock, { now: () => now, tick: (callback) => (nextFrame = callback) });
    svelteClock.tasks.clear();
    const store = svelteSpring(0, options);
    store.subscribe((latest) => (value = latest));
    store.set(TRAVEL);
    return TIMES.map((time) => {
      now = time;
      nextFrame(time);
      return value / TRAVEL;
    });
  },
};

function largestGap(shares, spring, lead = 0) {
  const { at, duration } = springCurve(spring);
  return Math.max(...TIMES.map((time, index) => Math.abs(shares[index] - at((time + lead) / duration))));
}

const sections = sectionsOf('docs/migrating.md');
for (const [library, play] of Object.entries(PLAYERS)) {
  test(`the rows for ${library} give the same motion`, () => {
    const rows = [...sections.get(library).matchAll(/^\| `(.*?)` +\| `(.*?)` +\|(.*)/gm)];
    assert.ok(rows.length >= 2);
    for (const [, ...cells] of rows) {
      const [there, here] = cells.slice(0, 2).map((code) => new Function('config', `return ${code}`)(config));
      const leads = library === 'Svelte' ? [0, FRAME / 4, FRAME / 2, (3 * FRAME) / 4, FRAME] : [0];
      const shares = play(there);
      const gap = Math.min(...leads.map((lead) => largestGap(shares, here, lead)));
      assertNear(gap, 0, cells[2].includes('Close') ? 0.04 : 0.02, cells[0]);
    }
  });
}

test("nearestSpring takes over Motion's negative bounce, where the factor of 1.2 fails", () => {
  const options = { visualDuration: 0.5, bounce: -0.5 };
  const { stiffness, damping } = nearestSpring(String(motionSpring({ keyframes: [0, 1], ...options })));
  assertNear(largestGap(PLAYERS.Motion(options), { stiffness, damping }), 0, 0.015);
  assert.ok(largestGap(PLAYERS.Motion(options), { response: 600, bounce: -0.5 }) > 0.1);
});

test('exponentialSmoothing takes the time step last', () =>
  assertNear(exponentialSmoothing(0, 1, 0.2, 1 / 60), 0.08, 1e-3));
