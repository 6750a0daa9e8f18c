// What needs WebAssembly itself: its loading, its memory and its traps. And all the rest again, without it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import binaryen from 'binaryen';
import * as springfit from 'springfit';
import * as translated from 'springfit/js';
import * as slim from 'springfit/slim';
import { assertRefused } from '../support/assert.mjs';
import { watchWasmMemory } from '../support/memory.mjs';

const wasmBytes = watchWasmMemory();
const { springCss, springEasing } = springfit;
const pop = { overshoot: 1.5, elasticity: 2 };
const { NODE_TEST_CONTEXT, ...env } = process.env;
const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8', env });

test('springfit/slim has the whole API once it is given the wasm', async () => {
  assert.deepEqual(Object.keys(slim).sort(), [...Object.keys(springfit), 'init', 'initSync'].sort());
  assertRefused(() => slim.springEasing(), 'not-initialized', '', 'init');
  assertRefused(() => slim.initSync(new Uint8Array(8)), 'invalid-value', 'wasm');
  const older = binaryen.parseText('(module (func (export "move_value")))').emitBinary();
  assertRefused(() => slim.initSync(older), 'invalid-value', 'wasm', 'another version');
  await assert.rejects(slim.init(), { code: 'invalid-value' });
  await slim.init(readFileSync(new URL(import.meta.resolve('springfit/springfit.wasm'))));
  assert.equal(slim.springCss('pop', pop), springCss('pop', pop));
});

test('there is one kind of SpringError, however the package is loaded', () => {
  const required = createRequire(import.meta.url)('springfit');
  assert.equal(slim.SpringError, springfit.SpringError);
  assert.throws(() => required.springEasing('nope'), springfit.SpringError);
  assert.throws(() => springEasing('nope'), required.SpringError);
  assert.ok(!(new Error('other') instanceof springfit.SpringError));
});

test('the wasm memory stays flat over a million steps', () => {
  const state = { value: 0, velocity: 0 };
  springfit.springDamper(state, 1, 2, 0.1, 0.001);
  const before = wasmBytes();
  for (let step = 0; step < 1e6; step++) springfit.springDamper(state, step % 7, 2, 0.1, 0.001);
  assert.equal(wasmBytes(), before);
});

test('a trap does not spoil the next call', () => {
  const script = `import { springEasing } from 'springfit';
    const { Instance } = WebAssembly;
    let isBroken = true;
    // A count of options that is too high makes the module take a key that does not exist.
    WebAssembly.Instance = function (module, { host }) {
      return new Instance(module, { host: { ...host, next: () => (isBroken ? [1, 0, 1, 1, 99][calls++ % 5] : host.next()) } });
    };
    let [calls, traps] = [0, 0];
    // Each trap leaks some of the module's stack, which 5,000 would use up.
    for (let round = 0; round < 5000; round++) {
      try { springEasing(); } catch (error) { traps += error instanceof WebAssembly.RuntimeError; }
      if (round % 500 === 0) gc();
    }
    isBroken = false;
    console.log(traps, String(springEasing()));`;
  assert.equal(node('--expose-gc', '--input-type=module', '-e', script).trim(), `5000 ${springEasing()}`);
});

test('the message names springfit/js only when WebAssembly is blocked', () => {
  const message = (setUp) =>
    node(
      '--input-type=module',
      '-e',
      `import { springEasing } from 'springfit'; ${setUp};
      try { console.log(springEasing().duration) } catch (error) { console.log(error.code, error.message) }`,
    );
  assert.match(message('delete globalThis.WebAssembly'), /^wasm-unavailable .*springfit\/js/);
  assert.match(message('WebAssembly.Module = function () { throw new EvalError("policy") }'), /springfit\/js.*policy/);
  const other = message(
    'WebAssembly.Instance = function (_, imports) { if (imports) throw new RangeError("out of memory") }',
  );
  assert.ok(/^wasm-unavailable .*out of memory/.test(other) && !/springfit\/js|Policy/.test(other), other);
  assert.equal(
    message('delete globalThis.TextDecoder; delete globalThis.TextEncoder').trim(),
    `${springEasing().duration}`,
  );
});

test('text of any length and script crosses alike with and without TextDecoder', () => {
  const script = (setUp) => `import { springEasing, springKeyframes } from 'springfit'; ${setUp};
    const name = '--\\ufeffé😀';
    console.log(JSON.stringify(springKeyframes({ [name]: 'var(--' + '😀'.repeat(5000) + ')' }, { [name]: 1 })));
    try { springEasing({ '\\ufeff\\ud800': 1 }) } catch (error) { console.log(escape(error.option)) }`;
  const [given, lacking] = ['', 'delete globalThis.TextDecoder'].map((setUp) =>
    node('--input-type=module', '-e', script(setUp)),
  );
  assert.ok(
    given.includes(`é😀":"var(--${'😀'.repeat(5000)})"`) && given.endsWith('%uFEFF%uFFFD\n'),
    given.slice(-200),
  );
  assert.equal(lacking, given);
});

test('springfit/js has the same API, and passes the same tests with no WebAssembly', () => {
  assert.deepEqual(Object.keys(translated), Object.keys(springfit));
  const files = ['curves', 'easing', 'errors', 'keyframes', 'released', 'runtime', 'runtime-options', 'steppers'];
  const withoutWasm = ['--conditions=edge-light', '--import=data:text/javascript,delete globalThis.WebAssembly'];
  for (const file of files)
    assert.match(
      node(...withoutWasm, '--test-reporter=tap', `tests/node/${file}.test.mjs`),
      /^# pass [1-9].*\n# fail 0$/m,
    );
});
