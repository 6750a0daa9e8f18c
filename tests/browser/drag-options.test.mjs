// `drag`'s snapStop, autoScroll, longPress and Escape, its limits when sizes change, and its index in any layout.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Key } from 'selenium-webdriver';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { atRest, BOX, prepare } from '../support/drag-page.mjs';
import { line, steer, stroke } from '../support/pointer.mjs';

const ONE = `<div id="box" style="${BOX}"></div>`;
const ROWS = `<div id="box" style="height: 40px">x</div>${'<div style="height: 40px">x</div>'.repeat(49)}`;
const LIST = `<div id="list" style="width: 200px; height: 300px; overflow: auto">${ROWS}</div>`;

inEachBrowser('drag', (page) => {
  const inPage = async (body, script, ...args) => {
    await prepare(page, body, () => {});
    return page.run(script, ...args);
  };

  test('with snapStop, a fling goes no farther than the next point', async () => {
    const goals = await inPage(ONE, async () => {
      for (const [snapStop, start, distance] of [
        ['normal', 0, 150],
        ['always', 0, 150],
        ['always', 640, -150],
        ['always', 0, 400],
        ['always', 320, 10],
      ]) {
        box.style.translate = `0 ${start}px`;
        const undo = fit.drag(box, quick, { y: { snap: [0, 320, 640, 960], snapStop }, ...callbacks });
        send('down', 0, 0);
        send('move', distance, 99);
        send('up', distance, 99);
        await fit.completed(box);
        undo();
      }
      return log.map(({ y }) => y);
    });
    assert.deepEqual(goals, [640, 320, 320, 640, 320]);
  });

  test('a sheet that grows in mid-drag closes by its new size', async () => {
    const seen = await inPage(ONE, async () => {
      fit.drag(box, quick, { y: { bounds: [0, '100%'], snap: [0, '100%'] }, ...callbacks });
      const tops = [];
      for (const waitsForFrame of [true, false]) {
        box.style.cssText = 'height: 300px';
        send('down', 0, 0);
        send('move', 280, 200);
        box.style.height = '340px';
        if (waitsForFrame) await frame().then(frame);
        send('up', 280, 500);
        await fit.completed(box);
        tops.push(top_());
      }
      return [log, tops];
    });
    assert.deepEqual(seen, [Array(2).fill({ y: 340 }), [340, 340]]);
  });

  test('onMove follows an element that was in flight before drag was called', async () => {
    const last = await inPage(ONE, async () => {
      let last;
      const arrival = fit.target(box, { dampingRatio: 1, duration: 300 }, { y: 120 });
      fit.drag(box, quick, { y: true, onMove: ({ y }) => (last = y) });
      await arrival;
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return last;
    });
    assert.equal(last, 120);
  });

  test('a goal in rem or calc() stands through a resize', async () => {
    const tops = await inPage(ONE, async () => {
      fit.drag(box, quick, { y: { bounds: [100, '200%'] } });
      const tops = [];
      for (const y of ['20rem', 'calc(10rem + 50%)']) {
        box.style.cssText = 'height: 200px; translate: 0 100px';
        await frame().then(frame);
        fit.target(box, { bounce: 0, duration: 300 }, { y });
        box.style.height = '240px';
        await frame().then(frame);
        await fit.completed(box);
        tops.push(top_());
      }
      return tops;
    });
    assert.deepEqual(tops, [320, 280]);
  });

  test('a percentage works on an svg, and progress is 0 between equal bounds', async () => {
    const seen = await inPage('<svg id="box" width="120" height="50" style="display: block"></svg>', () => {
      let last;
      const onMove = (_, { progress }) => (last = progress);
      fit.drag(box, quick, { x: { bounds: [0, '100%'] }, y: { bounds: [0, 0] }, onMove });
      send('down', 0, 0);
      send('move', 20, 200, 60);
      return last;
    });
    assert.deepEqual(seen, { x: 0.5, y: 0 });
  });

  test('the index of a wrapping chip does not change while the pointer is still', async () => {
    const chips = [60, 200, 90, 140, 50, 170].map(
      (width, index) => `<p ${index ? '' : 'id="box"'} style="margin: 0; width: ${width}px; height: 40px"></p>`,
    );
    const body = `<div id="list" style="display: flex; flex-wrap: wrap; gap: 8px; width: 300px">${chips.join('')}</div>`;
    const [moves, later] = await inPage(body, async () => {
      let count = 0;
      const onMove = (_, { index }) => {
        if (list.children[index] === box) return;
        count++;
        const others = [...list.children].filter((each) => each !== box);
        fit.flip(
          list.children,
          quick,
          () => box.before(...others.slice(0, index)) ?? box.after(...others.slice(index)),
        );
      };
      fit.drag(box, quick, { x: { snap: [0] }, y: { snap: [0] }, onMove });
      send('down', 20, 0, 30);
      let later = 0;
      for (const [step, [x, y]] of [
        [140, 125],
        [140, 70],
        [30, 70],
        [250, 25],
        [100, 120],
      ].entries()) {
        send('move', y, 200 * (step + 1), x);
        const before = count;
        for (let turn = 0; turn < 6; turn++) await frame();
        later += count - before;
      }
      return [count, later];
    });
    assert.ok(moves > 0);
    assert.equal(later, 0);
  });

  test('rows that are slotted, or under a shadow root, have their index', async () => {
    const indexes = await inPage('<div id="host"></div><div id="other"></div>', () => {
      const rows = '<p style="margin: 0; height: 40px"></p>'.repeat(3);
      host.attachShadow({ mode: 'open' }).innerHTML = '<slot></slot>';
      host.innerHTML = other.attachShadow({ mode: 'open' }).innerHTML = rows;
      return [host, other.shadowRoot].map(({ children: [row] }) => {
        let last;
        fit.drag(row, quick, { y: true, onMove: (_, { index }) => (last = index) });
        for (const [type, clientY] of [
          ['down', 0],
          ['move', 75],
          ['cancel', 75],
        ])
          row.dispatchEvent(new PointerEvent(`pointer${type}`, { clientY, bubbles: true, composed: true }));
        return last;
      });
    });
    assert.deepEqual(indexes, [2, 2]);
  });

  test('with autoScroll, a scroller or the page scrolls to its end and back, and the row stays under the pointer', async () => {
    for (const body of [LIST, ROWS]) {
      const seen = await inPage(body, async () => {
        const scroller = window.list ?? document.scrollingElement;
        const [height, length] = [scroller.clientHeight, scroller.scrollHeight - scroller.clientHeight];
        let last;
        fit.drag(box, quick, { y: { snap: [0] }, autoScroll: true, onMove: (_, { index }) => (last = index) });
        send('down', 20, 0);
        send('move', height / 2, 200);
        await frame().then(frame).then(frame);
        const seen = [scroller.scrollTop];
        scroller.scrollTop = length - 100;
        send('move', height - 2, 400);
        while (scroller.scrollTop < length) await frame();
        // The row sticks out now, and must not lengthen the way.
        for (let turn = 0; turn < 5; turn++) await frame();
        seen.push(scroller.scrollTop - length, top_() + 22 - height, last);
        scroller.scrollTop = 100;
        send('move', 2, 600);
        while (scroller.scrollTop > 0) await frame();
        return [...seen, await frame().then(() => top_())];
      });
      assertNear(seen, [0, 0, 0, 49, -18], 1);
    }
  });

  test('Escape sends it back to where it was heading, and does not close its dialog', async () => {
    await prepare(page, `<dialog id="around" style="margin: 0; padding: 0; height: 400px">${ONE}</dialog>`, () => {
      around.showModal();
      for (const type of ['click', 'keydown']) addEventListener(type, () => log.push(type));
      const onRelease = ({ y }, { cancelled, snap }) => log.push([y, snap.y, cancelled]);
      fit.drag(box, quick, { y: { snap: [0, '25%', '100%'] }, onRelease });
      fit.target(box, { duration: 60_000 }, { y: '25%' });
    });
    const pressEscape = () => page.driver.actions().sendKeys(Key.ESCAPE).perform();
    await steer(page, line([50, 100], [50, 280]), { press: true, duration: 0 });
    await pressEscape();
    await steer(page, [[50, 240]], { release: true });
    assert.deepEqual(await atRest(page, () => [log, placeOf()[1], around.open]), [[[50, 1, true]], 50, true]);
    await stroke(page, line([50, 100], [50, 260]));
    await pressEscape();
    assert.deepEqual(await atRest(page, () => [log.slice(1), around.open]), [[[200, 2, false], 'keydown'], false]);
  });
});

inEachBrowser(
  'drag with longPress',
  (page) => {
    test('a quick stroke scrolls, a finger that has rested drags, and a mouse need not rest', async () => {
      await prepare(page, LIST, () => {
        for (const row of list.children)
          fit.drag(row, quick, { y: { snap: [0] }, longPress: 1000, onStart: () => log.push(1) });
      });
      const state = () => atRest(page, () => [log.splice(0).length, list.scrollTop]);
      await steer(page, line([50, 250], [50, 170]), { type: 'touch', press: true, rest: 1200, release: true });
      assert.deepEqual(await state(), [1, 0]);
      await stroke(page, line([50, 250], [50, 170]));
      assert.deepEqual(await state(), [1, 0]);
      await stroke(page, line([50, 250], [50, 150]), 'touch');
      const [starts, scroll] = await state();
      // Firefox does not scroll for its driver's touches.
      assert.ok(starts === 0 && (scroll > 40 || page.engine === 'firefox'), `${starts} ${scroll}`);
    });
  },
  ['chromium', 'firefox'],
);
