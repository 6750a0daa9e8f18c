// Curves as people paste them, and the springs that stand in for them in other engines.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { spring as motionSpring } from 'motion';
import {
  bounceEasing,
  linearEasing,
  nearestSpring,
  SpringError,
  springCurve,
  springEasing,
  springKeyframes,
  toEase,
} from 'springfit';
import { assertNear } from '../support/assert.mjs';

const BEZIER = 'cubic-bezier(.2, 0, 0, 1)';

test('a flat end of any four decimals takes three or four stops, and a sawtooth few', () => {
  for (let level = 0.2301; level < 0.24; level += 0.0001) {
    const floor = +level.toFixed(4);
    for (const curve of [
      (progress) => Math.max(floor, 1 - 2 * progress),
      (progress) => Math.min(1 - floor, 2 * progress),
      (progress) => Math.min(1 - floor, 2 - 2 * progress),
    ])
      assert.ok(linearEasing(curve).easing.split(',').length <= 4, `${floor} ${curve}`);
  }
  for (const slope of [1.3, 1.7, 2.9, 3.3]) {
    const { easing } = linearEasing((progress) => (progress * slope) % 1, { tolerance: 1e-5 });
    assert.ok(easing.split(',').length <= 3 * Math.ceil(slope), easing);
    assertNear(toEase(easing)(0.95), (0.95 * slope) % 1, 1e-5);
  }
});

test('a declaration gives its one easing and its time', () => {
  for (const text of [
    `transition: transform 300ms ${BEZIER};`,
    `transition: ${BEZIER} .3S 1s transform !important; /* menu */`,
    `transition:\r\n  top 300ms ${BEZIER},\r\n  left 300ms ${BEZIER}`,
    `animation: 300ms ${BEZIER} 2 both slide`,
  ])
    assert.equal(linearEasing(text).css, linearEasing(BEZIER, { duration: 300 }).css, text);
  for (const [text, message] of [
    [`transition: top 300ms ${BEZIER}, left 1s ease`, /several easings.*"ease"/],
    [`transition: top var(--time) ${BEZIER}`, /Write that out/],
    ['cubic-bezier(.2, 0, 0, 1', /lacks the \)/],
    [`linear(0, calc(${'('.repeat(1e5)}1${')'.repeat(1e5)}))`, /nested over 32 deep/],
    ['<!DOCTYPE svg [<!ENTITY a "M0 0L1 1">]><path d="&a;"/>', /cannot be read/],
  ])
    assert.throws(() => linearEasing(text), { name: 'SpringError', message });
});

test("none of Open Props' linear() easings grows", () => {
  const all = readFileSync('node_modules/open-props/easings.min.css', 'utf8').match(/linear\([^)]*\)/g);
  const results = all.map((text) => linearEasing(text).easing);
  for (const [index, text] of all.entries()) assert.ok(results[index].length <= text.length, text);
  assert.ok(results.some((result) => all.includes(result)));
});

test('a mutated curve or value gives a result or a SpringError', () => {
  const curves = [
    ...readdirSync('tests/data/exports').map((file) => readFileSync(`tests/data/exports/${file}`, 'utf8')),
    `transition: top 300ms ${BEZIER};`,
    'linear(0, calc(1 / 3) 20% 40%, min(1, 2))',
    'steps(4, jump-both)',
    'path("M0 0A1 1 0 0 1 1 1")',
  ];
  const values = ['0 1px 2px rgb(0 0 0 / 50%)', 'url(a\\ ) calc(1px + 2%)', 'translate(1px, 2%) rotate(3deg)'];
  const insert = fc.constantFrom('', ...'()<>/*"\'\\&#;,%-+e.09 é😀', '1e99', '/0', '<!--');
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), insert), { minLength: 1, maxLength: 3 });
  const mutate = (text, [place, length, piece]) =>
    text.slice(0, place % (text.length + 1)) + piece + text.slice((place % (text.length + 1)) + length);
  const property = fc.property(fc.constantFrom(...curves, ...values), edits, (valid, changes) => {
    const text = changes.reduce(mutate, valid);
    try {
      if (curves.includes(valid)) assert.ok(Number.isFinite(toEase(linearEasing(text))(0.5)));
      else assert.ok(springKeyframes({ '--a': valid }, { '--a': text }).keyframes.length >= 2);
    } catch (error) {
      assert.ok(error instanceof SpringError, error);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('keyframes that would pass 64 MB are refused before they are all found', () => {
  const shadows = (blur) => Array.from({ length: 3000 }, (_, index) => `0 0 ${blur(index)}px red`).join();
  const ends = [{ boxShadow: shadows(() => 100) }, { boxShadow: shadows((index) => 1 + index / 100) }];
  assert.throws(
    () => springKeyframes(...ends, { overshoot: 1.9 }),
    ({ message }) => /over 64 MB in the (\d+) or more/.exec(message)?.[1] < 1000,
  );
});

test('Motion plays the nearest spring to within the deviation that is stated', () => {
  const launched = { overshoot: 1.5, elasticity: 2, relativeVelocity: 20 };
  for (const [source, options, most] of [
    [{ rebound: 0.55, bounces: 3 }, {}, 0.45],
    [{ rebound: 0.8, bounces: 6 }, {}, 0.7],
    [launched, {}, 0.37],
    [launched, { keepVelocity: true }, 0.035],
    [{ overshoot: 3 }, { keepVelocity: true }, 1.2],
  ]) {
    const { stiffness, damping, relativeVelocity, deviation } = nearestSpring(source, options);
    const { duration } = (source.rebound ? bounceEasing : springEasing)(source);
    const at = source.rebound ? toEase(bounceEasing(source)) : springCurve(source).at;
    const theirs = motionSpring({ keyframes: [0, 1000], stiffness, damping, velocity: 1000 * relativeVelocity });
    const gaps = Array.from({ length: 4 * duration }, (_, ms) =>
      Math.abs(theirs.next(ms).value / 1000 - at(Math.min(1, ms / duration))),
    );
    assertNear(Math.max(...gaps), deviation, 0.01);
    assert.ok(
      deviation <= most && (relativeVelocity !== 0) === Boolean(options.keepVelocity),
      `${deviation} ${relativeVelocity}`,
    );
  }
});

const CURVE = 'M0 100C20 100 0 0 100 0';
const svg = (inner) => `<svg viewBox="0 0 100 100">${inner}</svg>`;
const AXIS = 'd="M0 100H100"';

test('an SVG gives the curve that a browser draws', () => {
  const plain = linearEasing(svg(`<path d="${CURVE}"/>`)).easing;
  for (const inner of [
    '<path d="M100 0C0 0 20 100 0 100"/>',
    `<!-- icons/*.svg --><path d="${CURVE}"/>`,
    `<path ${AXIS} style="display: none !important"/><path d="${CURVE}"/>`,
    `<style>#axis { display: none !important }</style><path id="axis" style="display: block" ${AXIS}/><path d="${CURVE}"/>`,
    `<path display="none" style="display: inline" d="${CURVE}"/>`,
    `<path transform="rotate(30)" style="transform: none" d="${CURVE}"/>`,
    `<svg viewBox="0 0 200 200"><path d="${CURVE}"/></svg>`,
  ])
    assert.equal(linearEasing(svg(inner)).easing, plain, inner);
  assert.equal(
    linearEasing(svg('<polyline points="0,100 50,20 100,0"/>')).easing,
    linearEasing('M0 0L.5 .8L1 1').easing,
  );
  for (const [inner, message] of [
    [`<path ${AXIS}/><polyline points="0,100 50,20 100,0"/>`, /Which is the curve/],
    [`<style>.a { transform: scaleX(-1) }</style><path class="a" d="${CURVE}"/>`, /a transform/],
    [
      `<g transform="rotate(9)"><svg viewBox="0 0 9 200" preserveAspectRatio="none"><path d="${CURVE}"/></svg></g>`,
      /viewBox/,
    ],
  ])
    assert.throws(() => linearEasing(svg(inner)), { name: 'SpringError', message });
});

test('noise within the tolerance takes no stops, and toEase has the limit of every other text', () => {
  const noise = fc.sample(fc.integer({ min: -15, max: 15 }), { seed: 1, numRuns: 99_998 });
  const stops = noise.map((step, index) => ((index + 1) / 99_999 + step / 1e4).toFixed(5));
  assert.equal(linearEasing(`linear(0,${stops},1)`).easing, 'linear(0,1)');
  assert.throws(() => toEase(`linear(${'0.5,'.repeat(3e5)}1)`), { name: 'SpringError', message: /1 MB/ });
});
