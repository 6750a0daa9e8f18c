// The playground keeps the user's curve, whatever they type, open or choose.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Key } from 'selenium-webdriver';
import { bounceEasing, linearEasing, nearestSpring, springEasing } from 'springfit';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { helpers } from '../support/playground.mjs';

const FIRST = springEasing({ overshoot: 1.5, elasticity: 2 }).css;

inEachBrowser('editing in the playground', (page) => {
  const { find, text, value, click, until, visit, easing, choose, type } = helpers(page);
  const becomes = (css) => until(async () => (await easing()) === css);
  const errors = () =>
    page.run(() => [...document.querySelectorAll('.error')].filter((p) => p.textContent).map((p) => p.id));
  async function dragPeak(moves, afterMove) {
    await page.run(() => scrollTo(0, 0));
    const origin = await find('#peak');
    let actions = page.driver.actions().move({ origin }).press();
    for (const [x, y] of moves) actions = actions.move({ origin: 'pointer', x, y });
    await actions.perform();
    await afterMove?.();
    await page.driver.actions().release().perform();
  }

  test('another shape leaves no velocity behind', async () => {
    await visit();
    await choose('#shape', 'damping');
    await choose('#speed', 'stiffness');
    assert.match(await text('#note'), /nearest.* up to 0\.\d+ of the travel/);
    for (const [field, keys] of Object.entries({ stiffness: '300', damping: '20', mass: '2' }))
      await type(`#${field}`, [...keys, Key.ENTER]);
    await becomes(springEasing({ stiffness: 300, damping: 20, mass: 2 }).css);
    assert.match(await text('#peak'), /^24\.5% /);

    await visit();
    await choose('#shape', 'bounce');
    await choose('#bounce', '0');
    assert.match(await text('#peak'), /^0%$/);
  });

  test('text that is refused, typed key by key, leaves the curve from before the first key', async () => {
    const timed = springEasing({ overshoot: 1.3, duration: 700 }).css;
    for (const [query, field, keys, before] of [
      ['', 'overshoot', '1,5', FIRST],
      ['', 'overshoot', '130', FIRST],
      ['?overshoot=1.3&duration=700', 'duration', '0.6', timed],
    ]) {
      // Slowly enough that each prefix is tried, and then as people type.
      for (const pause of [650, 0]) {
        await visit(query);
        await type(`#${field}`, keys, () => sleep(pause));
        await until(() => text(`#${field}-error`));
        assert.deepEqual([await easing(), await value(`#${field}`)], [before, keys]);
      }
      await page.driver.navigate().refresh();
      assert.equal(await easing(), before);
    }
  });

  test('the percentage on the graph can be typed as it stands', async () => {
    await visit('?overshoot=1.3');
    const [percentage] = (await text('#peak')).split(' ');
    await choose('#overshoot', '2');
    await type('#overshoot', percentage);
    await becomes(springEasing({ overshoot: 1.3 }).css);
    assert.doesNotMatch(await text('#axes'), /%/);
  });

  test("a message stands under the field that was changed, in the labels' words", async () => {
    await visit('?dampingRatio=0.5&frequency=2');
    await choose('#frequency', '0.00001');
    assert.deepEqual(await errors(), ['frequency-error']);
    await choose('#relativeVelocity', 'fast');
    assert.deepEqual(await errors(), ['relativeVelocity-error']);
    assert.match(await text('#relativeVelocity-error'), /^Starting velocity must/);
    assert.equal(await value('#frequency'), '2');
  });

  test('a link keeps its good values', async () => {
    await visit('?overshoot=1.2&elasticity=4&utm_source=x&fbclid=y');
    assert.deepEqual([await easing(), await errors()], [springEasing({ overshoot: 1.2, elasticity: 4 }).css, []]);
    await visit('?overshoot=1.2&elasticity=many&duration=600&colour=red');
    assert.equal(await easing(), springEasing({ overshoot: 1.2, duration: 600 }).css);
    assert.deepEqual([await errors(), await value('#elasticity')], [['link-error', 'elasticity-error'], 'many']);
    await visit('?tension=300&friction=x&mass=2');
    assert.deepEqual(
      [await value('#stiffness'), await value('#mass'), await errors()],
      ['300', '2', ['damping-error']],
    );
  });

  test('links of the first format open the same spring', async () => {
    for (const query of [
      'overshoot=1.52&elasticity=2&frequency=2',
      'overshoot=10%25&elasticity=5&duration=0.8s&tolerance=0.0005',
      'elasticity=3',
      'preset=material-fast',
      'preset=wobbly&duration=400ms',
      'dampingRatio=0.4&relativeVelocity=-12&halfLife=90ms',
      'bounce=-0.3&response=500ms',
      'damping=14&relativeVelocity=30&stiffness=149.869&mass=2',
      'tension=360&friction=24',
      'dampingRatio=1&smoothingTime=0.2s',
      'frequency=Infinity',
    ]) {
      await visit(`?${query}`);
      const { css } = springEasing(Object.fromEntries(new URLSearchParams(query)));
      assert.deepEqual([await easing(), await errors()], [css, []], query);
    }
  });

  test('Back, Undo and Redo go through the changes', async () => {
    await visit();
    await find('#overshoot-slider').sendKeys(Key.ARROW_RIGHT);
    const tuned = await easing();
    assert.match(await text('#presets'), /^nudgepopjelly/);
    // WebKit's Back skips what a script did with no gesture behind it.
    await page.run(() => document.querySelector('[value=jelly]').scrollIntoView({ block: 'end' }));
    await find('[value=jelly]').click();
    assert.deepEqual([await value('#elasticity'), await value('#peakTime')], ['5', '160']);
    await page.driver.navigate().back();
    await becomes(tuned);
    await click('#undo');
    await becomes(FIRST);
    assert.equal(await find('#undo').getAttribute('aria-disabled'), 'true');
    await click('#undo');
    await click('#redo');
    await becomes(tuned);
  });

  test('a trip through every menu comes back to the same numbers', async () => {
    await visit('?damping=20&stiffness=300&mass=2');
    for (const word of ['overshoot', 'bounce', 'dampingRatio']) await choose('#shape', word);
    for (const word of ['peakTime', 'duration', 'frequency', 'halfLife', 'stiffness']) await choose('#speed', word);
    await choose('#shape', 'damping');
    assert.deepEqual(await Promise.all(['#stiffness', '#damping', '#mass'].map(value)), ['300', '20', '2']);
    assert.equal(await text('#note'), '');
  });

  test('dragging the peak sideways sets its time', async () => {
    await visit('?overshoot=1.3&peakTime=200');
    const perMs = await page.run(() => {
      const [style, main] = [document.querySelector('#graph').style, document.querySelector('main').style];
      return parseFloat(style.getPropertyValue('--width')) / parseFloat(main.getPropertyValue('--duration'));
    });
    await dragPeak([[-Math.round(60 * perMs), 0]]);
    const peakTime = Number(await value('#peakTime'));
    assertNear(peakTime, 140, 3);
    assert.equal(await easing(), springEasing({ overshoot: 1.3, peakTime }).css);
  });

  test('a drag keeps its note, and the whole curve in view', async () => {
    await visit('?preset=wobbly');
    await dragPeak(
      [
        [0, -40],
        [0, -40],
        [0, -40],
      ],
      async () => {
        assert.ok(Number(await value('#overshoot')) > 1.7);
        assert.match(await text('#note'), /nearest/);
        assert.ok((await page.run(() => document.querySelector('#exact').getBBox().y)) > 0);
      },
    );
  });

  test('an overshoot takes a starting velocity, and shows no damping ratio of 0', async () => {
    await visit('?overshoot=2.5');
    assert.match(await text('#figures'), /Turns2/);
    await choose('#relativeVelocity', '-8');
    assert.equal(await easing(), springEasing({ overshoot: 2.5, relativeVelocity: -8 }).css);
    await choose('#relativeVelocity', '');
    assert.equal(await easing(), springEasing({ overshoot: 2.5 }).css);
  });

  test('a ball, a pasted curve and its nearest spring', async () => {
    await visit('?preset=pop');
    await click('[value=ball]');
    await choose('#bounces', '5');
    assert.equal(await easing(), bounceEasing({ bounces: 5 }).css);

    await click('[value=pasted]');
    const curve = '400ms cubic-bezier(.34, 1.56, .64, 1);';
    await choose('#pasted', curve);
    const encoded = linearEasing(curve);
    assert.equal(await easing(), encoded.css);
    assert.match(await text('#bytes'), new RegExp(`^${curve.length} bytes.* ${encoded.easing.length} `));
    await click('[value=spring]');
    assert.equal(await easing(), springEasing('pop').css);
    await click('[value=pasted]');
    await page.driver.navigate().refresh();
    await click('#use-nearest');
    assertNear(Number(await value('#dampingRatio')), nearestSpring(curve).dampingRatio, 1e-5);
  });

  test('a link never runs code', async () => {
    await visit(`?curve=${encodeURIComponent('(t) => { document.title = "ran"; return t }')}&duration=300`);
    assert.deepEqual([await errors(), await value('#duration')], [['pasted-error'], '300']);
    assert.notEqual(await page.driver.getTitle(), 'ran');
  });
});
