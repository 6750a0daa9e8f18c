// One page that uses several entry points.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser, serve } from '../support/browser.mjs';
import { bundle } from '../support/bundle.mjs';
import { integrate } from '../support/oracle.mjs';
import { open } from '../support/runtime-page.mjs';

inEachBrowser('springfit beside springfit/mini', (page) => {
  async function inPage(script, ...args) {
    await open(
      page,
      '<p id="box">x</p><p id="other">x</p><script>load = (name) => import("/pkg/esm/" + name + ".js")</script>',
    );
    await page.run(async () => void Object.assign(window, { mini: await load('mini') }));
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

  const [soft, firm] = [
    { dampingRatio: 0.5, frequency: 2 },
    { dampingRatio: 0.9, frequency: 3 },
  ];
  for (const [first, second] of [
    ['mini', 'fit'],
    ['fit', 'mini'],
  ]) {
    test(`${second} takes over from ${first} with position and velocity, and each stops and awaits the other`, async () => {
      const result = await inPage(
        async (first, second, soft, firm) => {
          const from = { x: 0, width: 100, rotate: '0turn', marginLeft: '0%', color: 'oklab(0.2 0 0)' };
          const goals = { x: 300, width: 400, rotate: '1turn', marginLeft: '30%', color: 'oklab(0.5 0 0)' };
          const done = window[first].target(box, soft, goals, { from });
          seek(80);
          window[second].target(box, firm, from);
          seek(50);
          const lightness = parseFloat(read('color').slice(6));
          const [count, rested] = [box.getAnimations().length, window[first].completed(box)];
          const { x, width, rotate, marginLeft } = window[first].stop(box);
          const turns = parseFloat(rotate.value) / (typeof rotate.value === 'number' ? 360 : 1);
          const levels = [x.value / 300, (width.value - 100) / 300, turns, parseFloat(marginLeft.value) / 30];
          return { levels, lightness, count, outcomes: [await done, await rested] };
        },
        first,
        second,
        soft,
        firm,
      );
      const [level] = integrate(integrate([0, 0], 1, soft, 0.08), 0, firm, 0.05);
      assertNear(result.levels, Array(4).fill(level), 1e-4);
      assertNear(result.lightness, 0.2 + 0.3 * level, 0.003);
      assert.deepEqual([result.count, result.outcomes], [5, [false, false]]);
    });
  }

  test("springfit/js shares the record, and mini's stop reaches a plain object", async () => {
    const results = await inPage(async () => {
      const [translated, model] = [await load('js'), { x: 0 }];
      const done = [translated.target(box, 'slow', { x: 100 }), fit.target(model, 'slow', { x: 1 })];
      return [Object.keys(mini.stop(box)), Object.keys(mini.stop(model)), ...(await Promise.all(done))];
    });
    assert.deepEqual(results, [['x'], ['x'], false, false]);
  });
});

const APP = `import { createRoot } from 'react-dom/client';
  import { drag, flip, springValue, target } from 'springfit/mini';
  import { useSpring, useTarget } from 'springfit/react';
  const App = () => <p ref={useTarget('nudge', { x: 40 }, { from: { x: 0 } })}>{useSpring(7)}</p>;
  createRoot(app).render(<App />);
  drag(box, 'pop', { y: true });
  const total = springValue(0, { overshoot: 1.3, duration: 90 });
  const moves = [target(box, 'pop', { color: 'red', width: 50 }), total.set(5), flip(box, 'nudge', () => app.after(box))];
  Promise.all(moves).then((all) => { document.title = [all, total.value, app.textContent, typeof WebAssembly]; });`;

inEachBrowser('springfit/mini and springfit/react', (page) => {
  for (const [title, before, headers, wasm] of [
    ["under script-src 'self'", '', { 'content-security-policy': "script-src 'self'" }, 'object'],
    ['with WebAssembly deleted', '<script>delete window.WebAssembly</script>', {}, 'undefined'],
  ]) {
    test(`run ${title}`, async (context) => {
      const site = await serve();
      context.after(site.close);
      const script = bundle(APP);
      assert.ok(!script.includes('WebAssembly.'));
      site.pages.set('/app.js', { html: script });
      const html = `<!doctype html>${before}<p id="box">x</p><div id="app"></div><script src="/app.js"></script>`;
      site.pages.set('/app.html', { html, headers });
      await page.driver.get(`${site.url}/app.html`);
      assert.equal(await page.driver.wait(() => page.driver.getTitle(), 10_000), `true,true,true,5,7,${wasm}`);
    });
  }
});
