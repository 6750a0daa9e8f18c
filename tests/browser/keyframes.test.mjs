import { test } from 'node:test';
import { oklab, rgb, xyz65 } from 'culori';
import { springCurve, springKeyframes, springKeyframesCss, springSmil } from 'springfit';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { progressesOf, scrub } from '../support/playback.mjs';

const SPRINGS = [{ overshoot: 1.5, elasticity: 2 }, 'wobbly', { dampingRatio: 4, relativeVelocity: 30 }];
const numbers = (text) => text.match(/-?[\d.]+(e-?\d+)?/g).map(Number);
const clamp = (number, low, high) => Math.min(Math.max(number, low), high);

/** culori stops at the ends, so this goes on in a straight line. */
function oklabAt(from, to, level) {
  const [start, end] = [oklab(from), oklab(to)];
  const [l, a, b] = ['l', 'a', 'b'].map((key) => start[key] + (end[key] - start[key]) * level);
  return { mode: 'oklab', l: clamp(l, 0, 1), a, b };
}
const lab = (color) => {
  const { l, a, b } = oklab(color);
  return [l, a, b];
};

// The property, its ends, how to read it, what it should be at a level, and its travel.
const CASES = [
  ['width', '400px', '0px', numbers, (level) => [Math.max(0, 400 - 400 * level)], 400],
  ['padding-left', '10em', '80px', numbers, (level) => [160 - 80 * level], 80],
  ['opacity', '0', '1', numbers, (level) => [clamp(level, 0, 1)], 1],
  ['filter', 'blur(20px)', 'none', numbers, (level) => [Math.max(0, 20 - 20 * level)], 20],
  [
    'transform',
    'none',
    'translateX(100px) rotate(1turn)',
    (text) =>
      numbers(text === 'none' ? '1 0 0 1 0 0' : text).map((number, index) =>
        index < 4 ? number : (number / 100) * 2 * Math.PI,
      ),
    (level) => {
      const [cos, sin] = [Math.cos(2 * Math.PI * level), Math.sin(2 * Math.PI * level)];
      return [cos, sin, -sin, cos, 2 * Math.PI * level, 0];
    },
    2 * Math.PI,
  ],
  ['color', 'navy', 'gold', lab, (level) => lab(oklabAt('navy', 'gold', level)), 0.7],
  [
    'background-image',
    'linear-gradient(10deg, red, blue)',
    'linear-gradient(110deg, red, blue)',
    (text) => [numbers(text)[0]],
    (level) => [10 + 100 * level],
    100,
  ],
];

inEachBrowser('keyframes', (page) => {
  for (const [property, from, to, read, exact, travel] of CASES) {
    test(`${property} plays within tolerance, from element.animate and from @keyframes`, async () => {
      for (const spring of SPRINGS) {
        const [ends, progresses, { at, duration }] = [
          [{ [property]: from }, { [property]: to }],
          progressesOf(spring),
          springCurve(spring),
        ];
        // WebKit reports a gradient's next keyframe all through a segment, where the others flip halfway.
        const isGradient = property === 'background-image';
        const check = async () => {
          const values = await page.run(scrub, '#box', property, progresses);
          assertNear(
            values.flatMap(read),
            progresses.flatMap((progress) => exact(at(progress))),
            travel * (isGradient && page.engine === 'webkit' ? 0.0032 : 0.00205),
            JSON.stringify(spring),
          );
        };
        await page.open(
          `<style>${springKeyframesCss('go', ...ends, spring)}</style><div id="box" style="animation: go ${duration}ms both paused">x</div>`,
        );
        await check();
        await page.run(
          ({ keyframes, options }) => {
            const box = document.querySelector('#box');
            box.style.animation = '';
            box.animate(keyframes, options).pause();
          },
          springKeyframes(...ends, spring),
        );
        await check();
      }
    });
  }

  test('colours with alpha, and colours in CIELUV, play within tolerance', async () => {
    const { at } = springCurve('smooth');
    const progresses = progressesOf('smooth');
    const premultiplied = (color) => [
      ...lab(color).map((part) => part * (oklab(color).alpha ?? 1)),
      oklab(color).alpha ?? 1,
    ];
    for (const [colorSpace, from] of [
      ['oklab', '#ff000040'],
      ['luv', 'red'],
    ]) {
      await page.open('<div id="box">x</div>');
      const planned = springKeyframes({ color: from }, { color: 'blue' }, 'smooth', { colorSpace });
      await page.run(
        ({ keyframes, options }) => document.querySelector('#box').animate(keyframes, options).pause(),
        planned,
      );
      const [start, end] = [from, 'blue'].map(premultiplied);
      const exact = (level) =>
        colorSpace === 'luv'
          ? premultiplied(luvLine(from, 'blue')(level))
          : start.map((part, index) => part + (end[index] - part) * level);
      const values = await page.run(scrub, '#box', 'color', progresses);
      assertNear(
        values.flatMap(premultiplied),
        progresses.flatMap((progress) => exact(at(progress))),
        // Firefox prints alpha with two decimals.
        colorSpace === 'oklab' && page.engine === 'firefox' ? 0.007 : 0.002,
        colorSpace,
      );
    }
  });

  const SMIL = [
    [{ r: 300 }, { r: 0 }, (level) => [Math.max(0, 300 - 300 * level)], 0.62],
    [{ transform: 'translate(0, 50)' }, { transform: 'translate(500, 50)' }, (level) => [500 * level, 50], 1.02],
    // SMIL keeps 8 bits a channel: we round each keyframe, and the browser rounds between them.
    [
      { fill: '#468' },
      { fill: '#b85' },
      (level) => ['r', 'g', 'b'].map((key) => 255 * clamp(rgb(oklabAt('#468', '#b85', level))[key], 0, 1)),
      2,
    ],
  ];
  for (const [from, to, exact, allowed] of SMIL) {
    test(`SMIL plays ${Object.keys(from)} within tolerance`, async () => {
      for (const spring of SPRINGS) {
        const attributes = springSmil(from, to, spring);
        const tag = attributes.type ? 'animateTransform' : 'animate';
        await page.open(
          `<svg><circle r="1"><${tag} ${Object.entries(attributes)
            .map(([name, value]) => `${name}="${value}"`)
            .join(' ')}/></circle></svg>`,
        );
        const { at, duration } = springCurve(spring);
        // Firefox's SMIL clock ticks in whole milliseconds.
        const times = progressesOf(spring, 40).map((progress) => Math.round(progress * duration));
        const values = await page.run(
          async (name, times) => {
            const [svg, circle] = document.querySelectorAll('svg, circle');
            await new Promise(requestAnimationFrame);
            svg.pauseAnimations();
            return times.map((time) => {
              svg.setCurrentTime(time / 1000 + 1e-6);
              if (name === 'transform')
                return `${circle.transform.animVal[0].matrix.e} ${circle.transform.animVal[0].matrix.f}`;
              return name === 'r' ? `${circle.r.animVal.value}` : getComputedStyle(circle).fill;
            });
          },
          attributes.attributeName,
          times,
        );
        const read = (text) => (text.startsWith('color(') ? numbers(text).map((level) => level * 255) : numbers(text));
        assertNear(
          values.flatMap(read),
          times.flatMap((time) => exact(at(time / duration))),
          allowed,
          JSON.stringify(spring),
        );
      }
    });
  }
});

/** A line in CIELUV keeps u′ and v′ at the ends' mean, weighted by lightness. culori's own CIELUV has a D50 white. */
function luvLine(...ends) {
  const [first, second] = ends.map((color) => {
    const { x, y, z } = xyz65(color);
    return { lightness: 116 * Math.cbrt(y) - 16, u: (4 * x) / (x + 15 * y + 3 * z), v: (9 * y) / (x + 15 * y + 3 * z) };
  });
  return (level) => {
    const weights = [first.lightness * (1 - level), second.lightness * level];
    const [u, v] = ['u', 'v'].map(
      (key) => (weights[0] * first[key] + weights[1] * second[key]) / (weights[0] + weights[1]),
    );
    const y = ((weights[0] + weights[1] + 16) / 116) ** 3;
    return { mode: 'xyz65', x: (y * 9 * u) / (4 * v), y, z: (y * (12 - 3 * u - 20 * v)) / (4 * v) };
  };
}
