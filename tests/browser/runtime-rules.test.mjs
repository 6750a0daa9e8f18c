// The rules of docs/runtime.md: when a style is written, what stays inline, what a goal means, and what flip adds to.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { open } from '../support/runtime-page.mjs';

for (const entry of ['index', 'mini']) {
  inEachBrowser(`the rules of ${entry}`, (page) => {
    const inPage = async (body, script, ...args) => {
      await open(page, body, entry);
      await page.run(() => {
        window.all = [...document.querySelectorAll('p')];
        window.finish = () => document.getAnimations().forEach((animation) => void animation.finish());
        window.endOf = () =>
          Math.max(...document.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime));
        window.rect = (element = box) => element.getBoundingClientRect();
      });
      return page.run(script, ...args);
    };
    const ROWS = '<p style="height: 0">x</p>'.repeat(30);

    test('a stop or a snap shows at once in any loop, and nothing later overwrites what the script then wrote', async () => {
      const seen = await inPage(ROWS, async () => {
        fit.target(all, 'slow', { opacity: 0, x: 100 });
        seek(300);
        const seen = new Set();
        for (const each of all) {
          fit.stop(each, 'opacity');
          each.style.opacity = '';
          // This start may wait, and must not hold the snap back.
          fit.target(each, 'slow', { y: 50 });
          fit.target(each, { duration: 0 }, { height: 'auto', color: 'rgb(0, 0, 255)' });
          seen.add(`${each.offsetHeight > 0} ${read('color', each)}`);
          each.style.color = 'rgb(255, 0, 0)';
          fit.stop(each, 'x');
          each.style.translate = '';
        }
        await null;
        finish();
        await fit.completed(all);
        for (const each of all) seen.add(['opacity', 'color', 'translate'].map((name) => read(name, each)).join(' '));
        return [...seen];
      });
      assert.deepEqual(seen, ['true rgb(0, 0, 255)', '1 rgb(255, 0, 0) 0px 50px']);
    });

    test('a late call to auto and a call on another animator both play', async () => {
      const heights = await inPage(ROWS, async () => {
        const done = all.map((each) => fit.target(each, quick, { height: 'auto' }));
        const { target, step } = (await import('/pkg/esm/index.js')).createAnimator();
        const object = { x: 0 };
        target(object, quick, { x: 5 });
        step(1);
        return [new Set(await Promise.all(done)).size, all.every((each) => each.offsetHeight > 0), object.x];
      });
      assert.deepEqual(heights, [1, true, 5]);
    });

    test('the final value stays inline, unless the stylesheets give it at the call or at rest', async () => {
      const css = `<style>#box { color: red; padding: 4px; transition: translate 9s } .lifted { translate: 0 -8px }
        .wide { width: 120px } .hidden { opacity: 0 }</style><div id="box">x</div>`;
      const styles = await inPage(css, async () => {
        const styles = [];
        for (const [goals, from, className, later] of [
          [
            { y: 0, opacity: 1 },
            { y: 24, opacity: 0 },
          ],
          [{ y: 0 }, { y: 24 }, 'lifted'],
          [
            { color: '#f00', padding: 4 },
            { color: 'blue', padding: 0 },
          ],
          [{ width: 120 }, undefined, 'wide'],
          [{ x: 30 }, undefined, '', { x: 0 }],
          // These differ from the stylesheets, or only happen to look the same.
          [{ opacity: 0.5, color: 'blue' }],
          [{ width: box.offsetWidth - 8 }, { width: 0 }],
          [{ opacity: 0.5 }, undefined, 'hidden', { opacity: 1 }],
        ]) {
          box.className = box.style.cssText = '';
          finish();
          fit.target(box, 'slow', goals, { from });
          seek(100);
          box.className = className ?? '';
          if (later) fit.target(box, 'slow', later);
          finish();
          await fit.completed(box);
          styles.push([...box.style].sort().join());
        }
        return styles;
      });
      assert.deepEqual(styles, ['', '', '', '', '', 'color,opacity', 'width', 'opacity']);
    });

    test('a final value stays inline even if keyframes cannot hold it', async () => {
      const goals = { direction: 'rtl', willChange: 'opacity', WebkitTextStrokeColor: 'red' };
      const style = await inPage(
        undefined,
        (goals) => fit.target(box, quick, goals).then(() => box.style.cssText),
        goals,
      );
      for (const value of Object.values(goals)) assert.ok(style.includes(value), style);
    });

    test('a goal in percent, em or calc() follows what it is relative to, and lands with no jump', async () => {
      const body = '<main id="outer"><div id="box"></div></main>';
      const outcomes = await inPage(body, async () => {
        const [top, width] = [() => rect().top, () => rect().width];
        const outcomes = [];
        for (const [style, goals, options, change, measure] of [
          ['height: 200px', { y: '50%' }, { bounds: { y: [0, Infinity] } }, () => (box.style.height = '500px'), top],
          ['width: 20%', { width: '80%' }, {}, () => (outer.style.width = '600px'), width],
          ['translate: 0 9px', { y: '10em' }, { velocity: { y: 900 } }, () => (outer.style.fontSize = '30px'), top],
          [
            'height: 200px; translate: 0 calc(100% - 40px)',
            { y: 'calc(50% - 2rem)' },
            { velocity: { y: 300 } },
            () => (box.style.height = '400px'),
            top,
          ],
        ]) {
          [outer.style.cssText, box.style.cssText] = ['width: 200px; font-size: 10px', style];
          const start = measure();
          fit.target(box, 'snappy', goals, options);
          seek(0);
          const jumps = [measure() - start];
          seek(100);
          change();
          seek(endOf() - 2);
          const nearEnd = measure();
          // An interruption starts from what is shown.
          seek(150);
          const before = measure();
          fit.target(box, 'bouncy', goals, { bounds: options.bounds });
          seek(0);
          jumps.push(measure() - before);
          finish();
          await fit.completed(box);
          outcomes.push([...jumps, nearEnd, measure()]);
        }
        return outcomes;
      });
      assertNear(
        outcomes.flat(),
        [250, 480, 300, 168].flatMap((end) => [0, 0, end, end]),
        1.5,
      );
    });

    test('a fade to 0 or 1 stays there', async () => {
      const ranges = await inPage('<div id="box">x</div>', async () => {
        const ranges = [];
        for (const opacity of [0, 1]) {
          fit.target(box, 'jelly', { opacity, x: 100 * (1 - opacity) });
          const levels = sample(
            'opacity',
            Array.from({ length: 90 }, (_, step) => 100 + 10 * step),
          ).flat();
          ranges.push(Math.min(...levels), Math.max(...levels));
          finish();
          await fit.completed(box);
        }
        return ranges;
      });
      assert.deepEqual(ranges, [0, 0, 1, 1]);
    });

    test('flip adds to a CSS animation, and to a transition that is running or is of transform', async () => {
      const css = `<style>@keyframes enter { from { translate: 0 30px } } .enter { animation: enter 300ms linear }
        .slide { transition: translate 300ms linear; translate: 0 30px }
        .shift { transition: transform 300ms linear; transform: translateY(30px) }</style><div id="box">x</div>`;
      const places = await inPage(css, async () => {
        const places = [];
        for (const [className, isFirst] of [
          ['enter', true],
          ['slide', true],
          ['enter', false],
          ['shift', false],
        ]) {
          box.className = box.style.cssText = '';
          read('translate');
          if (isFirst) box.className = className;
          seek(60);
          const done = fit.flip(box, { easing: 'linear', duration: 1000 }, () => (box.style.marginLeft = '100px'), {
            size: true,
          });
          box.className = className;
          for (const animation of document.getAnimations()) animation.pause();
          for (let count = 0; count < 3; count++) await frame();
          seek(200);
          places.push(rect().left, rect().top);
          finish();
          await done;
        }
        return places;
      });
      assertNear(places, [20, 10, 20, 20, 20, 10, 20, 20], 0.1);
    });

    test('flip with size starts a rotated box where it was', async () => {
      const body = '<div id="box" style="width: 100px; height: 60px; margin: 90px; transform: rotate(30deg)"></div>';
      const [before, after] = await inPage(body, () => {
        const edges = () => Object.values(rect().toJSON());
        const before = edges();
        fit.flip(box, 'slow', () => (box.style.width = '260px'), { size: true });
        seek(0);
        return [before, edges()];
      });
      assertNear(after, before, 0.1);
    });

    test('WebKit gets plain keyframes, which Safari can accelerate, and the others get one easing', async () => {
      const easings = await inPage('<div id="box">x</div>', () => {
        fit.target(box, 'pop', { x: 100, scale: 2, rotate: 9, opacity: 0.5, width: 50 });
        return box.getAnimations().map(({ effect }) => effect.getTiming().easing.startsWith('linear('));
      });
      assert.deepEqual(easings, Array(5).fill(page.engine !== 'webkit'));
    });
  });
}
