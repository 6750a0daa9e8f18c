// Builds a page from each recipe in the manual, and uses it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { By } from 'selenium-webdriver';
import { springEasing } from 'springfit';
import { inEachBrowser } from '../support/browser.mjs';
import { sectionsOf } from '../support/manual.mjs';
import { visitRecipe } from '../support/recipes.mjs';

const recipes = sectionsOf('docs/recipes.md');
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

  /** Opens and closes it twice, with a rest between, and sees each of the four fades. */
  async function fadesTwice(selector, closer) {
    const { fades, canFadeOut } = await page.run(
      async (selector, closer) => {
        const [element, fades] = [document.querySelector(selector), []];
        for (const button of ['button', closer, 'button', closer]) {
          document.querySelector(button).click();
          const [style, seen] = [getComputedStyle(element), []];
          for (const end = performance.now() + 900; performance.now() < end; await new Promise(requestAnimationFrame))
            if (style.display !== 'none' && style.opacity > 0.02 && style.opacity < 0.98) seen.push(style.opacity);
          fades.push(seen.length > 1);
        }
        const probe = document.body.appendChild(document.createElement('p'));
        probe.style.transition = 'display 1s allow-discrete';
        probe.style.display = getComputedStyle(probe).display && 'none';
        return { fades, canFadeOut: probe.getAnimations().length > 0 };
      },
      selector,
      closer,
    );
    assert.deepEqual(fades, [true, canFadeOut, true, canFadeOut]);
  }

  /** Clicks, and gives the lowest, the highest and the last of a property. */
  const rangeAfterClick = (property) =>
    page.run((property) => {
      document.querySelector('button').click();
      const [animation] = document.getAnimations();
      const values = Array.from({ length: 1500 }, (_, time) => {
        animation.currentTime = time;
        return parseFloat(getComputedStyle(animation.effect.target)[property]) || 0;
      });
      return [Math.min(...values), Math.max(...values), values.at(-1)];
    }, property);

  return {
    async 'A pulse'() {
      const [lowest, highest, last] = await rangeAfterClick('scale');
      assert.ok(lowest < 1 && highest > 1.3 && last === 1, `${[lowest, highest, last]}`);
    },
    async 'A shake'() {
      const [lowest, highest, last] = await rangeAfterClick('translate');
      assert.ok(lowest < -10 && highest > 10 && last === 0, `${[lowest, highest, last]}`);
    },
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
    'A dialog': () => fadesTwice('dialog', 'dialog button'),
    'A popover in Tailwind': () => fadesTwice('[popover]', 'button'),
    async 'A staggered list'() {
      await page.driver.wait(
        () => page.run(() => document.querySelector('li:last-child').style.opacity === '1'),
        10_000,
      );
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
  assert.deepEqual([...recipes.keys()].sort(), [...Object.keys(checksFor()), 'Jest'].sort()));

inEachBrowser('the recipe for', (page) => {
  for (const [title, check] of Object.entries(checksFor(page))) {
    test(title, async () => {
      await visitRecipe(page, recipes.get(title));
      await check();
    });
  }
});
