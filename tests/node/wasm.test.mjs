// What needs WebAssembly itself: its loading, its memory and its traps.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import * as springfit from 'springfit';
import * as slim from 'springfit/slim';
import { assertRefused } from '../support/assert.mjs';
import { node } from '../support/command.mjs';
import { watchWasmMemory } from '../support/memory.mjs';

const wasmBytes = watchWasmMemory();
const { springCss, springEasing } = springfit;
const pop = { overshoot: 1.5, elasticity: 2 };

test('springfit/slim has the whole API once it is given the wasm', async () => {
  assert.deepEqual(Object.keys(slim).sort(), [...Object.keys(springfit), 'init', 'initSync'].sort());
  assertRefused(() => slim.springEasing(), 'not-initialized', '', 'init');
  assertRefused(() => slim.initSync(new Uint8Array(8)), 'invalid-value', 'wasm');
  const file = readFileSync(new URL(import.meta.resolve('springfit/springfit.wasm')));
  // It has every export of ours, and differs only in the mark of its build.
  const other = Buffer.from(file.toString('latin1').replace(/build [0-9a-f]{16}/, 'build 0123456789abcdef'), 'latin1');
  assertRefused(() => slim.initSync(other), 'invalid-value', 'wasm', 'another build', 'Copy the file again');
  await assert.rejects(slim.init(), { code: 'invalid-value' });
  await slim.init(file);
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
    // This makes the module take an option of a kind that does not exist.
    WebAssembly.Instance = function (module, { host } = {}) {
      if (!host) return new Instance(module);
      const take = () => (isBroken ? [1, 99][calls++ % 2] : host.take());
      return new Instance(module, { host: { ...host, take, code: (...place) => (isBroken ? -1 : host.code(...place)) } });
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
    `const { Instance } = WebAssembly;
    WebAssembly.Instance = function (module, imports) { if (imports) throw new RangeError("out of memory"); return new Instance(module) }`,
  );
  assert.ok(/^wasm-unavailable .*out of memory/.test(other) && !/springfit\/js|Policy/.test(other), other);
  assert.equal(
    message('delete globalThis.TextDecoder; delete globalThis.TextEncoder').trim(),
    `${springEasing().duration}`,
  );
});

test('text of any length and script crosses whole, with no TextDecoder or TextEncoder', () => {
  const script = `import { springEasing, springKeyframes } from 'springfit';
    delete globalThis.TextDecoder; delete globalThis.TextEncoder;
    const name = '--\\ufeffé😀';
    console.log(JSON.stringify(springKeyframes({ [name]: 'var(--' + '😀'.repeat(50_001) + ')' }, { [name]: 1 })));
    try { springEasing({ '\\ufeff\\ud800': 1 }) } catch (error) { console.log(escape(error.option)) }`;
  const printed = node('--input-type=module', '-e', script);
  assert.ok(
    printed.includes(`é😀":"var(--${'😀'.repeat(50_001)})"`) && printed.endsWith('%uFEFF%uFFFD\n'),
    printed.slice(-200),
  );
});

test('a text over the limit is refused before it is copied, wherever it is given', () => {
  const { createAnimator, linearEasing, nearestSpring, springKeyframes, springKeyframesCss, springSmil } = springfit;
  const long = 'x'.repeat(10_000_000);
  const calls = [
    ['curve', (text) => linearEasing(text)],
    ['curve', (text) => nearestSpring(text)],
    ['preset', (text) => springEasing(text)],
    ['bounce', (text) => springEasing({ bounce: text })],
    ['spring', (text) => springEasing({ [text]: 1 })],
    ['name', (text) => springCss(text)],
    ['name', (text) => springKeyframesCss(text, { top: 0 }, { top: 1 })],
    ['top', (text) => springKeyframes({ top: 0 }, { top: text })],
    ['to', (text) => springSmil(0, text)],
    ['a.b', (text) => createAnimator().target({ a: { b: '1px' } }, 'pop', { a: { b: text } })],
  ];
  const refuseAll = () => {
    for (const [option, call] of calls) assertRefused(() => call(long), 'invalid-value', option, '1 MB', 'xxx…"');
  };
  const before = wasmBytes();
  refuseAll();
  // That is room to start every module, and not for one copy of the text.
  assert.ok(wasmBytes() - before < long.length, `${wasmBytes() - before} bytes`);
});
