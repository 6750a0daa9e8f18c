import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { brotliDecompressSync } from 'node:zlib';
import * as springfit from 'springfit';
import { results } from '../support/released.mjs';

const released = JSON.parse(brotliDecompressSync(readFileSync(new URL('../data/released.json.br', import.meta.url))));
const today = results(springfit);

for (const [kind, expected] of Object.entries(released)) {
  test(`seeded ${kind} are the same bytes as from the build of 63de867`, () => {
    assert.equal(today[kind].length, expected.length);
    expected.forEach((result, index) => {
      // That build let these gain energy when interrupted. runaway.test.mjs has what is right.
      if (kind === 'runtime' && today.easings[index].overshoot > 1.8 && index % 5 < 2) return;
      assert.deepEqual(
        { index, result: JSON.stringify(today[kind][index]) },
        { index, result: JSON.stringify(result) },
      );
    });
  });
}

test('every kind of result is compared', () => assert.deepEqual(Object.keys(today), Object.keys(released)));
