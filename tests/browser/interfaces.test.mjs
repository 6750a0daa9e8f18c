// The runtime as real interfaces use it: lists, delays, SVG, gestures and a busy main thread.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { springCurve } from 'springfit';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { open } from '../support/runtime-page.mjs';

const smooth = springCurve('smooth');
const smoothAt = (ms) => smooth.at(ms / smooth.duration);
const PAIR = '<div id="box" style="width: 100px; height: 400px">x</div><div id="twin">x</div>';

for (const entry of ['index', 'mini']) {
  inEachBrowser(`${entry === 'mini' ? 'springfit/mini' : 'springfit'} in an interface`, (page) => {
    const visit = (body) => open(page, body, entry);

    test('loses no time when the main thread is busy', async () => {
      await visit(PAIR);
      const [moved, untouched] = await page.run(async () => {
        await frame();
        fit.target([box, twin], 'smooth', { x: 1000 });
        for (const end = performance.now() + 150; performance.now() < end; );
        fit.target(box, 'smooth', { y: 1 });
        await frame();
        await frame();
        return [box, twin].map((element) => parseFloat(read('translate', element)));
      });
      assert.ok(untouched > 500);
      assertNear(moved, untouched, 5);
    });

    test('gives a loop one start time, and a list one promise', async () => {
      await visit('<p>x</p>'.repeat(200));
      const result = await page.run(async () => {
        const all = document.querySelectorAll('p');
        for (const element of all) fit.target(element, quick, { x: 50 });
        const starts = new Set(document.getAnimations().map(({ startTime }) => startTime));
        const rested = await fit.completed('p');
        const lists = [all, [...all], 'p', document.getElementsByTagName('p'), [], '.none'];
        const outcomes = [];
        for (const [y, list] of lists.entries()) outcomes.push(await fit.target(list, quick, { y }));
        const stopped = fit.target('p', 'slow', { x: 0 });
        return [starts.size, rested, outcomes, all[199].style.translate, fit.stop('p').length, await stopped];
      });
      assert.deepEqual(result, [1, true, Array(6).fill(true), '50px 3px', 200, false]);
    });

    test('throws before any of a list moves', async () => {
      await visit(PAIR);
      const result = await page.run(() => {
        const calls = [
          () => fit.target([box, {}], quick, { x: 1 }),
          () => fit.target('div', quick, { x: 1 }, { delay: (index) => -index }),
          () => fit.target('div[', quick, { x: 1 }),
          () => fit.target('div', quick, { x: 1, width: 'red' }),
        ];
        const codes = calls.map((call) => {
          try {
            return call();
          } catch (error) {
            return error.code;
          }
        });
        return [codes, document.getAnimations().length];
      });
      assert.deepEqual(result, [['invalid-value', 'out-of-range', 'invalid-value', 'invalid-value'], 0]);
    });

    test('staggers a list, and shows `from` while it waits', async () => {
      await visit('<p>x</p>'.repeat(3));
      const xs = await page.run(() => {
        fit.target('p', 'smooth', { x: 1000 }, { from: { x: 100 }, delay: (index, count) => index * count * 50 });
        seek(200);
        return [...document.querySelectorAll('p')].map((element) => parseFloat(read('translate', element)));
      });
      assertNear(xs, [100 + 900 * smoothAt(200), 100 + 900 * smoothAt(50), 100], 2);
    });

    test('lets the earlier motion go on through a delay', async () => {
      await visit(PAIR);
      const [during, outcomes, end] = await page.run(async () => {
        const first = fit.target('div', 'molasses', { x: 1000 });
        const second = fit.target(box, quick, { x: -5 }, { delay: 900 });
        await frame();
        await frame();
        const during = [box, twin].map((element) => parseFloat(read('translate', element)) || 0);
        return [during, [await second, await first], box.style.translate];
      });
      assertNear(during[0], during[1], 3);
      assert.deepEqual([outcomes, parseFloat(end)], [[true, false], -5]);
    });

    test("takes back stop's velocity for a sheet in percentages", async () => {
      await visit(PAIR);
      const [before, after] = await page.run(() => {
        const top = (time) => {
          seek(time);
          return box.getBoundingClientRect().top;
        };
        fit.target(box, 'smooth', { y: '0%' }, { from: { y: '100%' } });
        const before = [top(130), top(100)];
        const { velocity } = fit.stop(box).y;
        fit.target(box, 'smooth', { y: '0%' }, { velocity: { y: velocity } });
        return [before, [top(30), top(0)]];
      });
      assertNear(before, [400 * (1 - smoothAt(130)), 400 * (1 - smoothAt(100))], 1);
      assertNear(after, before, 2);
    });

    test('keeps a flung sheet inside its bounds', async () => {
      await visit(PAIR);
      const [free, bound] = await page.run(() =>
        [undefined, [0, 400]].map((y) => {
          fit.target(box, 'bouncy', { y: 0 }, { from: { y: 100 }, velocity: { y: -4000 }, bounds: { y } });
          const times = Array.from({ length: 200 }, (_, index) => index * 2);
          return sample('translate', times).map(([, y = 0]) => y);
        }),
      );
      assert.ok(Math.min(...free) < -40 && Math.min(...bound) >= 0, `${Math.min(...free)}, ${Math.min(...bound)}`);
      assert.ok(bound[0] - bound[1] > 6, `${bound.slice(0, 2)}`);
    });

    test('ends as written, or with commit: false leaves nothing', async () => {
      await visit(`<style>div { opacity: .5 }</style>${PAIR}`);
      const result = await page.run(async () => {
        await fit.target(box, quick, { x: 30 });
        await fit.target(box, quick, { translate: 'none' });
        await fit.target(twin, quick, { opacity: 1, x: 5 }, { commit: false });
        return [read('translate'), twin.style.length, read('opacity', twin), document.getAnimations().length];
      });
      assert.deepEqual(result, ['none', 0, '0.5', 0]);
    });

    test('gives each axis of scale and rotation its own spring', async () => {
      await visit(PAIR);
      const [scale, turned, ends] = await page.run(async () => {
        fit.target(box, 'smooth', { scaleX: 2, rotateZ: 90 });
        fit.target(box, quick, { scaleY: 3, rotateX: 0 });
        const [scale] = sample('scale', [200]);
        const { a, b } = new DOMMatrix(read('transform'));
        await fit.target(box, quick, { scaleX: 4, rotateZ: 720, rotateY: 10, scaleY: 3, rotateX: 5 });
        return [scale, (Math.atan2(b, a) * 180) / Math.PI, [box.style.scale, box.style.transform]];
      });
      assertNear([...scale, turned / 90], [1 + smoothAt(200), 3, smoothAt(200)], 0.005);
      assert.deepEqual(ends, ['4 3', 'rotateX(5deg) rotateY(10deg) rotateZ(720deg)']);
    });

    test('writes an unregistered custom property and an SVG attribute in each frame', async () => {
      await visit('<div id="box" style="--n: 0">x</div><svg><line id="line" x1="0"/></svg>');
      const rows = await page.run(async () => {
        const [seen, spring] = [[], { duration: 600 }];
        const done = Promise.all([fit.target(box, spring, { '--n': 100 }), fit.target(line, spring, { x1: 100 })]);
        for (let count = 0; count < 4; count++) await frame();
        const note = () => seen.push([Number(read('--n')), Number(line.getAttribute('x1'))]);
        note();
        await done;
        note();
        return seen;
      });
      assert.ok(rows[0][0] > 0 && rows[0][0] < 100 && Math.abs(rows[0][0] - rows[0][1]) < 0.1, `${rows}`);
      assert.deepEqual(rows[1], [100, 100]);
    });

    test('turns by a var(), rounds by an infinite radius, and blends a colour', async () => {
      await visit('<div id="box" style="--t: 270deg; width: 100px; height: 100px; color: black">x</div>');
      const [turned, radius, color] = await page.run(() => {
        fit.target(box, 'smooth', {
          transform: 'rotate(var(--t))',
          borderRadius: 'calc(infinity * 1px)',
          color: 'white',
        });
        seek(100);
        const { a, b } = new DOMMatrix(read('transform'));
        return [(Math.atan2(b, a) * 180) / Math.PI, read('border-top-left-radius'), read('color')];
      });
      assertNear(turned, 270 * smoothAt(100), 1);
      assert.ok(parseFloat(radius) > 50 || /infinity/.test(radius), radius);
      assert.doesNotMatch(color, /rgb\((0, 0, 0|255, 255, 255)\)/);
    });
  });
}

inEachBrowser('the value model in an interface', (page) => {
  test('moves a viewBox, path data and points', async () => {
    await open(
      page,
      '<svg id="svg" viewBox="0 0 100 100"><path id="path" d="M0 0L10 10"/><polyline id="poly" points="0,0 10,10"/></svg>',
    );
    const [middle, ends] = await page.run(() => {
      const animator = fit.createAnimator();
      const goals = [
        [svg, 'viewBox', '10 10 50 50'],
        [path, 'd', 'M0 0L50 20'],
        [poly, 'points', '0,0 20,40'],
      ];
      for (const [element, name, value] of goals) animator.target(element, 'smooth', { [name]: value });
      return [0.1, 5].map((seconds) => {
        animator.step(seconds);
        return goals.map(([element, name]) => element.getAttribute(name));
      });
    });
    const level = smoothAt(100);
    const lasts = middle.map((text) => Number(/[\d.]+$/.exec(text)));
    assertNear(lasts, [100 - 50 * level, 10 + 10 * level, 10 + 30 * level], 0.1);
    assert.deepEqual(ends, ['10 10 50 50', 'M 0 0 L 50 20', '0,0 20,40']);
  });

  test('stops a colour that is past its goal with no jump', async () => {
    await open(page);
    const [before, after] = await page.run(() => {
      const context = document.createElement('canvas').getContext('2d');
      const pixel = () => {
        context.clearRect(0, 0, 1, 1);
        context.fillStyle = read('background-color');
        context.fillRect(0, 0, 1, 1);
        return [...context.getImageData(0, 0, 1, 1).data];
      };
      fit.target(box, 'wobbly', { backgroundColor: '#1d4ed8' }, { from: { backgroundColor: 'transparent' } });
      seek(262);
      const before = pixel();
      fit.stop(box);
      return [before, pixel()];
    });
    assertNear(after, before, 2);
  });

  test('moves a property that has only a -webkit- name', async () => {
    await open(page);
    const [middle, end] = await page.run(async () => {
      const done = fit.target(box, { duration: 3000 }, { WebkitTextFillColor: 'white' });
      for (let count = 0; count < 6; count++) await frame();
      const middle = read('-webkit-text-fill-color');
      fit.target(box, quick, { WebkitTextFillColor: 'white' });
      await Promise.all([done, fit.completed(box)]);
      return [middle, read('-webkit-text-fill-color')];
    });
    assert.doesNotMatch(middle, /rgb\((0, 0, 0|255, 255, 255)\)/);
    assert.equal(end, 'rgb(255, 255, 255)');
  });
});

inEachBrowser(
  'the work that a start forces',
  (page) => {
    /** Layouts and recalculations of style, in a job that draws no frame. */
    async function count(body, job) {
      await open(page, body);
      await page.driver.devTools('Performance.enable');
      await page.run(async () => {
        await fit.target(document.body, quick, { opacity: 1 });
        await frame();
        await frame();
      });
      const metrics = async () => {
        const { metrics } = await page.driver.devTools('Performance.getMetrics');
        return ['LayoutCount', 'RecalcStyleCount'].map((name) => metrics.find((metric) => metric.name === name).value);
      };
      const before = await metrics();
      // Paused, the animations cost only the one frame that first draws them.
      await page.run(
        `async () => { (${job})(); await null; for (const each of document.getAnimations()) each.pause(); }`,
      );
      return (await metrics()).map((total, index) => total - before[index]);
    }

    test('is a few recalculations and no more than one layout, for a list, a loop or a list of snaps', async () => {
      for (const [most, job] of [
        [3, () => void fit.target('p', 'smooth', { x: 100, opacity: 0.5 })],
        [3, () => void fit.target('p', { duration: 0 }, { x: 100, opacity: 0.5 })],
        [
          12,
          () => document.querySelectorAll('p').forEach((p) => void fit.target(p, 'smooth', { x: 100, opacity: 0.5 })),
        ],
        [
          12,
          () => document.querySelectorAll('p').forEach((p) => void fit.target(p, 'pop', { y: 0 }, { from: { y: 9 } })),
        ],
      ]) {
        const [layouts, recalculations] = await count('<p>x</p>'.repeat(1000), job);
        assert.ok(layouts <= 1 && recalculations <= most, `${layouts} and ${recalculations} for ${job}`);
      }
    });

    const row = '<p style="height: 0; transition: color 1s">x</p>';

    test('does not grow with a loop of auto', async () => {
      const job = () =>
        document.querySelectorAll('p').forEach((p) => void fit.target(p, 'smooth', { height: 'auto', opacity: 1 }));
      const [few, many] = [await count(row.repeat(30), job), await count(row.repeat(300), job)];
      // A frame may come between the readings.
      assert.ok(many[0] <= few[0] + 2 && many[1] <= few[1] + 2 && many[1] < 40, `${few} and ${many}`);
    });

    test('is no layout for each snap or stop of a loop, though each shows at once', async () => {
      for (const job of [
        () =>
          document.querySelectorAll('p').forEach((p) => void fit.target(p, { duration: 0 }, { x: 9, opacity: 0.5 })),
        () => {
          fit.target('p', 'smooth', { x: 100, opacity: 0.5 });
          for (const p of document.querySelectorAll('p')) fit.stop(p);
        },
      ]) {
        const [layouts, recalculations] = await count(row.repeat(300), job);
        assert.ok(layouts <= 3 && recalculations < 4 * 300, `${layouts} and ${recalculations} for ${job}`);
      }
    });

    test("is at most five layouts for 200 elements that go to height: 'auto'", async () => {
      const [layouts] = await count(
        '<p style="height: 0">x</p>'.repeat(200),
        () => void fit.target('p', 'smooth', { height: 'auto' }),
      );
      assert.ok(layouts >= 1 && layouts <= 5, `${layouts}`);
    });
  },
  ['chromium'],
);
