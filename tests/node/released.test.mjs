import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as springfit from 'springfit';
import { digests } from '../support/released.mjs';

test('seeded calls give the same bytes as the build of 63de867', () => {
  assert.deepEqual(
    digests(springfit),
    JSON.parse(readFileSync(new URL('../data/released.json', import.meta.url), 'utf8')),
  );
});
