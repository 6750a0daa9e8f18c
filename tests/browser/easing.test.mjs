import assert from 'node:assert/strict';
import { test } from 'node:test';
import { presets, springCss, springCurve, springEasing } from 'springfit';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { assertPlays, progressesOf, scrub, startTransition } from '../support/playback.mjs';
import { open } from '../support/runtime-page.mjs';

const SPRINGS = [
  { overshoot: 1.5, elasticity: 2 },
  { overshoot: 1 },
  { overshoot: 5, elasticity: 4 },
  { overshoot: 1.3, elasticity: 40.5 },
  { overshoot: 1.2, tolerance: 0.00001 },
  { dampingRatio: 1000, duration: 500 },
  { dampingRatio: 8, relativeVelocity: 60 },
  { bounce: 0.4, relativeVelocity: -20, tolerance: 0.02 },
  ...presets.slice(2, 8),
];

inEachBrowser('linear()', (page) => {
  test('plays within tolerance as a CSS transition', async () => {
    for (const spring of SPRINGS) {
      await page.open(`<div id="box" style="translate: 0px; transition: translate ${springEasing(spring)}">x</div>`);
      await page.run(startTransition);
      await assertPlays(page, spring);
    }
  });

  test('plays within tolerance through element.animate, computed in the page', async () => {
    await open(page, '<div id="box">x</div>');
    for (const spring of SPRINGS) {
      const css = await page.run((spring) => {
        const easing = fit.springEasing(spring);
        document.getAnimations()[0]?.cancel();
        document
          .querySelector('#box')
          .animate({ translate: ['0px', '1000px'] }, easing)
          .pause();
        return `${easing}`;
      }, spring);
      assert.equal(css, springEasing(spring).css);
      await assertPlays(page, spring);
    }
  });

  test("springCss's block plays, and its fallback is near", async () => {
    const box =
      '<div id="box" style="translate: 0px; transition: translate var(--pop-duration) var(--pop-easing)">x</div>';
    await page.open(`<style>${springCss('pop', SPRINGS[0])}</style>${box}`);
    await page.run(startTransition);
    await assertPlays(page, SPRINGS[0]);

    for (const [spring, allowed] of [
      ['smooth', 30],
      [{ overshoot: 1 }, 15],
      [{ overshoot: 1.2, elasticity: 1 }, 100],
    ]) {
      await page.open(`<style>${springCss('pop', spring).replace('linear(0, 1)', 'unknown()')}</style>${box}`);
      await page.run(startTransition);
      const progresses = progressesOf(spring);
      const values = await page.run(scrub, '#box', 'translate', progresses);
      assertNear(
        values.map(parseFloat),
        progresses.map((progress) => 1000 * springCurve(spring).at(progress)),
        allowed,
      );
    }
  });

  test('a Content-Security-Policy that blocks WebAssembly gets an error that says what to do', async () => {
    // The page's own script, because Firefox exempts the driver's from the policy.
    const script = `import { springEasing } from '/pkg/esm/index.js';
      try { springEasing(); } catch ({ code, message }) { window.refusal = { code, message }; }`;
    await page.open(`<script type="module">${script}</script>`, {
      'content-security-policy': "script-src 'self' 'unsafe-inline'",
    });
    const { code, message } = await page.driver.wait(() => page.run(() => window.refusal), 10_000);
    assert.equal(code, 'wasm-unavailable');
    assert.match(message, /'wasm-unsafe-eval'.*build time.*springfit\/postcss/);
    assert.match(message, /springfit\/js/);
  });
});
