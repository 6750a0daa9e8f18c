// `clamp`, wherever a spring is taken. tests/rust/clamp.rs holds the curve itself against numerical integration.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import postcss from 'postcss';
import * as api from 'springfit';
import plugin from 'springfit/postcss';
import { assertNear, assertRefused } from '../support/assert.mjs';
import { command } from '../support/command.mjs';
import { seededRandom } from '../support/grammar.mjs';
import { emptyProject } from '../support/install.mjs';
import { integrate } from '../support/oracle.mjs';

const POP = { preset: 'pop', clamp: true };
const pop = api.springEasing(POP);

test('the result ends on arrival, and is its own spring', () => {
  assertNear(pop.duration, 104, 0.5);
  assert.equal(pop.overshoot, 1);
  assert.equal(api.springEasing(pop).css, pop.css);
  assert.equal(api.springEasing({ preset: 'pop', clamp: false }).css, api.springEasing('pop').css);
  assert.equal(Math.max(...api.springStops(POP).map(({ value }) => value)), 1);
  assert.deepEqual(api.springCurve(POP).turningPoints, []);
  assert.match(api.springCss('fade', POP), new RegExp(`--fade-duration: ${pop.duration}ms`));
});

test('keyframes and SMIL stay between their ends', () => {
  const { keyframes, options } = api.springKeyframes({ width: 0 }, { width: 100 }, POP);
  assert.equal(options.duration, pop.duration);
  assert.equal(Math.max(...keyframes.map(({ width }) => parseFloat(width))), 100);
  assert.equal(Math.max(...api.springSmil({ r: 0 }, { r: 100 }, POP).values.split(';')), 100);
});

test('a fit says how far a constant spring is from it', () => {
  const [whole, fit, nearest] = [api.fitSpring('bouncy'), api.fitSpring, api.nearestSpring].map((each) =>
    typeof each === 'function' ? each({ preset: 'bouncy', clamp: true }) : each,
  );
  assert.deepEqual([fit.stiffness, fit.damping, fit.exact], [whole.stiffness, whole.damping, false]);
  assertNear(fit.deviation, whole.overshoot - 1, 0.001);
  assert.ok(nearest.deviation > 0.002 && nearest.deviation < fit.deviation && !nearest.exact);
});

test('only a boolean will do, and a ball or a curve says why it takes none', () => {
  const runtime = (spring) => api.createAnimator().target({ x: 0 }, spring, { x: 1 });
  for (const call of [api.springEasing, runtime])
    for (const clamp of ['true', 1, 0, null])
      assertRefused(() => call({ preset: 'pop', clamp }), 'invalid-value', 'clamp', 'true or false');
  const ball = { rebound: 0.3, clamp: true };
  for (const call of [api.bounceEasing, (each) => api.springKeyframes({ top: 0 }, { top: 1 }, each)])
    assertRefused(() => call(ball), 'unknown-option', 'clamp', 'never passes its target');
  assertRefused(() => api.linearEasing('easeOutBack', { clamp: true }), 'unknown-option', 'clamp', 'Only a spring');
  assert.match(command('--rebound 0.3 --clamp').stderr, /never passes its target/);
  assert.match(command('pop --clamp=no').stderr, /takes no value/);
});

test('a stylesheet takes it beside a preset or a name, and in either half', () => {
  const springs = { press: 'pop', fade: POP, clamp: 'pop' };
  const compute = (value) => postcss([plugin({ springs })]).process(`a{--a:${value}}`, { from: undefined }).css;
  for (const written of ['pop, clamp', 'press, clamp', 'fade', 'clamp, clamp'])
    assert.equal(compute(`spring(${written})`), `a{--a:${pop.css}}`);
  assert.equal(compute('spring-duration(press, clamp) spring-easing(fade)'), `a{--a:${pop.css}}`);
  assert.equal(compute('spring(fade, clamp false)'), compute('spring(clamp)'));
  assert.throws(() => compute('spring(rebound 0.3, clamp)'), /never passes its target/);
});

test('each token format has it, or says that it cannot', () => {
  const project = emptyProject();
  project.write('springfit.config.json', JSON.stringify({ springs: { fade: POP } }));
  const run = (line) => command(line, { cwd: project.folder });
  assert.equal(run('pop --clamp').stdout, `${pop.css}\n`);
  assert.equal(run('fade').stdout, `${pop.css}\n`);
  for (const format of ['css', 'scss', 'tailwind', 'js', 'ts', 'dtcg', 'dtcg-legacy'])
    assert.ok(run(`tokens --format ${format}`).stdout.includes(pop.easing), format);
  for (const format of ['swift', 'compose']) {
    const { stdout } = run(`tokens --format ${format}`);
    assert.match(stdout, /cannot be clamped, so this is a curve\. At most 0\.\d% of the travel/);
    assert.match(stdout, /timingCurve\(.*duration: 0\.10[34]|durationMillis = 104/);
  }
  run('tokens --format dtcg --out tokens.json');
  project.write('springfit.config.json', '{}');
  assert.equal(run('import tokens.json --write').status, 0);
  assert.equal(run('fade').stdout, `${pop.css}\n`);
  project.write('springfit.config.json', JSON.stringify({ springs: { fade: { preset: 'pop', clamp: 'yes' } } }));
  assert.match(run('fade').stderr, /springs\.fade: clamp must be true or false, but got "yes"/);
});

test('in the runtime each number stops when it first reaches its goal, also after an interruption', () => {
  const random = seededRandom(42);
  const STEP = 0.002;
  for (let round = 0; round < 20; round++) {
    const spring = { dampingRatio: 0.1 + 0.7 * random(), frequency: 2 + 3 * random() };
    const [{ target, step }, object] = [api.createAnimator(), { list: [0, 0] }];
    let states = [0, 0].map(() => [0, 0]);
    for (const steps of [1 + Math.floor(60 * random()), 400]) {
      const goals = states.map(() => Math.round(200 * random()) + 0.5);
      target(object, { ...spring, clamp: true }, { list: goals });
      for (let count = 0; count < steps; count++) {
        step(STEP);
        states = states.map((state, index) => {
          const next = integrate(state, goals[index], spring, STEP);
          return (next[0] - goals[index]) * (state[0] - goals[index]) > 0 ? next : [goals[index], 0];
        });
        assertNear(
          object.list,
          states.map(([value]) => value),
          1e-6,
          JSON.stringify(spring),
        );
      }
    }
  }
});

test('an opacity whose goal is 0 or 1 stays there, and any other swings', () => {
  const rangeOf = (name, goal) => {
    const [{ target, step }, object] = [api.createAnimator(), { [name]: 0.5 }];
    target(object, 'jelly', { [name]: goal });
    const values = Array.from({ length: 200 }, () => step(0.006) ?? object[name]);
    return [Math.min(...values), Math.max(...values)];
  };
  assert.equal(rangeOf('opacity', 0)[0], 0);
  assert.equal(rangeOf('opacity', 1)[1], 1);
  assert.ok(rangeOf('opacity', 0.8)[1] > 0.9 && rangeOf('width', 1)[1] > 1.1);
});
