// keepVelocity beside real libraries, and what it costs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import tailwind from '@tailwindcss/postcss';
import postcss from 'postcss';
import { springEasing } from 'springfit';
import { root } from '../../scripts/lib/shell.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { bundle } from '../support/bundle.mjs';
import { ANIMATION_TRACE, compositorCounts, counting } from '../support/trace.mjs';
import { open } from '../support/transitions.mjs';

const EASE = springEasing({ frequency: 2, dampingRatio: 0.6 }).css;

/** Each shows `#box`, moving from 0 to 300 px, while `show(true)` holds, and removes it once it has gone back. */
const LIBRARIES = {
  'Headless UI, with Tailwind classes': {
    script: bundle(`import { Transition } from '@headlessui/react'; import { createRoot } from 'react-dom/client';
      import { flushSync } from 'react-dom';
      const root = createRoot(app);
      window.show = (isShown) => flushSync(() => root.render(<Transition show={isShown}>
        <div id="box" className="transition ease-spring-bouncy translate-x-[300px] data-closed:translate-x-[0px]" /></Transition>));
      show(false);`),
    css: (
      await postcss([tailwind()]).process(
        `@import "tailwindcss/utilities" source(none); @plugin "./pkg/esm/tailwind.js";
        @source inline("transition ease-spring-bouncy translate-x-[300px] data-closed:translate-x-[0px]");`,
        { from: `${root}/style.css` },
      )
    ).css,
  },
  "Vue's Transition": {
    script: bundle(`import { createApp, h, ref, Transition } from 'vue';
      const isShown = ref(false);
      window.show = (value) => { isShown.value = value; };
      createApp(() => h(Transition, null, () => isShown.value && h('div', { id: 'box' }))).mount(app);`),
    css: `#box { translate: 300px; transition: translate ${EASE} } #box:is(.v-enter-from, .v-leave-to) { translate: 0px }`,
  },
};

inEachBrowser('keepVelocity with', (page) => {
  for (const [name, { script, css }] of Object.entries(LIBRARIES)) {
    test(`${name}: an entrance that is cut short coasts on, comes back, and is removed`, async () => {
      await open(page, css, '<div id="app"></div>');
      await page.driver.executeScript(script);
      const { turned, places, errors } = await page.run(async () => {
        keepVelocity();
        const place = () => document.querySelector('#box') && (parseFloat(getComputedStyle(box).translate) || 0);
        for (let count = 0; count < 5; count++) await frame();
        // Headless UI looks for its transition one frame after it sets its state. If React has not rendered by then, it takes
        // the transition for finished, and a reversal jumps. So we render in each frame.
        for (; !(place() > 40); await frame()) show(true);
        const [turned, places] = [place(), []];
        for (; place() !== null && places.length < 600; await frame()) {
          places.push(place());
          show(false);
        }
        return { turned, places, errors };
      });
      assert.ok(places.length < 600 && Math.abs(places.at(-1)) < 6, `it left at ${places.at(-1)}`);
      // The browser alone turns at once, and gains nothing in the frames after the first.
      const rising = places.filter((place, index) => place > places[index - 1] + 1 && place > turned);
      assert.ok(rising.length >= 3 && Math.max(...places) < 299, `${turned}: ${places.slice(0, 15)}`);
      assert.deepEqual(errors, []);
    });
  }
});

inEachBrowser(
  'the cost of keepVelocity',
  (page) => {
    const MOVES = `div { transition: all ${EASE} } .on div { translate: 300px; opacity: 0.5 }`;

    test('1,000 elements that are interrupted at once add one recalculation of style', async () => {
      const counts = [];
      for (const isKept of [false, true]) {
        await open(
          page,
          'div { transition: translate 20s linear(0, 1.2, 1) } .on div { translate: 300px }',
          '<div>x</div>'.repeat(1000),
        );
        await page.run(async (isKept) => {
          if (isKept) keepVelocity();
          await frame();
          document.body.className = 'on';
          for (let count = 0; count < 12; count++) await frame();
        }, isKept);
        const { RecalcStyleCount } = await counting(page, () =>
          page.run(async () => {
            document.body.className = '';
            for (let count = 0; count < 3; count++) await frame();
          }),
        );
        counts.push(RecalcStyleCount);
      }
      assert.ok(
        await page.run(() => document.getAnimations().every(({ effect }) => effect.getTiming().duration > 19_000)),
      );
      // Each frame that passes meanwhile has one of its own.
      assert.ok(counts[1] < counts[0] + 8, `${counts}`);
    });

    test('1,000 interruptions of one element take no more memory than 100', async () => {
      await open(page, `#box { transition: translate ${springEasing({ bounce: 0.3, duration: 200 })} }`);
      const heapAfter = async (count) => {
        await page.run(async (count) => {
          window.undo ??= keepVelocity();
          for (let index = 0; index < count; index++, await frame()) box.style.translate = `${(index * 37) % 300}px`;
        }, count);
        await page.driver.devTools('HeapProfiler.collectGarbage');
        return (await page.driver.devTools('Runtime.getHeapUsage')).usedSize;
      };
      const [early, late] = [await heapAfter(100), await heapAfter(900)];
      // Keeping each step would be over a kilobyte.
      assert.ok(late - early < 300_000, `${late - early} bytes more`);
    });

    test('a transform and an opacity stay on the compositor', async () => {
      await open(page, MOVES);
      await page.driver.manage().logs().get('performance');
      const counts = await page.run(async () => {
        keepVelocity();
        for (const name of ['', 'on', '']) {
          document.body.className = name;
          for (let count = 0; count < 8; count++) await frame();
        }
        return box.getAnimations().map(({ effect }) => Math.round(effect.getTiming().duration));
      });
      assert.deepEqual(counts, [parseFloat(EASE), parseFloat(EASE)]);
      const { started, refused } = await compositorCounts(page);
      assert.ok(started >= 4 && refused === 0, `${refused} of ${started}`);
    });
  },
  ['chromium'],
  ANIMATION_TRACE,
);
