import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { interpolate, rgb } from 'culori';
import { completed, createAnimator, springCurve, target } from 'springfit';
import { Color, Euler, Mesh, Quaternion, Vector3 } from 'three';
import { assertNear, assertRefused } from '../support/assert.mjs';
import { integrate } from '../support/oracle.mjs';

const soft = { dampingRatio: 0.5, frequency: 2 };
const pop = { overshoot: 1.5, elasticity: 2 };
/** A promise's value, or 'pending'. */
const outcome = (promise) => Promise.race([promise, new Promise((resolve) => setImmediate(resolve, 'pending'))]);

test('position and velocity carry through an interruption, in two dimensions', () => {
  const { target, stop, step } = createAnimator();
  const dot = { at: { x: 0, y: 0 } };
  const firm = { dampingRatio: 1.4, frequency: 3 };
  target(dot, soft, { at: { x: 100, y: 0 } }, { velocity: { at: [0, -300] } });
  step(0.1);
  target(dot, firm, { at: [-50, 80] });
  step(0.07);
  const x = integrate(integrate([0, 0], 100, soft, 0.1), -50, firm, 0.07);
  const y = integrate(integrate([0, -300], 0, soft, 0.1), 80, firm, 0.07);
  assertNear([dot.at.x, dot.at.y], [x[0], y[0]], 1e-8);
  const { value, velocity } = stop(dot).at;
  assertNear([value.x, velocity.x, value.y, velocity.y], [...x, ...y], 1e-8);
});

test('an overshoot shape is exact from rest, keeps its velocity, and lands in the same time', async () => {
  for (const spring of [pop, { overshoot: 4 }]) {
    const { target, stop, step } = createAnimator();
    const { at, velocityAt, duration } = springCurve(spring);
    const [first, second] = [{ x: 0 }, { x: 0 }];
    for (const dot of [first, second]) target(dot, spring, { x: 100 });
    step(duration / 1e4);
    assertNear(first.x, 100 * at(0.1), 1e-9);
    const [done] = [first, second].map((dot) => target(dot, spring, { x: -40 }));
    assertNear(Object.values(stop(second).x), [100 * at(0.1), 100 * velocityAt(0.1)], 1e-9);
    step(1e-7);
    assertNear((first.x - second.x) / 1e-7, 100 * velocityAt(0.1), 0.1);
    step((duration - 1) / 1000);
    assertNear(first.x, -40, 0.02);
    assert.equal(await outcome(done), 'pending');
    step(0.001);
    assert.deepEqual([first.x, await done], [-40, true]);
  }
});

test('promises say who finished', async () => {
  const { target, stop, completed, step } = createAnimator();
  const box = { x: 0, y: 0, z: 0 };
  assert.equal(await completed(box), true);
  const [both, alone] = [target(box, soft, { x: 1, y: 1 }), target(box, soft, { z: 1 })];
  const whole = completed(box);
  step(0.1);
  const [later, repeated] = [target(box, soft, { x: 2 }), target(box, soft, { z: 1 })];
  assert.deepEqual(await Promise.all([both, alone, whole].map(outcome)), [false, 'pending', 'pending']);
  step(springCurve(soft).duration / 1000 - 0.1);
  assert.deepEqual(await Promise.all([alone, repeated, later].map(outcome)), [true, true, 'pending']);
  step(1e9);
  assert.deepEqual([await later, await whole, box], [true, true, { x: 2, y: 1, z: 1 }]);

  const stopped = [target(box, soft, { x: 5 }), completed(box)];
  stop(box);
  assert.deepEqual(
    [await Promise.all(stopped), stop(box), stop(box, 'x')],
    [[false, false], {}, { x: { value: 2, velocity: 0 } }],
  );
});

test('from, snapping and reduced motion', async () => {
  const { target, step } = createAnimator();
  const box = { x: 0, opacity: 0, color: 'red' };
  const call = () => target(box, soft, { x: 10 }, { from: { x: 5 } });
  call();
  assert.equal(box.x, 5);
  step(0.1);
  call();
  assertNear(box.x, integrate([5, 0], 10, soft, 0.1)[0], 1e-9);
  assert.deepEqual([await target(box, { frequency: Infinity }, { x: 3 }), box.x], [true, 3]);
  target(box, soft, { x: 9, opacity: 1, color: 'blue' }, { reducedMotion: true });
  assert.deepEqual(box, { x: 9, opacity: 0, color: 'red' });
});

test('every kind of value moves, in place, and ends exactly', () => {
  const { target, step } = createAnimator();
  const level = springCurve().at(200 / springCurve().duration);
  const mesh = new Mesh();
  const turn = new Quaternion().setFromEuler(new Euler(1, 2, 0));
  const model = {
    on: false,
    list: new Float64Array(2),
    fill: 'red',
    stops: [
      { time: 0, color: 'black' },
      { time: 1, color: 'white' },
    ],
    pose: { position: [0, 0, 0], rotation: [0, 0, 0, 1] },
    tint: new Color('red'),
    euler: new Euler(),
  };
  const { list, pose } = model;
  const stops = [
    { time: 0.5, color: 'white' },
    { time: 1, color: 'black' },
  ];
  target(mesh, undefined, { position: new Vector3(1, 2, 3), quaternion: turn });
  target(model, undefined, {
    on: true,
    list: [1, 2],
    fill: 'blue',
    stops,
    pose: { position: [1, 0, 0], rotation: turn.toArray().map((part) => -part) },
    tint: 'blue',
    euler: new Euler(1, 0, 0),
  });
  step(0.1);
  assert.equal(model.on, false);
  step(0.1);
  assert.equal(model.on, true);
  assertNear(
    [...mesh.position, ...list, model.stops[0].time, model.euler.x],
    [1, 2, 3, 1, 2, 0.5, 1].map((goal) => goal * level),
    1e-9,
  );
  for (const rotation of [mesh.quaternion.toArray(), pose.rotation])
    assertNear(rotation, new Quaternion().slerp(turn, level).toArray(), 1e-9);
  const { r, g, b } = rgb(interpolate(['red', 'blue'], 'oklab')(level));
  for (const color of [model.fill, model.tint.getStyle()])
    assertNear(color.match(/\d+/g).map(Number), [r * 255, g * 255, b * 255], 0.51);
  step(10);
  assert.deepEqual(
    [model.fill, model.stops, model.tint.getHex(), mesh.quaternion.toArray()],
    ['blue', stops, 0xff, turn.toArray()],
  );
  assert.ok(model.list === list && model.pose === pose);
});

test('a quaternion keeps its angular velocity when it is sent about another axis', () => {
  const { target, step } = createAnimator();
  const body = { quaternion: new Quaternion() };
  const spin = () => {
    const before = body.quaternion.clone();
    step(1e-7);
    return body.quaternion
      .clone()
      .multiply(before.invert())
      .toArray()
      .slice(0, 3)
      .map((part) => part * 2e7);
  };
  target(body, soft, { quaternion: new Quaternion().setFromEuler(new Euler(2, 0, 0)) });
  step(0.1);
  const before = spin();
  target(body, soft, { quaternion: new Quaternion().setFromEuler(new Euler(0, 2, 1)) });
  assertNear(spin(), before, 1e-3);
});

test('a bad call throws, and leaves running animations as they were', () => {
  const { target, step } = createAnimator();
  const box = { x: 0, name: 'a', list: [0, 0], at: { x: 0 }, quaternion: [0, 0, 0, 1] };
  const cycle = {};
  cycle.self = cycle;
  target(box, soft, { x: 1 });
  const cases = [
    [[soft, { x: 5, nope: 1 }], 'unknown-property', 'nope'],
    [[soft, { x: 5, at: { y: 1 } }], 'unknown-property', 'at.y'],
    [[soft, { x: '5' }], 'invalid-value', 'x'],
    [[soft, { x: 1e308 }], 'out-of-range', 'x'],
    [[soft, { x: NaN }], 'invalid-value', 'x'],
    [[soft, { x: 5, at: 1 }], 'invalid-value', 'at'],
    [[soft, { x: 5, list: [1] }], 'invalid-value', 'list'],
    [[soft, { x: 5, name: 'b' }], 'cannot-blend', 'name'],
    [[soft, { x: 5, quaternion: [0, 0, 0, 0] }], 'invalid-value', 'quaternion'],
    [[{ dampingRatio: 0 }, { x: 5 }], 'out-of-range', 'dampingRatio'],
    [[soft, { x: 5 }, { velocity: { y: 1 } }], 'unknown-property', 'y'],
    [[soft, { x: 5 }, { velocity: { x: [1, 2] } }], 'invalid-value', 'velocity'],
    [[soft, { x: 5 }, { onupdate() {} }], 'unknown-option', 'onupdate'],
  ];
  for (const [args, code, option] of cases) assertRefused(() => target(box, ...args), code, option);
  assertRefused(() => target({ rgb: new Uint8Array(1) }, soft, { rgb: [1] }), 'invalid-value', 'rgb', 'Float32Array');
  assertRefused(() => target(null, soft, {}), 'invalid-value', 'subject');
  assertRefused(() => target(Object.freeze({ x: 0 }), soft, { x: 1 }), 'invalid-value', 'x', 'frozen');
  assert.throws(() => target(cycle, soft, cycle), /32 deep/);
  assertRefused(() => step(-1), 'out-of-range', 'seconds');
  step(0.1);
  assertNear(box.x, integrate([0, 0], 1, soft, 0.1)[0], 1e-9);
});

test('callbacks and setters may throw or call back in', async (context) => {
  const report = context.mock.method(console, 'error', () => {});
  const { target, stop, step } = createAnimator();
  const fail = () => assert.fail('mine');
  const [loud, calm, chained, halted, snapping] = Array.from({ length: 5 }, () => ({ x: 0 }));
  const broken = Object.defineProperty({}, 'x', { get: () => 0, set: fail });
  const shy = Object.defineProperty({}, 'x', { get: () => 0, set: () => stop(shy) });
  const snapAgain = () =>
    snapping.x < 3 && target(snapping, { duration: 0 }, { x: snapping.x + 1 }, { onUpdate: snapAgain });
  const promises = [
    target(loud, soft, { x: 1 }, { onUpdate: fail }),
    target(broken, soft, { x: 1 }),
    target(shy, soft, { x: 1 }),
    target(chained, soft, { x: 1 }, { onUpdate: () => target(chained, soft, { x: 7 }) }),
    target(halted, soft, { x: 1 }, { onUpdate: () => stop(halted) }),
    target(calm, soft, { x: 1 }, { onUpdate: () => assertRefused(() => step(1), 'conflict', 'seconds') }),
    snapAgain(),
  ];
  step(0.1);
  step(10);
  assert.deepEqual(await Promise.all(promises), [true, false, false, false, false, true, true]);
  assert.deepEqual([loud.x, calm.x, chained.x, snapping.x], [1, 1, 7, 3]);
  assert.deepEqual(
    report.mock.calls.map((call) => call.arguments[0].message),
    ['mine', 'mine', 'mine'],
  );
});

test('the shared loop runs without a DOM', async () => {
  const box = { x: 0 };
  const seen = [];
  target(box, { duration: 100 }, { x: 1 }, { onUpdate: ({ x }) => seen.push(x) });
  assert.deepEqual([await completed(box), seen.at(-1)], [true, 1]);
});

test('the loop sleeps when idle, and a subject at rest can be collected', () => {
  const script = `import { target } from 'springfit';
    const weak = await (async (box) => (await target(box, { duration: 30 }, { x: 1 }, { onUpdate: () => box }), new WeakRef(box)))({ x: 0 });
    await new Promise((resolve) => setTimeout(resolve, 50));
    gc();
    console.log(weak.deref());`;
  // The process ends only if the loop has stopped asking for frames.
  const printed = execFileSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', script], {
    timeout: 60_000,
  });
  assert.equal(printed.toString().trim(), 'undefined');
});
