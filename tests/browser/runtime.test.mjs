import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { integrate } from '../support/oracle.mjs';
import { open } from '../support/runtime-page.mjs';
import { ANIMATION_TRACE, compositorCounts } from '../support/trace.mjs';

const soft = { dampingRatio: 0.5, frequency: 2 };
const firm = { dampingRatio: 0.9, frequency: 3 };
const TIMES = Array.from({ length: 40 }, (_, index) => index * 13);

inEachBrowser('target', (page) => {
  for (const hasLinear of [true, false]) {
    test(`follows the exact solution through an interruption, ${hasLinear ? 'with' : 'without'} linear()`, async () => {
      await open(page);
      const { first, second, easings } = await page.run(
        (soft, firm, times, hasLinear) => {
          const { supports } = CSS;
          if (!hasLinear) CSS.supports = (name, value) => !value.startsWith('linear(') && supports(name, value);
          const easings = [];
          const play = (spring, x) => {
            fit.target(box, spring, { x });
            easings.push(...box.getAnimations().map(({ effect }) => effect.getTiming().easing.startsWith('linear(')));
            return sample('translate', times).map(([x]) => x || 0);
          };
          const first = play(soft, 400);
          seek(100);
          return { first, second: play(firm, -200), easings };
        },
        soft,
        firm,
        TIMES,
        hasLinear,
      );
      assert.deepEqual(easings, Array(2).fill(hasLinear && page.engine !== 'webkit'));
      assertNear(
        first,
        TIMES.map((time) => integrate([0, 0], 400, soft, time / 1000)[0]),
        0.002 * 400 + 0.01,
      );
      const handed = integrate([0, 0], 400, soft, 0.1);
      const exact = TIMES.map((time) => integrate(handed, -200, firm, time / 1000)[0]);
      assertNear(second, exact, 0.002 * (Math.max(...exact) + 200) + 0.01);
    });
  }

  test('x and y keep their own velocities and springs, in one animation', async () => {
    await open(page);
    const { points, count, caught, rest } = await page.run(
      (soft, firm, times) => {
        fit.target(box, soft, { x: 300, y: 0 }, { velocity: { y: -2000 } });
        seek(80);
        fit.target(box, firm, { y: 200 });
        const [count, points] = [box.getAnimations().length, sample('translate', times)];
        seek(50);
        const caught = fit.stop(box, 'x');
        return { points, count, caught, rest: sample('translate', [100])[0] };
      },
      soft,
      firm,
      TIMES,
    );
    const x = (time) => integrate([0, 0], 300, soft, 0.08 + time / 1000);
    const y = (time) => integrate(integrate([0, -2000], 0, soft, 0.08), 200, firm, time / 1000);
    assert.equal(count, 1);
    assertNear(
      points.flat(),
      TIMES.flatMap((time) => [x(time)[0], y(time)[0]]),
      0.002 * 300,
    );
    assertNear([caught.x.value, caught.x.velocity], x(50), 1e-3);
    assertNear(rest, [x(50)[0], y(150)[0]], 0.002 * 300);
  });

  test('any property moves, and its final value stays in the inline style', async () => {
    const style =
      '--far: 300px; --n: 0; width: 100px; height: 0; overflow: hidden; line-height: 20px; color: black; padding: 0';
    const cases = [
      ['width', '50%', (text) => parseFloat(text), 100, 400],
      ['height', 'auto', parseFloat, 0, 60],
      ['margin-left', 'var(--far)', parseFloat, 0, 300],
      ['line-height', '3', parseFloat, 20, 48],
      ['padding', '0px 40px', (text) => parseFloat(text.split(' ')[1]), 0, 40],
      ['--n', '100', parseFloat, 0, 100],
      ['rotate', '720deg', parseFloat, 0, 720],
      ['scale', '3', parseFloat, 1, 3],
      ['color', 'white', (text) => parseFloat(text.slice(6)), 0, 1],
      ['transform', 'translateX(50px) rotate(90deg)', (text) => parseFloat(text.split(',')[4]), 10, 50],
      ['box-shadow', 'red 0px 30px 4px', (text) => parseFloat(text.match(/\S+px/g)[1]), 0, 30],
    ];
    const level = integrate([0, 0], 1, firm, 0.1)[0];
    await open(
      page,
      `<style>@property --n { syntax: '<number>'; inherits: false; initial-value: 0 } .a { transform: translateX(10px) } div { transition: all 5s }</style><main style="width: 800px"></main>`,
    );
    for (const [property, goal, parse, from, to] of cases) {
      const result = await page.run(
        async (style, property, goal, firm) => {
          document.querySelector('main').innerHTML = `<div id="box" class="a" style="${style}">a<br>b<br>c</div>`;
          const done = fit.target(box, firm, { [property]: goal });
          seek(100);
          const midway = read(property);
          box.getAnimations()[0].finish();
          return {
            midway,
            done: await done,
            inline: box.style.getPropertyValue(property),
            left: document.getAnimations().length,
          };
        },
        style,
        property,
        goal,
        firm,
      );
      assertNear(parse(result.midway), from + (to - from) * level, 0.002 * (to - from) + 0.016 * (to > 10), property);
      assert.deepEqual([result.done, result.inline, result.left], [true, goal === 'auto' ? '' : goal, 0], property);
    }
  });

  test('SVG elements, keywords and a stepped animator work too', async () => {
    await open(page, '<div id="box">x</div><svg><circle id="dot" r="5"/></svg>');
    const result = await page.run(async () => {
      const done = await Promise.all([
        fit.target(dot, quick, { x: 20, fill: 'blue', opacity: 0.5 }),
        fit.target(box, quick, { visibility: 'hidden' }),
      ]);
      const { target, step } = fit.createAnimator();
      target(box, { dampingRatio: 0.9, frequency: 3 }, { y: 100 });
      step(0.1);
      return [
        done,
        dot.style.translate,
        dot.style.fill,
        box.style.visibility,
        parseFloat(box.style.translate.split(' ')[1]),
      ];
    });
    assert.deepEqual(result.slice(0, 4), [[true, true], '20px', 'blue', 'hidden']);
    assertNear(result[4], integrate([0, 0], 100, firm, 0.1)[0], 1e-3);
  });

  test('follows a target that moves in every frame, with no flash', async () => {
    await open(page);
    const log = await page.run(async (firm) => {
      const log = [];
      for (let count = 1; count <= 30; count++) {
        await frame();
        const before = parseFloat(read('translate')) || 0;
        fit.target(box, firm, { x: count * 10 });
        log.push({ time: document.timeline.currentTime, before, after: parseFloat(read('translate')) || 0 });
      }
      return log;
    }, firm);
    let state = [0, 0];
    log.forEach(({ time, before, after }, index) => {
      if (index > 0) state = integrate(state, index * 10, firm, (time - log[index - 1].time) / 1000);
      assertNear([before, after], [state[0], state[0]], 0.7, `frame ${index}`);
    });
    assert.ok(state[0] > 100);
  });

  test('starts from the beginning on a page that has been idle', async () => {
    await open(page);
    const [waited, played] = await page.run(async () => {
      await frame();
      await new Promise((resolve) => setTimeout(resolve, 1500));
      const start = performance.now();
      fit.target(box, { duration: 5000 }, { x: 100 });
      await frame();
      return [performance.now() - start, box.getAnimations()[0].currentTime];
    });
    assert.ok(played < waited + 300, `${played} ms played in ${waited} ms`);
  });

  test("an axis's promise does not wait for a slower axis", async () => {
    await open(page);
    const result = await page.run(async () => {
      const done = fit.target(box, quick, { x: 5 });
      fit.target(box, { duration: '60s' }, { y: 500 });
      return [await done, parseFloat(box.style.translate), box.getAnimations().length, fit.stop(box).y.value < 400];
    });
    assert.deepEqual(result, [true, 5, 1, true]);
  });

  test('a repeated call restarts nothing, and a bad one changes nothing', async () => {
    await open(page);
    const result = await page.run(() => {
      fit.target(box, 'molasses', { x: 100 });
      const [animation] = box.getAnimations();
      fit.target(box, 'molasses', { x: '100px' });
      const codes = [
        { colour: 'red' },
        { color: 12 },
        { y: 'red' },
        { y: '1px 2px' },
        { opacity: null },
        { translate: '1px' },
      ].map((bad) => {
        try {
          return fit.target(box, 'bouncy', { x: 5, ...bad });
        } catch (error) {
          return error instanceof fit.SpringError && error.code;
        }
      });
      return [codes, box.getAnimations().length === 1 && box.getAnimations()[0] === animation];
    });
    assert.deepEqual(result, [['unknown-property', ...Array(4).fill('invalid-value'), 'conflict'], true]);
  });

  test('under reduced motion, movement snaps while opacity and colour animate', async () => {
    await open(page);
    const result = await page.run(() => {
      window.matchMedia = (query) => ({ matches: query === '(prefers-reduced-motion: reduce)' });
      const plain = { x: 0 };
      fit.target(plain, 'slow', { x: 1 });
      fit.target(box, 'slow', { x: 50, width: 10, opacity: 0, backgroundColor: 'red' });
      const snapped = [box.style.translate, box.style.width, box.getAnimations().length, plain.x];
      fit.target(box, 'slow', { x: 0 }, { reducedMotion: false });
      return [...snapped, box.getAnimations().length];
    });
    assert.deepEqual(result, ['50px', '10px', 2, 0, 3]);
  });

  test('removed, hidden and cancelled elements settle their promises', async () => {
    await open(page, '<p>a</p><p>b</p><p>c</p><p>d</p><iframe></iframe>');
    const result = await page.run(async () => {
      const iframe = document.querySelector('iframe');
      const elements = [...document.querySelectorAll('p'), document.createElement('p'), iframe.contentDocument.body];
      const promises = elements.flatMap((element) => [
        fit.target(element, quick, { x: 10, opacity: 0.5 }),
        fit.completed(element),
      ]);
      elements[0].remove();
      elements[1].style.display = 'none';
      for (const animation of elements[2].getAnimations()) animation.cancel();
      iframe.remove();
      return [
        await Promise.all(promises),
        elements.slice(0, 5).map(({ style }) => style.translate),
        document.getAnimations().length,
      ];
    });
    assert.deepEqual(result[0], [true, true, true, true, false, false, true, true, true, true, true, true]);
    assert.deepEqual(result.slice(1), [['10px', '10px', '', '10px', '10px'], 0]);
  });

  test('plain objects share one frame loop, which sleeps when idle', async () => {
    await open(page);
    const result = await page.run(async () => {
      const request = requestAnimationFrame;
      let [pending, most] = [0, 0];
      window.requestAnimationFrame = (callback) => {
        most = Math.max(most, ++pending);
        return request(() => callback(pending--));
      };
      const dots = [{ x: 0 }, { x: 0 }, { x: 0 }];
      await Promise.all(dots.map((dot) => fit.target(dot, quick, { x: 1 })));
      return [dots, most, pending];
    });
    assert.deepEqual(result, [Array(3).fill({ x: 1 }), 1, 0]);
  });

  test('500 elements, retargeted 10 times, all land, and repeating that does not grow the memory', async () => {
    await open(page, '<p style="position: absolute">x</p>'.repeat(500));
    const round = () =>
      page.run(async () => {
        const elements = [...document.querySelectorAll('p')];
        const promises = [];
        for (let turn = 0; turn <= 10; turn++) {
          elements.forEach((element, index) => {
            promises.push(
              fit.target(
                element,
                { bounce: 0.3, duration: 400 },
                { x: index + turn * 7, y: (turn * 31) % 50, opacity: turn % 2 ? 1 : 0.5 },
              ),
            );
          });
          await frame();
        }
        const outcomes = await Promise.all(promises);
        const missed = elements.filter(
          ({ style }, index) => style.translate !== `${index + 70}px 10px` || style.opacity !== '0.5',
        );
        return [outcomes.slice(-500).every(Boolean), missed.length, document.getAnimations().length, wasmBytes()];
      });
    const rounds = [await round(), await round(), await round(), await round()];
    for (const result of rounds) assert.deepEqual(result.slice(0, 3), [true, 0, 0]);
    // The peak depends on how the frames fell, by a page or two. A leak of 16 bytes a call would be more.
    assert.ok(rounds[3][3] - rounds[0][3] <= 3 * 65_536, `${rounds.map((result) => result[3])}`);
  });
});

inEachBrowser(
  'the compositor',
  (page) => {
    /** For each animation that a trace saw start, whether the compositor refused it. */
    async function refusals(...goals) {
      await open(page, '<div id="box" style="width: 100px; height: 100px; background: red"></div>');
      await page.driver.manage().logs().get('performance');
      await page.run(async (goals) => {
        for (const goal of goals) {
          fit.target(box, 'molasses', goal);
          for (let count = 0; count < 8; count++) await frame();
        }
        fit.stop(box);
        await frame();
      }, goals);
      return compositorCounts(page);
    }

    test('keeps a retargeted x, scale and opacity, but not a width', async () => {
      const goals = [{ x: 300, scale: 2, opacity: 0.2 }, { x: 0, y: 100, scale: 0.5, opacity: 0.9 }, { x: 50 }];
      assert.deepEqual(await refusals(...goals), { started: 7, refused: 0 });
      assert.ok((await refusals({ width: 300 })).refused > 0);
    });
  },
  ['chromium'],
  ANIMATION_TRACE,
);
