// Under any schedule of retargets, a bounded goal gives a bounded motion, which settles when the goal stops.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  createAnimator,
  criticalSpringDamper,
  criticalSpringDamperAngle,
  criticalSpringDamperQuat,
  exponentialSmoothing,
  exponentialSmoothingAngle,
  exponentialSmoothingQuat,
  presets,
  SpringError,
  springCharacterUpdate,
  springCurve,
  springDamper,
  springEasing,
  velocitySpringCharacterUpdate,
  velocitySpringDamper,
} from 'springfit';
import { assertNear } from '../support/assert.mjs';

const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((step) => min + ((max - min) * step) / 1000);
const powers = (min, max) => between(Math.log(min), Math.log(max)).map(Math.exp);
const either = (options) => fc.oneof(...Object.entries(options).map(([name, value]) => fc.record({ [name]: value })));
const joined = (...parts) => fc.tuple(...parts).map((each) => Object.assign({}, ...each));

const speed = either({ frequency: powers(0.05, 200), duration: powers(20, 20_000), peakTime: powers(20, 5000) });
const launch = fc.oneof(
  fc.constant({}),
  either({ relativeVelocity: between(-30, 30) }),
  either({ relativeVelocity: between(-2000, 2000) }),
);
const shapes = joined(
  fc.record({ overshoot: fc.oneof(between(1, 2.2), powers(1, 100)), elasticity: powers(1, 30) }),
  speed,
);
const constants = fc.oneof(
  joined(either({ dampingRatio: powers(0.01, 100), bounce: between(-0.95, 0.98) }), speed),
  fc.record({ stiffness: powers(1, 1e5), damping: powers(0.5, 1000), mass: powers(0.1, 10) }),
  fc.record({ preset: fc.constantFrom(...presets) }),
);

function solved(spring) {
  try {
    return springEasing(spring);
  } catch (error) {
    if (!(error instanceof SpringError)) throw error;
  }
}

test('the spring of the report follows a moving goal', () => {
  const [{ target, step }, model] = [createAnimator(), { x: 0 }];
  for (let frame = 1; frame <= 180; frame++) {
    const x = 60 * Math.sin(frame / 25);
    target(model, { overshoot: 1.5, elasticity: 2, relativeVelocity: -20 }, { x });
    step(1 / 60);
    assert.ok(Math.abs(model.x - x) < 30, `${model.x} at ${frame}`);
  }
});

test('no spring runs away, however its goal is moved', () => {
  const radians = fc.array(fc.oneof(between(0.02, 4), between(2.8, 3.5), between(0.02, 12)), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(joined(fc.oneof(shapes, shapes, constants), launch), radians, (spring, schedule) => {
    const easing = solved(spring);
    fc.pre(easing?.duration > 0);
    const { at } = springCurve(spring);
    const fromRest = Math.max(...Array.from({ length: 200 }, (_, step) => Math.abs(at(step / 200) - 1)));
    // Pushing a constant spring in time with its swings gains up to about 1 / ζ.
    const limit = (4 * fromRest + 20) * ('overshoot' in spring ? 3 : Math.max(1, 0.2 / easing.dampingRatio));
    const [{ target, step }, model] = [createAnimator(), { x: 0 }];
    let x = 1;
    for (let round = 0; round < 150; round++) {
      // The worst goal is the one that is farthest away.
      x = (model.x > 0 ? -1 : 1) * (1 - round / 1e4);
      target(model, spring, { x });
      step(schedule[round % schedule.length] / (2 * Math.PI * easing.frequency));
      assert.ok(Math.abs(model.x) < limit, `${model.x} in round ${round}`);
    }
    step(3600);
    assert.equal(model.x, x);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

const steps = fc.array(powers(1e-4, 10), { minLength: 1, maxLength: 3 });

test('nor does springDamper', () => {
  const property = fc.property(powers(0.01, 1000), powers(0.02, 100), steps, (frequency, ratio, schedule) => {
    let state = { value: 0, velocity: 0 };
    for (let round = 0; round < 150; round++) {
      state = springDamper(state, state.value > 0 ? -1 : 1, frequency, ratio, schedule[round % schedule.length]);
      assert.ok(Math.abs(state.value) < 3 + 2 / ratio, `${state.value}`);
    }
    assert.ok(Math.abs(springDamper(state, 1, frequency, ratio, 1e5).value - 1) < 1e-6);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

/** A stepper, a state at rest, the field that follows the goal, and the arguments before dt. A limit is a speed or an acceleration. */
const CRITICAL = [
  [criticalSpringDamper, { value: 0, velocity: 0 }, 'value', ({ time }) => [time]],
  [criticalSpringDamperAngle, { value: 0, velocity: 0 }, 'value', ({ time }) => [time]],
  [velocitySpringDamper, { value: 0, velocity: 0, intermediate: 0 }, 'value', ({ time, limit }) => [limit, time]],
  [springCharacterUpdate, { position: 0, velocity: 0, acceleration: 0 }, 'velocity', ({ time }) => [time]],
  [
    velocitySpringCharacterUpdate,
    { position: 0, velocity: 0, acceleration: 0, intermediate: 0 },
    'velocity',
    ({ time, limit }) => [time, limit],
  ],
];
const settings = fc.record({
  time: fc.oneof(fc.constant(0), powers(1e-4, 100), powers(0.01, 2)),
  limit: powers(1e-2, 1e4),
});

for (const [stepper, atRest, field, argumentsOf] of CRITICAL) {
  test(`nor does ${stepper.name}`, () => {
    const property = fc.property(settings, steps, (given, schedule) => {
      const state = { ...atRest };
      for (let round = 0; round < 150; round++) {
        stepper(state, state[field] > 0 ? -1 : 1, ...argumentsOf(given), schedule[round % schedule.length]);
        // A critical spring only averages its goals.
        assert.ok(Math.abs(state[field]) <= 1 + 1e-9, `${state[field]}`);
      }
      assertNear(stepper(state, 1, ...argumentsOf(given), 1e5)[field], 1, 1e-6);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
}

test('nor does smoothing', () => {
  const property = fc.property(
    fc.constantFrom(exponentialSmoothing, exponentialSmoothingAngle),
    settings,
    steps,
    (smooth, { time }, schedule) => {
      let value = 0;
      for (let round = 0; round < 150; round++) {
        value = smooth(value, value > 0 ? -1 : 1, time, schedule[round % schedule.length]);
        assert.ok(Math.abs(value) <= 1 + 1e-9, `${value}`);
      }
      assertNear(smooth(value, 1, time, 1e5), 1, 1e-6);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a quaternion stays a rotation, turns at a bounded rate, and lands', () => {
  const rotation = fc
    .array(between(-1, 1), { minLength: 4, maxLength: 4 })
    .filter((parts) => Math.hypot(...parts) > 0.1)
    .map((parts) => parts.map((part) => part / Math.hypot(...parts)));
  const property = fc.property(
    powers(1e-4, 100),
    steps,
    fc.array(rotation, { minLength: 2, maxLength: 5 }),
    (time, schedule, goals) => {
      const state = { value: [0, 0, 0, 1], velocity: [0, 0, 0] };
      let smoothed = [0, 0, 0, 1];
      const step = (goal, dt) => {
        criticalSpringDamperQuat(state, goal, time, dt);
        smoothed = exponentialSmoothingQuat(smoothed, goal, time, dt);
      };
      for (let round = 0; round < 150; round++) {
        step(goals[round % goals.length], schedule[round % schedule.length]);
        assertNear([Math.hypot(...state.value), Math.hypot(...smoothed)], [1, 1], 1e-9);
        // No goal is over half a turn away, and the damping matches that pull at ωπ / 2.
        assert.ok(Math.hypot(...state.velocity) <= (1.01 * Math.PI) / time, `${state.velocity}`);
      }
      step(goals[0], 1e5);
      for (const value of [state.value, smoothed])
        assertNear(Math.abs(value.reduce((sum, part, index) => sum + part * goals[0][index], 0)), 1, 1e-9);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a value that has come inside its bounds never leaves them, by even a rounding error', () => {
  const springs = fc.constantFrom('bouncy', 'jelly', 'wobbly', { overshoot: 1.9, elasticity: 5 });
  const given = [springs, between(-1, 2), between(-40, 40), fc.constantFrom(0.11, 0.3, 0.77)];
  const property = fc.property(...given, (spring, start, velocity, x) => {
    const [{ target, step }, model] = [createAnimator(), { x: start }];
    target(model, spring, { x }, { velocity: { x: velocity }, bounds: { x: [0.11, 0.77] } });
    for (let [frame, hasEntered] = [0, false]; frame < 400; frame++) {
      const isInside = model.x >= 0.11 && model.x <= 0.77;
      assert.ok(isInside || !hasEntered, `${model.x}`);
      hasEntered ||= isInside;
      step(1 / 200);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
