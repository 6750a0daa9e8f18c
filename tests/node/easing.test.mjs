import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import fc from 'fast-check';
import * as springfit from 'springfit';
import { assertNear, assertRefused } from '../support/assert.mjs';

const { fitSpring, presets, springCurve, springEasing, springStops } = springfit;
const pop = { overshoot: 1.5, elasticity: 2 };

test('the result is plain data that prints as CSS', () => {
  const result = springEasing(pop);
  assert.deepEqual(Object.keys(result), [
    'easing',
    'duration',
    'frequency',
    'dampingRatio',
    'overshoot',
    'tolerance',
    'css',
    'spring',
  ]);
  assert.equal(`${result}`, `929ms ${result.easing}`);
  assert.deepEqual(structuredClone(result), JSON.parse(JSON.stringify(result)));
  assert.deepEqual([result.overshoot, result.tolerance], [1.5, 0.002]);
  assertNear([result.frequency, result.dampingRatio], [2, 0.215], 1e-3);
});

test('different words for one spring give one easing', () => {
  const inherited = Object.create({ overshoot: 1.5 });
  const groups = [
    [pop, { overshoot: '50%' }, { overshoot: ' 50 % ' }, { overshoot: '\u00a015E-1', bounce: undefined }, inherited],
    [{ elasticity: 2 }, { overshoot: 1.2 }, { overshoot: '+20%' }],
    [undefined, {}, 'smooth', ' SMOOTH ', { dampingRatio: 1, frequency: 2 }, { bounce: 0, response: '0.5S' }],
    [{ duration: 1100 }, { duration: '1.1s' }, { duration: '1100 MS' }, { duration: '1100' }],
    [{ bounce: -0.5 }, { dampingRatio: 2 }],
    [{ damping: 10 }, { friction: 10, tension: 100 }, { stiffness: 400, damping: 40, mass: 4 }],
    [{ smoothingTime: '0.2s' }, { halfLife: `${0.2 * Math.LN2}s` }, { stiffness: 100, dampingRatio: 1 }],
    [
      { preset: 'bouncy', duration: 300 },
      { bounce: 0.3, duration: 300 },
    ],
    [{ duration: 0 }, { duration: -0 }, { frequency: Infinity }, { frequency: 'infinity' }, { ...pop, response: '0s' }],
  ];
  for (const [first, ...others] of groups) {
    for (const other of others) assert.equal(springEasing(other).css, springEasing(first).css, JSON.stringify(other));
  }
  assert.equal(springEasing({ duration: 0 }).css, '0ms linear(0,1)');
  assert.equal(springEasing({ bounce: 0.2, duration: 333.25 }).duration, 333.25);
  assert.equal(springEasing({ overshoot: '12.3%' }).overshoot, 1.123);
});

test('the presets are the published springs', () => {
  const swift = (bounce) => ({ response: 500, bounce });
  const react = (tension, friction) => ({ tension, friction });
  const material = (stiffness, dampingRatio) => ({ stiffness, dampingRatio });
  const published = {
    smooth: swift(0),
    snappy: swift(0.15),
    bouncy: swift(0.3),
    gentle: react(120, 14),
    wobbly: react(180, 12),
    stiff: react(210, 20),
    slow: react(280, 60),
    molasses: react(280, 120),
    'material-fast': material(1400, 0.9),
    material: material(700, 0.9),
    'material-slow': material(300, 0.9),
    'expressive-fast': material(800, 0.6),
    expressive: material(380, 0.8),
    'expressive-slow': material(200, 0.8),
    nudge: { overshoot: 1.08, elasticity: 1, peakTime: 140 },
    pop: { overshoot: 1.2, elasticity: 2, peakTime: 160 },
    jelly: { overshoot: 1.35, elasticity: 5, peakTime: '0.16s' },
  };
  assert.deepEqual(presets, Object.keys(published));
  for (const name of presets) assert.deepEqual(fitSpring(name), fitSpring(published[name]), name);
});

test('the curve works detached, and the stops follow it', () => {
  const { at, velocityAt, turningPoints, duration } = springCurve(pop);
  assert.deepEqual([-Infinity, -1, 0, 1, 7].map(at), [0, 0, 0, 1, 1]);
  assert.deepEqual(
    turningPoints.map(({ value }) => value),
    [1.5, 0.875],
  );
  for (const progress of [0.1, 0.4, 0.8]) {
    assertNear(velocityAt(progress), (at(progress + 1e-6) - at(progress - 1e-6)) / (2e-9 * duration), 1e-6);
  }
  const stops = springStops(pop);
  assert.equal(stops.length, springEasing(pop).easing.split(',').length);
  assertNear(
    stops.map(({ value }) => value),
    stops.map(({ progress }) => at(progress)),
    0.002,
  );
  assertRefused(() => at(NaN), 'invalid-value', 'progress');
});

test('Rust and WebAssembly print the same bytes', () => {
  const number = (low, high) =>
    fc.integer({ min: low * 1000, max: high * 1000 }).map((thousandths) => thousandths / 1000);
  const tolerance = fc.constantFrom(0.002, 0.0001, 0.02);
  const springs = fc.sample(
    fc.oneof(
      fc.record({ overshoot: number(1, 4), elasticity: number(1, 9), tolerance }),
      fc.record({
        dampingRatio: number(0.05, 3),
        relativeVelocity: number(-20, 20),
        duration: number(50, 2000),
        tolerance,
      }),
      fc.record({
        overshoot: number(1.01, 4),
        relativeVelocity: number(-20, 40),
        peakTime: number(50, 400),
        tolerance,
      }),
      fc.record({ stiffness: number(20, 2000), damping: number(2, 150), tolerance }),
    ),
    { seed: 1, numRuns: 300 },
  );
  const descriptions = springs.map((spring) => Object.entries(spring).flat().join(' '));
  const native = execFileSync(
    'cargo',
    // As the Rust tests are built, so that nothing is compiled again.
    ['run', '-q', '--profile=test', '--features=serde', '--example', 'easing', '--', ...descriptions],
    { maxBuffer: 1e8 },
  );
  assert.deepEqual(
    native.toString().trim().split(/\r?\n/),
    springs.map((spring) => springEasing(spring).css),
  );
});
