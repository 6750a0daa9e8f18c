import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { open } from '../support/runtime-page.mjs';

const ITEMS =
  '<li style="width: 50.3px">a</li><li style="width: 80px; translate: 5px 10%">b</li><li style="width: 30px; rotate: 20deg; scale: 2">c</li>';
const listIn = (outer = '', own = '') =>
  `<style>li { height: 40.4px; flex: none } ul { display: flex; flex-wrap: wrap; width: 140px; list-style: none }</style>
  <div id="outer" style="${outer}"><ul id="list" style="${own}">${ITEMS}</ul><div style="height: 3000px"></div></div>`;

for (const entry of ['index', 'mini']) {
  inEachBrowser(`flip from ${entry}`, (page) => {
    async function inPage(body, script, ...args) {
      await open(page, body, entry);
      await page.run(() => {
        window.items = [...document.querySelectorAll('li')];
        window.places = () =>
          items.flatMap((item) => ['x', 'y', 'width'].map((key) => item.getBoundingClientRect()[key]));
        window.shuffle = () => list.prepend(list.lastElementChild);
        window.finish = () => document.getAnimations().forEach((animation) => void animation.finish());
        window.hold = () => seek(0);
      });
      return page.run(script, ...args);
    }

    for (const [title, outer, own] of [
      ['a plain page'],
      [
        'a scaled and turned ancestor',
        'scale: 0.5 0.8; rotate: 30deg; transform: skewX(10deg)',
        'transform: scale(1.5)',
      ],
      ['right-to-left', 'direction: rtl'],
      ['a scrolled container', 'height: 60px; overflow: auto; overflow-anchor: none'],
    ]) {
      test(`nothing jumps, at the start or in mid-flight, and no style stays: ${title}`, async () => {
        const { first, second, moved, styles, arrivals } = await inPage(listIn(outer, own), async () => {
          outer.scrollTop = 25;
          const stylesNow = () => items.map((item) => item.getAttribute('style'));
          const [before, written] = [places(), stylesNow()];
          const done = [fit.flip('li', 'slow', shuffle)];
          hold();
          const first = [before, places()];
          seek(150);
          const flying = places();
          done.push(fit.flip(list.children, 'slow', shuffle));
          hold();
          const second = [flying, places()];
          finish();
          const moved = Math.max(...flying.map((number, index) => Math.abs(number - before[index])));
          return { first, second, moved, arrivals: await Promise.all(done), styles: [written, stylesNow()] };
        });
        assertNear(...first, 0.1);
        assertNear(...second, 0.1);
        assert.ok(moved > 3);
        assert.deepEqual(...styles);
        assert.deepEqual(arrivals, [false, true]);
      });
    }

    test('velocity carries over a second change', async () => {
      const speeds = await inPage(listIn('', 'display: block'), () => {
        const speedFrom = (time) => {
          const [a, b] = [time, time + 4].map(
            (at) => seek(at) ?? parseFloat(read('translate', items[0]).split(' ')[1]),
          );
          return (b - a) / 0.004;
        };
        const spring = { frequency: 0.5, dampingRatio: 0.7, tolerance: 0.0001 };
        fit.flip('li', spring, shuffle);
        const before = speedFrom(296);
        fit.flip('li', spring, shuffle);
        return [before, speedFrom(0)];
      });
      assert.ok(speeds[0] > 30);
      assertNear(speeds[1], speeds[0], 8);
    });

    test('it adds to x, and each keeps its own promise', async () => {
      const [before, after, style] = await inPage(listIn(), async () => {
        const moving = fit.target(items[0], 'slow', { x: 100 });
        seek(200);
        const before = places();
        const flipping = fit.flip('li', 'slow', shuffle);
        for (const animation of document.getAnimations())
          if (animation.playState !== 'paused') Object.assign(animation, { currentTime: animation.pause() ?? 0 });
        const after = places();
        finish();
        return [before, after, [await moving, await flipping, items[0].style.translate]];
      });
      // The easing of x was within its tolerance of 0.2 px.
      assertNear(before, after, 0.25);
      assert.deepEqual(style, [true, true, '100px']);
    });

    test('scrolling is no movement, and a child is not moved twice', async () => {
      const counts = await inPage(listIn('height: 60px; overflow: auto; scale: 2'), async () => {
        const counts = [];
        for (const change of [() => outer.scrollTo(0, 30), () => (list.style.marginLeft = '70px')]) {
          fit.flip('ul, li', 'slow', change);
          counts.push(document.getAnimations().map(({ effect }) => effect.target.localName));
        }
        return counts;
      });
      assert.deepEqual(counts, [[], ['ul']]);
    });

    test('a promise is awaited, and added or removed elements are left alone', async () => {
      const [before, after, count] = await inPage(listIn('', 'display: block'), async () => {
        const before = places().slice(3);
        fit.flip('li', 'slow', async () => {
          await frame();
          items[0].replaceWith(document.createElement('li'), document.createElement('li'));
        });
        while (document.getAnimations().length === 0) await frame();
        hold();
        return [before, places().slice(3), document.getAnimations().length];
      });
      assertNear(before, after, 0.1);
      assert.equal(count, 2);
    });

    test('size springs as a scale, about any origin', async () => {
      for (const origin of ['50% 50%', '0 100%']) {
        const [before, after] = await inPage(
          listIn(),
          (origin) => {
            Object.assign(items[0].style, { width: '50px', height: '40px', transformOrigin: origin });
            const before = places();
            fit.flip('li', 'slow', () => Object.assign(items[0].style, { width: '120px', height: '70px' }), {
              size: true,
            });
            hold();
            return [before, places()];
          },
          origin,
        );
        assertNear(before, after, 0.5);
      }
    });

    test('an error reaches the caller, bad arguments come before the change, and reduced motion snaps', async () => {
      const results = await inPage(listIn(), async () => {
        const fail = () => {
          throw new Error('mine');
        };
        const results = [];
        for (const args of [
          ['li', 'slow', fail],
          ['li', 'slow', async () => fail()],
          ['li', 'slwo', fail],
          [{}, 'slow', fail],
          ['li', 'slow', 5],
          ['li', 'slow', fail, { szie: true }],
          ['li', 'slow', shuffle, { reducedMotion: true }],
        ])
          results.push(await (async () => fit.flip(...args))().catch((error) => error.option ?? error.message));
        return [...results, document.getAnimations().length, items[0].getAttribute('style')];
      });
      assert.deepEqual(results, ['mine', 'mine', 'preset', 'subject', 'change', 'szie', true, 0, 'width: 50.3px']);
    });
  });
}

inEachBrowser(
  'flip',
  (page) => {
    test('1,000 elements cost two layouts at most', async () => {
      await open(page, `<ul id="list">${'<li>x</li>'.repeat(1000)}</ul>`, 'mini');
      await page.driver.devTools('Performance.enable');
      const layouts = async () =>
        (await page.driver.devTools('Performance.getMetrics')).metrics.find(({ name }) => name === 'LayoutCount').value;
      await page.run(async () => void (await frame()));
      const before = await layouts();
      const moved = await page.run(() => {
        fit.flip('li', 'slow', () => list.prepend(list.lastElementChild));
        return document.getAnimations().length;
      });
      const spent = (await layouts()) - before;
      assert.ok(moved === 1000 && spent <= 2, `${moved} in ${spent} layouts`);
    });
  },
  ['chromium'],
);
