import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as springfit from 'springfit';
import { completed, springValue, stop } from 'springfit/mini';
import { derived, get } from 'svelte/store';
import { assertNear, assertRefused } from '../support/assert.mjs';
import { integrate } from '../support/oracle.mjs';

const SOFT = { dampingRatio: 0.5, frequency: 2 };

/** It goes on from one test to the next, as the runtime's clock never goes back. */
let time = performance.now();

/** Gives a function that lets some frames of 16 ms go by. */
function fakeTime(context) {
  const callbacks = [];
  globalThis.requestAnimationFrame = (callback) => callbacks.push(callback);
  context.after(() => delete globalThis.requestAnimationFrame);
  context.mock.method(performance, 'now', () => time);
  return (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      time += 16;
      for (const callback of callbacks.splice(0)) callback();
    }
  };
}

test('it follows the exact spring through a new goal, and tells a subscriber at once and in each frame', async (context) => {
  const [pass, total, seen] = [fakeTime(context), springValue(0, SOFT), []];
  const unsubscribe = total.subscribe((value) => seen.push(value));
  const first = total.set(100);
  pass(5);
  const second = total.set(-50);
  pass(5);
  assertNear([total.value, total.velocity], integrate(integrate([0, 0], 100, SOFT, 0.08), -50, SOFT, 0.08), 1e-6);
  assert.deepEqual([seen.length, seen[0], seen.at(-1)], [11, 0, total.value]);
  unsubscribe();
  pass(200);
  assert.deepEqual([await first, await second, total.value, total.velocity, seen.length], [false, true, -50, 0, 11]);
});

test('set takes a spring, a velocity and bounds, and jump and stop end a motion', async (context) => {
  const [pass, y, seen] = [fakeTime(context), springValue(100, 'molasses'), []];
  y.subscribe((value) => seen.push(value));
  const flung = y.set(0, { spring: 'bouncy', velocity: -4000, bounds: [0, 400] });
  assert.equal(y.velocity, -4000);
  pass(100);
  assert.ok((await flung) && Math.min(...seen) === 0 && seen[1] < 70, `${seen}`);

  // The clock stands still until the task ends.
  await new Promise((resolve) => setTimeout(resolve, 5));
  const stopped = [y.set(50, { spring: SOFT }), completed(y)];
  pass(3);
  assertNear(Object.values(y.stop()), integrate([0, 0], 50, SOFT, 0.048), 1e-6);
  const jumped = y.set(9);
  y.jump(3);
  assert.deepEqual(
    [seen.at(-1), y.velocity, ...(await Promise.all([...stopped, jumped]))],
    [3, 0, false, false, false],
  );
  y.set(4);
  assert.deepEqual(stop(y), { value: { value: 3, velocity: 0 } });
});

test("it is a Svelte store, from either entry point, and a subscriber's error or set disturbs no other", async (context) => {
  const errors = context.mock.method(console, 'error', () => {});
  const total = springfit.springValue(1, { duration: 30 });
  const [doubled, seen] = [derived(total, (value) => 2 * value), []];
  total.subscribe((value) => value === 5 && assert.fail('mine'));
  total.subscribe((value) => value === 5 && total.jump(6));
  doubled.subscribe((value) => seen.push(value));
  total.set(5);
  await completed(total);
  assert.deepEqual([seen[0], seen.at(-1), get(doubled), errors.mock.callCount()], [2, 12, 12, 1]);
});

test('bad input throws, and changes nothing', () => {
  const total = springValue(1);
  assertRefused(() => springValue('1'), 'invalid-value', 'initial');
  assertRefused(() => springValue(0, 'ppo'), 'unknown-preset', 'preset');
  assertRefused(() => total.set(NaN), 'invalid-value', 'value');
  assertRefused(() => total.set(2, { velocty: 1 }), 'unknown-option', 'velocty', 'velocity');
  assertRefused(() => total.set(2, { bounds: [3, 4] }), 'out-of-range', 'value');
  assertRefused(
    () => total.set(2, { spring: { easing: 'linear', duration: 99 }, velocity: 1 }),
    'conflict',
    'velocity',
  );
  assertRefused(() => total.subscribe(), 'invalid-value', 'run');
  assert.deepEqual(total.stop(), { value: 1, velocity: 0 });
});
