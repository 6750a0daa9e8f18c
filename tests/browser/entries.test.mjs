// One page that uses several entry points.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEachBrowser } from '../support/browser.mjs';
import { open } from '../support/runtime-page.mjs';

inEachBrowser('springfit beside springfit/mini', (page) => {
  async function inPage(script, ...args) {
    await open(page, '<p id="box">x</p><p id="other">x</p><script>miniLoading = import("/pkg/esm/mini.js")</script>');
    await page.run(async () => void (window.mini = await miniLoading));
    return page.run(script, ...args);
  }

  test('the same call from each, on different elements, can be interrupted', async () => {
    const ends = await inPage(async () => {
      mini.target(box, 'pop', { x: 100, width: 50 });
      fit.target(other, 'pop', { x: 100, width: 50 });
      await Promise.all([fit.target(other, quick, { x: 7, width: 9 }), mini.target(box, quick, { x: 5, width: 8 })]);
      return [box, other].map((element) => [read('translate', element), read('width', element)].join());
    });
    assert.deepEqual(ends, ['5px,8px', '7px,9px']);
  });
});
