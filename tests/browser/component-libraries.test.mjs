// Runs the code of docs/component-libraries.md against the real libraries.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { By } from 'selenium-webdriver';
import { springCurve, springEasing } from 'springfit';
import { inEachBrowser } from '../support/browser.mjs';
import { sectionsOf } from '../support/manual.mjs';
import { line, steer } from '../support/pointer.mjs';
import { visitRecipe } from '../support/recipes.mjs';

const sections = sectionsOf('docs/component-libraries.md');
const withSetUp = (title) => sections.get('Set-up') + sections.get(title);

/** In travels per millisecond. A reversal is the sum of two springs, so it can reach twice the speed of one. */
const FASTEST =
  (2 * Math.max(...Array.from({ length: 100 }, (_, step) => springCurve('pop').velocityAt(step / 100)))) / 1000;

/** Runs in the page: opens, closes in mid-entrance, opens in mid-exit, and at last closes. Gives each painted frame. */
async function reverse(label, selector) {
  while (!document.querySelector('button')) await new Promise(requestAnimationFrame);
  const trigger = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === label);
  const find = () => [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length > 0);
  const levelOf = (element) =>
    label === 'Accordion' ? element.getBoundingClientRect().height / 192 : +getComputedStyle(element).opacity;
  const frames = [];
  // A ResizeObserver runs after all frame callbacks, so it sees what is painted.
  const paint = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const observer = new ResizeObserver(() => {
          observer.disconnect();
          const element = find();
          frames.push({
            time: document.timeline.currentTime,
            level: element ? levelOf(element) : 0,
            readAt: performance.now(),
            isShown: !!element,
          });
          resolve(frames.at(-1));
        });
        observer.observe(document.documentElement);
      });
    });
  const clickUntil = async (isDone) => {
    await new Promise((resolve) => setTimeout(resolve));
    trigger.click();
    const [start, before] = [performance.now(), frames.at(-1).level];
    while (!isDone(await paint(), before) && performance.now() < start + 5000);
  };
  const isStill = () => find()?.getAnimations().length === 0;
  for (let count = 0; count < 3; count++) await paint();
  await clickUntil(({ level }) => level > 0.05);
  await clickUntil(({ level, isShown }) => !isShown || level < frames.at(-2).level);
  await clickUntil(({ level }) => level > 0.99 && isStill());
  const closedAt = frames.length;
  await clickUntil(({ isShown }) => !isShown);
  return { frames, closedAt, problems };
}

inEachBrowser('the manual', (page) => {
  async function check(label, selector) {
    const { frames, closedAt, problems } = await page.run(reverse, label, selector);
    assert.deepEqual(problems, []);
    // Firefox starts a reversal from where the old motion is by the wall clock, which a slow frame puts ahead of the timeline.
    const spanTo = (index) => frames[index].readAt - frames[index - 1].time;
    for (let index = 2; index < frames.length; index++) {
      // An engine may date a change by the frame before, so a step may span two.
      const step = Math.abs(frames[index].level - frames[index - 1].level);
      const span = Math.max(spanTo(index), spanTo(index - 1));
      assert.ok(
        step <= FASTEST * span + 0.02,
        `a jump of ${step} in ${span} ms: ${frames.map((each) => each.level.toFixed(2))}`,
      );
    }
    assert.ok(frames[closedAt - 1].level > 0.99 && !frames.at(-1).isShown);
    const exit = frames.slice(closedAt).map(({ level }) => level);
    assert.deepEqual(
      exit,
      exit.toSorted((a, b) => b - a),
    );
    // It is gone a few frames after it looks gone, where the whole spring would stay for a dozen more.
    assert.ok(exit.filter((level) => level < 0.01).length <= 5, `${exit}`);
    const trigger = await page.driver.findElement(By.xpath(`//button[.="${label}"]`));
    await page.driver.actions().move({ origin: trigger }).click().perform();
    await page.driver.wait(
      () => page.run((selector) => !!document.querySelector(selector)?.getClientRects().length, selector),
      5000,
    );
  }

  for (const library of ['shadcn/ui and Radix', 'Base UI']) {
    for (const [label, selector] of [
      ['Dialog', '[role=dialog]'],
      ['Popover', '[role=dialog]'],
      ['Accordion', '[role=region]'],
    ]) {
      test(`${library}: the ${label} reverses with no jump, leaves at once, and opens again`, async () => {
        await visitRecipe(page, withSetUp(library));
        await check(label, selector);
      });
    }
  }

  test('Vue: the same', async () => {
    await visitRecipe(page, withSetUp('Vue'), sections.get('Vue'));
    await check('Panel', '[role=region]');
  });

  test('dnd-kit: the rows make room on our easing', async () => {
    await visitRecipe(page, sections.get('dnd-kit'));
    await steer(page, line([40, 40], [40, 120]), { press: true });
    const easing = await page.run(() => document.querySelectorAll('p')[1].style.transitionTimingFunction);
    assert.equal(easing.split(',').length, springEasing('nudge').easing.split(',').length);
    await steer(page, [[40, 120]], { release: true });
    await page.driver.wait(() => page.run(() => document.querySelector('p').textContent === 'Two'), 5000);
  });
});
