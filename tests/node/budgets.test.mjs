// The figures of docs/benchmarks.md that do not depend on the machine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { springEasing } from 'springfit';
import { exactMotion, largestError, SPRINGS } from '../../benches/accuracy.mjs';
import { bundledSize, foldedSize, sizeOverMini } from '../../benches/bundle.mjs';
import { budget, EASING_BUDGET } from '../support/budgets.mjs';

const assertAtMost = (actual, limit) => assert.ok(actual > limit / 2 && actual <= limit, `${actual} against ${limit}`);

test('the twelve springs take at most 2,200 bytes, and err by at most 0.002', () => {
  assertAtMost(SPRINGS.map((spring) => springEasing(spring).easing).join('').length, 2200);
  assertAtMost(Math.max(...SPRINGS.map((spring) => largestError(springEasing(spring), exactMotion(spring)))), 0.002);
});

for (const [names, from, limit] of [
  ['toEase', 'springfit', 1000],
  ['keepVelocity', 'springfit/transitions', 6050],
  ['springEasing', 'springfit', EASING_BUDGET],
  ['springEasing', 'springfit/js', budget(23_500)],
  ['linearEasing', 'springfit', budget(32_700)],
  ['springDamper', 'springfit', budget(9100)],
  ['springKeyframes', 'springfit', budget(74_600)],
  ['springValue', 'springfit/mini', 15_400],
  ['target', 'springfit/mini', 26_000],
  ['target', 'springfit', budget(64_000)],
  ['springEasing, target', 'springfit', budget(80_100)],
]) {
  test(`${names} from ${from} adds at most ${limit} bytes to a page`, async () =>
    assertAtMost(await bundledSize(names, from), limit));
}

for (const [more, limit] of [
  ["export { flip } from 'springfit/mini';", 6100],
  ["export { drag } from 'springfit/mini';", 9100],
  ["export * from 'springfit/mini'; export * from 'springfit/react';", 20_000],
]) {
  test(`${more} adds at most ${limit} bytes to mini's target`, async () =>
    assertAtMost(await sizeOverMini(more), limit));
}

test('a constant call adds at most 600 bytes with the bundler plugin', async () =>
  assertAtMost(await foldedSize(), 600));

test('an import that needs no wasm brings none', async () =>
  assert.ok((await bundledSize('presets, SpringError', 'springfit')) < 1000));
