// Keyframes through several goals. tests/browser/goals.test.mjs plays them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { springCurve, springKeyframes, springKeyframesCss, springSmil } from 'springfit';
import { assertNear } from '../support/assert.mjs';
import { command } from '../support/command.mjs';

const PULSE = [{ scale: 1 }, [{ scale: 1.3 }, { scale: 1 }]];

test('a list of one is that goal alone', () => {
  assert.deepEqual(springKeyframes({ top: 0 }, [{ top: 9 }], 'pop'), springKeyframes({ top: 0 }, { top: 9 }, 'pop'));
  assert.deepEqual(springSmil(1, [2], 'pop', { times: [0] }), springSmil(1, 2, 'pop'));
});

test('by default a goal is set when the step before it first covers 95%', () => {
  const { at, duration } = springCurve('pop');
  let time = 0;
  while (at(time / duration) < 0.95) time += 0.01;
  assertNear(
    springKeyframes(...PULSE, 'pop').options.duration,
    springKeyframes(...PULSE, 'pop', { times: [0, time] }).options.duration,
    1,
  );
});

test('a sequence that ends where it began ends on the same text, and a goal keeps what it leaves out', () => {
  const { keyframes } = springKeyframes({ scale: 1, color: 'red' }, [
    { scale: 2, color: 'blue' },
    { scale: 1 },
    { color: 'red' },
  ]);
  const values = ({ scale, color }) => [scale, color];
  assert.deepEqual(values(keyframes.at(-1)), values(keyframes[0]));
  assert.deepEqual([keyframes[0].offset, keyframes.at(-1).offset], [0, 1]);
});

test('the keyframes grow no faster than the goals', () => {
  const count = (length) => {
    const goals = Array.from({ length }, (_, index) => ({ top: (index * 37) % 100 }));
    return springKeyframes({ top: 50 }, goals, 'wobbly').keyframes.length;
  };
  assert.ok(count(200) <= 10 * count(20), `${count(200)} against ${count(20)}`);
});

test('what cannot be summed gets a message', () => {
  for (const [args, message] of [
    [[{ top: 0 }, [{ top: 'var(--a)' }, { top: 0 }]], /top cannot go from/],
    [[...PULSE, { rebound: 0.3 }], /ball/],
    [[...PULSE, 'pop', { times: [80, 0] }], /in order/],
    [[...PULSE, 'pop', { times: [0] }], /one time for each of the 2 goals/],
    [[...PULSE, 'pop', { times: [0, -1] }], /times/],
    [[...PULSE, 'pop', { times: 80 }], /times must be a list/],
    [[{ top: 0 }, []], /from 1 to 200 goals/],
    [[{ top: 0 }, Array(201).fill({ top: 1 })], /from 1 to 200 goals/],
    [[{ top: 0 }, [{ top: 1 }, { left: 1 }]], /left/],
  ])
    assert.throws(() => springKeyframes(...args), { name: 'SpringError', message }, `${message}`);
});

test('the command takes --to again for each goal', () => {
  const css = command(
    'pop --format keyframes --name pulse --from scale:1 --to scale:1.3 --to scale:1 --times 0,0.1s',
  ).stdout;
  assert.equal(css.trim(), springKeyframesCss('pulse', ...PULSE, 'pop', { times: [0, 100] }).trim());
  const { values } = springSmil({ r: 1 }, [{ r: 9 }, { r: 0 }], 'pop');
  assert.ok(command('pop --format smil --from r:1 --to r:9 --to r:0').stdout.includes(values));
});

test("a list inside a goal, as Motion's users write it, gets the form that works", () => {
  assert.throws(() => springKeyframes({ scale: 1 }, { scale: [1.3, 1] }), { message: /make `to` a list/ });
});
