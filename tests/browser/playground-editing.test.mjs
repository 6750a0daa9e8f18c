// The playground keeps the user's curve, whatever they type, open or choose.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Key } from 'selenium-webdriver';
import { bounceEasing, linearEasing, nearestSpring, springCss, springEasing, toEase } from 'springfit';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { helpers } from '../support/playground.mjs';

const FIRST = springEasing({ overshoot: 1.5, elasticity: 2 }).css;

inEachBrowser('editing in the playground', (page) => {
  const { find, text, value, click, until, visit, reload, back, forward, easing, choose, type, tab } = helpers(page);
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
    assert.match(await text('#peak'), /^1\.245 /);

    await visit();
    await choose('#shape', 'bounce');
    await choose('#bounce', '0');
    assert.match(await text('#peak'), /^1$/);
  });

  test('refused text leaves the last curve that was drawn, and Undo the one before', async () => {
    await visit();
    await type('#overshoot', '1.8');
    await becomes(springEasing({ overshoot: 1.8 }).css);
    await type('#overshoot', 'x');
    await until(() => text('#overshoot-error'));
    assert.deepEqual([await easing(), await value('#overshoot')], [springEasing({ overshoot: 1.8 }).css, 'x']);
    await click('#undo');
    await becomes(FIRST);
  });

  test('a number that is typed slowly and refused leaves the curve from before, and a decimal comma works', async () => {
    const before = springEasing({ overshoot: 1.3 }).css;
    await visit('?overshoot=1.3');
    await type('#overshoot', '13', () => page.driver.sleep(700));
    await page.driver.actions().sendKeys('0', Key.ENTER).perform();
    await until(() => text('#overshoot-error'));
    assert.deepEqual([await easing(), await find('#undo').getAttribute('aria-disabled')], [before, 'true']);
    await type('#overshoot', ['1', ',', '4', Key.ENTER], () => page.driver.sleep(600));
    assert.deepEqual([await easing(), await errors()], [springEasing({ overshoot: 1.4 }).css, []]);
    await click('#undo');
    await becomes(before);
  });

  test('a damaged pin is left out, with a message', async () => {
    for (const pin of [
      'overshoot%3D1.5%26elast',
      'preset%3Dpop.',
      'overshoot%3D1.5%2',
      'overshoot%3D1.5%26elasticity%3D2.',
    ]) {
      await visit(`?preset=jelly&pin=${pin}`);
      assert.deepEqual(
        [await errors(), await text('#pin'), await easing()],
        [['link-error'], 'Pin', springEasing('jelly').css],
        pin,
      );
    }
  });

  test('a pin opens with its length or without, but not if it is cut between two digits', async () => {
    await visit('?overshoot=1.25');
    await click('#pin');
    const { search } = new URL(await page.driver.getCurrentUrl());
    for (const [query, label] of [
      [search, 'Unpin'],
      ['?preset=pop&pin=overshoot%3D1.25', 'Unpin'],
      [search.slice(0, -1), 'Pin'],
    ]) {
      await visit(query);
      assert.deepEqual([await text('#pin'), (await errors()).length], [label, label === 'Pin' ? 1 : 0], query);
    }
  });

  test('a pasted path outlives another kind and a reload', async () => {
    await visit('?curve=ease');
    await choose('#pasted', 'M0 0L.5 .9L1 1');
    await click('[value=spring]');
    await reload();
    await click('[value=pasted]');
    assert.equal(await value('#pasted'), 'M0 0L.5 .9L1 1');
  });

  test('Back leaves the page in one press, and Forward returns to the same curve, menus and steps', async () => {
    await page.open('elsewhere');
    await visit();
    await page.run(() => document.querySelector('#presets').scrollIntoView({ block: 'end' }));
    for (const name of ['nudge', 'pop', 'jelly']) await find(`[value=${name}]`).click();
    await click('#undo');
    await until(() => page.run(() => location.search === '?preset=pop'));
    await page.driver.navigate().back();
    await until(async () => (await text('body')) === 'elsewhere');
    await forward();
    assert.equal(await easing(), springEasing('pop').css);
    await click('#redo');
    assert.equal(await easing(), springEasing('jelly').css);
  });

  test('the menus match the curve, where the browser remembers another choice', async () => {
    await visit();
    await page.run(() => {
      document.querySelector('[value=ball]').scrollIntoView({ block: 'end' });
      // With this listener, the page is loaded afresh and not kept.
      addEventListener('unload', () => {});
    });
    await find('[value=ball]').click();
    await page.run(() => history.replaceState(null, '', '?bounce=0.3'));
    await page.open();
    await back();
    const kind = (await easing()) === springEasing({ bounce: 0.3 }).css ? 'spring' : 'ball';
    await until(() => page.run((kind) => document.querySelector(`[value=${kind}]`).checked, kind));
  });

  test('one drag of a slider, there and back, gives the spring that it was, and moves nothing under the pointer', async () => {
    for (const [query, spring, name, way] of [
      ['preset=pop', { overshoot: 1.2, peakTime: 160 }, 'overshoot', -1],
      // The message about the link goes away in mid-drag.
      ['dampingRatio=0.5&peakTime=200ms&colour=red', { dampingRatio: 0.5, peakTime: 200 }, 'dampingRatio', 1],
    ]) {
      await visit(`?${query}`);
      const slider = await find(`#${name}-slider`);
      const { width, share } = await page.run((id) => {
        const slider = document.getElementById(id);
        slider.scrollIntoView({ block: 'center' });
        const look = () => [slider.getBoundingClientRect().y, document.querySelector('#note').textContent];
        window.seen = [look()];
        slider.addEventListener('input', () => seen.push(look()));
        return { width: slider.clientWidth, share: (slider.value - slider.min) / (slider.max - slider.min) };
      }, `${name}-slider`);
      const [start, end] = [(share - 0.5) * (width - 16), (way * width) / 2].map((x) => ({
        origin: slider,
        x: Math.round(x),
      }));
      await page.driver.actions().move(start).press().move(end).pause(100).move(start).release().perform();
      const seen = await page.run(() => seen);
      assert.ok(seen.some(([, note]) => /frequency, in place of peak time/.test(note)));
      assertNear(
        seen.map(([y]) => y),
        seen.map(() => seen[0][0]),
        0.5,
      );
      const expected = springEasing({ ...spring, [name]: await value(`#${name}`) });
      assert.deepEqual([await easing(), await value('#speed'), await text('#note')], [expected.css, 'peakTime', '']);
      assertNear(expected.duration / springEasing(spring).duration, 1, 0.1);
    }
  });

  test('a stray letter after a number leaves that number, and a percentage says how it was read', async () => {
    await visit();
    await type('#overshoot', '1.3');
    await becomes(springEasing({ overshoot: 1.3 }).css);
    await page.driver.actions().sendKeys('x').perform();
    await until(() => text('#overshoot-error'));
    assert.equal(await easing(), springEasing({ overshoot: 1.3 }).css);
    await choose('#overshoot', '130%');
    assert.match(await text('#overshoot-hint'), /130% beyond the target.* peak of 2\.3\b/);
    await choose('#overshoot', '1.3');
    assert.equal(await text('#overshoot-hint'), '');
  });

  test("the playground's own code, four numbers and a Tailwind class can be pasted", async () => {
    await visit('?preset=pop');
    const ownCss = await tab('CSS');
    await visit('?curve=ease-in&duration=250');
    const [pastedCss, classes] = [await tab('CSS'), await tab('Tailwind')];
    const bezier = 'cubic-bezier(.34, 1.56, .64, 1)';
    const easeIn = linearEasing('ease-in', { duration: 250 }).css;
    for (const [pasted, curve] of [
      ['0.34 1.56 0.64 1', `250ms ${bezier}`],
      ['ease-[cubic-bezier(0.34,_1.56,_0.64,_1)]', `250ms ${bezier}`],
      [ownCss, springEasing('pop').css],
      [pastedCss, easeIn],
      [springCss('press', 'nudge'), springEasing('nudge').css],
      [classes, easeIn],
    ]) {
      await choose('#pasted', pasted);
      const [shown, expected] = [await easing(), linearEasing(curve)];
      assert.deepEqual([await errors(), parseFloat(shown)], [[], expected.duration], pasted);
      const eases = [shown.replace(/^\S+ /, ''), expected].map(toEase);
      for (const progress of [0.1, 0.3, 0.6]) assertNear(...eases.map((ease) => ease(progress)), 0.004, pasted);
    }
    await choose('#pasted', 'a { transition: top 1s ease-in } b { transition: top 1s ease-out }');
    assert.match(await text('#pasted-error'), /several easings/);
  });

  test('the Clamp switch stays on through edits, and is in the link, the pin and the graph', async () => {
    const clamped = (spring) => springEasing({ ...spring, clamp: true }).css;
    await visit('?preset=pop');
    await click('#clamp');
    assert.equal(await easing(), clamped({ preset: 'pop' }));
    const [cut, whole] = await page.run(() =>
      ['#exact', '#whole'].map((id) => document.querySelector(id).getBBox().width),
    );
    assertNear(cut / whole, 104 / 544, 0.01);
    assert.deepEqual([await text('#peak'), await value('#overshoot')], ['1.2 at 160 ms', '1.2']);
    await click('[value=wobbly]');
    await choose('#speed', 'halfLife');
    assert.equal(await easing(), clamped({ preset: 'wobbly' }));
    await choose('#dampingRatio', '0.3');
    await dragPeak([[10, -10]]);
    const spring = {
      overshoot: await value('#overshoot'),
      elasticity: await value('#elasticity'),
      peakTime: await value('#peakTime'),
    };
    assert.equal(await easing(), clamped(spring));
    await click('#pin');
    await reload();
    await click('[value=ball]');
    assert.deepEqual([await easing(), await errors()], [bounceEasing().css, []]);
    await click('[value=spring]');
    assert.equal(await easing(), clamped(spring));
    await click('#clamp');
    const pinned = await page.run(() => document.querySelector('main').style.getPropertyValue('--pinned-duration'));
    assert.deepEqual([await easing(), pinned], [springEasing(spring).css, clamped(spring).split(' ')[0]]);
    await visit('?preset=pop&clamp=yes');
    assert.match(await text('#link-error'), /clamp must be true or false/);
    assert.equal(await easing(), springEasing('pop').css);
  });

  test('a tolerance stays, a menu that changes by itself gets a note, and nothing is refused for no reason', async () => {
    await visit('?curve=ease&tolerance=0.01');
    await choose('#pasted', '0.34, 1.56, 0.64, 1');
    assert.equal(await easing(), linearEasing('cubic-bezier(.34,1.56,.64,1)', { tolerance: 0.01 }).css);
    await click('#use-nearest');
    assert.equal(await value('#tolerance'), '0.01');
    await visit('?overshoot=1.3&duration=900');
    await dragPeak([[20, 0]]);
    assert.match(await text('#note'), /peak time, in place of duration/);
    await visit('?damping=20&stiffness=300');
    await choose('#speed', 'duration');
    assert.match(await text('#note'), /damping ratio, in place of damping/);
    await visit('?preset=pop');
    await choose('#overshoot-slider', '1');
    assert.deepEqual([await errors(), await text('#peak'), await value('#speed')], [[], '1', 'frequency']);
    await visit();
    await page.run(() => {
      for (const [type, clientY] of [
        ['pointerdown', 99],
        ['pointermove', 0],
      ])
        document.querySelector('#peak').dispatchEvent(new PointerEvent(type, { button: 2, clientY }));
    });
    assert.equal(await easing(), FIRST);
  });

  test('Undo and Redo reach over 60 pastes and a reload, and Ctrl+Y redoes', async () => {
    const stairs = (count) => linearEasing(`steps(${count})`).css;
    await visit('?curve=steps(1)');
    for (let count = 2; count <= 61; count++) await choose('#pasted', `steps(${count})`);
    await page.run(() => Array.from({ length: 59 }, () => document.querySelector('#undo').click()).length);
    await until(() => page.run(() => location.search.endsWith('%282%29')));
    await reload();
    assert.equal(await easing(), stairs(2));
    await page.driver.actions().keyDown(Key.CONTROL).sendKeys('y').keyUp(Key.CONTROL).perform();
    await becomes(stairs(3));
  });

  test('a link holds the pin, and long input in its fragment', async () => {
    await visit('?preset=pop');
    await click('#pin');
    await click('[value=pasted]');
    const curve = `linear(${Array.from({ length: 3001 }, (_, step) => ((step / 3000) ** 2).toFixed(5)).join(', ')})`;
    await choose('#pasted', curve);
    const link = new URL(await page.driver.getCurrentUrl());
    await page.open();
    await visit(link.search + link.hash);
    assert.deepEqual([link.search, await easing(), await text('#pin')], ['', linearEasing(curve).css, 'Unpin']);
  });

  test('what was typed stays: a pasted time, a tolerance, a stiffness and a mass', async () => {
    await visit('?curve=ease&duration=700');
    await choose('#pasted', 'transition: top 250ms ease-out;');
    assert.equal(await easing(), linearEasing('250ms ease-out').css);
    await visit('?curve=ease&duration=700');
    await choose('#pasted', 'ease-in');
    assert.match(await easing(), /^700ms/);
    await choose('#pasted', 'transition: top 1s ease-out;');
    assert.equal(await easing(), linearEasing('1s ease-out').css);
    await visit('?overshoot=1.2&tolerance=0.01');
    await click('[value=jelly]');
    assert.equal(await value('#tolerance'), '0.01');
    await visit('?overshoot=1.2&stiffness=300&mass=2');
    await choose('#shape', 'damping');
    assert.deepEqual(await Promise.all(['#stiffness', '#mass'].map(value)), ['300', '2']);
  });

  test('no link and no entry leaves the page dead, and Undo restores the step before', async () => {
    const texts = ['0', '1', '1.01', '3', '20', '-30', '100', '0.0001', '900', '1e9', '', 'x', 'ease', 'steps(3)'];
    const steps = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...texts)), { minLength: 25, maxLength: 25 });
    const names = fc.constantFrom(
      'overshoot',
      'elasticity',
      'relativeVelocity',
      'duration',
      'damping',
      'rebound',
      'curve',
    );
    const links = fc.sample(fc.dictionary(names, fc.constantFrom(...texts), { maxKeys: 4 }), { seed: 1, numRuns: 3 });
    const walks = fc.sample(steps, { seed: 1, numRuns: 4 });
    for (const query of ['overshoot=1&elasticity=2&relativeVelocity=20&duration=1000ms', ...links]) {
      await visit(`?${new URLSearchParams(query)}`);
      const faults = await page.run(async (walk) => {
        const faults = [];
        addEventListener('error', ({ message }) => faults.push(message));
        const shown = () =>
          document.querySelector('main').style.getPropertyValue('--easing') +
          document.querySelector('#figures').textContent;
        for (const [pick, text] of walk) {
          const before = shown();
          const controls = [
            ...document.querySelectorAll('#controls :is([type=text], textarea, select, [type=radio], #clamp, button)'),
          ].filter((control) => control.offsetParent);
          const control = controls[pick % controls.length];
          if (control.matches('button, [type=radio], #clamp')) control.click();
          else {
            control.value = control.options ? control.options[pick % control.length].value : text;
            control.dispatchEvent(new Event(control.options ? 'change' : 'input'));
          }
          const after = shown();
          if (!document.querySelector('#panel code').textContent) faults.push(`no code at ${location.search}`);
          if (after === before) continue;
          for (const [button, expected] of Object.entries({ undo: before, redo: after })) {
            document.getElementById(button).click();
            if (shown() !== expected) faults.push(`${button} after ${control.id} ${text}`);
          }
        }
        return faults;
      }, walks.pop());
      assert.deepEqual(faults, [], `${new URLSearchParams(query)}`);
    }
  });

  test('the overshoot on the graph can be typed as it stands', async () => {
    await visit('?overshoot=1.3');
    const [overshoot] = (await text('#peak')).split(' ');
    await choose('#overshoot', '2');
    await type('#overshoot', overshoot);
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

  test('Undo and Redo go through the changes', async () => {
    await visit();
    await find('#overshoot-slider').sendKeys(Key.ARROW_RIGHT);
    const tuned = await easing();
    assert.match(await text('#presets'), /^nudgepopjelly/);
    await click('[value=jelly]');
    assert.deepEqual([await value('#elasticity'), await value('#peakTime')], ['5', '160']);
    await click('#undo');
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

  test('the handle stays under the pointer, whatever words the spring is in', async () => {
    const centre = () =>
      page.run(() => {
        const { x, y, width, height } = document.querySelector('#peak').getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      });
    for (const [query, x, y] of [
      ['', 0, 14],
      ['overshoot=1.1&duration=900', 4, -14],
      ['preset=wobbly', -20, -12],
      ['damping=12&stiffness=300&mass=2&relativeVelocity=5', 30, 8],
      ['bounce=0', -150, -14],
    ]) {
      await visit(`?${query}`);
      const [left, top] = await centre();
      await dragPeak([[x, y]], async () => assertNear(await centre(), [left + x, top + y], 2, query));
    }
  });

  test('with a velocity, another speed is the same motion or says that it is not', async () => {
    const notes = [];
    await visit();
    for (const query of [
      'overshoot=1.3&relativeVelocity=20',
      'dampingRatio=0.3&relativeVelocity=-25&frequency=1',
      'overshoot=1.5&relativeVelocity=-20&frequency=0.5',
      'bounce=0.2&relativeVelocity=30&frequency=0.5',
    ]) {
      for (const speed of await page.run(() =>
        [...document.querySelector('#speed').options].map(({ value }) => value),
      )) {
        await visit(`?${query}`);
        const before = await easing();
        await choose('#speed', speed);
        const [first, second] = [before, await easing()].map((css) => {
          const ease = toEase(css.replace(/^\S+ /, ''));
          return (time) => ease(Math.min(1, time / parseFloat(css)));
        });
        const times = Array.from({ length: 300 }, (_, step) => (step / 300) * parseFloat(before));
        const gap = Math.max(...times.map((time) => Math.abs(first(time) - second(time))));
        notes.push(await text('#note'));
        assert.ok(gap < 0.03 || notes.at(-1), `${gap} for ${query} as ${speed}`);
      }
    }
    assert.ok(notes.some((note) => /another motion/.test(note)) && notes.includes(''), `${notes}`);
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
    await reload();
    await click('#use-nearest');
    assertNear(Number(await value('#dampingRatio')), nearestSpring(curve).dampingRatio, 1e-5);
  });

  test('a link never runs code', async () => {
    await visit(`?curve=${encodeURIComponent('(t) => { document.title = "ran"; return t }')}&duration=300`);
    assert.deepEqual([await errors(), await value('#duration')], [['pasted-error'], '300']);
    assert.notEqual(await page.driver.getTitle(), 'ran');
  });
});
