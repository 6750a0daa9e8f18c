// The runtime fits its own springs in TypeScript. Rust is the reference, for results and for errors.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createAnimator, presets, springCurve } from 'springfit';
import { SPRING_OPTIONS } from '../../pkg/esm/generated/constants/options.js';
import { unitTrajectory } from '../../pkg/esm/runtime/motion/trajectory.js';
import { solve } from '../../pkg/esm/runtime/spring/solve.js';
import { assertNear } from '../support/assert.mjs';
import { seededRandom } from '../support/grammar.mjs';

const random = seededRandom(32);
const pick = (list) => list[Math.floor(random() * list.length)];
const between = (low, high) => +(low + (high - low) * random()).toPrecision(4);
const scaled = (low, high) => +Math.exp(between(Math.log(low), Math.log(high))).toPrecision(4);

const SHAPES = [
  () => ({}),
  () => ({ preset: pick(presets) }),
  () => ({
    overshoot: pick([1, between(1, 1.05), between(1, 2), between(1, 6)]),
    elasticity: pick([1, between(1, 9)]),
  }),
  () => ({ overshoot: `${between(0, 150)}%` }),
  () => ({ dampingRatio: pick([1, scaled(0.001, 50)]) }),
  () => ({ bounce: between(-0.99, 0.99) }),
  () => ({ [pick(['damping', 'friction'])]: scaled(0.1, 300), mass: pick([undefined, between(0.2, 5)]) }),
];
const SPEEDS = [
  () => ({}),
  () => ({ [pick(['duration', 'peakTime', 'response'])]: pick([0, scaled(10, 9000), `${scaled(0.001, 5)}s`]) }),
  () => ({ [pick(['duration', 'peakTime'])]: between(50, 2000) }),
  () => ({ frequency: pick([Infinity, scaled(0.001, 50), between(0.5, 8)]) }),
  () => ({ [pick(['stiffness', 'tension'])]: scaled(1, 5000) }),
  () => ({ [pick(['smoothingTime', 'halfLife'])]: `${between(0, 900)}ms` }),
];
const goodSpring = () => ({
  ...pick(SHAPES)(),
  ...pick(SPEEDS)(),
  relativeVelocity: pick([undefined, undefined, 0, between(-30, 30)]),
  tolerance: pick([undefined, scaled(0.00001, 0.05)]),
  clamp: pick([undefined, false, true]),
});

const ODD_VALUES = [
  ...[0, -0, -1, 0.5, 1, 5, 101, 1e10, 1e300, 1e-320, NaN, Infinity, -Infinity, null, true, [], {}],
  ...['', ' 2 ', '2.', '.5', '+3', '1,5', '1e2', '1E1S', '0.2 s', '300MS', '50%', '-5%', '0x10', '1.2.3', 'Infinity'],
  ...['-infinity', '5px', '\u00a01.5\u200b', 'Pop ', 'ppo', 'press', 'ease-out', 'M0 0', `a\n${'😀'.repeat(90)}`],
];
const ODD_NAMES = ['overshot', 'Duration', 'velocity', 'clamped', 'rebound', 'delay', 'x', 'constructor', '__proto__'];
const oddSpring = () =>
  Object.fromEntries([
    ...Object.entries(pick([{}, goodSpring()])),
    ...Array.from({ length: pick([1, 1, 2]) }, () => [
      pick([...SPRING_OPTIONS, ...SPRING_OPTIONS, ...ODD_NAMES]),
      pick(ODD_VALUES),
    ]),
  ]);

function outcomeOf(action) {
  try {
    return { result: action() };
  } catch ({ name, code, option, message }) {
    // A number in a message may differ in its last digits.
    return { error: [name, code, option, message.replace(/(\d\.?\d{9})[\d.]+/g, '$1')] };
  }
}

/** Gives the code of the error that both have, if they have one. */
function compare(spring) {
  const label = JSON.stringify(spring);
  const [rust, twin] = [outcomeOf(() => springCurve(spring)), outcomeOf(() => unitTrajectory(solve(spring)))];
  assert.deepEqual(twin.error, rust.error, label);
  if (rust.error) return rust.error[1];
  const { duration, at, velocityAt } = rust.result;
  const seconds = twin.result.duration;
  if (spring.clamp) {
    // Rust rounds the time of arrival, by no more than moves the value half of the tolerance.
    const sooner = Math.min(seconds * 1000, duration) / (duration || 1);
    assertNear(at(sooner * (1 - 1e-12)), +(duration > 0), (+spring.tolerance || 0.002) * 0.501, label);
    assertNear(
      twin.result.at((duration / 1000) * (1 - 1e-12))[0].value,
      1,
      (+spring.tolerance || 0.002) * 0.501,
      label,
    );
  } else assertNear(seconds * 1000, duration, 1e-9 * duration, label);
  for (const progress of [0, 0.01, 0.13, 0.4, 0.77, 0.99].filter(
    (share) => duration && share * duration < seconds * 1000,
  )) {
    const [{ value, velocity }] = twin.result.at((progress * duration) / 1000);
    assertNear(value, at(progress), 1e-8 * (1 + Math.abs(value)), label);
    assertNear(velocity, velocityAt(progress), 1e-7 * (Math.abs(velocity) + 1000 / duration), label);
  }
  return 'none';
}

test('every preset, and 4,000 seeded springs, move alike or are refused alike', () => {
  const codes = [...presets, ...Array.from({ length: 4000 }, goodSpring)].map(compare);
  assert.ok(codes.filter((code) => code === 'none').length > 2500);
  assert.ok(['conflict', 'too-long'].every((code) => codes.includes(code)));
});

test('4,000 seeded springs with odd names and values get the same results, codes and messages', () => {
  const codes = new Set(Array.from({ length: 4000 }, oddSpring).map(compare));
  for (const code of ['none', 'unknown-option', 'unknown-preset', 'invalid-value', 'out-of-range', 'conflict'])
    assert.ok(codes.has(code), code);
});

test('a name that is no preset points to the tokens', () => {
  for (const call of [() => createAnimator().target({ x: 0 }, 'press', { x: 1 }), () => springCurve('press')])
    assert.throws(call, /springfit\.config\.json.*token/);
});
