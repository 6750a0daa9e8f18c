import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { spring as motionSpring } from 'motion';
import { bounceEasing, linearEasing, springEasing, toEase } from 'springfit';
import { inEachBrowser } from '../support/browser.mjs';
import { assertPlays, exact, open, stray } from '../support/transitions.mjs';

const SPRING = { frequency: 2, dampingRatio: 0.6 };
const EASE = springEasing(SPRING).css;
const TRAVEL = 300;
const toggles = (...times) => times.map((time, index) => [time, index % 2 ? 0 : TRAVEL]);

/** Runs in the page. `set` is the code that sends the box to `value`, and `read` the code for where it is. */
const play = (changes, set, read, start = 'keepVelocity()') =>
  `async () => {
    const style = (name, pseudo) => getComputedStyle(box, pseudo).getPropertyValue(name);
    const number = (text) => Number(text.match(/-?\\b[\\d.]+(e-?\\d+)?/g)?.[0] ?? 0);
    ${start};
    const set = (value) => { ${set} };
    return record(${JSON.stringify(changes)}.map(([time, value]) => [time, () => set(value)]), () => ${read}, box);
  }`;
const BY_CLASS = "box.classList.toggle('on', value > 0)";
const BY_STYLE = "box.style.translate = value + 'px'";
const TRANSLATE = "number(style('translate'))";
const MOVES = `#box { transition: translate ${EASE} } #box.on { translate: 300px }`;

inEachBrowser('keepVelocity', (page) => {
  const assertFollows = (...args) => assertPlays(page, ...args);
  const retargeted =
    (changes, { times }, { delay = 0, spring = SPRING, start = 0 } = {}) =>
    (time) =>
      exact(
        spring,
        start,
        changes.map(([, value], index) => ({ value, time: times[index] + delay })),
        time,
      );
  async function check(css, changes, set, read, options = {}) {
    await open(page, css, options.body);
    const recording = await page.run(play(changes, set, read, options.setUp));
    assertFollows(recording, retargeted(changes, recording, options), options);
    assert.ok(Math.abs(recording.last - changes.at(-1)[1]) < 1e-3, `it ends at ${recording.last}`);
    return recording;
  }

  test('one reversal keeps its velocity and leaves no style, and without the call it does not', async () => {
    const changes = toggles(0, 120);
    assert.equal((await check(MOVES, changes, BY_CLASS, TRANSLATE)).style, null);
    await open(page, MOVES);
    const plain = await page.run(play(changes, BY_CLASS, TRANSLATE, ''));
    const { distance, oneFrame } = stray(plain, retargeted(changes, plain));
    assert.ok(distance > 2 * oneFrame, `${distance}`);
  });

  test('many reversals in quick succession', () =>
    check(MOVES, toggles(0, 100, 170, 220, 300, 340, 420), BY_CLASS, TRANSLATE));

  test('a third and a fourth target, by an inline style', () =>
    check(
      MOVES,
      [0, 120, 220, 340].map((time, index) => [time, [300, 100, -50, 200][index]]),
      BY_STYLE,
      TRANSLATE,
    ));

  test('a new target in every frame', () => {
    const changes = Array.from({ length: 20 }, (_, index) => [index && 60, 300 - 10 * index]);
    return check(MOVES, changes, BY_STYLE, TRANSLATE);
  });

  test('a delay, through which the earlier motion goes on', () =>
    check(`${MOVES} #box { transition-delay: 100ms }`, toggles(0, 250), BY_CLASS, TRANSLATE, { delay: 100 }));

  test('a change during the delay cancels the step that was waiting', async () => {
    await open(page, `${MOVES} #box { transition-delay: 300ms }`);
    const changes = [
      [0, 300],
      [400, 0],
      [500, 100],
    ];
    const recording = await page.run(play(changes, BY_STYLE, TRANSLATE));
    const kept = { times: [recording.times[0], recording.times[2]] };
    assertFollows(recording, retargeted([changes[0], changes[2]], kept, { delay: 300 }));
  });

  test('a different spring each way is the sum of the two', async () => {
    const back = { frequency: 3, dampingRatio: 1 };
    await open(
      page,
      `#box { transition: translate ${springEasing(back)} } #box.on { translate: 300px; transition: translate ${EASE} }`,
    );
    const recording = await page.run(play(toggles(0, 120), BY_CLASS, TRANSLATE));
    const [out, home] = [SPRING, back].map(
      (spring, index) => (time) => exact(spring, 0, [{ time: recording.times[index], value: TRAVEL }], time),
    );
    assertFollows(recording, (time) => out(time).map((part, index) => part - home(time)[index]));
  });

  const REVERSAL = toggles(0, 120);
  for (const [property, off, on, read] of [
    ['margin-left', '0', '300px', "number(style('margin-left'))"],
    ['scale', 'none', '4', "100 * ((number(style('scale')) || 1) - 1)"],
    ['rotate', 'none', '300deg', "number(style('rotate'))"],
    ['transform', 'none', 'translateX(300px) scale(2)', "new DOMMatrix(style('transform')).m41"],
    ['transform', 'none', 'matrix(1, 0, 0, 1, 300, 0)', "new DOMMatrix(style('transform')).m41"],
    ['opacity', '0.2', '0.8', "500 * (style('opacity') - 0.2)"],
    ['color', 'oklab(0.2 0 0)', 'oklab(0.8 0 0)', "500 * (number(style('color')) - 0.2)"],
    ['filter', 'none', 'hue-rotate(300deg) brightness(2)', "number(style('filter'))"],
    ['--size', '0px', '300px', "number(style('--size'))"],
  ]) {
    const registered = "@property --size { syntax: '<length>'; inherits: false; initial-value: 0px }";
    const css = `${registered} #box { ${property}: ${off}; transition: ${property} ${EASE} } #box.on { ${property}: ${on} }`;
    test(`${property}: ${on}`, () => check(css, REVERSAL, BY_CLASS, read));
  }

  test('an attribute, and a pseudo-element', () =>
    check(
      `#box::before { content: 'x'; display: block; transition: translate ${EASE} } #box[open]::before { translate: 300px }`,
      REVERSAL,
      "box.toggleAttribute('open', value > 0)",
      "number(style('translate', '::before'))",
    ));

  test('@starting-style', () =>
    check(
      `${MOVES} #box:not(.on, .seen) { display: none } @starting-style { #box.on { translate: 0px } }`,
      REVERSAL,
      `${BY_CLASS}; box.classList.add('seen')`,
      TRANSLATE,
    ));

  test('a shadow root, and only what matches', async () => {
    const body = `<div id="host"><template shadowrootmode="open"><style>${MOVES}</style><div id="box">x</div></template></div>`;
    const setUp = "window.box = host.shadowRoot.querySelector('div'); keepVelocity(host.shadowRoot, { only: '#box' })";
    await check('', REVERSAL, BY_CLASS, TRANSLATE, { body, setUp });
    await open(page, MOVES);
    const other = await page.run(play(REVERSAL, BY_CLASS, TRANSLATE, "keepVelocity(document, { only: '.card' })"));
    assert.ok(stray(other, retargeted(REVERSAL, other)).distance > 50);
  });

  test('`all`, a shorthand, and several timings in one list', async () => {
    const quick = { frequency: 3, dampingRatio: 0.8 };
    const css = `#box { transition: all ${EASE}, margin ${springEasing(quick)}, opacity 50ms } #box.on { translate: 300px; margin: 300px }`;
    await check(css, REVERSAL, BY_CLASS, TRANSLATE, { ends: 5 });
    await check(css, REVERSAL, BY_CLASS, "number(style('margin-top'))", { ends: 5, spring: quick });
  });

  test('an accordion from 0fr to 1fr, and a sidebar', async () => {
    const body = '<div id="box"><div style="min-height: 0"><p style="height: 300px; margin: 0"></p></div></div>';
    const grid = (property, off, on) =>
      `#box { display: grid; height: auto; ${property}: ${off}; transition: ${property} ${EASE} } #box.on { ${property}: ${on} }`;
    // Its height is clamped at both ends, and this spring passes neither.
    const spring = { frequency: 2, dampingRatio: 1 };
    const accordion = grid('grid-template-rows', '0fr', '1fr').replace(EASE, springEasing(spring));
    await check(accordion, REVERSAL, BY_CLASS, 'box.offsetHeight', { body, spring });
    const sidebar = grid('grid-template-columns', '100px 1fr', '400px 1fr');
    await check(sidebar, REVERSAL, BY_CLASS, "number(style('grid-template-columns')) - 100");
  });

  test('a logical property in a list, in any writing mode', async () => {
    for (const [mode, logical, physical] of [
      ['', 'inline-size', 'width'],
      ['writing-mode: vertical-rl', 'inline-size', 'height'],
      ['direction: rtl; position: relative', 'margin-inline-start', 'margin-right'],
    ]) {
      const css = `#box { ${mode}; ${physical}: 100px; transition: color 1s, ${logical} ${EASE} } #box.on { ${physical}: 400px }`;
      await check(css, REVERSAL, BY_CLASS, `number(style('${physical}')) - 100`);
    }
  });

  test('a colour with an alpha, among three values', () => {
    // What the browser blends is the lightness times the alpha.
    const set =
      "box.style.color = 'oklab(' + (0.1 + value / 1000) / (0.4 + value / 600) + ' 0 0 / ' + (0.4 + value / 600) + ')'";
    const read = "1000 * (number(style('color')) * parseFloat(style('color').split('/')[1] ?? 1) - 0.1)";
    const changes = [
      [0, 300],
      [120, 90],
      [220, 180],
    ];
    return check(`#box { color: oklab(0.25 0 0 / 0.4); transition: color ${EASE} }`, changes, set, read);
  });

  test('two axes that are sent to new places one after the other', async () => {
    const changes = [0, 120, 220].map((time, index) => [time, [300, 100, 200][index]]);
    await check(MOVES, changes, "box.style.translate = value + 'px ' + (value % 200) + 'px'", TRANSLATE);
  });

  const openProps = readFileSync(createRequire(import.meta.url).resolve('open-props/easings.min.css'), 'utf8');
  for (const [tool, css, turn = 120] of [
    ['Motion', String(motionSpring({ keyframes: [0, 1], stiffness: 160, damping: 14 }))],
    ['a spring that first backs away', springEasing({ ...SPRING, relativeVelocity: -4 }).css],
    ['easeInOutBack', linearEasing('easeInOutBack', { duration: 900 }).css, 420],
    ['Open Props', `900ms ${/--ease-spring-3:(linear\(.*?\))/.exec(openProps)[1]}`],
  ]) {
    test(`the linear() of ${tool}`, async () => {
      await open(page, MOVES.replace(EASE, css));
      const recording = await page.run(play(toggles(0, turn), BY_CLASS, TRANSLATE));
      const step = (time) => TRAVEL * toEase(css)(Math.min(Math.max(time / parseFloat(css), 0), 1));
      const sum = (time) => step(time - recording.times[0]) - step(time - recording.times[1]);
      assertFollows(recording, (time) => [sum(time), 1000 * (sum(time + 1) - sum(time))]);
    });
  }

  test(':hover', async () => {
    const slow = springEasing({ frequency: 0.3, dampingRatio: 0.6 });
    await open(
      page,
      `#box { width: 200px; height: 200px; transition: opacity ${slow}; opacity: 0.2 } #box:hover { opacity: 0.8 }`,
    );
    await page.driver.actions().move({ x: 300, y: 300, duration: 0 }).perform();
    await page.run(() => void keepVelocity());
    await page.driver
      .actions()
      .move({ x: 50, y: 50, duration: 0 })
      .pause(400)
      .move({ x: 300, y: 300, duration: 0 })
      .perform();
    const values = await page.run(async () => {
      while (box.matches(':hover')) await frame();
      const seen = [];
      for (let count = 0; count < 8; count++)
        seen.push(await frame().then(() => Number(getComputedStyle(box).opacity)));
      return seen;
    });
    assert.ok(values.at(-1) > values[2], `it should still be rising: ${values}`);
  });

  /** The timing of the last transition after `steps`, each of which is code that runs some frames after the one before. */
  const timingAfter = (...steps) =>
    page.run(`async () => {
      const undo = keepVelocity();
      const pause = async (count) => { for (let index = 0; index < count; index++) await frame(); };
      await pause(2);
      ${steps.join('; await pause(6); ')};
      await pause(2);
      const { effect } = box.getAnimations()[0] ?? {};
      const result = { keyframes: effect?.getKeyframes().length, duration: effect?.getTiming().duration };
      await Promise.allSettled(box.getAnimations().map(({ finished }) => finished));
      await pause(2);
      return { ...result, end: getComputedStyle(box).translate, style: box.getAttribute('style') || null, errors };
    }`);
  const [ON, OFF] = ["box.className = 'on'", "box.className = ''"];
  const { duration } = springEasing(SPRING);

  test('a transition that is not interrupted is not touched', async () => {
    await open(page, MOVES);
    const result = await timingAfter(ON);
    assert.deepEqual(
      { ...result, duration: Math.round(result.duration) },
      { keyframes: 2, duration, end: '300px', style: null, errors: [] },
    );
  });

  test('a ball, a Bézier and a jump are left to the browser', async () => {
    for (const easing of [bounceEasing().css, '1s ease', '1s linear(0, 0.2 50%, 0.8 50%, 1)']) {
      await open(page, MOVES.replace(EASE, easing));
      const result = await timingAfter(ON, '', OFF);
      assert.ok(result.keyframes === 2 && result.duration < 900, JSON.stringify(result));
    }
  });

  test('a spring that interrupts a Bézier gets its full duration', async () => {
    await open(page, `${MOVES} #box.on { transition: translate 2s ease-out }`);
    assert.equal(Math.round((await timingAfter(ON, OFF)).duration), duration);
  });

  test('an element that is moved into a fragment harms no other', async () => {
    await open(page, `${MOVES} p { transition: opacity ${EASE} }`, '<div id="box"></div><p id="other">x</p>');
    const leaves =
      'other.ontransitionrun = ({ target }) => new DocumentFragment().append(target); other.style.opacity = 0';
    const result = await timingAfter(leaves, ON, OFF);
    assert.deepEqual([Math.round(result.duration), result.errors], [duration, []]);
  });

  test('a value that a script has set in between is left to the browser', async () => {
    await open(page, `${MOVES} #box.reset { transition: none; translate: 0px }`);
    const result = await timingAfter(
      ON,
      '',
      `box.className = 'reset'; box.offsetWidth; getComputedStyle(box).translate; ${ON}`,
    );
    assert.deepEqual([result.keyframes, result.end], [2, '300px']);
  });

  test('a reversal that the browser starts from a frame or two farther along is still taken over', async () => {
    await open(page, MOVES);
    const result = await timingAfter(ON, `box.getAnimations()[0].currentTime += 40; ${OFF}`);
    // Left to itself, the browser shortens a reversal.
    assert.deepEqual([Math.round(result.duration), result.end], [duration, 'none']);
  });

  for (const [title, steps, end] of [
    ['hidden', ['box.hidden = true', 'box.hidden = false'], 'none'],
    ['removed', ['window.box = box; box.remove()', 'document.body.append(box)'], 'none'],
    ['given a second call', ['keepVelocity()', ON], '300px'],
    ['undone', ['undo()', ON], '300px'],
    ['under reduced motion', ["box.className = 'on reduced'"], '300px'],
    // That is all that a page sees of a spell in a background tab.
    ['ended between two frames', [`${ON}; for (const each of box.getAnimations()) each.finish()`], '300px'],
  ]) {
    test(`in mid-flight and ${title}, it ends where the CSS says`, async () => {
      await open(page, `${MOVES} #box.reduced { transition-duration: 0.01ms }`);
      const result = await timingAfter(ON, OFF, ...steps);
      assert.deepEqual([result.end, result.style, result.errors], [end, null, []]);
    });
  }

  test('a bad selector or root throws at once', async () => {
    await open(page, '');
    const names = await page.run(() =>
      [() => keepVelocity(document, { only: 'a[' }), () => keepVelocity(null), () => keepVelocity({ only: 'a' })].map(
        (call) => {
          try {
            return call();
          } catch (error) {
            return error.name;
          }
        },
      ),
    );
    assert.deepEqual(names, ['SyntaxError', 'TypeError', 'TypeError']);
  });
});
