// The runtime on what real pages hold, and with easings in place of springs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { open } from '../support/runtime-page.mjs';

for (const entry of ['index', 'mini']) {
  inEachBrowser(`${entry}, on real pages`, (page) => {
    const inPage = async (body, script, ...args) => {
      await open(page, body, entry);
      return page.run(script, ...args);
    };

    test("an easing plays as the browser's own does, alone or beside a spring on the other axis", async () => {
      for (const easing of ['ease-out', 'cubic-bezier(.3, -1, .5, 2)', 'steps(3)', 'linear(0, calc(1 / 3) 80%, 1)']) {
        const [ours, theirs] = await inPage(
          '<p id="box">x</p><p id="other">x</p>',
          (easing) => {
            const timing = { easing, duration: 1000 };
            fit.target(box, 'slow', { x: 100, y: 50, opacity: 0 }, { springs: { x: timing, opacity: timing } });
            other.animate({ translate: ['0px', '100px'], opacity: [1, 0] }, timing);
            return [box, other].map((element) =>
              [100, 450, 900].flatMap((time) => {
                seek(time);
                return [parseFloat(read('translate', element)), 100 * read('opacity', element)];
              }),
            );
          },
          easing,
        );
        assertNear(ours, theirs, 0.02);
      }
    });

    test('a spring takes over the position and velocity of an easing, and a bad easing throws', async () => {
      const [{ value, velocity }, option] = await inPage(undefined, () => {
        fit.target(box, { easing: 'cubic-bezier(0, 0, 1, 1)', duration: 2000 }, { x: 100 });
        seek(500);
        fit.target(box, 'bouncy', { x: 0 });
        try {
          fit.target(box, { easing: 'eas', duration: 100 }, { x: 1 });
        } catch (error) {
          return [fit.stop(box, 'x').x, error.option];
        }
      });
      assertNear([value, velocity], [25, 50], 0.5);
      assert.equal(option, 'easing');
    });

    const TEXT = 'word '.repeat(40);
    for (const [title, style, content, goals] of [
      [
        'its padding',
        'box-sizing: border-box; height: 0',
        '<div style="height: 100px"></div>',
        { height: 'auto', padding: 20 },
      ],
      ['its width', 'width: 60px; height: 10px', TEXT, { height: 'auto', width: 'auto' }],
    ]) {
      test(`auto is measured with ${title} at its goal`, async () => {
        const body = `<div style="width: 400px"><div id="box" style="overflow: hidden; ${style}">${content}</div></div>`;
        const [before, after] = await inPage(
          body,
          async (goals) => {
            const done = fit.target(box, 'smooth', goals);
            seek(document.getAnimations()[0].effect.getTiming().duration - 1);
            const before = box.offsetHeight;
            for (const animation of document.getAnimations()) animation.finish();
            await done;
            return [before, box.offsetHeight];
          },
          goals,
        );
        assert.ok(after > 20);
        assertNear(before, after, 1);
      });
    }

    test('auto is measured again after the content has grown, and only then restarts', async () => {
      const body = '<div id="box" style="height: 0; overflow: hidden"><div style="height: 100px"></div></div>';
      const [isSame, height] = await inPage(body, () => {
        const open = () => fit.target(box, 'smooth', { height: 'auto' }) && box.getAnimations()[0];
        const first = open();
        seek(100);
        const isSame = open() === first;
        box.firstChild.style.height = '300px';
        seek(open().effect.getTiming().duration - 1);
        return [isSame, box.offsetHeight];
      });
      assert.ok(isSame);
      assertNear(height, 300, 1);
    });

    test('display and visibility hide at the end and show at the start', async () => {
      for (const [name, hidden, shown] of [
        ['display', 'none', 'block'],
        ['visibility', 'hidden', 'visible'],
      ]) {
        const [seen, isEarly, atStart] = await inPage(
          undefined,
          async (name, hidden, shown) => {
            const [spring, seen] = [{ bounce: 0.5, duration: 400 }, []];
            let [isDone, isEarly] = [false, false];
            fit.target(box, spring, { [name]: hidden, scale: 0.5 }).then(() => (isDone = true));
            for (const start = performance.now(); !isDone; await frame()) {
              seen.push(+(read(name) === hidden));
              if (read(name) === hidden) isEarly ||= performance.now() - start < 300;
            }
            seen.push(+(read(name) === hidden));
            fit.target(box, spring, { [name]: shown, scale: 1 });
            return [seen.join(''), isEarly, read(name)];
          },
          name,
          hidden,
          shown,
        );
        assert.match(seen, /^0+1+$/);
        assert.deepEqual([isEarly, atStart], [false, shown]);
      }
    });

    test('any other discrete value changes once, while one that blends still swings', async () => {
      const [aligned, colors] = await inPage(undefined, () => {
        const spring = { overshoot: 1.95, elasticity: 8, duration: 4000 };
        fit.target(
          box,
          spring,
          { textAlign: 'right', color: 'white' },
          { from: { textAlign: 'left', color: 'black' } },
        );
        const over = (name) => Array.from({ length: 100 }, (_, step) => seek(step * 39) ?? read(name));
        return [over('text-align').map((value) => value[0]), new Set(over('color').slice(50)).size];
      });
      assert.match(aligned.join(''), /^l+r+$/);
      assert.ok(colors > 5);
    });

    test("a template's clone animates once it is attached", async () => {
      const opacities = await inPage('<template id="row"><p>x</p></template>', async () => {
        const clone = row.content.cloneNode(true).firstChild;
        const done = fit.target(clone, 'smooth', { opacity: 1 }, { from: { opacity: 0 } });
        document.body.append(clone);
        const first = +read('opacity', clone);
        return [first < 0.9, await done, +read('opacity', clone)];
      });
      assert.deepEqual(opacities, [true, true, 1]);
    });

    test('the size of a use and of an inner svg moves', async () => {
      const body = `<svg width="300" height="300"><symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol>
        <use href="#s" width="10" height="10"/><svg width="10" height="10" viewBox="0 0 1 1"><rect id="inner" width="1" height="1"/></svg></svg>`;
      const widths = await inPage(body, async () => {
        await fit.target('use, svg svg', quick, { width: 80, height: 80 });
        return [document.querySelector('use').width.baseVal.value, inner.getBoundingClientRect().width];
      });
      assertNear(widths, [80, 80], 0.1);
    });

    test('a form moves, whatever its fields are named', async () => {
      const names =
        'style animate nodeType ownerDocument getAnimations computedStyleMap item isConnected ownerSVGElement';
      const fields = names.split(' ').map((name) => `<input name="${name}">`);
      const result = await inPage(`<form id="box" style="transition: top 1s">${fields.join('')}</form>`, async () => [
        await fit.target(box, quick, { x: 30, height: 'auto', width: 200 }),
        fit.stop(box, 'x').x.value,
        read('width'),
      ]);
      assert.deepEqual(result, [true, 30, '200px']);
    });

    test('stop gives the value of an element that was moved into a frame', async () => {
      const value = await inPage(undefined, async () => {
        const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
        const element = box;
        await pause(500);
        fit.target(element, { easing: 'linear', duration: 60_000 }, { x: 60_000 });
        await pause(300);
        document.body.appendChild(document.createElement('iframe')).contentDocument.body.append(element);
        return fit.stop(element, 'x').x.value;
      });
      assert.ok(value > 150 && value < 30_000, `${value}`);
    });
  });
}

inEachBrowser('keyframes', (page) => {
  test('keep a fading element visible until the end', async () => {
    await open(page);
    const seen = await page.run(() => {
      const from = { visibility: 'visible', opacity: 1 };
      const { keyframes, options } = fit.springKeyframes(from, { visibility: 'hidden', opacity: 0 }, 'bouncy');
      const rule = fit.springKeyframesCss('out', from, { visibility: 'hidden', opacity: 0 }, 'bouncy');
      const over = () =>
        Array.from({ length: 21 }, (_, step) => seek((step / 19.9) * options.duration) ?? read('visibility')[0]).join(
          '',
        );
      const animation = box.animate(keyframes, options);
      const scripted = over();
      animation.cancel();
      document.body.insertAdjacentHTML(
        'beforeend',
        `<style>${rule} #box { animation: out ${options.duration}ms both }</style>`,
      );
      return [scripted, over()];
    });
    assert.deepEqual(seen, Array(2).fill(`${'v'.repeat(20)}h`));
  });

  test('any other discrete value changes once, when a wild spring first passes halfway', async () => {
    await open(page);
    const { seen, halfway } = await page.run(() => {
      const spring = { overshoot: 1.95, elasticity: 8, duration: 4000 };
      const ends = [
        { textAlign: 'left', pointerEvents: 'auto', visibility: 'visible', order: 0 },
        { textAlign: 'right', pointerEvents: 'none', visibility: 'hidden', order: 1 },
      ];
      const times = Array.from({ length: 400 }, (_, step) => step * 10);
      const over = () =>
        times.map(
          (time) => seek(time) ?? ['text-align', 'pointer-events', 'visibility'].map((name) => read(name)[0]).join(''),
        );
      const { keyframes, options } = fit.springKeyframes(...ends, spring);
      const animation = box.animate(keyframes, options);
      const scripted = over();
      animation.cancel();
      const rule = fit.springKeyframesCss('wild', ...ends, spring);
      document.body.insertAdjacentHTML('beforeend', `<style>${rule} #box { animation: wild 4s both }</style>`);
      const curve = fit.springCurve(spring);
      return { seen: [scripted, over()], halfway: times.findIndex((time) => curve.at(time / 4000) >= 0.5) };
    });
    assert.deepEqual(seen, Array(2).fill([...Array(halfway).fill('lav'), ...Array(400 - halfway).fill('rnv')]));
  });
});
