// `drag`, under real input where WebDriver can give it, and under events with exact times where rates are compared.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { POINTERS, stroke } from '../support/pointer.mjs';
import { open } from '../support/runtime-page.mjs';

const sheetIn = (style = '') => `<div style="transform-origin: 0 0; ${style}">
  <div id="box" style="position: relative; width: 400px; height: 200px; background: silver">
    <button style="position: absolute; left: 100px; width: 60px; height: 60px" onclick="clicks++">b</button>
    <input style="position: absolute; left: 200px; width: 60px; height: 60px">
    <div id="scroller" style="position: absolute; left: 300px; width: 100px; height: 200px; overflow: auto"><p style="height: 900px"></p></div>
  </div></div>`;
const SNAPS = { y: { bounds: [0, 400], snap: [0, 200, 400] } };

async function prepare(page, options = SNAPS, style = '') {
  await open(page, sheetIn(style), 'mini');
  await page.run((options) => {
    Object.assign(window, { clicks: 0, releases: [] });
    window.undo = fit.drag(box, quick, { ...options, onRelease: (goals) => releases.push(goals) });
    window.shown = () => +`${read('translate')} 0`.split(' ')[1].replace('px', '');
    /** An event at an exact time. */
    window.send = (type, clientY, time, pointerId = 7) => {
      const event = new PointerEvent(`pointer${type}`, { clientY, pointerId, bubbles: true });
      box.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
    };
  }, options);
}

const outcome = (page) =>
  page.run(async () => {
    await fit.completed(box);
    return { y: shown(), releases, clicks };
  });

inEachBrowser('drag', (page) => {
  for (const type of POINTERS[page.engine]) {
    test(`a ${type} drags from a button to the nearest snap point, which is no click`, async () => {
      await prepare(page);
      await stroke(
        page,
        [
          [130, 30],
          [130, 80],
          [130, 160],
        ],
        type,
      );
      assert.deepEqual(await outcome(page), { y: 200, releases: [{ y: 200 }], clicks: 0 });
    });
  }

  test("the click that ends a drag is swallowed even if it is late, but no script's, and not the next", async () => {
    await prepare(page);
    const counts = await page.run(async () => {
      const button = document.querySelector('button');
      const dragDown = () => ['down', 'move', 'up'].forEach((type, index) => void send(type, index && 12, 200 * index));
      const press = () => button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
      const counts = [];
      dragDown();
      button.click();
      counts.push(clicks);
      await new Promise((resolve) => setTimeout(resolve, 20));
      press();
      counts.push(clicks);
      dragDown();
      for (const type of ['down', 'up']) send(type, 0, 1000);
      press();
      return [...counts, clicks];
    });
    assert.deepEqual(counts, [1, 1, 2]);
  });

  test('a click that slips, a field and the other axis start no drag, nor does anything once it is undone', async () => {
    await prepare(page);
    await stroke(page, [
      [130, 30],
      [130, 36],
    ]);
    await stroke(page, [
      [230, 30],
      [230, 190],
    ]);
    await stroke(page, [
      [10, 100],
      [60, 102],
      [70, 300],
    ]);
    assert.equal(await page.run(() => undo() ?? box.style.touchAction), '');
    await stroke(page, [
      [50, 30],
      [50, 190],
    ]);
    assert.deepEqual(await outcome(page), { y: 0, releases: [], clicks: 1 });
  });

  test('it stays under the pointer inside a scaled ancestor', async () => {
    await prepare(page, { x: true, y: true }, 'scale: 0.5');
    await stroke(page, [
      [20, 50],
      [40, 80],
      [50, 150],
    ]);
    assert.deepEqual((await outcome(page)).releases, [{ x: 60, y: 200 }]);
  });

  test('a fling is the same at any rate, survives a tiny last move, and dies in a pause', async () => {
    const rests = [];
    for (const [hertz, pause] of [
      [60, 5],
      [120, 5],
      [1000, 5],
      [60, 120],
    ]) {
      await prepare(page, { y: true });
      rests.push(
        await page.run(
          (hertz, pause) => {
            send('down', 0, 0);
            for (let step = 1; step <= hertz / 5; step++) send('move', (1000 * step) / hertz, (1000 * step) / hertz);
            send('move', 200.5, 201);
            send('up', 200.5, 201 + pause);
            return releases[0].y;
          },
          hertz,
          pause,
        ),
      );
    }
    // Some engines round these events' positions down to whole pixels.
    assertNear(rests, [499, 499, 499, 200.5], 5);
  });

  test('it resists past a bound, is caught in mid-flight with no jump, and a tap lets it go on', async () => {
    await prepare(page);
    const [pulled, flying, caught, rest] = await page.run(async () => {
      send('down', 500, 0);
      send('move', 300, 50);
      const pulled = shown();
      send('up', 300, 500);
      fit.target(box, 'slow', { y: 400 });
      seek(30);
      const flying = shown();
      send('down', 0, 1000);
      await frame();
      const caught = shown();
      send('up', 0, 1050);
      await fit.completed(box);
      return [pulled, flying, caught, shown()];
    });
    assert.ok(pulled < -20 && pulled > -100, `${pulled}`);
    assertNear([caught, rest], [flying, 400], 1);
  });

  test('a second finger is ignored, and a cancelled pointer settles with no fling', async () => {
    await prepare(page);
    const during = await page.run(() => {
      send('down', 0, 0);
      send('move', 80, 16);
      for (const type of ['down', 'move', 'up']) send(type, 390, 20, 8);
      const during = shown();
      send('cancel', 0, 24);
      return during;
    });
    assert.deepEqual([during, await outcome(page)], [80, { y: 0, releases: [{ y: 0 }], clicks: 0 }]);
  });

  test('a capture that another element takes ends the drag', async () => {
    await prepare(page);
    await page.run(
      () =>
        void box.addEventListener('gotpointercapture', ({ pointerId }) => document.body.setPointerCapture(pointerId)),
    );
    await stroke(page, [
      [50, 30],
      [50, 50],
      [50, 60],
      [50, 70],
      [50, 400],
    ]);
    assert.deepEqual((await outcome(page)).releases.length, 1);
    assert.ok((await outcome(page)).y < 400);
  });

  test('bad arguments throw, and change nothing', async () => {
    await open(page, undefined, 'mini');
    const options = await page.run(() =>
      [
        ['#box', 'pop', { y: true }],
        [box, 'ppo', { y: true }],
        [box, { easing: 'ease', duration: 100 }, { y: true }],
        [box, 'pop', {}],
        [box, 'pop', { y: { bounds: [4, 0] } }],
        [box, 'pop', { y: { bounds: [0, 4], snap: [5] } }],
        [box, 'pop', { y: true, handle: null }],
        [box, 'pop', { y: true, onRelease: 1 }],
        [box, 'pop', { y: { snapStop: true } }],
        [box, 'pop', { y: true, autoScroll: 'y' }],
        [box, 'pop', { y: true, longPress: 0.3 }],
        [box, 'pop', { y: true, longPress: true }],
      ].map((args) => {
        try {
          return fit.drag(...args);
        } catch (error) {
          return error.option + box.style.touchAction;
        }
      }),
    );
    assert.deepEqual(options, [
      'element',
      'preset',
      'spring',
      'options',
      'bounds',
      'snap',
      'handle',
      'onRelease',
      'snapStop',
      'autoScroll',
      'longPress',
      'longPress',
    ]);
  });
});

inEachBrowser(
  'drag',
  (page) => {
    test("a mouse on the sheet's own scrollbar scrolls it, and drags nothing", async () => {
      await prepare(page, { y: true });
      await page.run(async () => {
        scroller.style.height = '900px';
        box.style.overflowY = 'scroll';
        // The compositor, which handles the bar, must have heard of it.
        for (let count = 0; count < 4; count++) await frame();
      });
      await stroke(page, [
        [393, 30],
        [393, 60],
        [393, 120],
      ]);
      assert.deepEqual((await outcome(page)).releases, []);
      assert.ok((await page.run(() => box.scrollTop)) > 50);
    });

    test('a touch scrolls a scroller inside the sheet', async () => {
      await prepare(page, { y: true });
      await stroke(
        page,
        [
          [340, 180],
          [340, 175],
          [340, 150],
          [340, 100],
          [340, 40],
        ],
        'touch',
      );
      assert.equal((await outcome(page)).y, 0);
      assert.ok((await page.run(() => scroller.scrollTop)) > 50);
    });
  },
  ['chromium'],
);
