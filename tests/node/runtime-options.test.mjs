// Delays, bounds, velocities and landings, on plain objects. Bounds have property tests in src/motion/tests.rs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { createAnimator, presets, springCurve, target } from 'springfit';
import { assertNear, assertRefused } from '../support/assert.mjs';
import { integrate } from '../support/oracle.mjs';

const soft = { dampingRatio: 0.5, frequency: 2 };
const outcome = (promise) => Promise.race([promise, new Promise((resolve) => setImmediate(resolve, 'pending'))]);

test('a call that gives a velocity is never a repeat', () => {
  const { target, stop, step } = createAnimator();
  const dot = { x: 0 };
  target(dot, 'bouncy', { x: 0 }, { velocity: { x: 500 } });
  step(0.3);
  target(dot, 'bouncy', { x: 0 }, { velocity: { x: 500 } });
  assert.equal(stop(dot).x.velocity, 500);
});

test('a value lands with a last step no larger than the one before, within the tolerance', () => {
  for (const preset of presets) {
    const { target, step } = createAnimator();
    const { at, duration } = springCurve(preset);
    const [counter, seen] = [{ n: 0 }, []];
    target(counter, preset, { n: 1e6 }, { onUpdate: ({ n }) => seen.push(n) });
    for (let frame = 0; frame < 400; frame++) step(1 / 60);
    const [first, second, last] = seen.slice(-3);
    assert.ok(last === 1e6 && Math.abs(last - second) <= Math.abs(second - first), `${preset}: ${seen.slice(-3)}`);
    assertNear(
      seen,
      seen.map((_, frame) => 1e6 * at(((frame + 1) * 1000) / 60 / duration)),
      2000,
      preset,
    );
  }
});

test('the earlier motion goes on until a delay ends', async () => {
  const { target, step } = createAnimator();
  const dot = { x: 0, y: 7 };
  const first = target(dot, soft, { x: 100 });
  target(dot, soft, { x: -50, y: 0 }, { delay: '0.15s' });
  step(0.1);
  assertNear([dot.x, dot.y], [integrate([0, 0], 100, soft, 0.1)[0], 7], 1e-8);
  assert.equal(await outcome(first), 'pending');
  step(0.1);
  const handed = integrate([0, 0], 100, soft, 0.15);
  assertNear([dot.x, dot.y], [integrate(handed, -50, soft, 0.05)[0], integrate([7, 0], 0, soft, 0.05)[0]], 1e-8);
  assert.equal(await outcome(first), false);
});

test('stop and a later call cancel a delay, and an earlier motion may finish during one', async () => {
  const { target, stop, step } = createAnimator();
  const [stopped, overruled, resumed, patient] = Array.from({ length: 4 }, () => ({ x: 0 }));
  const earlier = [resumed, patient].map((dot) => target(dot, soft, { x: 5 }));
  const delayed = [stopped, overruled, resumed, patient].map((dot) => target(dot, soft, { x: 1 }, { delay: 3000 }));
  stop(stopped);
  target(overruled, soft, { x: 2 });
  target(resumed, soft, { x: 5 });
  step(2);
  assert.deepEqual(
    [patient.x, ...(await Promise.all([...earlier, ...delayed].map(outcome)))],
    [5, true, true, false, false, false, 'pending'],
  );
  step(9);
  assert.deepEqual([stopped.x, overruled.x, resumed.x, patient.x, await delayed[3]], [0, 2, 5, 1, true]);
});

test('a fling turns at its bound', () => {
  for (const spring of ['bouncy', { overshoot: 1.1 }]) {
    const { target, step } = createAnimator();
    const [sheet, seen] = [{ at: { y: 300 } }, []];
    const options = {
      velocity: { at: { y: -6000 } },
      bounds: { at: { y: [0, Infinity] } },
      onUpdate: ({ at }) => seen.push(at.y),
    };
    target(sheet, spring, { at: { y: 20 } }, options);
    for (let frame = 0; frame < 2000; frame++) step(0.001);
    assert.ok(Math.min(...seen) >= 0 && Math.min(...seen) < 0.05 && sheet.at.y === 20, `${Math.min(...seen)}`);
    assertNear(seen[0], 294, 0.1);
  }
});

test('bad delays and bounds are errors', () => {
  const box = { x: 0, color: 'red', list: [0] };
  const cases = [
    [{ x: 500 }, { bounds: { x: [0, 400] } }, 'out-of-range', 'x', 'inside its bounds'],
    [{ x: 1 }, { bounds: { x: [400, 0] } }, 'invalid-value', 'bounds', '[0, 400]'],
    [{ x: 1 }, { bounds: { y: [0, 400] } }, 'unknown-property', 'y'],
    [{ color: 'blue' }, { bounds: { color: [0, 1] } }, 'invalid-value', 'bounds', 'single number'],
    [{ x: 1 }, { delay: -1 }, 'out-of-range', 'delay'],
    [{ x: 1 }, { delay: 0.5 }, 'invalid-value', 'delay', '"0.5s"'],
    [{ x: 1 }, { delay: () => {} }, 'invalid-value', 'delay', 'undefined'],
    [{ x: 1 }, { commit: false }, 'conflict', 'commit'],
  ];
  for (const [goals, options, ...expected] of cases)
    assertRefused(() => target(box, soft, goals, options), ...expected);
});

test('every kind of opacity fades under reduced motion', () => {
  const { target } = createAnimator();
  const shape = { fillOpacity: 0, x: 0 };
  target(shape, soft, { fillOpacity: 1, x: 1 }, { reducedMotion: true });
  assert.deepEqual(shape, { fillOpacity: 0, x: 1 });
});

test('all that one task starts moves as one', async () => {
  const dots = [{ x: 0 }, { x: 0 }];
  const gaps = [];
  target(dots[0], { duration: 400 }, { x: 1 });
  for (const start = performance.now(); performance.now() - start < 30; );
  await Promise.resolve();
  await target(dots[1], { duration: 400 }, { x: 1 }, { onUpdate: () => gaps.push(dots[0].x - dots[1].x) });
  assert.deepEqual([...new Set(gaps)], [0]);
  assert.equal(await target([], soft, { x: 1 }), true);
});

test('an animator that is dropped in mid-flight is collected, and its promise says nothing', () => {
  const script = `import { createAnimator } from 'springfit';
    const weak = ((animator, box) => {
      animator.target(box, 'slow', { x: 1 }, { onUpdate: () => animator }).then(console.log);
      return new WeakRef(box);
    })(createAnimator(), { x: 0 });
    for (let round = 0; round < 3; round++) await new Promise((resolve) => setTimeout(resolve, 20)).then(gc);
    console.log(weak.deref());`;
  assert.equal(
    execFileSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', script]).toString().trim(),
    'undefined',
  );
});
