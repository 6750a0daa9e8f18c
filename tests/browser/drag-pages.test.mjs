// `drag` among scrollers, controls, other draggables and changes of layout, under real input.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { bundle } from '../support/bundle.mjs';
import { atRest, BOX, prepare } from '../support/drag-page.mjs';
import { line, POINTERS, steer, stroke } from '../support/pointer.mjs';

inEachBrowser('drag on real pages', (page) => {
  const types = POINTERS[page.engine].slice(0, 2);

  test('percentages and functions are read at each press, and an element at rest keeps its snap point', async () => {
    await prepare(page, `<div id="box" style="${BOX}"></div>`, () => {
      window.far = 30;
      fit.drag(box, quick, {
        y: { bounds: [0, '100%'], snap: [0, '50%', '100%'] },
        x: () => ({ bounds: [0, far] }),
        ...callbacks,
      });
    });
    await page.run(() => void Object.assign(window, { far: 50 }));
    await stroke(page, line([20, 20], [120, 130]));
    assert.deepEqual(await atRest(page, () => log), [{ x: 50, y: 100 }]);
    await page.run(() => {
      Object.assign(window, { far: 10 }).box.style.height = '300px';
    });
    assert.deepEqual(await atRest(page, () => placeOf()), [10, 150]);
  });

  test('a sheet that grows while it is closed and hidden opens from its new 100%, and follows a point that changes', async () => {
    await prepare(page, `<div id="box" style="${BOX}"></div>`, () => {
      window.far = '100%';
      fit.drag(box, quick, { y: () => ({ snap: [0, far] }) });
    });
    await stroke(page, line([20, 20], [20, 180]));
    const shownAgain = await atRest(page, async () => {
      box.hidden = true;
      await frame();
      Object.assign(box, { hidden: false }).style.height = '300px';
      return top_();
    });
    await page.run(async () => {
      await frame();
      Object.assign(window, { far: '50%' }).box.style.height = '400px';
    });
    assert.deepEqual([shownAgain, await atRest(page, () => top_())], [300, 200]);
  });

  test('the callbacks follow it from the start to rest, and through a target, and it is marked while held', async () => {
    await prepare(page, `<div id="box" style="${BOX}"></div>`, () => {
      const note = (name) => (place, more) =>
        log.push([name, place.y, box.hasAttribute('data-dragging'), more?.velocity?.y]);
      fit.drag(
        box,
        { bounce: 0, duration: 200 },
        { y: { snap: [0, 200] }, onStart: note('start'), onMove: note('move'), onRelease: note('release') },
      );
    });
    await stroke(page, [
      [20, 20],
      [20, 60],
      [20, 150],
    ]);
    const log = await atRest(page, () => log.splice(0));
    const release = log.findIndex(([name]) => name === 'release');
    assert.deepEqual(
      [log[0], log[release - 1], log[release], log.at(-1)],
      [
        ['start', 0, true, null],
        ['move', 130, true, null],
        ['release', 200, false, 0],
        ['move', 200, false, null],
      ],
    );
    await page.run(() => fit.target(box, { bounce: 0, duration: 200 }, { y: '25%' }));
    assert.equal(await atRest(page, () => log.at(-1)[1]), 50);
  });

  test('overdrag is the most that shows, and a fling from past a bound comes straight back', async () => {
    await prepare(page, `<div id="box" style="${BOX}"></div>`, () =>
      fit.drag(box, 'smooth', { y: { bounds: [0, 100], overdrag: [0, 80] } }),
    );
    const [above, below, released, after] = await page.run(() => {
      send('down', 0, 0);
      const [above, below] = [-500, 5000].map((y, index) => send('move', y, 200 * index + 200) ?? placeOf()[1]);
      for (const y of [100, 140, 180]) send('move', y, 900 + y / 4);
      const released = placeOf()[1];
      send('up', 180, 946);
      return [above, below, released, sample('translate', [5, 20, 50, 100, 200]).map(([, y]) => y)];
    });
    assert.ok(above === 0 && below > 170 && below <= 180 && released > 110, `${[above, below, released]}`);
    assert.ok(
      after.every((y, index) => y < (after[index - 1] ?? released)),
      `${after}`,
    );
  });

  test('a tap or a slip leaves a motion as it was, and a call during the press or the drag stands', async () => {
    await prepare(page, `<div id="box" style="${BOX}"></div>`, () =>
      fit.drag(box, 'wobbly', { y: { snap: [0] }, ...callbacks }),
    );
    const results = await page.run(async () => {
      const results = [];
      for (const slip of [0, 30]) {
        const done = fit.target(box, { easing: 'ease', duration: 300 }, { y: 100 + slip });
        const [animation] = box.getAnimations();
        send('down', 0, 0);
        results.push(animation.playState);
        send('move', 0, 10, slip);
        send('up', 0, 20, slip);
        results.push(box.getAnimations()[0] === animation, await done);
      }
      for (const distance of [0, 40]) {
        send('down', 0, 0);
        send('move', distance, 10);
        const done = fit.target(box, quick, { y: 70 + distance });
        send('move', 2 * distance, 20);
        send('up', 2 * distance, 30);
        results.push(await done, placeOf()[1], box.hasAttribute('data-dragging'));
      }
      return [...results, log.length];
    });
    assert.deepEqual(results, ['paused', true, true, 'paused', true, true, true, 70, false, true, 110, false, 0]);
  });

  test('undoing it in mid-drag calls nothing, and a drag that returns home rests as none', async () => {
    await prepare(page, `<div id="box" style="${BOX}"></div>`, () => {
      const undo = fit.drag(box, quick, { y: { snap: [0] }, ...callbacks });
      send('down', 0, 0);
      send('move', 50, 10);
      undo();
      send('move', 90, 20);
      send('up', 90, 30);
    });
    assert.deepEqual(await atRest(page, () => [log, read('translate'), box.hasAttribute('data-dragging')]), [
      [],
      'none',
      false,
    ]);
  });

  for (const type of types) {
    test(`the innermost draggable with the axis takes a ${type}'s stroke`, async () => {
      const body = `<div id="box" style="${BOX}"><div id="inner" style="height: 150px"><div id="row" style="height: 100px"></div></div></div>`;
      await prepare(page, body, () =>
        [box, inner, row].map((each) => fit.drag(each, quick, { [each === row ? 'x' : 'y']: true })),
      );
      await stroke(page, line([50, 20], [50, 80]), type);
      await stroke(page, line([50, 100], [130, 100]), type);
      assert.deepEqual(await atRest(page, () => [box, inner, row].map(placeOf)), [
        [0, 0],
        [0, 60],
        [80, 0],
      ]);
    });

    test(`a control that captures a ${type} or prevents its default keeps it, in React too`, async () => {
      const script = bundle(`import { createRoot } from 'react-dom/client';
        const size = { height: 100, width: 70, float: 'left', touchAction: 'none' };
        createRoot(box).render(<>
          <p style={size} onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)} />
          <p style={size} onPointerDown={(event) => event.preventDefault()} />
          <p style={size} ref={(node) => node?.addEventListener('pointerdown', (event) => event.stopPropagation())} />
          <p style={size} /></>);`);
      await prepare(page, `<div id="box" style="${BOX}"></div>`, () => fit.drag(box, quick, { y: true, ...callbacks }));
      await page.driver.executeScript(script);
      await page.driver.wait(() => page.run(() => box.children.length), 10_000);
      for (const x of [30, 100, 170, 240]) await stroke(page, line([x, 40], [x, 40 + x / 3]), type);
      assert.deepEqual(await atRest(page, () => log), [{ y: 80 }]);
    });
  }

  test('a double click and a sweep across the axis select text, and a drag does not', async () => {
    await prepare(
      page,
      `<div id="box" style="${BOX}; font: 20px/40px monospace">springs are exact and so is this text</div>`,
      () => fit.drag(box, quick, { y: { snap: [0] } }),
    );
    const selected = () => atRest(page, () => `${getSelection()}`.trim());
    await stroke(page, line([30, 20], [34, 120]));
    assert.equal(await selected(), '');
    await stroke(page, line([2, 20], [132, 20]));
    assert.equal(await selected(), 'springs are');
    await page.driver.actions().move({ x: 170, y: 20 }).doubleClick().perform();
    assert.equal(await selected(), 'exact');
  });

  test('it stays under the pointer while the page scrolls, flip reorders its list, and it is moved in the DOM', async () => {
    const rows =
      '<div style="height: 70px"></div><div id="box" style="height: 50px; background: silver"></div><div style="height: 90px"></div>';
    await prepare(page, `<main style="height: 3000px; padding-top: 100px">${rows}</main>`, () =>
      fit.drag(box, quick, { y: { snap: [0] }, ...callbacks }),
    );
    await steer(
      page,
      [
        [50, 190],
        [50, 210],
        [50, 230],
      ],
      { press: true },
    );
    const tops = await page.run(async () => {
      const [list, tops] = [box.parentNode, []];
      for (const change of [
        () => scrollTo(0, 60),
        () => fit.flip(list.children, 'slow', () => list.prepend(box)) && tops.push(top_()),
        () => list.append(box),
        () => Object.assign(box.style, { rotate: '180deg', transformOrigin: '50% 50%' }),
      ]) {
        change();
        await frame();
        await frame();
        tops.push(top_());
      }
      return tops;
    });
    assertNear(tops, Array(5).fill(210), 0.6);
    await steer(page, [
      [50, 240],
      [50, 260],
    ]);
    assertNear(await page.run(() => top_()), 240, 0.6);
    await steer(page, [[50, 260]], { release: true, pause: 150 });
    assert.deepEqual(await atRest(page, () => log), [{ y: 0 }]);
  });

  for (const [title, body] of [
    [
      'a modal dialog under a scaled parent',
      `<p style="scale: 0.5"></p><div style="scale: 0.5"><dialog id="box" style="${BOX}; margin: 0; padding: 0; border: 0"></dialog></div>`,
    ],
    [
      'a scaled parent with no box',
      `<div style="display: contents; scale: 2"><div id="box" style="${BOX}"></div></div>`,
    ],
    ['its own zoom', `<div id="box" style="${BOX}; zoom: 2"></div>`],
    ['a translation by max()', `<div id="box" style="${BOX}; translate: 0 max(10%, 15px)"></div>`],
  ]) {
    test(`it follows the pointer with ${title}`, async () => {
      await prepare(page, body, () => {
        box.showModal?.();
        fit.drag(box, quick, { y: true });
      });
      // Hit testing, as the engines disagree on the rectangle of a zoomed element.
      const edge = () =>
        atRest(page, () =>
          [...Array(300).keys()].find(
            (y) => document.elementsFromPoint(50, y).includes(box) && (!box.open || y >= top_()),
          ),
        );
      const before = await edge();
      await stroke(page, line([50, 60], [50, 160]));
      assertNear((await edge()) - before, 100, 1);
    });
  }
});

inEachBrowser(
  'a sheet and its scroller',
  (page) => {
    const sheetWith = (content, own = '') => `<div style="height: 3000px"></div>
      <div id="box" style="position: fixed; top: 0; width: 300px; height: 400px; background: silver; ${own}">${content}</div>`;
    const scrolling = (height) =>
      `<div id="content" style="height: 400px; overflow: auto"><div style="height: ${height}px"></div></div>`;
    const start = (body, y, scroll, limits = { bounds: [0, 200], snap: [0, 100, 200] }) =>
      prepare(
        page,
        body,
        (y, scroll, limits) => {
          scrollTo(0, 500);
          window.scroller = document.querySelector('#content') ?? box;
          scroller.scrollTop = scroll;
          box.style.translate = `0 ${y}px`;
          fit.drag(box, quick, { y: limits });
        },
        y,
        scroll,
        limits,
      );
    const swipe = async (from, to) => {
      await stroke(page, line([100, from], [100, to]), 'touch');
      return atRest(page, () => [placeOf()[1], scroller.scrollTop, scrollY]);
    };

    test('a pull down moves the sheet, with its content at the top or with nothing to scroll', async () => {
      for (const height of [2000, 100]) {
        await start(sheetWith(scrolling(height)), 0, 0);
        assert.deepEqual(await swipe(100, 220), [100, 0, 500]);
      }
    });

    test('a swipe up opens a half-open sheet, and then scrolls its content', async () => {
      await start(sheetWith(scrolling(2000)), 100, 0);
      assertNear(await swipe(390, 130), [0, 160, 500], 1);
    });

    test('a pull down scrolls the content to its start, and then moves the sheet', async () => {
      await start(sheetWith(scrolling(2000)), 0, 60);
      assert.deepEqual(await swipe(20, 380), [200, 0, 500]);
    });

    test('a sheet that is itself the scroller scrolls, and is dragged', async () => {
      await start(sheetWith('<div style="height: 2000px"></div>', 'overflow: auto'), 0, 0);
      assert.deepEqual(await swipe(100, 220), [100, 0, 500]);
      await swipe(300, 200);
      const [y, scroll, behind] = await swipe(300, 100);
      assert.ok(y === 0 && scroll > 150 && behind === 500, `${[y, scroll, behind]}`);
    });

    test('with no bounds, content that has somewhere to go scrolls, and at its end the page behind does not', async () => {
      await start(sheetWith(scrolling(2000)), 100, 0, true);
      const [y, scroll] = await swipe(390, 190);
      assert.ok(y === 100 && scroll > 150, `${[y, scroll]}`);
      await start(sheetWith(scrolling(2000)), 0, 1600);
      assert.deepEqual(await swipe(390, 190), [0, 1600, 500]);
    });

    test("the sheet takes over from content whose scrollTop reads below 0, as Safari's does in a bounce", async () => {
      await start(sheetWith(scrolling(2000)), 0, 60);
      await page.run(() => {
        const { get } = Object.getOwnPropertyDescriptor(Element.prototype, 'scrollTop');
        Object.defineProperty(scroller, 'scrollTop', { get: () => get.call(scroller) || -12 });
      });
      assert.equal((await swipe(20, 380))[0], 200);
    });

    test('a pen scrolls the content of an open sheet, and pulls the sheet down', async () => {
      await start(sheetWith(scrolling(2000)), 0, 0);
      await stroke(page, line([100, 300], [100, 200]), 'pen');
      assertNear(await atRest(page, () => [placeOf()[1], scroller.scrollTop]), [0, 90], 15);
      await stroke(page, line([100, 20], [100, 380]), 'pen');
      assert.deepEqual(await atRest(page, () => [placeOf()[1], scroller.scrollTop]), [200, 0]);
    });

    test('a slow pull on the content drags the sheet on a page that is zoomed to 2x', async () => {
      await start(sheetWith(scrolling(2000)), 0, 0);
      const send = (type, ...ys) =>
        page.driver.devTools('Input.dispatchTouchEvent', { type, touchPoints: ys.map((y) => ({ x: 50, y })) });
      await page.driver.devTools('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
      try {
        assert.equal(await page.run(() => frame().then(() => visualViewport.scale)), 2);
        await send('touchStart', 40);
        for (const y of [41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 52, 55, 60, 70]) await send('touchMove', y);
        const [y, isHeld] = await page.run(async () => [
          await frame().then(() => placeOf()[1]),
          'dragging' in box.dataset,
        ]);
        await send('touchEnd');
        assert.ok(isHeld && y >= 15, `${y}`);
      } finally {
        await page.driver.devTools('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
      }
    });

    test('content that the sheet hands a fling to coasts on', async () => {
      await start(sheetWith(scrolling(4000)), 100, 0);
      await steer(page, line([100, 390], [100, 130]), { type: 'touch', press: true, release: true, duration: 0 });
      await page.driver.wait(() => page.run(() => scroller.scrollTop > 180), 5000);
    });
  },
  ['chromium'],
);
