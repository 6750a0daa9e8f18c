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

  /** Opens and closes it twice. Each of the four fades goes one way, and an exit ends when it looks ended. */
  async function fadesTwice(selector, closer, pseudo) {
    const { fades, canFadeOut } = await page.run(
      async (selector, closer, pseudo) => {
        const [element, fades] = [document.querySelector(selector), []];
        for (const button of ['button', closer, 'button', closer]) {
          document.querySelector(button).click();
          const animations = document.getAnimations();
          const end = Math.max(0, ...animations.map(({ effect }) => effect.getComputedTiming().endTime));
          const levels = Array.from({ length: 100 }, (_, step) => {
            for (const animation of animations) animation.currentTime = (end * step) / 100;
            return +getComputedStyle(element, pseudo).opacity;
          });
          fades.push({ end, levels });
          for (const animation of animations) animation.finish();
          for (let count = 0; count < 3; count++) await new Promise(requestAnimationFrame);
        }
        const probe = document.body.appendChild(document.createElement('p'));
        probe.style.transition = 'display 1s allow-discrete';
        probe.style.display = getComputedStyle(probe).display && 'none';
        return { fades, canFadeOut: probe.getAnimations().length > 0 && (!pseudo || CSS.supports('overlay: auto')) };
      },
      selector,
      closer,
      pseudo,
    );
    for (const [index, { end, levels }] of fades.entries()) {
      const isExit = index % 2 === 1;
      if (isExit && !canFadeOut) {
        assert.deepEqual([...new Set(levels)].length, 1);
        continue;
      }
      assert.deepEqual(
        levels,
        levels.toSorted((a, b) => (isExit ? b - a : a - b)),
      );
      assert.ok(levels.filter((level) => level > 0.02 && level < 0.98).length > 2, `${index}: ${levels}`);
      if (isExit) assert.ok(end < 120, `${end}`);
    }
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
    async 'A dialog'() {
      await fadesTwice('dialog', 'dialog button');
      await fadesTwice('dialog', 'dialog button', '::backdrop');
    },
    'A popover in Tailwind': () => fadesTwice('[popover]', 'button'),
    async 'A staggered list'() {
      await page.driver.wait(() => page.run(() => document.getAnimations().length === 0), 10_000);
      // The final values were written, and removed again as the stylesheets give them.
      const rows = await page.run(() => [...document.querySelectorAll('li')].map((row) => row.getAttribute('style')));
      assert.deepEqual(rows, ['', '', '']);
    },
    async 'A list that reorders'() {
      assert.deepEqual(await durationsAfterClick(), Array(3).fill(springEasing('nudge').duration));
    },
    async 'A counter'() {
      await page.driver.wait(() => page.run(() => document.querySelector('output').value === '1280'), 10_000);
    },
    async 'A View Transition'() {
      // WebKitGTK cannot capture the old state without a compositor.
      if (page.engine === 'webkit') {
        await page.run(
          () => void Object.assign(document, { startViewTransition: null }).querySelector('button').click(),
        );
        return comesTo('#card', 'marginLeft', '200px');
      }
      assert.ok((await durationsAfterClick()).includes(springEasing('jelly').duration));
      const fade = await page.run(() =>
        Array.from({ length: 100 }, (_, step) => {
          for (const animation of document.getAnimations()) {
            animation.pause();
            animation.currentTime = 10 * step;
          }
          return +getComputedStyle(document.documentElement, '::view-transition-old(card)').opacity;
        }),
      );
      assert.deepEqual([fade[0], Math.max(...fade.slice(12))], [1, 0]);
      // It is paused in mid-flight, so this click comes while it plays.
      await page.driver
        .actions()
        .move({ origin: await find('button') })
        .click()
        .perform();
      await comesTo('#card', 'marginLeft', '0px');
    },
    async 'A scroll-driven animation'() {
      const { scales, hasTimelines } = await page.run(async () => {
        const [card, scales] = [document.querySelector('.card'), []];
        for (let step = 0; step <= 12; step++) {
          scrollTo(0, card.offsetTop - innerHeight + (step * innerHeight) / 20);
          for (let count = 0; count < 2; count++) await new Promise(requestAnimationFrame);
          scales.push(parseFloat(getComputedStyle(card).scale) || 1);
        }
        return { scales, hasTimelines: CSS.supports('animation-timeline: view()') };
      });
      if (!hasTimelines) return assert.deepEqual([...new Set(scales)], [1]);
      assert.ok(scales[0] < 0.51 && Math.max(...scales) > 1.03 && scales.at(-1) === 1, `${scales}`);
    },
    async 'An entrance on scroll'() {
      await comesTo('.card', 'opacity', '0');
      await page.run(() => document.querySelector('.card').scrollIntoView({ block: 'center' }));
      await comesTo('.card', 'opacity', '1');
      await comesTo('.card', 'translate', 'none');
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
