// Each of the playground's web tabs, pasted into an empty page with only the line that it asks for.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import tailwind from '@tailwindcss/postcss';
import { buildSync } from 'esbuild';
import postcss from 'postcss';
import { nearestSpring, springEasing } from 'springfit';
import plugin from 'springfit/postcss';
import { root } from '../../scripts/lib/shell.mjs';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { command } from '../support/command.mjs';
import { emptyProject } from '../support/install.mjs';
import { helpers } from '../support/playground.mjs';

const withItsLine = (css) => `<style>${css}</style>${/^\/\* In your page: (.*) \*\//.exec(css)[1]}`;
const asScript = (contents) =>
  `<script>${buildSync({ stdin: { contents, loader: 'jsx', resolveDir: root }, jsx: 'automatic', bundle: true, minify: true, write: false }).outputFiles[0].text}</script>`;

async function withTailwind(html) {
  const line = /In your stylesheet: (.*) -->/.exec(html)?.[1] ?? '';
  const classes = /class="(.*?)"/.exec(html)[1];
  const sheet = `@import "tailwindcss" source(none); ${line.replace('springfit/', './pkg/esm/').replace('tailwind"', 'tailwind.js"')} @source inline("${classes}");`;
  // Tailwind keeps a compiler for each file.
  const from = join(root, `${encodeURIComponent(classes).length}.css`);
  return `<style>${(await postcss([tailwind()]).process(sheet, { from })).css}</style>${html}`;
}

const PAGES = {
  CSS: withItsLine,
  '@keyframes': withItsLine,
  JavaScript: asScript,
  'target()': asScript,
  PostCSS: (css) => withItsLine(postcss([plugin]).process(css, { from: undefined }).css),
  Tailwind: withTailwind,
  Motion: asScript,
};

/** A link, the peak, and the tabs that have no code for it. All are slow, so that a page is still playing once loaded. */
const CURVES = [
  ['?overshoot=2.6&elasticity=1&duration=4s', 2.6, []],
  ['?dampingRatio=0.2&frequency=0.1&clamp=true', 1, []],
  ['?rebound=0.4&duration=4s', 1, []],
  [`?duration=4s&curve=${encodeURIComponent('<path id="*/" d="M0 0L.5 1.25L1 1"/>')}`, 1.25, ['PostCSS']],
];

inEachBrowser("the playground's code", (page) => {
  const { text, visit, easing, tab } = helpers(page);
  const canCopy = () => page.run(() => !document.querySelector('#copy').disabled);

  for (const [query, peak, without] of CURVES) {
    test(`plays as pasted: ${query}`, async () => {
      await visit(query);
      const codes = {};
      for (const name of [...Object.keys(PAGES), 'SVG']) {
        codes[name] = await tab(name);
        assert.equal(await canCopy(), !without.includes(name), name);
      }
      for (const name of Object.keys(PAGES).filter((name) => name !== 'Motion' && !without.includes(name))) {
        await page.open(await PAGES[name](codes[name]));
        const [farthest, end] = await page.run(async () => {
          const box = document.querySelector('div, button');
          const x = () => box.getBoundingClientRect().left - box.offsetLeft;
          x();
          box.click();
          const [animation] = box.getAnimations();
          animation.pause();
          const places = Array.from({ length: 400 }, (_, step) => {
            animation.currentTime = 10 * step;
            return x();
          });
          animation.finish();
          await new Promise((resolve) => setTimeout(resolve, 100));
          return [Math.max(...places), x()];
        });
        const travel = +(/moved \{\s*translate: (\d+)px/.exec(codes[name])?.[1] ?? 200);
        assertNear(farthest, travel * peak, 1.5, name);
        assertNear(end, travel, 0.01, name);
      }

      await page.open(codes.SVG);
      const drawn = await page.run(() => {
        const [svg, circle] = [document.querySelector('svg'), document.querySelector('circle')];
        svg.pauseAnimations();
        const centres = Array.from({ length: 420 }, (_, step) => {
          svg.setCurrentTime(step / 100);
          return circle.getBBox().x + 16;
        });
        const { x, width } = svg.viewBox.baseVal;
        return { farthest: Math.max(...centres), end: centres.at(-1), edge: x + width };
      });
      assertNear(drawn.farthest, 20 + 100 * peak, 1);
      assertNear(drawn.end, 120, 0.01);
      assert.ok(drawn.farthest + 16 <= drawn.edge);
    });
  }

  test("the CSS tab's box stays on the page when it is sent back from its peak", async () => {
    for (const query of ['', '?overshoot=3']) {
      await visit(query);
      await page.open(withItsLine(await tab('CSS')));
      const lefts = await page.run(() => {
        const box = document.querySelector('.box');
        const leftAt = (time) => {
          Object.assign(box.getAnimations()[0], { playbackRate: 0, currentTime: time });
          return box.getBoundingClientRect().left;
        };
        const play = () => {
          box.getBoundingClientRect();
          box.click();
          return Array.from({ length: 100 }, (_, step) => leftAt(5 * step));
        };
        const out = play();
        leftAt(5 * out.indexOf(Math.max(...out)));
        return [...out, ...play()];
      });
      assert.ok(Math.min(...lefts) >= 0 && Math.max(...lefts) <= 720, `${lefts}`);
    }
  });

  test('the SVG tab of a curve that takes no time ends at its goal, and the @keyframes tab has a pulse', async () => {
    await visit('?curve=ease&duration=0');
    await page.open(await tab('SVG'));
    await page.driver.wait(() => page.run(() => document.querySelector('circle').cx.animVal.value === 120), 10_000);
    await visit('?duration=60s');
    await page.open(withItsLine(await tab('@keyframes')).replace(':hover', ''));
    assert.equal(await page.run(() => document.querySelector('.pulse').getAnimations()[0].animationName), 'pulse');
  });

  test('a ball gets no promise from keepVelocity', async () => {
    await visit('?bounces=3');
    assert.equal(await tab('keepVelocity()'), '');
    for (const place of ['#code-note', '#reversal-caption']) assert.match(await text(place), /leaves a ball/);
  });

  test('the React tab plays as pasted', async () => {
    await visit('?preset=nudge');
    const mount =
      "import { createRoot } from 'react-dom/client'; createRoot(document.querySelector('p')).render(<Box />);";
    await page.open(`<p></p>${asScript(`${await tab('React')}\n${mount}`)}`);
    await page.driver.wait(
      () => page.run(() => document.querySelector('button')?.click() ?? Boolean(document.querySelector('button'))),
      10_000,
    );
    await page.driver.wait(() => page.run(() => document.querySelector('button').style.translate === '200px'), 10_000);
  });

  test('a tab has the starting velocity, fits on a page, and says if it ignores reduced motion', async () => {
    for (const query of ['?overshoot=1.5&relativeVelocity=20', '?overshoot=3']) {
      await visit(query);
      for (const name of ['Motion', 'SwiftUI', 'Compose']) assert.match(await tab(name), /elocity(:| =) [1-9]/, name);
    }
    for (const name of ['CSS', 'target()', 'Tailwind', '@keyframes']) {
      await tab(name);
      assert.equal(/even under reduced motion/.test(await text('#code-note')), /Tail|@/.test(name), name);
    }
    await visit('?overshoot=5');
    await page.open(withItsLine(await tab('@keyframes')));
    const lefts = await page.run(() =>
      Array.from({ length: 200 }, (_, step) => {
        document.getAnimations()[0].currentTime = 10 * step;
        return document.querySelector('.box').getBoundingClientRect().left;
      }),
    );
    assert.ok(Math.min(...lefts) >= -1 && Math.max(...lefts) <= 702);
  });

  test('a box that first backs away stays on the page', async () => {
    await visit('?dampingRatio=0.5&frequency=0.5&relativeVelocity=-30');
    const codes = {};
    for (const name of ['JavaScript', 'target()', 'Tailwind', 'Motion']) codes[name] = await tab(name);
    for (const [name, code] of Object.entries(codes)) {
      // Motion plays from a script, so the page seeks through the handle that it returns.
      await page.open(await PAGES[name](code.replace('\nanimate(', '\nwindow.playing = animate(')));
      const least = await page.run(async () => {
        const box = document.querySelector('div');
        const lefts = [];
        for (const time of [250, 300, 350, 400, 450]) {
          const animation = window.playing ?? box.getAnimations()[0];
          animation.pause();
          Object.assign(animation, window.playing ? { time: time / 1000 } : { currentTime: time });
          for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
          lefts.push(box.getBoundingClientRect().left);
        }
        return Math.min(...lefts);
      });
      assert.ok(least > -1 && least < 10, `${name}: ${least}`);
    }
  });

  test('the Motion tab plays as pasted', async () => {
    await visit('?preset=nudge');
    await page.open(PAGES.Motion(await tab('Motion')));
    await page.driver.wait(
      () => page.run(() => document.querySelector('div').style.transform === 'translateX(200px)'),
      10_000,
    );
  });

  test('the command reads the Config tab as the same curve', async () => {
    const file = join(emptyProject().folder, 'springfit.config.json');
    for (const query of ['?preset=pop', '?preset=pop&clamp=true', ...CURVES.map(([query]) => query)]) {
      await visit(query);
      writeFileSync(file, await tab('Config'));
      assert.equal(command(['brand', '--config', file]).stdout.trim(), await easing());
    }
  });

  test('other engines get the nearest spring, and its deviation', async () => {
    await visit();
    const { stiffness, deviation } = nearestSpring({ overshoot: 1.5, elasticity: 2 });
    assert.ok((await tab('Motion')).includes(`stiffness: ${Number(stiffness.toPrecision(5))}`));
    assert.ok((await text('#code-note')).includes(`up to ${deviation.toPrecision(2)}`));

    await visit('?preset=wobbly&clamp=true');
    assert.match(await tab('Tailwind'), / ease-spring-wobbly\/clamp /);
    await tab('SwiftUI');
    assert.match(await text('#code-note'), /^Not exact: .* with no clamp/);

    await visit('?overshoot=1');
    assert.equal(await easing(), springEasing({ overshoot: 1 }).css);
    await tab('Motion');
    assert.match(await text('#code-note'), /^All but exact/);

    await visit('?dampingRatio=1.8&response=400');
    assert.match(await tab('SwiftUI'), /\.spring\(response: 0\.4, dampingFraction: 1\.8\)/);
  });
});
