// Builds a page from each recipe in the manual, and uses it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { buildSync } from 'esbuild';
import postcss from 'postcss';
import { By, Key } from 'selenium-webdriver';
import { springEasing } from 'springfit';
import plugin from 'springfit/postcss';
import { root } from '../../scripts/lib/shell.mjs';
import { inEachBrowser, serve } from '../support/browser.mjs';
import { blocksOf, sectionsOf } from '../support/manual.mjs';

const recipes = sectionsOf('docs/recipes.md');
const site = await serve(join(root, 'pkg/esm'));
after(site.close);

function publish(title) {
  const code = (language) => blocksOf(recipes.get(title), language).join('');
  const stdin = { contents: code('js') + code('jsx'), loader: 'jsx', resolveDir: root };
  site.pages.set('/recipe.js', {
    html: buildSync({ stdin, bundle: true, jsx: 'automatic', write: false }).outputFiles[0].text,
  });
  const rendered = execFileSync(process.execPath, ['--input-type=module', '-e', code('mjs') || '0'], { cwd: root });
  const policy = /`Content-Security-Policy: (.*?)`/.exec(recipes.get(title))?.[1];
  site.pages.set('/recipe.html', {
    html: `<!doctype html><meta charset="utf-8"><style>${postcss([plugin]).process(code('css'), { from: undefined }).css}</style>
      ${rendered}<body>${code('html').replace("'/springfit/", "'/")}<script src="/recipe.js?${encodeURIComponent(title)}"></script>`,
    headers: { 'cache-control': 'no-store', ...(policy && { 'content-security-policy': policy }) },
  });
}

const seconds = (spring) => `${springEasing(spring).duration / 1000}s`;

/** What to do on each page, and what must come of it. */
function checksFor(page) {
  const find = (selector) => page.driver.findElement(By.css(selector));
  // Not `page.run`, which a strict policy may refuse.
  const comesTo = (selector, property, expected) =>
    page.driver.wait(async () => {
      const script = 'return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]';
      return (await page.driver.executeScript(script, selector, property)) === expected;
    }, 10_000);
  /** Clicks, and gives the durations of the animations that come of it. */
  const durationsAfterClick = () =>
    page.run(async () => {
      document.querySelector('button').click();
      while (document.getAnimations().length === 0) await new Promise(requestAnimationFrame);
      return document.getAnimations().map(({ effect }) => Math.round(effect.getComputedTiming().duration));
    });

  return {
    async 'A press'() {
      const origin = await find('.press');
      await page.driver.actions().move({ origin }).press().perform();
      await comesTo('.press', 'scale', '0.94');
      await page.driver.actions().release().perform();
      await comesTo('.press', 'transitionDuration', seconds('pop'));
    },
    async 'A switch that is clicked twice'() {
      const duration = await page.run(async () => {
        getComputedStyle(document.querySelector('b')).translate;
        for (const frames of [5, 3]) {
          document.querySelector('button').click();
          for (let count = 0; count < frames; count++) await new Promise(requestAnimationFrame);
        }
        return document.getAnimations()[0].effect.getTiming().duration;
      });
      assert.equal(Math.round(duration), springEasing('bouncy').duration);
    },
    async 'A dialog'() {
      assert.ok((await durationsAfterClick()).includes(springEasing('nudge').duration));
    },
    async 'A staggered list'() {
      await page.driver.wait(
        () => page.run(() => document.querySelector('li:last-child').style.opacity === '1'),
        10_000,
      );
    },
    async 'A dragged sheet'() {
      const [x, y] = await page.run(() => [100, innerHeight - 30]);
      const grab = page.driver.actions().move({ x, y }).press();
      await grab
        .move({ x, y: y - 220 })
        .release()
        .perform();
      await comesTo('#sheet', 'translate', '0px');
      await find('#sheet').sendKeys(Key.ARROW_DOWN);
      await comesTo('#sheet', 'translate', '0px 120px');
    },
    async 'A list that reorders'() {
      assert.deepEqual(await durationsAfterClick(), Array(3).fill(springEasing('nudge').duration));
    },
    async 'A counter'() {
      await page.driver.wait(() => page.run(() => document.querySelector('output').value === '1280'), 10_000);
    },
    async 'A View Transition'() {
      // WebKitGTK cannot capture the old state without a compositor.
      if (page.engine === 'webkit')
        await page.run(
          () => void Object.assign(document, { startViewTransition: null }).querySelector('button').click(),
        );
      else assert.ok((await durationsAfterClick()).includes(springEasing('nudge').duration));
      await comesTo('#card', 'marginLeft', '200px');
    },
    async React() {
      await page.driver.wait(() => page.run(() => Boolean(document.querySelector('button'))), 10_000);
      await find('button').click();
      await page.driver.wait(() => page.run(() => document.querySelector('ul').textContent === 'CookWash up'), 10_000);
    },
    'CSS-in-JS': () => comesTo('#box', 'transitionDuration', seconds('pop')),
    'A script tag': () => comesTo('#box', 'translate', '200px'),
    'A strict security policy': () => comesTo('#box', 'translate', '200px'),
    async 'Server rendering'() {
      await page.run(() => document.body.classList.add('card'));
      await comesTo('body', 'transitionDuration', seconds('pop'));
    },
  };
}

test('every recipe has a check here, or in the tests of the tarball', () =>
  assert.deepEqual([...recipes.keys()], [...Object.keys(checksFor()), 'Jest']));

inEachBrowser('the recipe for', (page) => {
  for (const [title, check] of Object.entries(checksFor(page))) {
    test(title, async () => {
      publish(title);
      await page.driver.get(`${site.url}/recipe.html`);
      await check();
    });
  }
});
