// The maths is tested in tests/rust/curves.rs. These test what JavaScript adds, and real libraries' curves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { spring as motionSpring } from 'motion';
import {
  bounceEasing,
  fitSpring,
  linearEasing,
  nearestSpring,
  springCss,
  springEasing,
  springKeyframes,
  springSmil,
} from 'springfit';
import { SPRINGS } from '../../benches/accuracy.mjs';
import { assertNear, assertRefused } from '../support/assert.mjs';

test('the result is plain data that prints as CSS', () => {
  const result = linearEasing('linear');
  assert.deepEqual(
    { ...result },
    { easing: 'linear(0,1)', duration: 1000, tolerance: 0.002, css: '1000ms linear(0,1)' },
  );
  assert.equal(`${bounceEasing({ bounces: 0, duration: '0.3s', tolerance: 0.05 })}`.slice(0, 15), '300ms linear(0,');
  assert.equal(
    linearEasing({ rebound: 0.4 }, { duration: 500 }).css,
    bounceEasing({ rebound: 0.4, duration: 500 }).css,
  );
  assert.match(linearEasing((progress) => Math.sin(progress * Math.PI)).easing, /^linear\(0,.*,0\)$/);
});

test('text as people paste it gives the same result', () => {
  const groups = [
    [
      'ease-out',
      ' EASE-OUT; ',
      'cubic-bezier(0, 0, .58, 1)',
      'Cubic-Bezier(\r\n  0 0\r\n  0.58 1\r\n);',
      "'cubic-bezier(0,\u00a00,\u00a00.58,\u00a01)'",
      'transition-timing-function: ease-out;',
      'M0,0 C0,0 0.58,1 1,1',
      'M0 100c0 0 58-100 100-100',
      'path("M0 0C0 0 .58 1 1 1")',
      '<svg id="a" viewBox="0 0 1 1">\r\n<path id="b" d="M0 0\r\nC0 0 .58 1 1 1" stroke="red"/></svg>',
    ],
    ['M0 0c.2-.4.3 1 1 1', 'M 0,0 C 0.2,-0.4 0.3,1 1,1'],
    ['easeOutElastic', 'ease-out-elastic', 'EASE_OUT_ELASTIC'],
    ['linear(0, .8 30%, 1)', 'linear(0 .8 30% 1)', 'LINEAR( 0 0% , 30% 0.8 , 1 100% );'],
  ];
  for (const [first, ...others] of groups) {
    for (const other of others) assert.equal(linearEasing(other).css, linearEasing(first).css, other);
  }
  const durations = [['0.3s ease'], ['300MS ease'], ['1s ease', { duration: 300 }]].map(
    (args) => linearEasing(...args).duration,
  );
  assert.deepEqual(durations, [300, 300, 300]);
});

test('bad input gets an error that names the place', () => {
  const cases = [
    ['M0 0L.6 .5L.4 .7L1 1', 'doubles back', 'character 11', '"L.4 .7'],
    ['M0 0C2 0 -1 1 1 1', 'doubles back', 'character 5'],
    ['M0 0V1', 'width'],
    ['M0 0L.2 .2M.5 .5L1 1', 'gap'],
    ['M0 0L1', 'cannot be read', 'character 5'],
    ['<svg><path d="M0 0L1 1"/><path d="M0 0L1 1"/></svg>', 'second path'],
    ['cubic-bezier(2, 0, 1, 1)', 'x from 0 to 1'],
    ['steps(0)', 'whole number'],
    ['linear(0, 1', 'lacks the )', 'character 7'],
    ['easeOutElastik', 'Elastic'],
    [`M0 0${'l1 1'.repeat(250_000)}`, '1 MB'],
    [(progress) => (progress > 0.5 ? NaN : progress), 'NaN', 'progress 0.5004'],
    [(progress) => (progress === 0.25 ? assert.fail('mine') : 0), 'mine', 'progress 0.25'],
    [() => '1', '"1"', 'progress 0'],
    [{ overshoot: 1.5 }, 'springEasing'],
  ];
  for (const [curve, ...words] of cases) assertRefused(() => linearEasing(curve), 'invalid-value', 'curve', ...words);
  assertRefused(() => linearEasing((progress) => Math.sin(progress * 1e15)), 'too-many-stops', 'tolerance', '10,000');
  assertRefused(() => linearEasing('ease', { duraton: 1 }), 'unknown-option', 'duraton', 'Did you mean duration?');
  assertRefused(() => linearEasing('ease', { duration: 0.5 }), 'invalid-value', 'duration', '"0.5s"');
  assertRefused(() => bounceEasing({ rebound: 1 }), 'out-of-range', 'rebound', 'below 1');
  assertRefused(() => bounceEasing({ bounces: 1.5 }), 'out-of-range', 'bounces', 'whole');
  assertRefused(() => springEasing({ rebound: 0.3 }), 'unknown-option', 'rebound', 'bounceEasing');
});

test("a user's function may call springfit", () => {
  const nested = (progress) => (progress === 0.5 ? linearEasing((inner) => inner ** 3).duration / 4000 : progress ** 2);
  assert.equal(linearEasing(nested).css, linearEasing((progress) => progress ** 2).css);
});

test('springCss and the keyframe functions take a ball', () => {
  const ball = { rebound: 0.5, bounces: 1, duration: 400 };
  assert.ok(springCss('drop', ball).includes(`--drop-easing: ${bounceEasing(ball).easing};`));
  const { keyframes, options } = springKeyframes({ top: 0 }, { top: 100 }, ball);
  assert.deepEqual([keyframes.map(({ top }) => top), options.duration], [['0px', '100px', '50px', '100px'], 400]);
  assertNear(keyframes[1].offset, 1 / (1 + Math.SQRT2), 1e-4);
  assert.equal(springSmil(0, 100, ball).values, '0;100;50;100');
});

test('nearestSpring recovers a spring from the string that Motion prints', () => {
  for (const { stiffness, damping } of SPRINGS) {
    const found = nearestSpring(String(motionSpring({ keyframes: [0, 1], stiffness, damping })));
    assertNear([found.stiffness / stiffness, found.damping / damping], [1, 1], 0.1, `${stiffness}/${damping}`);
  }
});

test('nearestSpring leaves a constant spring as it is, and takes a duration', () => {
  const flung = { stiffness: 300, damping: 20, mass: 2, relativeVelocity: 5 };
  assert.deepEqual([nearestSpring(flung), nearestSpring('Wobbly').deviation], [fitSpring(flung), 0]);
  const shape = { overshoot: 1.2, elasticity: 2 };
  assert.ok(nearestSpring(shape).deviation < 0.02 && fitSpring(shape).deviation > 0.57);
  for (const source of [shape, 'ease-out', { bounces: 2 }]) {
    const [slow, quick] = [1000, 500].map((duration) => nearestSpring(source, { duration }));
    assertNear(quick.frequency / slow.frequency, 2, 1e-6);
  }
});
