// Uses the manual's interfaces, in their plain and their React forms, by mouse, finger and keyboard.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { By, Key } from 'selenium-webdriver';
import { root } from '../../scripts/lib/shell.mjs';
import { assertNear } from '../support/assert.mjs';
import { axeViolations } from '../support/axe.mjs';
import { engines, inEachBrowser } from '../support/browser.mjs';
import { installTarball } from '../support/install.mjs';
import { blocksOf, read, sectionsOf } from '../support/manual.mjs';
import { line, POINTERS, steer, stroke } from '../support/pointer.mjs';
import { visitRecipe } from '../support/recipes.mjs';

const [plain, components] = ['interfaces', 'components'].map((name) => sectionsOf(`docs/recipes-${name}.md`));
const RADIX = "A sheet on Radix's Dialog";

/** axe reads the same markup in each engine. A recipe is a part of a page, so it has no landmarks and no main heading. */
async function assertAccessible(page) {
  if (page.engine === engines[0])
    assert.deepEqual(await axeViolations(page, ['region', 'landmark-one-main', 'page-has-heading-one']), []);
}

/** Runs in the page. */
async function addHelpers() {
  window.frame = () => new Promise(requestAnimationFrame);
  window.all = (selector) => [...document.querySelectorAll(selector)];
  window.boxOf = (element) => ['x', 'y', 'width', 'height'].map((key) => element.getBoundingClientRect()[key]);
  /** Plays whatever moves at ten times its speed, until nothing does. That may take one frame, so watch a motion first. */
  window.rest = async () => {
    for (let quiet = 0; quiet < 3; await frame()) {
      for (const animation of document.getAnimations()) animation.playbackRate = 10;
      quiet = document.getAnimations().length > 0 ? 0 : quiet + 1;
    }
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
  const press = (key) => page.driver.actions().sendKeys(key).perform();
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
  const focused = () => atRest(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim());
  const status = () => atRest(() => all('[role=status]')[0].textContent);
  const types = POINTERS[page.engine].slice(0, 2);
  /** A quick stroke that ends in a pause, so it is no fling. */
  const pull = (from, to, options) =>
    steer(page, line(from, to), { press: true, release: true, pause: 150, duration: 0, ...options });

  return {
    async 'A sheet'() {
      const shares = () =>
        atRest(() => [
          (boxOf(all('.sheet')[0])[1] / innerHeight - 0.2) / 0.8,
          +getComputedStyle(all('.backdrop')[0]).opacity,
        ]);
      const open = async () => {
        await find('.open').sendKeys(Key.ENTER);
        assertNear(await shares(), [0.5, 0.5], 0.01);
        assert.equal(await focused(), 'Expand');
      };
      const assertClosed = async () => {
        assert.equal(await atRest(() => all('.sheet').some((sheet) => sheet.offsetHeight > 0)), false);
        assert.equal(await focused(), 'Details');
      };
      const height = await page.run(() => {
        document.body.style.height = '3000px';
        return innerHeight;
      });
      for (const type of types) {
        await open();
        await pull([200, 0.9 * height], [200, 0.45 * height], { type });
        assertNear(await shares(), [0, 1], 0.01);
        assertNear(await page.run(() => all('.content')[0].scrollTop), type === 'touch' ? 0.05 * height : 0, 3);
        await page.run(() => void all('.content')[0].scrollTo(0, 0));
        await pull([200, 0.5 * height], [200, 0.85 * height], { type });
        assertNear(await shares(), [0.5, 0.5], 0.01);
        await pull([200, 0.15 * height], [200, 10], { type });
        assert.equal(await page.run(() => scrollY), 0);
        // A mouse has clicked the backdrop by that.
        if (type === 'touch') await stroke(page, [[200, 10]], type);
        await assertClosed();
      }
      await open();
      await pull([200, 0.65 * height], [200, 0.98 * height]);
      await assertClosed();

      await open();
      await press(Key.PAGE_DOWN);
      await press(Key.ENTER);
      assertNear(await shares(), [0, 1], 0.01);
      await find('.close').click();
      await assertClosed();

      await open();
      await assertAccessible(page);
      for (const name of ['Close', 'Share', 'Book']) {
        await press(Key.TAB);
        // Firefox stops at a scroller too.
        if (await page.run(() => document.activeElement.matches('.content'))) await press(Key.TAB);
        assert.equal(await focused(), name);
        assert.ok(await page.run(() => document.activeElement.getBoundingClientRect().bottom <= innerHeight + 1));
      }
      await press(Key.ESCAPE);
      await assertClosed();
      assert.equal(await page.run(() => scrollY), 0);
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
          window.exit = (async () => {
            const places = [];
            for (; toast.isConnected; await frame()) if (toast.inert) places.push(boxOf(toast));
            return places;
          })();
        });
        await stroke(page, line([x, y], [x + (index ? -150 : 150), y]), type);
        const places = await page.run(() => exit);
        assert.equal(await count(), 3 - index);
        assert.ok((places.at(-1)[0] - places[0][0]) * (index ? -1 : 1) > 30, `${places}`);
      }
      await find('li button').sendKeys(Key.ENTER);
      assert.deepEqual([await count(), await focused()], [1, 'Save']);
    },
    async 'A sortable list'() {
      const order = () =>
        atRest(() =>
          all('li span')
            .slice(0, 4)
            .map((label) => label.textContent.slice(5))
            .join(),
        );
      const scroll = () => atRest(() => all('ul')[0].scrollTop);
      const [[x, first], [, third]] = [await centreOf('li span'), await centreOf('li span', 2)];
      await page.run(() => {
        document.body.style.height = '3000px';
        const onRelease = ({ clientX, clientY }) => {
          const row = document.elementFromPoint(clientX, clientY).closest('[data-dragging]');
          window.held = row && boxOf(row);
        };
        addEventListener('pointerup', onRelease, true);
      });
      for (const type of types) {
        await pull([x, first], [x, third], { type, rest: type === 'touch' && 500 });
        assert.deepEqual([await order(), await status()], ['2,3,1,4', 'Task 1 is at position 3 of 200']);
        const held = await page.run(() => held);
        assertNear(held[1] + held[3] / 2, third, 1.5);
        await stroke(page, [await centreOf('[aria-label="Move Task 1 up"]')], type);
        assert.equal(await order(), '2,1,3,4');
        await find('[aria-label="Move Task 1 up"]').sendKeys(Key.ARROW_UP);
        assert.deepEqual([await order(), await focused()], ['1,2,3,4', 'Move Task 1 up']);
      }

      // A row that the keys move stays in view, and the page does not scroll.
      for (let count = 0; count < 8; count++) await press(Key.ARROW_DOWN);
      assert.deepEqual([await status(), await scroll()], ['Task 1 is at position 9 of 200', 9 * 52 - 8 - 360]);
      assert.deepEqual([await focused(), await page.run(() => scrollY)], ['Move Task 1 up', 0]);

      await page.run(() => void all('ul')[0].scrollTo(0, 0));
      await pull([x, first], [x, first + 335], { release: false, pause: 0 });
      await page.driver.wait(
        () => page.run(() => all('li').findIndex((row) => 'dragging' in row.dataset) > 12),
        20_000,
      );
      await press(Key.ESCAPE);
      await steer(page, [[x, first + 335]], { release: true });
      assert.deepEqual(
        [await order(), await status(), await scroll()],
        ['2,3,4,5', 'Task 2 is at position 1 of 200', 0],
      );

      // Only Chromium scrolls for its driver's touches.
      if (page.engine !== 'chromium') return;
      await pull([x, first + 200], [x, first + 60], { type: 'touch' });
      assert.ok((await order()) === '2,3,4,5' && (await scroll()) > 60);
    },
    async 'A carousel'() {
      const state = async () => [
        await status(),
        ...(await page.run(() => all('.slides > :not([inert])').map((slide) => Math.round(boxOf(slide)[0])))),
      ];
      for (const type of types) {
        await pull([300, 50], [100, 50], { type, pause: 0 });
        assert.deepEqual(await state(), ['2 of 4', 8]);
        await pull([50, 50], [250, 50], { type, pause: 0 });
        assert.deepEqual(await state(), ['1 of 4', 8]);
      }
      for (const _ of [2, 3, 4, 4]) await find('.next').click();
      await find('.previous').sendKeys(Key.ENTER);
      assert.deepEqual(await state(), ['3 of 4', 8]);
      await page.driver.actions().keyDown(Key.SHIFT).sendKeys(Key.TAB).keyUp(Key.SHIFT).perform();
      assert.deepEqual([await focused(), await state()], ['Braga', ['3 of 4', 8]]);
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
        for (const animation of document.getAnimations()) animation.play();
        return pairs;
      });
      for (const pair of pairs) assertNear(...pair, 0.2);
      const selected = () => atRest(() => all('[aria-selected=true]').map((tab) => tab.textContent));
      for (const [index, type] of types.entries()) {
        await stroke(page, [await centreOf('button', 1 - index)], type);
        assert.deepEqual(await selected(), [['Unread messages', 'All'][index]]);
      }
      await find('button:nth-child(2)').click();
      await press(Key.ARROW_RIGHT);
      assert.deepEqual([await selected(), await focused()], [['Starred'], 'Starred']);
      const [tab, indicator] = await atRest(() => all('button:last-child, .tabs span').map(boxOf));
      assertNear([indicator[0], indicator[2]], [tab[0], tab[2]], 0.1);
      if (page.engine !== 'chromium') return;
      const emulate = (...features) => page.driver.devTools('Emulation.setEmulatedMedia', { features });
      await emulate({ name: 'forced-colors', value: 'active' });
      const colors = await page.run(() =>
        all('html, .tabs span').map((each) => getComputedStyle(each).backgroundColor),
      );
      await emulate();
      assert.ok(colors[0] !== colors[1] && !colors[1].startsWith('rgb(255, 255, 255'), `${colors}`);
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
      for (const type of types) {
        await stroke(page, [await centreOf('.card')], type);
        await stroke(page, [await centreOf('dialog[open] button')], type);
      }
      await atRest(() => {});
      await find('.card').sendKeys(Key.ENTER);
      await atRest(() => {
        window.moves = new Promise((resolve) => addEventListener('cancel', resolve, true))
          .then(frame)
          .then(() => document.getAnimations().length);
      });
      await press(Key.ESCAPE);
      assert.ok((await page.run(() => moves)) > 0);
      assert.deepEqual(await atRest(() => [all('dialog[open]').length, document.activeElement.className]), [0, 'card']);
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
  assert.deepEqual([[...plain.keys()], [...components.keys()]], [titles, [...titles.toSpliced(1, 0, RADIX), ...LISTS]]);
});

const { devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const [react18, react19] = ['18', '19'].map((version) =>
  installTarball(
    ...['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => `${name}@${version}`),
    `@radix-ui/react-dialog@${devDependencies['@radix-ui/react-dialog']}`,
  ),
);

test('the React recipes compile in strict TypeScript', () => {
  const options = [
    '--strict',
    '--noEmit',
    '--skipLibCheck',
    '--jsx',
    'react-jsx',
    '--module',
    'preserve',
    '--target',
    'es2023',
  ];
  for (const project of [react18, react19]) {
    const files = blocksOf(read('docs/recipes-components.md'), 'tsx').map(
      (code, index) => project.write(`${index}.tsx`, code) ?? `${index}.tsx`,
    );
    const { status, stdout } = project.spawn(join(root, 'node_modules/.bin/tsc'), ...options, ...files);
    assert.deepEqual([files.length, stdout, status], [components.size - 2, '', 0]);
  }
});

inEachBrowser('the recipe for', (page) => {
  const use = (recipe, styled, check, project) => async () => {
    await visitRecipe(page, recipe, styled, project?.folder);
    await page.run(addHelpers);
    await check(page);
    await assertAccessible(page);
    assert.deepEqual(await page.run(() => problems), []);
  };
  const checks = checksFor(page);
  for (const [title, check] of Object.entries(checks)) test(title, use(plain.get(title), undefined, check));
  // What differs between the two versions is the same in each engine.
  for (const [version, project] of Object.entries({
    19: react19,
    ...(page.engine === engines[0] && { 18: react18 }),
  })) {
    for (const [title, check] of Object.entries({
      ...checks,
      [RADIX]: checks['A sheet'],
      [LISTS[0]]: checkListAndNumber,
    })) {
      const styled = plain.get(title === RADIX ? 'A sheet' : title);
      test(`${title}, in React ${version}`, use(components.get(title), styled, check, project));
    }
  }
  for (const title of LISTS.slice(1)) test(title, use(components.get(title), undefined, checkListAndNumber));
});
