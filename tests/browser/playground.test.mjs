import assert from 'node:assert/strict';
import { test } from 'node:test';
import postcss from 'postcss';
import { Key } from 'selenium-webdriver';
import { springEasing } from 'springfit';
import plugin from 'springfit/postcss';
import { assertNear } from '../support/assert.mjs';
import { axeViolations } from '../support/axe.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { scrub } from '../support/playback.mjs';
import { helpers } from '../support/playground.mjs';

inEachBrowser('the playground', (page) => {
  const { find, text, visit, easing, choose, tab } = helpers(page);

  test('a slider changes the spring, and its link restores it', async () => {
    await visit();
    await find('#overshoot-slider').sendKeys(Key.ARROW_RIGHT, Key.ARROW_RIGHT);
    const expected = springEasing({ overshoot: 1.52, elasticity: 2 });
    assert.equal(await easing(), expected.css);
    assert.match(await text('#figures'), new RegExp(`${expected.duration} ms.*Bytes${expected.easing.length}`));
    await page.driver.wait(
      async () => (await page.driver.getCurrentUrl()).includes('overshoot=1.52&elasticity=2'),
      10_000,
    );
    await page.driver.navigate().refresh();
    assert.deepEqual([await easing(), await find('#overshoot').getAttribute('value')], [expected.css, '1.52']);
  });

  test('the peak follows a drag, and the copied CSS peaks there in a blank page', async () => {
    await visit();
    const perTravel = await page.run(() => {
      const level = (name) => document.querySelector(`#axes .${name}`).y1.baseVal.value;
      return (level('target') - level('overshoot')) / 0.5;
    });
    const actions = page.driver
      .actions()
      .move({ origin: await find('#peak') })
      .press();
    await actions
      .move({ origin: 'pointer', x: 0, y: Math.round(perTravel * 0.25) })
      .release()
      .perform();
    const overshoot = Number(await find('#overshoot').getAttribute('value'));
    assertNear(overshoot, 1.25, 0.011);

    await page.run(
      () =>
        Object.defineProperty(navigator, 'clipboard', {
          value: { writeText: (text) => Object.assign(document.body.dataset, { text }) },
        }) && null,
    );
    await page.run(() => document.querySelector('#copy').click());
    await page.open(`<style>${await page.run(() => document.body.dataset.text)}</style><div class="box">x</div>`);
    await page.run(() => {
      const box = document.querySelector('.box');
      getComputedStyle(box).translate;
      box.classList.add('moved');
      box.getAnimations()[0].pause();
    });
    const values = await page.run(
      scrub,
      '.box',
      'translate',
      Array.from({ length: 1000 }, (_, i) => i / 1000),
    );
    assertNear(Math.max(...values.map((value) => parseFloat(value) || 0)), 200 * overshoot, 0.01);
  });

  test('switching vocabulary keeps the spring, or says that it is the nearest', async () => {
    await visit('?tension=360&friction=24&mass=2');
    const before = await easing();
    const switches = [
      ['#speed', 'halfLife'],
      ['#shape', 'bounce'],
      ['#speed', 'response'],
      ['#shape', 'damping'],
      ['#speed', 'stiffness'],
      ['#shape', 'dampingRatio'],
    ];
    for (const [menu, word] of switches) {
      await choose(menu, word);
      assert.deepEqual([await easing(), await text('#note')], [before, ''], word);
    }
    await choose('#shape', 'overshoot');
    assert.match(await text('#note'), /nearest/);
    assertNear(Number(await find('#overshoot').getAttribute('value')), springEasing('wobbly').overshoot, 1e-5);
  });

  test("a bad field or link shows the library's message, as text, and keeps the last good curve", async () => {
    await visit('?preset=wobbly');
    await choose('#dampingRatio', '1,500');
    assert.match(await text('#dampingRatio-error'), /comma/);
    assert.equal(await easing(), springEasing('wobbly').css);
    await visit('?overshoot=0.5');
    assert.match(await text('#overshoot-error'), /"50%"/);
    await visit('?%3Cimg%20src%3Dx%3E=1');
    assert.match(await text('#link-error'), /no option "<img src=x>"/);
    await choose('#overshoot', '1.3');
    assert.deepEqual([await text('#link-error'), (await easing()).includes('linear(')], ['', true]);
  });

  test('the code tabs hold the same spring', async () => {
    await visit('?overshoot=10%25&elasticity=5&duration=0.8s');
    const spring = { overshoot: 1.1, elasticity: 5, duration: 800 };
    assert.ok(
      postcss([plugin])
        .process(await tab('PostCSS'), { from: undefined })
        .css.includes(springEasing(spring).css),
    );
    assert.match(await tab('JavaScript'), /\{ overshoot: '10%', elasticity: 5, duration: '0.8s' \}/);
    assert.match(await tab('Tailwind'), /ease-spring-\[overshoot_10%,elasticity_5,duration_0.8s\]/);
    assert.match(await tab('SVG'), /values="20;[^"]*130;/);
    assert.match(await tab('SwiftUI'), /stiffness: \d/);
    assert.match(await text('#code-note'), /Not exact/);
    await visit();
    assert.match(await tab('Tailwind'), /ease-spring-50\/2 /);
    await visit('?bounce=0.3&relativeVelocity=5');
    await tab('spr');
    assert.match(await text('#code-note'), /no starting velocity/);
  });

  test('the box just touches its wall, and the follower follows the keys', async () => {
    await visit('?overshoot=1.8');
    const gap = await page.run(() => {
      document.querySelector('[data-play]').click();
      const [box, container] = [document.querySelector('[data-preview=wall]'), document.querySelector('#container')];
      const [animation] = box.getAnimations();
      animation.pause();
      const gaps = Array.from({ length: 500 }, (_, time) => {
        animation.currentTime = time;
        return container.clientWidth - parseFloat(getComputedStyle(box).left) - box.offsetWidth;
      });
      return Math.min(...gaps);
    });
    assertNear(gap, 0, 0.6);
    await visit('?overshoot=1.1');
    await page.run(() => document.querySelector('[value=reversals]').click());
    await find('#pad').sendKeys(Key.ARROW_RIGHT);
    await page.driver.wait(
      () => page.run(() => document.querySelector('#follower').style.translate === '90px'),
      10_000,
    );
  });
});

inEachBrowser(
  'the playground, as a visitor finds it,',
  (page) => {
    const { visit, tab } = helpers(page);
    const emulate = (features) =>
      page.driver.devTools('Emulation.setEmulatedMedia', {
        features: Object.entries(features).map(([name, value]) => ({ name, value })),
      });

    for (const [scheme, width] of [
      ['light', 1280],
      ['dark', 1280],
      ['light', 360],
      ['dark', 360],
    ]) {
      test(`has no axe violation, console error, outside request or sideways scroll: ${scheme}, ${width} px`, async () => {
        await emulate({ 'prefers-color-scheme': scheme });
        await page.driver.devTools('Emulation.setDeviceMetricsOverride', {
          width,
          height: 800,
          deviceScaleFactor: 1,
          mobile: false,
        });
        for (const query of ['', '?bounce=2', '?duration=0', '?preset=bouncy', '?bounces=4', '?curve=easeOutBack']) {
          await visit(query);
          await tab(query ? 'Motion' : 'CSS');
          const group = { '?preset=bouncy': 'interfaces', '?bounces=4': 'reversals' }[query] ?? 'basics';
          await page.run((group) => document.querySelector(`[value=${group}]`).click(), group);
          assert.deepEqual(await axeViolations(page), []);
          const found = await page.run(async () => ({
            outside: performance.getEntriesByType('resource').filter(({ name }) => !name.startsWith(location.origin)),
            overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
          }));
          assert.deepEqual(found, { outside: [], overflow: 0 });
        }
        assert.deepEqual(
          (await page.driver.manage().logs().get('browser')).map(({ message }) => message),
          [],
        );
      });
    }

    test('plays by itself, but not under prefers-reduced-motion', async () => {
      for (const [preference, plays] of [
        ['no-preference', true],
        ['reduce', false],
      ]) {
        await emulate({ 'prefers-reduced-motion': preference });
        await visit('?duration=60s');
        const count = await page.run(
          () => new Promise((resolve) => setTimeout(() => resolve(document.getAnimations().length), 600)),
        );
        assert.equal(count > 0, plays);
      }
      const afterPreset = await page.run(() => {
        for (const selector of ['[value=reversals]', '#reversal']) document.querySelector(selector).click();
        for (const animation of document.getAnimations()) animation.finish();
        document.querySelector('[value=jelly]').click();
        return document.getAnimations().length;
      });
      assert.equal(afterPreset, 0);
    });
  },
  ['chromium'],
);
