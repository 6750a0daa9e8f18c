// The reader of curves, with the browser as the oracle for CSS and for SVG.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { linearEasing, springKeyframesCss, toEase } from 'springfit';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((number) => number / 100);
const spelled = (numbers, unit = '') =>
  fc
    .tuple(numbers, fc.nat(7))
    .map(
      ([number, way]) =>
        [`calc(${2 * number}${unit} / 2)`, `calc((${number + 1}${unit} - 1${unit}) * 1)`, `/* a */ ${number}${unit}`][
          way
        ] ?? number + unit,
    );
const stop = fc
  .tuple(
    spelled(between(-1, 2)),
    fc.array(
      spelled(
        fc.integer({ min: -2, max: 12 }).map((tenths) => tenths * 10),
        '%',
      ),
      { maxLength: 2 },
    ),
    fc.boolean(),
  )
  .map(([value, positions, isLast]) => (isLast ? [...positions, value] : [value, ...positions]).join(' '));
const position = fc.constantFrom('', ', start', ', END', ', jump-start', ', jump-end', ', jump-none', ', jump-both');
const easings = fc.oneof(
  fc.constantFrom('linear', 'ease', 'EASE-IN', 'ease-out', 'ease-in-out', 'step-start', 'step-end'),
  fc
    .tuple(...[0, 1, 0, 1].map((isY) => spelled(isY ? between(-2, 3) : between(0.01, 0.99))))
    .map((numbers) => `cubic-bezier(${numbers})`),
  fc.tuple(spelled(fc.integer({ min: 2, max: 9 })), position).map(([count, where]) => `steps(${count}${where})`),
  ...Array(3).fill(fc.array(stop, { minLength: 2, maxLength: 6 }).map((stops) => `linear(${stops.join(', ')})`)),
);
const CASES = [
  'linear(0 50%, 1 50%)',
  '/* ease */ cubic-bezier(.2, 0, 0, 1)',
  'linear(0, calc(1 / 3), 1)',
  'linear(0, min(.2, 1 / 3) max(10%, 30%), clamp(0, pi, 1))',
  'steps(calc(2 * 2))',
  ...fc.sample(easings, { seed: 1, numRuns: 300 }),
];
/** None is at a jump. */
const PROGRESSES = Array.from({ length: 40 }, (_, step) => (step + 0.437) / 40);

inEachBrowser('the reader of curves', (page) => {
  test('reads an easing as the browser plays it', async () => {
    await page.open('<p id="box">x</p>');
    const played = await page.run(
      (cases, progresses) =>
        cases.map((easing) => {
          // Through a style, as not every engine takes calc() from a script.
          box.style.animationTimingFunction = '';
          box.style.animationTimingFunction = easing;
          if (!box.style.animationTimingFunction) return null;
          const animation = box.animate(null, { easing: getComputedStyle(box).animationTimingFunction, duration: 1e6 });
          return progresses.map((progress) => {
            animation.currentTime = progress * 1e6;
            return animation.effect.getComputedTiming().progress;
          });
        }),
      CASES,
      PROGRESSES,
    );
    assert.ok(played.filter(Boolean).length > 100);
    const wrong = CASES.filter((easing, index) => {
      const ease = toEase(linearEasing(easing));
      return played[index]?.some((value, step) => Math.abs(ease(PROGRESSES[step]) - value) > 0.004);
    });
    assert.deepEqual(wrong, []);
  });

  for (const file of readdirSync('tests/data/exports')) {
    test(`reads the visible path of ${file} as the browser draws it`, async () => {
      const text = readFileSync(`tests/data/exports/${file}`, 'utf8');
      await page.open();
      const points = await page.run((text) => {
        document.body.append(new DOMParser().parseFromString(text, 'image/svg+xml').documentElement);
        const isShown = (element) =>
          !element || (getComputedStyle(element).display !== 'none' && isShown(element.parentElement));
        const path = [...document.querySelectorAll('path:not(defs *)')].find(
          (each) => isShown(each) && getComputedStyle(each).visibility === 'visible',
        );
        return Array.from({ length: 21 }, (_, step) => {
          const { x, y } = path
            .getPointAtLength((path.getTotalLength() * step) / 20)
            .matrixTransform(path.getScreenCTM());
          return [x, y];
        });
      }, text);
      const [[left, top], [right, bottom]] = [points[0], points.at(-1)];
      for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
        const ease = toEase(linearEasing(saved));
        for (const [x, y] of points) assertNear(ease((x - left) / (right - left)), (y - top) / (bottom - top), 0.006);
      }
    });
  }

  test('writes any URL that it takes as one declaration with the same value', async () => {
    const pieces = fc.constantFrom(
      'a',
      '\\ ',
      '\\\\',
      '\\)',
      '\\"',
      "\\'",
      '\\(',
      '\\\t',
      '\\41 ',
      '\u00a0',
      ';',
      '}',
      '/*',
      'é',
    );
    const urls = fc.tuple(fc.array(pieces, { minLength: 1, maxLength: 3 }), fc.constantFrom('', ' '));
    const values = [
      'url(a\\ )',
      ...fc.sample(urls, { seed: 1, numRuns: 200 }).map(([url, space]) => `url(${space}${url.join('')}${space})`),
    ];
    const rules = values.map((value) =>
      springKeyframesCss('a', { backgroundImage: 'none' }, { backgroundImage: value }),
    );
    await page.open('<p id="box">x</p>');
    const wrong = await page.run(
      (values, rules) =>
        values.filter((value, index) => {
          const sheet = new CSSStyleSheet();
          sheet.replaceSync(`${rules[index]} b { background-image: ${value} }`);
          const last = [...(sheet.cssRules[0]?.cssRules ?? [])].at(-1);
          return sheet.cssRules.length !== 2 || last.style.backgroundImage !== sheet.cssRules[1].style.backgroundImage;
        }),
      values,
      rules,
    );
    assert.deepEqual(wrong, []);
  });
});
