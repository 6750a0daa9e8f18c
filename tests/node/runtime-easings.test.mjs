// An easing in place of a spring, on plain objects.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bounceEasing, createAnimator, springCurve, toEase } from 'springfit';
import { assertNear } from '../support/assert.mjs';
import { integrate } from '../support/oracle.mjs';

const HILL = { easing: 'linear(0, 1.5, 1)', duration: 1000 };

test('every kind of value follows a linear(), past its goal too', () => {
  const { target, step } = createAnimator();
  const model = { x: 10, list: [0, 4], size: '0px', rotation: [0, 0, 0, 1] };
  target(model, HILL, { x: 20, list: [2, 0], size: '10px', rotation: [0, 0, Math.sin(0.2), Math.cos(0.2)] });
  step(0.5);
  assertNear([model.x, ...model.list, parseFloat(model.size), model.rotation[2]], [25, 3, -2, 15, Math.sin(0.3)], 1e-9);
  step(0.5);
  assert.deepEqual([model.x, model.size], [20, '10px']);
});

test('an easing drops the velocity, and a spring takes its velocity over', () => {
  const [{ target, step, stop }, model] = [createAnimator(), { x: 0 }];
  target(model, 'slow', { x: 5 }, { velocity: { x: -900 } });
  target(model, HILL, { x: 100 });
  step(0.25);
  const spring = { frequency: 2, dampingRatio: 0.5 };
  target(model, spring, { x: 0 });
  step(0.1);
  const { value, velocity } = stop(model).x;
  assertNear([value, velocity], integrate([75, 300], 0, spring, 0.1), 1e-3);
});

test('springs gives a property its own, and a result of ours is an easing', () => {
  const [{ target, step }, model, ball] = [createAnimator(), { a: 0, b: 0, c: 0 }, bounceEasing({ duration: 800 })];
  target(model, HILL, { a: 1, b: 1, c: 1 }, { springs: { b: 'jelly', c: ball } });
  step(0.2);
  const jelly = springCurve('jelly');
  assertNear(Object.values(model), [0.6, jelly.at(200 / jelly.duration), toEase(ball)(0.25)], 1e-9);
});

test('a boolean flips once on a spring that swings back past halfway', () => {
  const [{ target, step }, model] = [createAnimator(), { isOn: false }];
  target(model, { overshoot: 1.95, elasticity: 8 }, { isOn: true });
  const seen = Array.from({ length: 500 }, () => step(0.01) ?? +model.isOn).join('');
  assert.match(seen, /^0+1+$/);
});

test('a bad easing or option moves nothing', () => {
  const [{ target, step }, model] = [createAnimator(), { x: 0 }];
  for (const [timing, options, option] of [
    [{ easing: 'ease-out', duration: 100 }, {}, 'easing'],
    [{ easing: 5, duration: 100 }, {}, 'easing'],
    [{ easing: 'linear' }, {}, 'duration'],
    [{ ...HILL, duration: -1 }, {}, 'duration'],
    [{ ...HILL, dealy: 1 }, {}, 'dealy'],
    [HILL, { velocity: { x: 1 } }, 'velocity'],
    [HILL, { bounds: { x: [0, 1] } }, 'bounds'],
    ['pop', { springs: { y: 'pop' } }, 'y'],
  ])
    assert.throws(() => target(model, timing, { x: 1 }, options), { name: 'SpringError', option });
  step(1);
  assert.equal(model.x, 0);
});
