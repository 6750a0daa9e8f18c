// The playground shows the whole motion, on any screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Button, Key } from 'selenium-webdriver';
import { Pointer } from 'selenium-webdriver/lib/input.js';
import { springEasing } from 'springfit';
import { assertNear } from '../support/assert.mjs';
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
  'preset=jelly&clamp=true',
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

  find('[value=basics]').click();
  find('[data-play]').click();
  for (const thing of frame.querySelectorAll('.thing')) if (thing.offsetWidth) checkInTile(thing);
  for (const corner of [1, -1]) {
    find('[value=basics]').click();
    find('#knob').getBoundingClientRect();
    find('#toggle').click();
    checkInTile(find('#knob'));
    find('[value=interfaces]').click();
    find('#shuffle').click();
    for (const piece of find('#shuffle').children) checkInTile(piece);
    find(`#sample-tabs > :${corner > 0 ? 'last' : 'first'}-child`).click();
    checkInTile(find('#sample-tabs span'));
    for (const label of frame.querySelectorAll('#shuffle span, #sample-tabs button'))
      if (parseFloat(view.getComputedStyle(label).fontSize) < 12) strays.push(`${label.textContent} is too small`);
    find('[value=reversals]').click();
    find('#plain').getBoundingClientRect();
    find('#reversal').click();
    for (const knob of frame.querySelectorAll('.knob')) checkInTile(knob);
    const pointer = { clientX: 5000 * corner, clientY: 5000 * corner };
    find('#pad').dispatchEvent(new view.PointerEvent('pointermove', pointer));
    for (const follower of ['#plain', '#follower']) checkInTile(find(follower));
  }
  find('#open-dialog').click();
  check(find('dialog'), { left: 0, top: 0, right: view.innerWidth, bottom: view.innerHeight }, 'dialog');
  find('dialog').close();
  for (const animation of frame.getAnimations()) animation.finish();
  return strays;
}

inEachBrowser("the playground's previews", (page) => {
  const { find, click, visit, until } = helpers(page);
  async function show(group, query) {
    await visit(query);
    await click(`[value=${group}]`);
    // What has not been drawn yet has no style to transition from.
    await page.run(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }
  const rests = (pattern) =>
    until(async () => pattern.test(await page.run(() => document.querySelector('#sheet').style.translate)));
  /** No driver makes a window as narrow as a phone, so a frame stands in. */
  async function openAt(width, query = '', height = 640) {
    const html = `<!doctype html><iframe src="/some/sub-path/?${query}" width="${width}" height="${height}"></iframe>`;
    site.pages.set('/frame.html', { html });
    await page.driver.get(`${site.url}/frame.html`);
    // As after a visit, WebKit's driver can return too soon.
    await until(() =>
      page.run(() => Boolean(document.querySelector('iframe')?.contentDocument.querySelector('#tabs button'))),
    );
  }

  for (const width of [360, 900]) {
    test(`stay inside their tiles at ${width} px, alone and beside a pinned curve`, async () => {
      await openAt(width);
      for (const query of QUERIES) assert.deepEqual(await page.run(findStrays, query), [], query);
      await page.run(() => document.querySelector('iframe').contentDocument.querySelector('#pin').click());
      for (const query of QUERIES.slice(3, 5)) assert.deepEqual(await page.run(findStrays, query), [], query);
    });
  }

  test('on a phone, the curve, one preview and the figures stay in view above every field', async () => {
    await openAt(360, 'damping=120&stiffness=280');
    const faults = await page.run(() => {
      const frame = document.querySelector('iframe').contentDocument;
      const box = (selector) => frame.querySelector(selector).getBoundingClientRect();
      const fields = [...frame.querySelectorAll('#controls :is([type=text], select)')].filter((one) => one.offsetWidth);
      return fields.map((field) => {
        field.scrollIntoView();
        return [
          box('#graph').top < 0 && 'no curve',
          box('#figures').bottom > field.getBoundingClientRect().top && 'covered',
          parseFloat(getComputedStyle(field).fontSize) < 16 && 'iOS would zoom',
          field.type === 'text' && field.inputMode !== 'decimal' && 'no numeric keyboard',
        ].filter(Boolean);
      });
    });
    assert.deepEqual(faults, Array(7).fill([]));
  });

  test('on a phone, the message for a wrong entry is in view, wherever its field was', async () => {
    await openAt(360);
    const hidden = await page.run(() => {
      const { contentDocument: frame, contentWindow: view } = document.querySelector('iframe');
      const fields = [...frame.querySelectorAll('#controls [type=text]')].filter((one) => one.offsetWidth);
      return fields.map((field) => {
        field.scrollIntoView({ block: 'end' });
        field.value = 'x';
        field.dispatchEvent(new view.Event('input'));
        const { top, bottom, height } = frame.getElementById(`${field.id}-error`).getBoundingClientRect();
        return (
          height === 0 ||
          top < frame.querySelector('#curve').getBoundingClientRect().bottom ||
          bottom > view.innerHeight + 1
        );
      });
    });
    assert.deepEqual(hidden, Array(5).fill(false));
  });

  test('the followers stay in the pad when the window narrows', async () => {
    await openAt(590, 'bounce=0');
    const [before, after] = await page.run(async () => {
      const iframe = document.querySelector('iframe');
      const find = (selector) => iframe.contentDocument.querySelector(selector);
      const settled = async () => {
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
        for (const animation of find('#pad').getAnimations({ subtree: true })) animation.finish();
        const [pad, ...followers] = ['#pad', '#follower', '#plain'].map((id) => find(id).getBoundingClientRect());
        return { half: pad.width / 2, reaches: followers.map(({ right }) => right - pad.left - pad.width / 2) };
      };
      find('[value=reversals]').click();
      find('#pad').dispatchEvent(new iframe.contentWindow.PointerEvent('pointermove', { clientX: 5000 }));
      const before = await settled();
      iframe.width = 360;
      return [before, await settled()];
    });
    assert.ok(
      before.reaches.every((reach) => reach > after.half + 20),
      JSON.stringify([before, after]),
    );
    assert.ok(
      after.reaches.every((reach) => reach <= after.half + 0.5),
      JSON.stringify(after),
    );
  });

  test('the followers are placed at once when the pad comes back or is resized', async () => {
    await openAt(590, 'bounce=0');
    const counts = await page.run(async () => {
      const iframe = document.querySelector('iframe');
      const { contentDocument: frame, contentWindow: view } = iframe;
      const find = (selector) => frame.querySelector(selector);
      const moving = async () => {
        for (let count = 0; count < 3; count++) await new Promise(view.requestAnimationFrame);
        const animations = find('#pad').getAnimations({ subtree: true });
        for (const animation of animations) animation.finish();
        return animations.length > 0;
      };
      find('[value=reversals]').click();
      await moving();
      find('#pad').dispatchEvent(new view.PointerEvent('pointermove', { clientX: 5000 }));
      const byPointer = await moving();
      find('[value=basics]').click();
      await moving();
      find('[value=jelly]').click();
      find('[value=reversals]').click();
      const onReturn = await moving();
      iframe.width = 360;
      return [byPointer, onReturn, await moving()];
    });
    assert.deepEqual(counts, [true, false, false]);
  });

  test('on a phone, a note and every digit of the figures are in view while the peak is dragged', async () => {
    await openAt(360, 'damping=20&stiffness=300&mass=2');
    const faults = await page.run(async () => {
      const { contentDocument: frame, contentWindow: view } = document.querySelector('iframe');
      const find = (selector) => frame.querySelector(selector);
      const cut = () =>
        [...frame.querySelectorAll('#figures dd')]
          .filter(
            (figure) =>
              figure.getBoundingClientRect().right > find('#figures').getBoundingClientRect().right + 0.5 ||
              figure.scrollWidth > figure.clientWidth + 1,
          )
          .map((figure) => figure.textContent);
      const faults = cut();
      view.scrollTo(0, 600);
      find('#peak').setPointerCapture = () => {};
      for (const [type, clientY] of [
        ['pointerdown', 100],
        ['pointermove', 80],
      ])
        find('#peak').dispatchEvent(new view.PointerEvent(type, { clientY, bubbles: true }));
      const { x, y, width, height } = find('#note').getBoundingClientRect();
      if (frame.elementFromPoint(x + width / 2, y + height - 2) !== find('#note')) faults.push('no note');
      if (view.scrollY !== 600) faults.push('scrolled');
      view.history.pushState(null, '', '?dampingRatio=0.0123&frequency=0.234');
      view.dispatchEvent(new view.PopStateEvent('popstate'));
      return [...faults, ...cut()];
    });
    assert.deepEqual(faults, []);
  });

  test('the dialog fades on the clamped spring, and only its entrance swings', async () => {
    await show('basics', '?preset=jelly');
    const [entrance, exit] = await page.run(() => {
      const dialog = document.querySelector('dialog');
      const durations = () =>
        ['opacity', 'scale'].map((name) => {
          const transition = dialog.getAnimations().find(({ transitionProperty }) => transitionProperty === name);
          return transition?.effect.getTiming().duration ?? 0;
        });
      document.querySelector('#open-dialog').click();
      const entrance = durations();
      for (const transition of dialog.getAnimations()) transition.finish();
      // Not every engine can put off `display: none`.
      dialog.style.display = 'block';
      dialog.close();
      return [entrance, durations()];
    });
    const [fade, whole] = [true, false].map((clamp) => springEasing({ preset: 'jelly', clamp }).duration);
    assertNear([...entrance, ...exit], [fade, whole, fade, fade], 0.01);
  });

  test('the backdrop follows the sheet through a change of spring', async () => {
    await show('interfaces', '?dampingRatio=1&duration=600');
    await page.run(async () => {
      document.querySelector('#grip').click();
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      document.querySelector('[value=pop]').click();
    });
    await until(async () => (await find('#backdrop').getCssValue('opacity')) === '1');
  });

  test('a trace holds only numbers if its tile is hidden in mid-flight, and goes when the spring changes', async () => {
    await show('reversals', '?dampingRatio=1&frequency=0.5');
    const [traced, changed] = await page.run(async () => {
      const trace = () => document.querySelector('#kept path').getAttribute('d');
      for (const selectors of [['#reversal', '[value=basics]'], ['[value=reversals]'], ['#reversal']]) {
        for (const selector of selectors) document.querySelector(selector).click();
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      }
      const traced = trace();
      document.querySelector('[value=pop]').click();
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return [traced, trace()];
    });
    assert.match(traced, /^M[\d. L-]+$/);
    assert.equal(changed, null);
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

  test('a flung sheet lifts off its edge only without bounds, even if they are ticked in mid-flight', async () => {
    const lift = (ticksAt) =>
      page.run((ticksAt) => {
        const sheet = document.querySelector('#sheet');
        const seek = (time) => {
          const [animation] = sheet.getAnimations();
          animation.pause();
          animation.currentTime = time;
          return sheet.parentElement.getBoundingClientRect().bottom - sheet.getBoundingClientRect().bottom;
        };
        document.querySelector('#grip').click();
        if (ticksAt) {
          seek(ticksAt);
          document.querySelector('#bounded').click();
        }
        return Math.max(...Array.from({ length: 300 }, (_, step) => seek(2 * step)));
      }, ticksAt);
    await show('interfaces', '?preset=pop');
    assert.ok(Math.abs(await lift()) < 0.5);
    await show('interfaces', '?preset=pop');
    await click('#bounded');
    assert.ok((await lift()) > 10);
    await show('interfaces', '?preset=pop');
    await click('#bounded');
    assert.ok(Math.abs(await lift(20)) < 0.5);
  });

  test('on a reversal only the knob with keepVelocity coasts on, and both are traced', async () => {
    await show('reversals', '?dampingRatio=0.6&frequency=0.3');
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

  test("the trace of keepVelocity turns once for a reversal, with no frame of the browser's own", async () => {
    await show('reversals', '?dampingRatio=1&frequency=0.5');
    const heights = await page.run(async () => {
      const toggle = document.querySelector('#reversal');
      for (const ms of [400, 900]) {
        toggle.click();
        await new Promise((resolve) => setTimeout(resolve, ms));
      }
      return toggle
        .querySelector('#kept path')
        .getAttribute('d')
        .slice(1)
        .split('L')
        .map((point) => +point.split(' ')[1]);
    });
    const ways = heights.slice(1).map((height, index) => ['u', '', 'd'][Math.sign(height - heights[index]) + 1]);
    assert.match(ways.join(''), /^u+d+$/);
  });

  test('the tab indicator stays in its tile when it is sent back from each peak', async () => {
    for (const query of ['', '?overshoot=1.8&elasticity=3', '?overshoot=3', '?dampingRatio=0.2']) {
      await show('interfaces', query);
      const out = await page.run(() => {
        const tabs = [...document.querySelector('#sample-tabs').children];
        const tile = tabs[0].closest('.stage').getBoundingClientRect();
        return Array.from({ length: 8 }, (_, click) => {
          tabs[click % 2 ? 0 : 2].click();
          const indicator = document.querySelector('#sample-tabs span');
          const outAt = (time) => {
            for (const animation of indicator.getAnimations()) animation.currentTime = time;
            const { left, right } = indicator.getBoundingClientRect();
            return click % 2 ? tile.left - left : right - tile.right;
          };
          const outs = Array.from({ length: 40 }, (_, step) => outAt(10 * step));
          return outAt(10 * outs.indexOf(Math.max(...outs)));
        });
      });
      assert.ok(Math.max(...out) < 0.6 && out.at(-1) > out[0], `${query}: ${out}`);
    }
  });

  test('the pieces spring to their new places', async () => {
    await show('interfaces');
    await click('#shuffle');
    const count = await page.run(() => document.querySelector('#shuffle').getAnimations({ subtree: true }).length);
    assert.deepEqual([await helpers(page).text('#shuffle'), count], ['2413', 4]);
  });

  test('the sheet snaps halfway with its backdrop, and a hard fling stays in its bounds', async () => {
    await show('interfaces', '?overshoot=3');
    await page.run(() => document.querySelector('#sheet-tile').scrollIntoView({ block: 'center' }));
    const origin = await find('#sheet-tile .stage');
    const grab = (y) => page.driver.actions().move({ origin, x: 0, y }).press();
    await grab(88).move({ origin, x: 0, y: 20 }).pause(300).release().perform();
    await rests(/^0px 66px$/);
    await until(async () => (await find('#backdrop').getCssValue('opacity')) === '0.5');
    await page.run(() => {
      window.places = [];
      const record = () => {
        places.push(parseFloat(getComputedStyle(document.querySelector('#sheet')).translate.split(' ')[1] ?? 0));
        requestAnimationFrame(record);
      };
      record();
    });
    const fling = [-20, -80, -160].reduce((actions, y) => actions.move({ origin, y, duration: 0 }), grab(22));
    await fling
      .release()
      .move({ origin, y: 90, duration: 0 })
      .press()
      .move({ origin, x: 40, y: 90 })
      .release()
      .perform();
    await until(() => page.run(() => document.querySelector('#sheet').getAnimations().length === 0));
    const places = await page.run(() => places);
    assert.ok(Math.min(...places) > -0.5 && Math.min(...places) < 20 && Math.max(...places) < 132.5, `${places}`);
  });

  test('on a phone a note or a message comes into view, and on its side the controls have room', async () => {
    const isHidden = (id) => {
      const { contentDocument: frame, contentWindow: view } = document.querySelector('iframe');
      const [box, curve] = [id, 'curve'].map((id) => frame.getElementById(id).getBoundingClientRect());
      return (
        box.height === 0 || box.bottom > view.innerHeight + 1 || (box.top < curve.bottom && box.left < curve.right)
      );
    };
    await openAt(360, 'stiffness=300&damping=20&mass=abc');
    assert.equal(await page.run(isHidden, 'mass-error'), false);
    await openAt(360, 'preset=smooth');
    await page.run(() => {
      const menu = document.querySelector('iframe').contentDocument.querySelector('#speed');
      menu.scrollIntoView();
      menu.value = 'peakTime';
      menu.dispatchEvent(new Event('change'));
    });
    assert.equal(await page.run(isHidden, 'note'), false);
    await openAt(740, '', 360);
    await page.run(() => document.querySelector('iframe').contentDocument.querySelector('#shape').scrollIntoView());
    for (const id of ['shape', 'overshoot', 'elasticity', 'relativeVelocity'])
      assert.equal(await page.run(isHidden, id), false, id);
  });

  // WebKitGTK's driver has only a mouse.
  const finger = page.engine === 'webkit' ? 'mouse' : 'touch';
  for (const [title, type, button, distance, pressesEnter] of [
    ['on Enter after a drag by a finger', finger, Button.LEFT, -20, true],
    ['on a tap that slips 6 px', finger, Button.LEFT, -6, false],
    // WebKitGTK opens a menu that its driver cannot close.
    ...(page.engine === 'webkit'
      ? []
      : [['on Enter after a drag by the right button', 'mouse', Button.RIGHT, -20, true]]),
  ]) {
    test(`the sheet opens ${title}`, async () => {
      await show('interfaces', '?preset=nudge');
      await page.run(async () => {
        document.querySelector('#sheet-tile').scrollIntoView({ block: 'center' });
        addEventListener('contextmenu', (event) => event.preventDefault());
        // Firefox aims a touch by what it last drew.
        for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      });
      const [pointer, origin] = [new Pointer(type, type), await find('#sheet-tile .stage')];
      const moves = [88, 88 + distance / 2, 88 + distance].map((y) => pointer.move({ origin, y, duration: 0 }));
      // A drag pauses, so that it is no fling. A tap cannot: after 300 ms, Firefox sends no click.
      const pause = { type: 'pause', duration: pressesEnter ? 200 : 0 };
      const steps = [moves[0], pointer.press(button), ...moves.slice(1), pause, pointer.release(button)];
      await page.driver
        .actions({ async: true })
        .insert(pointer, ...steps)
        .perform();
      const isOpen = async () => (await find('#grip').getAttribute('aria-expanded')) === 'true';
      if (pressesEnter) {
        assert.equal(await isOpen(), false);
        await page.run(() => document.querySelector('#grip').focus());
        await page.driver.actions().sendKeys(Key.ENTER).perform();
      }
      await rests(/^(none|0px( 0px)?)$/);
      assert.ok(await isOpen());
    });
  }
});
