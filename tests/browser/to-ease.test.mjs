import assert from 'node:assert/strict';
import { test } from 'node:test';
import { springCurve, springEasing, toEase } from 'springfit';
import { assertNear, assertRefused } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { randomLinear, sampleEasings } from '../support/easings.mjs';
import { seededRandom } from '../support/grammar.mjs';

test('toEase takes a result, its CSS or its linear(), and follows the exact curve', () => {
  const [pop, { at }] = [springEasing('pop'), springCurve('pop')];
  const progresses = Array.from({ length: 101 }, (_, index) => index / 100);
  for (const given of [pop, pop.css, pop.easing]) assertNear(progresses.map(toEase(given)), progresses.map(at), 0.002);
  assert.deepEqual([0, 1].map(toEase(pop)), [0, 1]);
  assert.deepEqual([0, 0.25].map(toEase(' linear ')), [0, 0.25]);
  assert.equal(toEase('linear(0, 25% 0.5, 1)')(0.25), 0.5);
});

test('toEase refuses what it cannot read', () => {
  const texts = [
    'ease',
    'cubic-bezier(0, 0, 1, 1)',
    'linear()',
    'linear(1)',
    'linear(0, 1',
    'linear(0, 1,',
    'linear(0,, 1)',
  ];
  const stops = ['1 2', '50%', '1 1% 2% 3%', '1% 1 2%', 'calc(1 / 2)', '1px'].map((stop) => `linear(0, ${stop}, 1)`);
  for (const given of [...texts, ...stops, undefined, null, 1, {}, { easing: 1 }])
    assertRefused(() => toEase(given), 'invalid-value', 'easing', 'linearEasing');
});

inEachBrowser('toEase', (page) => {
  test('reads seeded linear()s as the browser does, beyond the ends too', async () => {
    const random = seededRandom(21);
    const easings = Array.from({ length: 300 }, () => randomLinear(random));
    // None is at a whole percentage, where a jump and the browser's rounding could meet.
    const progresses = [-0.333, 0.003, 0.127, 0.333, 0.495, 0.505, 0.777, 0.997, 1.333];
    await page.open();
    const played = await page.run(sampleEasings, easings, progresses);
    easings.forEach((easing, index) => {
      const ours = progresses.map(toEase(easing));
      assertNear(ours, played[index], 1e-4 * Math.max(1, ...ours.map(Math.abs)), easing);
    });
  });
});
