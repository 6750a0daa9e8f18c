import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as springfit from 'springfit';
import { snapshots } from '../support/snapshots.mjs';

const folder = new URL('../snapshots/', import.meta.url);
const today = snapshots(springfit);

for (const [name, text] of Object.entries(today)) {
  test(`${name} gives what its snapshot holds (npm run snapshots renews that)`, () =>
    assert.deepEqual(text.split('\n'), readFileSync(new URL(`${name}.txt`, folder), 'utf8').split(/\r?\n/)));
}

test('every snapshot is compared', () =>
  assert.deepEqual(
    readdirSync(folder).sort(),
    Object.keys(today)
      .map((name) => `${name}.txt`)
      .sort(),
  ));
