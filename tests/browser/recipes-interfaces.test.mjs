// Uses the manual's interfaces, in their plain and their React forms, by mouse, finger and keyboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { By, Key } from 'selenium-webdriver';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { sectionsOf } from '../support/manual.mjs';
import { line, POINTERS, steer, stroke } from '../support/pointer.mjs';
import { visitRecipe } from '../support/recipes.mjs';

const [plain, components] = ['interfaces', 'components'].map((name) => sectionsOf(`docs/recipes-${name}.md`));

/** Runs in the page. */
async function addHelpers() {
  window.frame = () => new Promise(requestAnimationFrame);
  window.all = (selector) => [...document.querySelectorAll(selector)];
  window.boxOf = (element) => ['x', 'y', 'width', 'height'].map((key) => element.getBoundingClientRect()[key]);
  window.rest = async () => {
    for (let quiet = 0; quiet < 3; await frame()) quiet = document.getAnimations().length > 0 ? 0 : quiet + 1;
  };
  /** Clicks, and holds what that starts in its first frame. */
  window.click = async (element) => {
    element.click();
    for (let turn = 0; turn < 5; turn++) await null;
    window.seek(0);
  };
  window.seek = (time) => {
    for (const animation of document.getAnimations())
      Object.assign(animation, { currentTime: animation.pause() ?? time });
  };
  while (!document.querySelector('button, li')) await frame();
}

function checksFor(page) {
  const find = (selector) => page.driver.findElement(By.css(selector));
  const atRest = (read, ...args) =>
    page.run(`async (...args) => { await rest(); return (${read})(...args); }`, ...args);
  const centreOf = (selector, index = 0) =>
    atRest(
      (selector, index) => {
        const [x, y, width, height] = boxOf(all(selector)[index]);
        return [x + width / 2, y + height / 2];
      },
      selector,
      index,
    );
  const types = POINTERS[page.engine].slice(0, 2);

  return {
    async 'A sheet'() {
      const shares = () =>
        atRest(() => [
          (boxOf(all('.sheet')[0])[1] / innerHeight - 0.2) / 0.8,
          +getComputedStyle(all('.backdrop')[0]).opacity,
        ]);
      await find('.open').click();
      assertNear(await shares(), [0.5, 0.5], 0.01);
      const height = await page.run(() => innerHeight);
      for (const type of types) {
        await stroke(page, line([100, 0.9 * height], [100, 0.45 * height]), type);
        assertNear(await shares(), [0, 1], 0.01);
        const scroll = await page.run(() => all('.content')[0].scrollTop);
        assertNear(scroll, type === 'touch' ? 0.05 * height : 0, 3);
        await page.run(() => void all('.content')[0].scrollTo(0, 0));
        await stroke(page, line([100, 0.3 * height], [100, 0.65 * height]), type);
        assertNear(await shares(), [0.5, 0.5], 0.01);
      }
      await find('.sheet').sendKeys(Key.ARROW_UP);
      assertNear(await shares(), [0, 1], 0.01);
      await find('.sheet').sendKeys(Key.ESCAPE);
      assertNear(await shares(), [1, 0], 0.01);
    },
    async Toasts() {
      for (let count = 0; count < 4; count++) await find('.add').click();
      const count = () => atRest(() => all('li').length);
      let [x, y] = await centreOf('li', 1);
      await stroke(page, line([x, y], [x + 60, y]));
      assert.equal(await count(), 4);
      for (const [index, type] of [types[0], types.at(-1)].entries()) {
        [x, y] = await centreOf('li', 1);
        await page.run(() => {
          const toast = all('li')[1];
          window.places = [];
          (async () => {
            for (; toast.isConnected; await frame()) if (toast.inert) places.push(boxOf(toast));
          })();
        });
        await stroke(page, line([x, y], [x + (index ? -150 : 150), y]), type);
        assert.equal(await count(), 3 - index);
        const places = await page.run(() => places);
        assert.ok((places.at(-1)[0] - places[0][0]) * (index ? -1 : 1) > 30, `${places}`);
      }
      await find('li button').sendKeys(Key.ENTER);
      assert.equal(await count(), 1);
    },
    async 'A sortable list'() {
      const order = () =>
        atRest(() =>
          all('li')
            .map((row) => row.textContent[0])
            .join(''),
        );
      for (const type of types) {
        const [[x, y], [, end]] = [await centreOf('li'), await centreOf('li', 2)];
        await page.run(() => {
          const row = all('li')[0];
          window.onpointerup = ({ clientX, clientY }) =>
            Object.assign(window, { top_: document.elementFromPoint(clientX, clientY) === row });
          addEventListener('pointerup', () => Object.assign(window, { held: boxOf(row) }), true);
        });
        await stroke(page, line([x, y], [x, end]), type);
        assert.equal(await order(), 'CWS');
        const [held, isOnTop] = await page.run(() => [held, top_]);
        assertNear(held[1] + held[3] / 2, end, 1.5);
        assert.ok(isOnTop);
        const row = await find('li:last-child');
        // Firefox's driver sends a list of keys with no microtask between, in which React would render.
        await row.sendKeys(Key.ARROW_UP);
        for (const _ of [2, 3]) await page.driver.actions().sendKeys(Key.ARROW_UP).perform();
        assert.equal(await order(), 'SCW');
      }
      // The tall row passes a short one, and comes back, in one stroke.
      const [x, y] = await centreOf('li', 1);
      await steer(page, line([x, y], [x, y - 40]), { press: true });
      assert.equal(await page.run(() => all('li')[0].textContent[0]), 'C');
      await steer(page, line([x, y - 40], [x, y]), { release: true, pause: 150 });
      assert.equal(await order(), 'SCW');
    },
    async Tabs() {
      const pairs = await page.run(async () => {
        const [pairs, indicator] = [[], () => boxOf(all('.tabs span')[0])];
        for (const index of [2, 0, 1, 0]) {
          const before = indicator();
          await click(all('button')[index]);
          pairs.push([before, indicator()]);
          seek(60);
          pairs.push([[1], [+(Math.abs(indicator()[0] - before[0]) > 3)]]);
        }
        return pairs;
      });
      for (const pair of pairs) assertNear(...pair, 0.2);
      await find('button:last-child').sendKeys(Key.ENTER);
      const [tab, indicator] = await atRest(() => all('button:last-child, .tabs span').map(boxOf));
      assertNear([indicator[0], indicator[2]], [tab[0], tab[2]], 0.1);
    },
    async 'A card that opens into a dialog'() {
      const { pairs, shapes } = await page.run(async () => {
        const [pairs, shapes] = [[], []];
        const shown = () => all('dialog[open]')[0] ?? all('.card')[0];
        const boxes = () => [shown(), shown().querySelector('b')].flatMap(boxOf);
        for (let turn = 0; turn < 4; turn++) {
          const before = boxes();
          await click(shown().querySelector('button') ?? shown());
          pairs.push([before, boxes()]);
          seek(50);
          for (const text of shown().querySelectorAll('p'))
            shapes.push(boxOf(text)[2] / text.offsetWidth, boxOf(text)[3] / text.offsetHeight);
          const [across, down] = getComputedStyle(shown()).borderTopLeftRadius.split(' ').map(parseFloat);
          shapes.push(
            (across * boxOf(shown())[2]) / shown().offsetWidth / 16,
            (down * boxOf(shown())[3]) / shown().offsetHeight / 16,
          );
        }
        for (const animation of document.getAnimations()) animation.play();
        return { pairs, shapes };
      });
      for (const pair of pairs) assertNear(...pair, 0.6);
      assertNear(shapes, Array(12).fill(1), 0.02);
      await atRest(() => {});
      await find('.card').sendKeys(Key.ENTER);
      await atRest(() =>
        addEventListener(
          'cancel',
          () => requestAnimationFrame(() => Object.assign(window, { moves: document.getAnimations().length })),
          true,
        ),
      );
      await page.driver.actions().sendKeys(Key.ESCAPE).perform();
      assert.deepEqual(await atRest(() => [moves > 0, all('dialog[open]').length, document.activeElement.className]), [
        true,
        0,
        'card',
      ]);
    },
  };
}

/** A row slides out before it is removed, the next then glides up, and the number counts down. */
async function checkListAndNumber(page) {
  const seen = await page.run(async () => {
    const [row, next] = all('li');
    const [[left], [, top], numbers, tops] = [boxOf(row), boxOf(next), new Set(), new Set()];
    let slid = 0;
    row.firstElementChild.click();
    for (
      ;
      all('output')[0].textContent !== '60' || row.isConnected || document.getAnimations().length > 0;
      await frame()
    ) {
      numbers.add(all('output')[0].textContent);
      tops.add(boxOf(next)[1]);
      slid = Math.max(slid, boxOf(row)[0] - left);
    }
    return [slid > 30, numbers.size > 3, tops.size > 3, boxOf(next)[1] < top, all('ul')[0].textContent.trim()];
  });
  assert.deepEqual(seen, [true, true, true, true, 'CookWash up']);
}

const LISTS = ['React', 'Vue', 'Svelte'].map((name) => `A list and a number in ${name}`);

test('every recipe has a check', () => {
  const titles = Object.keys(checksFor({ engine: 'webkit' }));
  assert.deepEqual([[...plain.keys()], [...components.keys()]], [titles, [...titles, ...LISTS]]);
});

inEachBrowser('the recipe for', (page) => {
  const use = (recipe, styled, check) => async () => {
    await visitRecipe(page, recipe, styled);
    await page.run(addHelpers);
    await check(page);
    assert.deepEqual(await page.run(() => problems), []);
  };
  for (const [title, check] of Object.entries(checksFor(page))) {
    test(title, use(plain.get(title), undefined, check));
    test(`${title}, in React`, use(components.get(title), plain.get(title), check));
  }
  for (const title of LISTS) test(title, use(components.get(title), undefined, checkListAndNumber));
});
