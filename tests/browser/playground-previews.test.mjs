// The playground shows the whole motion, on any screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { springEasing } from 'springfit';
import { inEachBrowser } from '../support/browser.mjs';
import { helpers, site } from '../support/playground.mjs';

/** The corners of the sliders' range, and beyond it. */
const QUERIES = [
  'overshoot=1',
  'overshoot=1.5',
  'overshoot=3&elasticity=12',
  'overshoot=5',
  'overshoot=1.1&relativeVelocity=-30&frequency=0.2',
  'dampingRatio=0.05&relativeVelocity=30&frequency=1',
  'bounce=-0.9&relativeVelocity=-30&frequency=1',
  'rebound=0.9&bounces=12',
  'curve=easeInOutElastic',
];

/** Runs in the page. Names each preview that leaves its tile or hardly moves. */
async function findStrays(query) {
  const { contentWindow: view, contentDocument: frame } = document.querySelector('iframe');
  const find = (selector) => frame.querySelector(selector);
  const open = (query) => {
    view.history.pushState(null, '', `?${query}`);
    view.dispatchEvent(new view.PopStateEvent('popstate'));
  };
  open(query);
  const strays = [];
  const check = (element, tile, name) => {
    const animations = element.getAnimations();
    const end = Math.max(...animations.map((animation) => animation.effect.getComputedTiming().endTime));
    const boxes = Array.from({ length: 150 }, (_, step) => {
      for (const animation of animations) {
        animation.pause();
        animation.currentTime = end * (step / 150) ** 2;
      }
      return element.getBoundingClientRect();
    });
    for (const animation of animations) animation.finish();
    const isOut = ({ left, right, top, bottom }) =>
      Math.max(tile.left - left, right - tile.right, tile.top - top, bottom - tile.bottom) > 0.6;
    if (boxes.some(isOut)) strays.push(`${name} leaves`);
    if (animations.length === 0) strays.push(`${name} is still`);
  };
  const checkInTile = (element) =>
    check(element, element.closest('.stage').getBoundingClientRect(), element.dataset.preview ?? element.id);

  find('[data-play]').click();
  for (const thing of frame.querySelectorAll('.thing')) if (thing.offsetWidth) checkInTile(thing);
  for (const corner of [1, -1]) {
    find('#toggle').click();
    checkInTile(find('#knob'));
    const pointer = { clientX: 5000 * corner, clientY: 5000 * corner };
    find('#pad').dispatchEvent(new view.PointerEvent('pointermove', pointer));
    for (const follower of ['#plain', '#follower']) checkInTile(find(follower));
  }
  find('#open-dialog').click();
  check(find('dialog'), { left: 0, top: 0, right: view.innerWidth, bottom: view.innerHeight }, 'dialog');
  find('dialog').close();
  return strays;
}

inEachBrowser("the playground's previews", (page) => {
  const { find, click, visit, until } = helpers(page);
  /** No driver makes a window as narrow as a phone, so a frame stands in. */
  async function openAt(width) {
    const html = `<!doctype html><iframe src="/some/sub-path/" width="${width}" height="640"></iframe>`;
    site.pages.set('/frame.html', { html });
    await page.driver.get(`${site.url}/frame.html`);
  }

  for (const width of [360, 900]) {
    test(`stay inside their tiles at ${width} px, alone and beside a pinned curve`, async () => {
      await openAt(width);
      for (const query of QUERIES) assert.deepEqual(await page.run(findStrays, query), [], query);
      await page.run(() => document.querySelector('iframe').contentDocument.querySelector('#pin').click());
      for (const query of QUERIES.slice(3, 5)) assert.deepEqual(await page.run(findStrays, query), [], query);
    });
  }

  test('on a phone, the curve and one preview stay in view above every field', async () => {
    await openAt(360);
    const faults = await page.run(() => {
      const frame = document.querySelector('iframe').contentDocument;
      const box = (selector) => frame.querySelector(selector).getBoundingClientRect();
      const fields = [...frame.querySelectorAll('#controls :is([type=text], select)')].filter((one) => one.offsetWidth);
      return fields.map((field) => {
        field.scrollIntoView();
        return [
          box('#graph').top < 0 && 'no curve',
          box('#lane').bottom > field.getBoundingClientRect().top && 'covered',
          parseFloat(getComputedStyle(field).fontSize) < 16 && 'iOS would zoom',
          field.type === 'text' && field.inputMode !== 'decimal' && 'no numeric keyboard',
        ].filter(Boolean);
      });
    });
    assert.deepEqual(faults, Array(7).fill([]));
  });

  test('a pinned curve plays beside the current one', async () => {
    await visit('?preset=jelly');
    await click('#pin');
    await click('#presets [value=smooth]');
    const durations = await page.run(() => {
      document.querySelector('[data-play]').click();
      const things = [...document.querySelectorAll('#lane .thing')];
      return things.map((thing) => Math.round(thing.getAnimations()[0].effect.getTiming().duration));
    });
    assert.deepEqual(durations, [springEasing('jelly').duration, springEasing('smooth').duration]);
    assert.ok((await page.run(() => document.querySelector('#pinned-line').getBBox().width)) > 100);
  });

  test('a flung sheet lifts off its edge only without bounds', async () => {
    const lift = () =>
      page.run(() => {
        const sheet = document.querySelector('#sheet');
        sheet.click();
        const [animation] = sheet.getAnimations();
        animation.pause();
        const gaps = Array.from({ length: 300 }, (_, step) => {
          animation.currentTime = 2 * step;
          return sheet.parentElement.getBoundingClientRect().bottom - sheet.getBoundingClientRect().bottom;
        });
        return Math.max(...gaps);
      });
    await visit('?preset=pop');
    assert.ok(Math.abs(await lift()) < 0.5);
    await visit('?preset=pop');
    await click('#bounded');
    assert.ok((await lift()) > 10);
  });

  test('on a reversal only the knob with keepVelocity coasts on, and both are traced', async () => {
    await visit('?dampingRatio=0.6&frequency=0.3');
    const [dropped, kept, traces] = await page.run(async () => {
      const [toggle, knobs] = [document.querySelector('#reversal'), [...document.querySelectorAll('.knob')]];
      const frames = async (count) => {
        while (count-- > 0) await new Promise(requestAnimationFrame);
      };
      const xAt = (knob, time) => {
        for (const animation of knob.getAnimations()) animation.currentTime = time;
        return knob.getBoundingClientRect().x;
      };
      toggle.click();
      await frames(3);
      while (knobs[0].getAnimations()[0].currentTime < 400) await frames(1);
      toggle.click();
      await frames(3);
      const traces = [...toggle.querySelectorAll('path')].map((path) => path.getAttribute('d').includes('L'));
      return [...knobs.map((knob) => -xAt(knob, 0) + xAt(knob, 100)), traces];
    });
    assert.ok(dropped < 0 && kept > 1, `${dropped} and ${kept}`);
    assert.deepEqual(traces, [true, true]);
  });

  test('the pieces spring to their new places', async () => {
    await visit();
    await click('#shuffle');
    const count = await page.run(() => document.querySelector('#shuffle').getAnimations({ subtree: true }).length);
    assert.deepEqual([await helpers(page).text('#shuffle'), count], ['2413', 4]);
  });

  test('the sheet opens when it is dragged up', async () => {
    await visit('?preset=nudge');
    await page.run(() => document.querySelector('#sheet-tile').scrollIntoView({ block: 'end' }));
    const origin = await find('#sheet-tile .stage');
    const grab = page.driver.actions().move({ origin, x: 0, y: 78 }).press();
    await grab.move({ origin: 'pointer', x: 0, y: -60 }).release().perform();
    await until(() => page.run(() => /^0px( 0px)?$/.test(document.querySelector('#sheet').style.translate)));
  });
});
