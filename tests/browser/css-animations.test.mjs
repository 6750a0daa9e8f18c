// keepVelocity, where one CSS animation replaces another.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bounceEasing, springEasing } from 'springfit';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { assertPlays, exact, open } from '../support/transitions.mjs';

const SPRING = { frequency: 2, dampingRatio: 0.6 };
const EASE = springEasing(SPRING).css;
const CLAMPED = springEasing({ ...SPRING, clamp: true });

/** The box is `to` while it has the class `on`. As in tw-animate-css, each animation leaves one end implicit. */
const rules = ({
  from = 'translate: 0px',
  exit = from,
  to = 'translate: 300px',
  on = EASE,
  off = EASE,
  box = '#box',
} = {}) =>
  `@keyframes in { from { ${from} } } @keyframes out { to { ${exit} } }
   ${box.replace('#box', '#box:is(.on, .off)')} { ${to} }
   ${box.replace('#box', '#box.on')} { animation: in ${on} } ${box.replace('#box', '#box.off')} { animation: out ${off} }`;

inEachBrowser('keepVelocity for animations', (page) => {
  test('many reversals in real time follow the integrated spring, and end once', async () => {
    await open(page, rules());
    const changes = [0, 120, 250, 330, 520, 600];
    const recording = await page.run(async (changes) => {
      keepVelocity();
      const toggle = () => (box.className = box.className === 'on' ? 'off' : 'on');
      const read = () => (box.className ? parseFloat(getComputedStyle(box).translate) || 0 : 0);
      return record(
        changes.map((time) => [time, toggle]),
        read,
      );
    }, changes);
    const targets = recording.times.map((time, index) => ({ time, value: index % 2 ? 0 : 300 }));
    assertPlays(page, recording, (time) => exact(SPRING, 0, targets, time));
    assert.equal(recording.style, null);
  });

  /**
   * Pauses the entrance at 100 ms, and replaces it. Gives what `read` says before, and at each of `times` after.
   * `setUp` may set `host`, whose animations count, and `pseudo`.
   */
  async function interrupt(css, read, { times = [0, 40, 120, 300], setUp = 'keepVelocity()', change = '' } = {}) {
    await open(page, css);
    const result = await page.run(`async () => {
      let [host, pseudo, box, undo] = [document, undefined, window.box];
      ${setUp};
      const style = () => getComputedStyle(box, pseudo);
      const read = () => ${read};
      box.className = 'on';
      const [entrance] = host.getAnimations();
      entrance.pause();
      entrance.currentTime = 100;
      for (let count = 0; count < 3; count++) await frame();
      const before = read();
      ${change};
      box.className = 'off';
      await frame();
      const [exit] = host.getAnimations();
      const ends = [];
      box.onanimationend = ({ animationName }) => ends.push(animationName);
      exit?.pause();
      const after = ${JSON.stringify(times)}.map((time) => { if (exit) exit.currentTime = time; return read(); });
      const duration = exit?.effect.getTiming().duration;
      if (duration < Infinity && exit.effect.getTiming().iterations < Infinity) exit.finish();
      for (let count = 0; count < 2; count++) await frame();
      return { before, after, duration, ends, errors };
    }`);
    assert.deepEqual(result.errors, []);
    return result;
  }
  const TRANSLATE = 'parseFloat(style().translate) || 0';
  /** Where the integrated spring is, some time after it was sent back at 100 ms. */
  const reversed = (time, back = 0) =>
    exact(
      SPRING,
      0,
      [
        { time: 0, value: 300 },
        { time: 100, value: back },
      ],
      100 + time,
    )[0];
  const EXPECTED = [0, 40, 120, 300].map((time) => reversed(time));

  const ENTER = 'opacity: 0; transform: translate3d(0, -300px, 0) scale3d(0.5, 0.5, 0.5) rotate(0)';
  for (const [title, css, read, options] of [
    ['a fade, a zoom and a slide', rules({ from: ENTER, to: '' }), '300 + new DOMMatrix(style().transform).m42'],
    ['the fade beside those', rules({ from: ENTER, to: '' }), '300 * style().opacity'],
    [
      'a height from a var()',
      `#box { --h: 300px } @keyframes in { from { height: 0 } to { height: var(--h) } }
       @keyframes out { from { height: var(--h) } to { height: 0 } } .on { animation: in ${EASE} } .off { animation: out ${EASE} }`,
      'parseFloat(style().height)',
    ],
    [
      'matrices',
      rules({ from: 'transform: matrix(1, 0, 0, 1, -300, 0)', to: '' }),
      '300 + new DOMMatrix(style().transform).m41',
    ],
    [
      'a pseudo-element',
      `#box::after { content: ''; display: block } ${rules({ box: '#box::after' })}`,
      TRANSLATE,
      { setUp: "pseudo = '::after'; keepVelocity()" },
    ],
    [
      'a shadow root, and two calls',
      '',
      TRANSLATE,
      {
        setUp: `host = box.attachShadow({ mode: 'open' }); host.innerHTML = \`<style>${rules()}</style><p id="box">x</p>\`;
          box = host.lastChild; keepVelocity(host); keepVelocity(host, { only: 'p' })`,
      },
    ],
  ]) {
    test(title, async () => {
      const { before, after, ends } = await interrupt(css, read, options);
      // An opacity and a height cannot go below 0.
      const least = /opacity|height/.test(read) ? 0 : -Infinity;
      assertNear(
        [before, ...after],
        [EXPECTED[0], ...EXPECTED].map((value) => Math.max(value, least)),
        2,
      );
      assert.deepEqual(ends, ['out']);
    });
  }

  test('an exit that goes elsewhere, in another unit', async () => {
    const css = rules({ from: 'transform: translateX(-300px)', exit: 'transform: translateX(1500%)', to: '' });
    const { after } = await interrupt(css, '300 + new DOMMatrix(style().transform).m41');
    assertNear(
      after,
      [0, 40, 120, 300].map((time) => reversed(time, 600)),
      2,
    );
  });

  test('a property that only the old one moved runs on, and one that only the new one moves starts where it is', async () => {
    const css = rules({ from: 'opacity: 0; translate: 0px', exit: 'opacity: 0; margin-left: 300px' });
    const { after } = await interrupt(css, `[${TRANSLATE}, parseFloat(style().marginLeft)]`);
    const alone = (time) => exact(SPRING, 0, [{ time: 0, value: 300 }], time)[0];
    assertNear(
      after.flat(),
      [0, 40, 120, 300].flatMap((time) => [alone(100 + time), alone(time)]),
      2,
    );
  });

  test('an exit on a clamped spring ends when it first arrives', async () => {
    const times = Array.from({ length: 40 }, (_, step) => (step * CLAMPED.duration) / 40);
    const { after, duration, ends } = await interrupt(rules({ off: `${CLAMPED.css} forwards` }), TRANSLATE, { times });
    const arrival = Array.from({ length: 400 }, (_, time) => time).find((time) => reversed(time) <= 0);
    // Past the end of the clamped curve, the sum goes on in a straight line, where the spring would slow down.
    assertNear(duration, arrival, 25);
    assertNear(
      after,
      times.map((time) => Math.max(reversed(time), 0)),
      2,
    );
    assert.deepEqual(ends, ['out']);
  });

  test('a fill still follows the value under it', async () => {
    await interrupt(
      rules({ off: `${EASE} both` })
        .replace('out { to', 'out { from')
        .replace('in { from', 'in { to'),
      TRANSLATE,
    );
    await page.run(() => box.style.setProperty('translate', '7px'));
    assert.equal(await page.run(() => getComputedStyle(box).translate), '7px');
  });

  const REGISTERED = "@property --p { syntax: '<length>'; inherits: false; initial-value: 0px }";
  for (const [title, css, options] of [
    ['a Bézier', rules({ off: '1s ease' })],
    ['a ball', rules({ off: bounceEasing().css })],
    ['a loop', rules({ off: `${EASE} 2` })],
    ['a reversed direction', rules({ off: `${EASE} reverse` })],
    ['three keyframes', rules().replace('out {', 'out { 50% { translate: 9px }')],
    ['a custom property', REGISTERED + rules({ exit: 'translate: 0px; --p: 9px' })],
    ['a replay of the same goal', rules().replace('out { to', 'out { from')],
    ['an exit under reduced motion', rules({ off: EASE.replace(/^\S+/, '0.01ms') })],
    ['what `only` does not match', rules(), { setUp: "keepVelocity(document, { only: 'p' })" }],
    ['what comes after the undo', rules(), { setUp: 'undo = keepVelocity()', change: 'undo()' }],
  ]) {
    test(`${title} is left exactly as the browser plays it`, async () => {
      const read = `[${TRANSLATE}, style().getPropertyValue('--p')]`;
      const [kept, plain] = [await interrupt(css, read, options), await interrupt(css, read, { setUp: '' })];
      assert.deepEqual([kept.after, kept.duration], [plain.after, plain.duration]);
    });
  }

  test('it asks for frames only while a spring plays', async () => {
    await open(
      page,
      `${rules({ on: springEasing({ duration: 200 }) })} p { animation: in ${EASE} infinite }`,
      '<div id="box"></div><p>x</p>',
    );
    const counts = await page.run(async () => {
      const wait = (time) => new Promise((resolve) => setTimeout(resolve, time));
      const [request, counts] = [requestAnimationFrame, [0]];
      window.requestAnimationFrame = (callback) => ++counts[0] && request(callback);
      keepVelocity();
      box.className = 'on';
      await new Promise((resolve) => (box.onanimationend = resolve));
      await new Promise(request);
      await new Promise(request);
      counts.unshift(0);
      await wait(200);
      return counts;
    });
    assert.ok(counts[0] === 0 && counts[1] > 0, `${counts}`);
  });
});
