// Long lists and loops of calls, whose animations are held back and copied, must behave as single calls do.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { open } from '../support/runtime-page.mjs';
import { ANIMATION_TRACE, compositorCounts } from '../support/trace.mjs';

const rows = Array.from({ length: 100 }, (_, index) => `<p style="font-size: ${10 + index}px; width: 100px">x</p>`);
const BODY = `<div id="list">${rows.join('')}</div>`;

for (const entry of ['index', 'mini']) {
  inEachBrowser(`${entry}, in a loop`, (page) => {
    const inPage = async (script) => {
      await open(page, BODY, entry);
      await page.run(() => {
        window.all = [...list.children];
        window.xOf = (element) => parseFloat(read('translate', element));
      });
      return page.run(script);
    };

    test('eight elements start at once, and the rest with them before anything is awaited', async () => {
      const { early, starts, shares } = await inPage(async () => {
        for (const element of all) fit.target(element, 'slow', { x: '10em' });
        const early = document.getAnimations().length;
        await null;
        const starts = document.getAnimations().map(({ startTime }) => startTime);
        seek(200);
        return { early, starts, shares: all.map((element, index) => xOf(element) / (10 * (10 + index))) };
      });
      assert.equal(early, 8);
      assert.deepEqual(starts, Array(100).fill(starts[0]));
      assert.ok(shares[0] > 0.05 && shares[0] < 0.95);
      assertNear(shares, Array(100).fill(shares[0]), 0.001);
    });

    test('a loop that pauses each animation in turn finds every one', async () => {
      const counts = await inPage(() =>
        all.map((element) => {
          fit.target(element, 'slow', { x: 100 });
          return element.getAnimations().map((animation) => animation.pause()).length;
        }),
      );
      assert.deepEqual(counts, Array(100).fill(1));
    });

    test('a list with two kinds of start gives each element its own, and all arrive', async () => {
      const { starts, ends, hasArrived, left } = await inPage(async () => {
        for (const element of all.slice(30, 70)) element.style.translate = '50px';
        const done = fit.target(all, quick, { x: 20 });
        const starts = all.map(xOf);
        return { starts, hasArrived: await done, ends: all.map(xOf), left: document.getAnimations().length };
      });
      assertNear(starts, [...Array(30).fill(0), ...Array(40).fill(50), ...Array(30).fill(0)], 0.01);
      assert.deepEqual([ends, hasArrived, left], [Array(100).fill(20), true, 0]);
    });

    test('a bad call throws at once, and stop, a new goal and a snap all see a held motion', async () => {
      const outcome = await inPage(async () => {
        const options = { from: { x: 30, color: 'rgb(0, 0, 255)' }, velocity: { x: 500 } };
        const first = all.map((element) => fit.target(element, quick, { x: 100, color: 'red' }, options));
        let refused;
        try {
          fit.target(all[95], quick, { x: 'far' });
        } catch (error) {
          refused = error.option;
        }
        fit.target(all[96], quick, { x: -40 });
        const { x, color } = fit.stop(all[97]);
        fit.target(all[98], { duration: 0 }, { x: 7 });
        const snapped = xOf(all[98]);
        await fit.completed(all.filter((element) => element !== all[97]));
        const [arrived, ends] = [await Promise.all(first.slice(95)), all.slice(95).map(xOf)];
        return { refused, x, isBlue: /^(rgb\(0, 0, 255|oklab\(0?\.45)/.test(color.value), snapped, arrived, ends };
      });
      assert.deepEqual(outcome, {
        refused: 'x',
        x: { value: 30, velocity: 500 },
        isBlue: true,
        snapped: 7,
        arrived: [true, false, false, false, true],
        ends: [100, -40, 30, 7, 100],
      });
    });

    test('a retarget in a loop keeps position and velocity', async () => {
      const [before, after] = await inPage(async () => {
        fit.target(all, 'slow', { x: 300 });
        seek(200);
        for (const element of all.slice(1)) fit.target(element, 'slow', { x: 0 });
        return [all[0], all[99]].map((element) => Object.values(fit.stop(element).x));
      });
      assert.ok(before[1] > 100);
      assertNear(after, before, 1e-6);
    });

    test("a list's final values start no transition of its own, and cancel none of the page's", async () => {
      const running = await inPage(async () => {
        list.insertAdjacentHTML('beforebegin', '<style>p { transition: all 60s } p.on { opacity: 0.5 }</style>');
        read('opacity', all[0]);
        all[0].className = 'on';
        await fit.target(all, quick, { x: 20 });
        fit.target(all, { duration: 0 }, { width: 50 });
        return document.getAnimations().map(({ transitionProperty }) => transitionProperty);
      });
      assert.deepEqual(running, ['opacity']);
    });

    test('a held element whose frame is removed arrives at once, and holds no other up', async () => {
      const outcome = await inPage(async () => {
        const iframe = document.body.appendChild(document.createElement('iframe'));
        const inner = iframe.contentDocument.body;
        const calls = [...all.slice(0, 10), inner, all[10]].map((element) => fit.target(element, quick, { x: 20 }));
        iframe.remove();
        return [await Promise.all(calls), parseFloat(inner.style.translate), xOf(all[10])];
      });
      assert.deepEqual(outcome, [Array(12).fill(true), 20, 20]);
    });

    test('flip measures what a held motion shows', async () => {
      const [before, after] = await inPage(async () => {
        for (const element of all) fit.target(element, 'slow', { y: 0 }, { from: { y: 40 } });
        const top = () => all[99].getBoundingClientRect().top;
        let before;
        fit.flip(all, 'slow', () => {
          before = top();
          list.prepend(all[99]);
        });
        await null;
        seek(0);
        return [before, top()];
      });
      assertNear(after, before, 0.1);
    });
  });
}

inEachBrowser(
  'a plain call',
  (page) => {
    test('runs 25 files or fewer', async () => {
      await page.driver.devTools('Profiler.enable');
      await page.driver.devTools('Profiler.startPreciseCoverage', { callCount: true });
      await open(page, undefined, 'mini');
      await page.driver.devTools('Profiler.takePreciseCoverage');
      await page.run(() => fit.target(box, quick, { x: 100, opacity: 0.5 }));
      const { result } = await page.driver.devTools('Profiler.takePreciseCoverage');
      await page.driver.devTools('Profiler.stopPreciseCoverage');
      const files = result.filter(
        ({ url, functions }) => url.includes('/pkg/') && functions.some(({ ranges }) => ranges[0].count),
      );
      assert.ok(files.length > 10 && files.length <= 25, files.map(({ url }) => url.split('/esm/')[1]).join());
    });
  },
  ['chromium'],
);

inEachBrowser(
  'a long list',
  (page) => {
    test('stays on the compositor', async () => {
      await open(page, `<p id="box">x</p>${'<p style="position: absolute; top: 0">x</p>'.repeat(59)}`);
      await page.driver.manage().logs().get('performance');
      await page.run(() => fit.target('p', 'smooth', { x: 100, opacity: 0.5 }));
      const { started, refused } = await compositorCounts(page);
      assert.ok(started >= 120 && refused === 0, `${refused} of ${started}`);
    });
  },
  ['chromium'],
  ANIMATION_TRACE,
);
