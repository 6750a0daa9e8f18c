// The API again, without WebAssembly.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as springfit from 'springfit';
import * as translated from 'springfit/js';
import { node } from '../support/command.mjs';

test('springfit/js has the same API, and passes the same tests with no WebAssembly', () => {
  assert.deepEqual(Object.keys(translated), Object.keys(springfit));
  const files = ['curves', 'easing', 'errors', 'keyframes', 'runtime', 'runtime-options', 'snapshots', 'steppers'];
  const withoutWasm = ['--conditions=edge-light', '--import=data:text/javascript,delete globalThis.WebAssembly'];
  for (const file of files)
    assert.match(
      node(...withoutWasm, '--test-reporter=tap', `tests/node/${file}.test.mjs`),
      /^# pass [1-9].*\n# fail 0$/m,
    );
});
