// The figures of docs/benchmarks.md that do not depend on the machine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { springEasing } from 'springfit';
import { exactMotion, largestError, SPRINGS } from '../../benches/accuracy.mjs';
import { bundledSize } from '../../benches/bundle.mjs';

const assertAtMost = (actual, limit) => assert.ok(actual > limit / 2 && actual <= limit, `${actual} against ${limit}`);

test('the twelve springs take at most 2,200 bytes, and err by at most 0.002', () => {
  assertAtMost(SPRINGS.map((spring) => springEasing(spring).easing).join('').length, 2200);
  assertAtMost(Math.max(...SPRINGS.map((spring) => largestError(springEasing(spring), exactMotion(spring)))), 0.002);
});

test('springEasing adds at most 30 KB to a bundle', () =>
  assertAtMost(bundledSize('springEasing', 'springfit'), 30_000));

// The goal is 80 KB. This keeps it from growing meanwhile.
test('the full module adds at most 94 KB', () =>
  assertAtMost(bundledSize('target, springKeyframes', 'springfit'), 94_000));

test('an import that needs no wasm brings none', () =>
  assert.ok(bundledSize('presets, SpringError', 'springfit') < 1000));
