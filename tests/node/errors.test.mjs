import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { fitSpring, SpringError, springCss, springCurve, springEasing, springStops } from 'springfit';
import { assertRefused } from '../support/assert.mjs';

const good = springEasing('bouncy').css;

const CASES = [
  [{ overshoot: 0.5 }, 'out-of-range', 'overshoot', '0.5', '1.5', '"50%"'],
  [{ overshoot: 101 }, 'out-of-range', 'overshoot', '1 to 100', '101'],
  [{ overshoot: '-5%' }, 'out-of-range', 'overshoot', '"-5%"'],
  [{ overshoot: '1,5' }, 'invalid-value', 'overshoot', '"1,5"', 'comma'],
  [{ overshoot: NaN }, 'invalid-value', 'overshoot', 'NaN'],
  [{ overshoot: '' }, 'invalid-value', 'overshoot', '""'],
  [{ overshoot: '0x2' }, 'invalid-value', 'overshoot', '0x2'],
  [{ overshoot: null }, 'invalid-value', 'overshoot', 'null'],
  [{ overshoot: true }, 'invalid-value', 'overshoot', 'true'],
  [{ overshoot: [1.5] }, 'invalid-value', 'overshoot', 'Array'],
  [{ overshoot: 2n }, 'invalid-value', 'overshoot', 'BigInt'],
  [{ elasticity: 0 }, 'out-of-range', 'elasticity', '1 to 100'],
  [{ overshot: 1.5 }, 'unknown-option', 'overshot', 'Did you mean overshoot?'],
  [{ 'damping-ratio': 1 }, 'unknown-option', 'damping-ratio', 'Did you mean dampingRatio?'],
  [{ colour: 1 }, 'unknown-option', 'colour', 'Use one of: overshoot'],
  [{ velocity: 3 }, 'unknown-option', 'velocity', 'Divide it by the travel', 'relativeVelocity'],
  [{ visualDuration: 0.5 }, 'unknown-option', 'visualDuration', 'response', '1.2'],
  [{ dampingFraction: 0.5 }, 'unknown-option', 'dampingFraction', 'dampingRatio'],
  [{ dampingRatio: 0 }, 'out-of-range', 'dampingRatio', 'never settles'],
  [{ damping: 0 }, 'out-of-range', 'damping', 'never settles'],
  [{ bounce: 1 }, 'out-of-range', 'bounce', 'never settles'],
  [{ bounce: -1 }, 'out-of-range', 'bounce', 'above -1'],
  [{ frequency: 0 }, 'out-of-range', 'frequency', 'above 0'],
  [{ frequency: 1e13 }, 'out-of-range', 'frequency', '1e12'],
  [{ duration: 0.5 }, 'invalid-value', 'duration', '"0.5s"'],
  [{ response: '2' }, 'invalid-value', 'response', '"2s"'],
  [{ duration: -100 }, 'out-of-range', 'duration', '-100'],
  [{ duration: '2min' }, 'invalid-value', 'duration', '"2min"'],
  [{ duration: '601s' }, 'out-of-range', 'duration', '10 minutes'],
  [{ smoothingTime: 200 }, 'invalid-value', 'smoothingTime', 'unit', '"200ms"'],
  [{ halfLife: 0.1 }, 'invalid-value', 'halfLife', 'unit', '"0.1s"'],
  [{ tolerance: 0.1 }, 'out-of-range', 'tolerance', '0.00001 to 0.05'],
  [{ tolerance: 0 }, 'out-of-range', 'tolerance'],
  [{ relativeVelocity: Infinity }, 'out-of-range', 'relativeVelocity'],
  [{ damping: 5, mass: -1 }, 'out-of-range', 'mass'],
  [{ overshoot: 1.5, bounce: 0.2 }, 'conflict', 'bounce', 'overshoot: 1.5', 'bounce: 0.2'],
  [{ elasticity: 3, damping: 2 }, 'conflict', 'damping', 'elasticity: 3'],
  [{ damping: 3, friction: 3 }, 'conflict', 'friction', 'damping'],
  [{ duration: 300, frequency: 2 }, 'conflict', 'frequency', 'duration: 300', 'frequency: 2'],
  [{ stiffness: 100 }, 'conflict', 'stiffness', 'default damping'],
  [{ damping: 10, duration: 500 }, 'conflict', 'duration', 'damping: 10'],
  [{ damping: 10, frequency: Infinity }, 'conflict', 'frequency', 'damping: 10'],
  [{ bounce: 0.2, mass: 2 }, 'conflict', 'mass', 'stiffness or damping'],
  [{ peakTime: 200 }, 'conflict', 'peakTime', 'peak', 'overshoot'],
  [{ peakTime: 200, duration: 500 }, 'conflict', 'peakTime', 'duration: 500'],
  [{ bounce: 0.3, peakTime: 0.2 }, 'invalid-value', 'peakTime', '"0.2s"'],
  [{ preset: 'pop', relativeVelocity: 1e6 }, 'out-of-range', 'relativeVelocity', 'too high'],
  [{ clamp: 'yes' }, 'invalid-value', 'clamp', 'true or false'],
  [{ overshootClamping: true }, 'unknown-option', 'overshootClamping', 'Use clamp'],
  ...['ease-out', 'easeOutBack', 'cubic-bezier(0, 0, 1, 1)', 'M0 0L1 1'].map((curve) => [
    curve,
    'unknown-preset',
    'preset',
    'linearEasing',
  ]),
  [(progress) => progress, 'invalid-value', 'spring', 'linearEasing'],
  [{ preset: 'bouncy', bounce: 0.1 }, 'conflict', 'bounce', 'preset: "bouncy"'],
  [{ preset: 3 }, 'invalid-value', 'preset', '3'],
  ['bouncey', 'unknown-preset', 'preset', 'Did you mean bouncy?'],
  [{ dampingRatio: 1e-4 }, 'too-long', 'dampingRatio', '10 minutes'],
  [{ overshoot: 1.5, frequency: 1e-300 }, 'too-long', 'frequency', '10 minutes'],
  ...[null, 1.5, [], new Map(), () => {}].map((spring) => [spring, 'invalid-value', 'spring', 'preset']),
];

test('each kind of bad input gets its message from every function, and the next call works', () => {
  for (const call of [springEasing, springStops, springCurve, fitSpring, (spring) => springCss('a', spring)]) {
    for (const [spring, ...expected] of CASES) {
      assertRefused(() => call(spring), ...expected);
      assert.equal(springEasing('bouncy').css, good);
    }
  }
});

test('too many stops is an error that names tolerance', () => {
  for (const spring of [
    { overshoot: 100, elasticity: 100, tolerance: 1e-5 },
    { dampingRatio: 1e-9, duration: 500 },
  ]) {
    assertRefused(() => springEasing(spring), 'too-many-stops', 'tolerance', '10,000');
  }
});

test('a name that could break out of the CSS is refused', () => {
  for (const name of ['', 'a b', 'a;}', '</style>', '"', '--pop', 'a\\', 3, undefined]) {
    assertRefused(() => springCss(name), 'invalid-value', 'name');
  }
});

test("a user's exception passes through, however often, and spoils nothing", () => {
  const fail = () => {
    throw new RangeError('mine');
  };
  const hostile = [
    Object.defineProperty({}, 'bounce', { get: fail, enumerable: true }),
    new Proxy({}, { ownKeys: fail }),
  ];
  for (let count = 0; count < 10_000; count++)
    assert.throws(() => springEasing(hostile[count % 2]), { name: 'RangeError', message: 'mine' });
  assert.equal(springEasing('bouncy').css, good);
});

test('no mix of options hangs, panics or yields NaN', () => {
  const extreme = fc.oneof(
    fc.double(),
    fc.integer({ min: -330, max: 310 }).map((power) => 10 ** power),
    fc.integer({ min: -12, max: 12 }).map((power) => 10 ** power),
    fc.double({ min: -1, max: 3 }),
  );
  const value = fc.oneof(
    { weight: 6, arbitrary: extreme },
    extreme.map((number) => `${number}ms`),
    fc.string({ unit: 'binary' }),
  );
  const option = (...names) => fc.option(fc.tuple(fc.constantFrom(...names), value), { freq: 4 });
  const springs = fc
    .tuple(
      option('overshoot', 'elasticity', 'dampingRatio', 'bounce', 'damping'),
      option('duration', 'peakTime', 'frequency', 'response', 'stiffness', 'smoothingTime', 'halfLife'),
      fc.oneof(option('mass', 'relativeVelocity', 'tolerance'), fc.constant(null)),
    )
    .map((entries) => Object.fromEntries(entries.filter(Boolean)));
  const calls = [springEasing, fitSpring, (spring) => ({ css: springCss('a', spring) })];
  const accepted = calls.map(() => 0);
  fc.assert(
    fc.property(springs, (spring) => {
      for (const [index, call] of calls.entries()) {
        let result;
        try {
          result = call(spring);
        } catch (error) {
          assert.ok(error instanceof SpringError, error);
          continue;
        }
        accepted[index]++;
        assert.ok(result.css?.includes('linear(0') ?? result.frequency > 0, JSON.stringify(result));
        assert.doesNotMatch(Object.values(result).join(), /NaN/);
        assert.doesNotMatch(result.css ?? '', /Infinity/);
      }
    }),
    { seed: 2, numRuns: 20_000 },
  );
  assert.ok(Math.min(...accepted) > 1300 && Math.max(...accepted) < 18_000, `${accepted} calls were accepted`);
});
