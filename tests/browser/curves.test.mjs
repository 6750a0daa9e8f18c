// Other libraries' eases and curves with jumps, as the browsers play them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import cssnano from 'cssnano';
import * as d3 from 'd3-ease';
import { gsap } from 'gsap';
import { transform } from 'lightningcss';
import postcss from 'postcss';
import { bounceEasing, linearEasing } from 'springfit';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { scrub } from '../support/playback.mjs';

const GSAP = [
  'power1.in',
  'power4.out',
  'back.out(3)',
  'elastic.out(1, 0.3)',
  'elastic.inOut',
  'bounce.inOut',
  'circ.out',
  'expo.inOut',
  'steps(5)',
];
const EASES = [...GSAP.map((name) => [name, gsap.parseEase(name)]), ...Object.entries(d3)];
/** None of these is on a jump. */
const PROGRESSES = Array.from({ length: 151 }, (_, index) => (index + 0.37) / 151);

const JUMPS = ['steps(3, jump-both)', 'steps(4, start)', 'step-end', 'linear(0, .2 40%, .8 40%, 1)'];
const rule = (easing) =>
  `@keyframes go { from { translate: 0px } to { translate: 1000px } } #box { animation: go 100s ${easing} both }`;
const MINIFIERS = [
  (css) => css,
  async (css) => (await postcss([cssnano()]).process(css, { from: undefined })).css,
  (css) => `${transform({ code: Buffer.from(css), minify: true }).code}`,
];

inEachBrowser('a curve as linear()', (page) => {
  const play = async (css) => {
    await page.run((css) => {
      document.body.innerHTML = `<style>${css}</style><div id="box">x</div>`;
    }, css);
    return (await page.run(scrub, '#box', 'translate', PROGRESSES)).map((value) => (parseFloat(value) || 0) / 1000);
  };

  test('follows the eases of GSAP and d3 within the tolerance', async () => {
    await page.open();
    assert.ok(EASES.length > 40);
    for (const [name, ease] of EASES)
      assertNear(await play(rule(linearEasing(ease).easing)), PROGRESSES.map(ease), 0.00203, name);
    assertNear(await play(rule(bounceEasing().easing)), PROGRESSES.map(d3.easeBounceOut), 0.00203);
  });

  test("follows the browser's own easing through jumps, minified too", async () => {
    await page.open();
    for (const easing of [...JUMPS, 'cubic-bezier(.34, 1.56, .64, 1)']) {
      const expected = await play(rule(easing));
      for (const minify of MINIFIERS)
        assertNear(await play(await minify(rule(linearEasing(easing).easing))), expected, 0.00203, easing);
    }
  });
});
