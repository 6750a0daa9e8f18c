// Under any schedule of retargets, a bounded goal gives a bounded motion, which settles when the goal stops.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createAnimator, presets, SpringError, springCurve, springDamper, springEasing } from 'springfit';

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

test('nor does a stepper', () => {
  const steps = fc.array(powers(1e-4, 10), { minLength: 1, maxLength: 3 });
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
