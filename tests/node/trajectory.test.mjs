// Bounds, the taper and the choice of keyframes, over seeded flings and interruptions.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { sample } from '../../pkg/esm/runtime/motion/sampling.js';
import { Trajectory } from '../../pkg/esm/runtime/motion/trajectory.js';
import { solve } from '../../pkg/esm/runtime/spring/solve.js';

const between = (low, high) => fc.integer({ min: low * 1000, max: high * 1000 }).map((number) => number / 1000);
const shapes = fc.oneof(
  fc.record({ dampingRatio: between(0.1, 2) }),
  fc.record({ overshoot: between(1, 3), elasticity: between(1, 6) }),
);
const curves = fc.tuple(shapes, between(1, 6)).map(([shape, frequency]) => solve({ ...shape, frequency }).curve);
const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 400 });

const plan = (curve, from, goal, manner) => new Trajectory(curve, [from], [goal], { name: 'y', ...manner });
const at = (trajectory, time) => trajectory.at(time)[0];

test('a motion stays inside its bounds with no jump', () => {
  const starts = fc.oneof({ weight: 4, arbitrary: between(1, 399) }, { weight: 1, arbitrary: between(-100, 500) });
  const call = fc.tuple(curves, fc.oneof(between(0, 400), fc.constantFrom(0, 400)), between(0.01, 1));
  check(
    starts,
    between(-8000, 8000),
    fc.boolean(),
    fc.array(call, { minLength: 1, maxLength: 3 }),
    (value, velocity, tapers, calls) => {
      let state = { value, velocity };
      for (const [curve, goal, share] of calls) {
        const trajectory = plan(curve, state, goal, { tapers, bounds: [0, 400] });
        // On a bound and heading out, it can only stop dead.
        if (trajectory.duration === 0 || state.value % 400 === 0) return;
        const first = at(trajectory, 0);
        assert.ok(Math.abs(first.value - state.value) < 1e-9);
        assert.ok(state.velocity === 0 || Math.abs(first.velocity - state.velocity) < 1e-6);
        let [before, hasEntered] = [first, false];
        const step = trajectory.duration / 2000;
        for (let index = 1; index < 2000; index++) {
          const now = at(trajectory, step * index);
          const isInside = now.value >= 0 && now.value <= 400;
          assert.ok(isInside || !hasEntered);
          hasEntered ||= isInside;
          // A clamped value would stand still while its velocity did not, and a jump in velocity would show here.
          const slope = (at(trajectory, step * index + 1e-8).value - now.value) / 1e-8;
          assert.ok(Math.abs(slope - now.velocity) < 1e-3 * (1 + Math.abs(first.velocity)) + 0.5);
          const isTurn = before.velocity * now.velocity < 0;
          assert.ok(!isTurn || index < 20 || Math.abs(now.velocity) < 2000 * curve.omega ** 2 * step);
          before = now;
        }
        state = at(trajectory, trajectory.duration * share);
      }
    },
  );
});

test('a motion that stays inside is unchanged', () =>
  check(curves, between(-500, 500), (curve, velocity) => {
    const [free, bounded] = [undefined, [-1e4, Infinity]].map((bounds) =>
      plan(curve, { value: 0, velocity }, 100, { bounds }),
    );
    for (let frame = 0; frame < 60; frame++) assert.deepEqual(at(bounded, frame / 60), at(free, frame / 60));
  }));

test('the taper lands at rest within the tolerance', () =>
  check(curves, between(-3, 3), (curve, velocity) => {
    const [exact, tapered] = [false, true].map((tapers) => plan(curve, { value: 0, velocity }, 1, { tapers }));
    const times = Array.from({ length: 500 }, (_, step) => (exact.duration * step) / 500);
    const excursion = Math.max(...times.map((time) => Math.abs(at(exact, time).value - 1)));
    for (const time of times) assert.ok(Math.abs(at(exact, time).value - at(tapered, time).value) <= 0.002 * excursion);
    const last = at(tapered, exact.duration - 1e-9);
    assert.ok(Math.abs(last.value - 1) < 1e-9 && Math.abs(last.velocity) < 1e-5);
  }));

test('straight lines between the keyframes follow the trajectory', () =>
  check(curves, between(-4000, 4000), fc.constantFrom(undefined, [-20, 120]), (curve, velocity, bounds) => {
    const trajectory = plan(curve, { value: 0, velocity }, 100, { bounds });
    const valueAt = (time) => at(trajectory, time).value;
    const { times } = sample([{ trajectory, form: {}, elapsed: 0 }]);
    const excursion = Math.max(...times.map((time) => Math.abs(valueAt(time) - 100)));
    times.slice(1).forEach((end, index) => {
      for (let share = 1 / 16, start = times[index]; share < 1; share += 1 / 16) {
        const played = valueAt(start) + (valueAt(end) - valueAt(start)) * share;
        assert.ok(Math.abs(played - valueAt(start + (end - start) * share)) <= 0.002 * excursion, `after ${start}`);
      }
    });
  }));
