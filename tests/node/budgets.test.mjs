// The figures of docs/benchmarks.md that do not depend on the machine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { springEasing } from 'springfit';
import { exactMotion, largestError, SPRINGS } from '../../benches/accuracy.mjs';
import { bundledSize, foldedSize } from '../../benches/bundle.mjs';

const assertAtMost = (actual, limit) => assert.ok(actual > limit / 2 && actual <= limit, `${actual} against ${limit}`);

test('the twelve springs take at most 2,200 bytes, and err by at most 0.002', () => {
  assertAtMost(SPRINGS.map((spring) => springEasing(spring).easing).join('').length, 2200);
  assertAtMost(Math.max(...SPRINGS.map((spring) => largestError(springEasing(spring), exactMotion(spring)))), 0.002);
});

// These leave room for Rust 1.88, whose modules are up to 3% larger.
for (const [names, from, limit] of [
  ['springEasing', 'springfit', 22_800],
  ['springEasing', 'springfit/js', 28_500],
  ['linearEasing', 'springfit', 25_000],
  ['springDamper', 'springfit', 11_000],
  ['springKeyframes', 'springfit', 74_500],
  ['target', 'springfit/mini', 45_500],
  ['springEasing, target', 'springfit', 78_000],
]) {
  test(`${names} from ${from} adds at most ${limit} bytes to a page`, async () =>
    assertAtMost(await bundledSize(names, from), limit));
}

test('a constant call adds at most 600 bytes with the bundler plugin', async () =>
  assertAtMost(await foldedSize(), 600));

test('an import that needs no wasm brings none', async () =>
  assert.ok((await bundledSize('presets, SpringError', 'springfit')) < 1000));
