// The maths is tested in tests/rust/steppers.rs. These test what JavaScript adds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fit from 'springfit';
import { Quaternion, Vector3 } from 'three';
import { assertNear, assertRefused } from '../support/assert.mjs';

/** A critical spring from rest has gone this far after one smoothing time, at which ωt is 2. */
const GONE = 1 - 3 * Math.exp(-2);

test('the conversions are as defined', () => {
  assert.deepEqual([fit.smoothingTimeToHalfLife(2), fit.halfLifeToSmoothingTime(Math.LN2)], [2 * Math.LN2, 1]);
  assert.deepEqual(
    [fit.smoothingTimeToStrength(0.5), fit.strengthToSmoothingTime(8), fit.smoothingTimeToStrength(0)],
    [4, 0.25, Infinity],
  );
  assertNear(
    fit.criticalSpringDamper({ value: 0, velocity: 0 }, 1, 1, fit.smoothingTimeToHalfLife(1)).value,
    0.4,
    0.005,
  );
});

test('every form of vector is updated in place', () => {
  const forms = [
    (...n) => n,
    (...n) => Float64Array.from(n),
    (...n) => Float32Array.from(n),
    (x, y, z) => ({ x, y, z }),
    (...n) => new Vector3(...n),
  ];
  for (const make of forms) {
    const [value, velocity] = [make(0, 0, 0), make(0, 0, 0)];
    const state = { value, velocity };
    assert.equal(fit.criticalSpringDamper(state, [1, 2, 3], 0.5, 0.5), state);
    assert.ok(state.value === value && state.velocity === velocity);
    assertNear(Object.values(value), [GONE, 2 * GONE, 3 * GONE], 1e-6);
    assertNear(
      Object.values(fit.exponentialSmoothing(make(1, 1, 1), make(0, 0, 0), 1, 1)),
      Array(3).fill(Math.exp(-1)),
      1e-6,
    );
  }
  assert.ok(fit.exponentialSmoothing(new Float32Array(2), [1, 1], 1, 1) instanceof Float32Array);
});

test('each function takes its arguments in the documented order', () => {
  assertNear(fit.springDamper({ value: 0, velocity: 0 }, 1, 2, 0, 0.25).value, 2, 1e-12);
  assertNear(
    fit.criticalSpringDamperAngle({ value: 6, velocity: 0 }, 0, 0.5, 0.5).value,
    6 + (2 * Math.PI - 6) * GONE,
    1e-12,
  );
  assertNear(fit.exponentialSmoothingAngle(6, 0, 0.5, 1e6), 2 * Math.PI, 1e-12);
  assert.deepEqual(fit.velocitySpringDamper({ value: 0, velocity: 0, intermediate: 0 }, 10, 4, 0, 0.5), {
    value: 2,
    velocity: 4,
    intermediate: 2,
  });
  const walker = fit.springCharacterUpdate({ position: 0, velocity: 0, acceleration: 0 }, 1, 0.5, 0.5);
  assertNear(Object.values(walker), [Math.exp(-2), GONE, 8 * Math.exp(-2)], 1e-12);
  const runner = fit.velocitySpringCharacterUpdate(
    { position: 0, velocity: 0, intermediate: 0, acceleration: 0 },
    10,
    0,
    4,
    0.5,
  );
  assert.deepEqual(runner, { position: 0.5, velocity: 2, intermediate: 2, acceleration: 4 });
  assert.equal(
    fit.springCharacterUpdate({ position: 0, velocity: 0, acceleration: 0 }, 1, 0.5, 0.5, {
      velocity: 1,
      acceleration: 2,
    }).velocity,
    1,
  );
});

test("three.js's quaternions follow its own slerp", () => {
  const goal = new Quaternion().setFromAxisAngle(new Vector3(1, 2, 2).normalize(), 2.5);
  const state = { value: new Quaternion(), velocity: new Vector3() };
  fit.criticalSpringDamperQuat(
    state,
    goal.toArray().map((part) => -part),
    0.5,
    0.5,
  );
  assertNear(state.value.toArray(), new Quaternion().slerp(goal, GONE).toArray(), 1e-12);
  assertNear(
    Object.values(fit.exponentialSmoothingQuat(new Quaternion(), goal, 1, Math.LN2)),
    new Quaternion().slerp(goal, 0.5).toArray(),
    1e-12,
  );
});

test('predictions are repeated steps, and leave the input alone', () => {
  const cases = [
    [
      fit.springCharacterPredict,
      fit.springCharacterUpdate,
      { position: [0, 0], velocity: [1, 0], acceleration: [0, 0] },
      [[0, 3], 0.3],
    ],
    [
      fit.velocitySpringCharacterPredict,
      fit.velocitySpringCharacterUpdate,
      { position: 0, velocity: 0, intermediate: 0, acceleration: 0 },
      [3, 0.3, 5],
    ],
    [
      fit.criticalSpringDamperQuatPredict,
      fit.criticalSpringDamperQuat,
      { value: { x: 0, y: 0, z: 0, w: 1 }, velocity: [0, 1, 0] },
      [[1, 0, 0, 1], 0.3],
    ],
  ];
  for (const [predict, step, state, args] of cases) {
    const stepped = structuredClone(state);
    const before = JSON.stringify(state);
    assert.deepEqual(
      predict(state, ...args, 0.1, 8),
      Array.from({ length: 8 }, () => structuredClone(step(stepped, ...args, 0.1))),
    );
    assert.deepEqual([JSON.stringify(state), predict(state, ...args, 0.1, 0)], [before, []]);
    assertRefused(() => predict(state, ...args, 0.1, 100_001), 'out-of-range', 'count');
    assertRefused(() => predict(state, ...args, 0.1, 1.5), 'invalid-value', 'count');
  }
});

test('bad input is a SpringError that leaves the state untouched', () => {
  const state = { value: [1, 2], velocity: [3, 4] };
  const cases = [
    [[[0, 0], 1, -1], 'out-of-range', 'dt'],
    [[[0, 0], 1, NaN], 'invalid-value', 'dt'],
    [[[0, 0], 1], 'invalid-value', 'dt'],
    [[[0, 0], -1, 1], 'out-of-range', 'smoothingTime'],
    [[[0, NaN], 1, 1], 'invalid-value', 'target'],
    [[[0, '1'], 1, 1], 'invalid-value', 'target'],
    [[[0, 0, 0], 1, 1], 'invalid-value', 'target'],
    [[[1e308, 0], 1e-9, 1e-9], 'out-of-range', 'state'],
  ];
  for (const [args, code, option] of cases) assertRefused(() => fit.criticalSpringDamper(state, ...args), code, option);
  assert.deepEqual(state, { value: [1, 2], velocity: [3, 4] });
  assertRefused(() => fit.criticalSpringDamper({ value: 0 }, 1, 1, 1), 'invalid-value', 'velocity');
  assertRefused(
    () => fit.criticalSpringDamper({ value: new Int32Array(1), velocity: [0] }, [1], 1, 1),
    'invalid-value',
    'value',
    'Float32Array',
  );
  assertRefused(
    () => fit.criticalSpringDamper(Object.freeze({ value: 0, velocity: 0 }), 1, 1, 1),
    'invalid-value',
    'value',
    'frozen',
  );
  assertRefused(
    () => fit.exponentialSmoothingQuat([0, 0, 0, 0], [0, 0, 0, 1], 1, 0),
    'invalid-value',
    'value',
    'all zeros',
  );
});

test('a state that cannot take the result is an error that changes nothing', () => {
  const single = { value: new Float32Array(1), velocity: new Float32Array(1) };
  assertRefused(() => fit.criticalSpringDamper(single, [1e39], 0, 1), 'out-of-range', 'state');
  assertRefused(() => fit.exponentialSmoothing(single.value, [1e39], 0, 1), 'out-of-range', 'state');
  assert.deepEqual([...single.value, ...single.velocity], [0, 0]);
  const spinning = { value: [0, 0, 0, 1], velocity: [0, 0, 1e200] };
  assertRefused(() => fit.criticalSpringDamperQuat(spinning, [0, 0, 0, 1], 1, 1), 'out-of-range', 'state');
  assert.deepEqual(spinning.value, [0, 0, 0, 1]);
  for (const make of [(x) => [x], (x) => ({ x }), (x) => Float64Array.of(x)]) {
    const state = { value: make(1), velocity: Object.freeze([2]) };
    assertRefused(() => fit.criticalSpringDamper(state, [5], 1, 1), 'invalid-value', 'velocity', 'frozen');
    assert.deepEqual(state.value, make(1));
  }
});

test('a setter may step another spring', () => {
  const other = { value: 0, velocity: 0 };
  const value = Object.defineProperty({ y: 0 }, 'x', {
    get: () => 0,
    set: () => fit.criticalSpringDamper(other, 9, 0.5, 0.5),
  });
  fit.criticalSpringDamper({ value, velocity: [0, 0] }, [1, 2], 0.5, 0.5);
  assertNear([value.y, other.value], [2 * GONE, 9 * GONE], 1e-12);
});
