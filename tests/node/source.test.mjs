// The shape of the source, and the checks that the build makes.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import binaryen from 'binaryen';
import { propertyTable } from '../../scripts/lib/property-table.mjs';
import { windowsLine } from '../../scripts/lib/shell.mjs';
import { checkStack, cutPanics } from '../../scripts/lib/shrink-wasm.mjs';
import { translate } from '../../scripts/lib/translate-wasm.mjs';
import { emptyProject } from '../support/install.mjs';

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const filesOf = (folder, ending) => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));

test('each layer of the crate uses only those that lib.rs lists above it', () => {
  const layers = [...read('src/lib.rs').matchAll(/^(?:pub )?mod (\w+);/gm)].map(([, name]) => name);
  assert.ok(layers.length >= 8);
  for (const file of filesOf('src', '.rs').filter((name) => name !== 'lib.rs')) {
    const code = read(join('src', file)).replace(/^\s*\/\/.*/gm, '');
    for (const [, used] of code.matchAll(/crate::(\w+)/g)) {
      assert.ok(layers.slice(0, layers.indexOf(/^\w+/.exec(file)[0]) + 1).includes(used), `${file} uses ${used}`);
    }
  }
});

test('the files of one folder of the crate have no cycle of imports', () => {
  const files = filesOf('src', '.rs').map((name) => join('src', name));
  const siblingsUsedBy = (file) =>
    [...read(file).matchAll(/^use super::(?:\{([^;]*)\}|(\w+))/gm)]
      .flatMap(([, list, one]) => (list ?? one).match(/\w+/g))
      .map((name) => join(dirname(file), `${name}.rs`))
      .filter((sibling) => files.includes(sibling));
  const visit = (file, path) => {
    assert.ok(!path.includes(file), [...path, file].join(' > '));
    for (const sibling of siblingsUsedBy(file)) visit(sibling, [...path, file]);
  };
  assert.ok(files.flatMap(siblingsUsedBy).length > 50);
  for (const file of files) visit(file, []);
});

const importsOf = (file) =>
  [...read(file).matchAll(/ from '(\.[^']*)\.js'/g)].map(([, path]) => join(dirname(file), path).replaceAll('\\', '/'));
const sourcesOf = (folder) => filesOf(`pkg-template/${folder}`, '.ts').map((name) => `pkg-template/${folder}/${name}`);

test('each folder of the runtime imports only from those before it', () => {
  const layers = ['spring', 'motion', 'values', 'element', 'objects', 'drag', 'flip'];
  const layerOf = (path) => layers.indexOf(/runtime\/(\w+)\//.exec(path)?.[1]);
  const files = layers.flatMap((layer) => sourcesOf(`runtime/${layer}`));
  assert.ok(files.length > 20);
  for (const file of files)
    for (const used of importsOf(file)) assert.ok(layerOf(used) <= layerOf(file), `${file} uses ${used}`);
});

test("the gestures and React reach an element's motion only through ElementMotion", () => {
  const used = ['runtime/drag', 'runtime/flip', 'react'].flatMap(sourcesOf).flatMap(importsOf);
  assert.deepEqual(
    [...new Set(used.filter((path) => path.includes('/element/')))],
    ['pkg-template/runtime/element/element-motion'],
  );
});

test('the runtime and React have no mutable module state but the shared animator and pure caches', () => {
  const state = ['runtime', 'react']
    .flatMap(sourcesOf)
    .flatMap((file) => read(file).match(/^(export )?(let .*|const \w+(: .*)? = (\/\*.*?\*\/ )?new \w+)/gm) ?? []);
  assert.deepEqual(state.map((line) => /(?:let|const) (\w+)/.exec(line)[1]).sort(), ['animator', 'framesCache']);
});

test("the table of properties is what the specs' data gives", () => {
  assert.equal(read('src/css/property_table.rs'), propertyTable(), 'Run npm run properties.');
});

test('the build fails if formatting would trap, or a panic is not what it seems', () => {
  const cut = (functions) => () => cutPanics(binaryen.parseText(`(module (func $core::fmt::write) ${functions})`));
  const panic = '(func $core::panicking::panic (call $core::fmt::write) (unreachable))';
  cut(`${panic} (func (export "a") (call $core::panicking::panic))`)();
  assert.throws(cut(`${panic} (func $inner (call $core::fmt::write)) (func (export "a") (call $inner))`), /would trap/);
  assert.throws(cut('(func $core::panicking::panic (nop))'), /it returns/);
  assert.throws(cut(''), /no panic function/);
  const unformatted = '(module (func $core::panicking::panic (unreachable)))';
  assert.throws(() => cutPanics(binaryen.parseText(unformatted)), /no formatting function/);
});

test('the build fails if a module could outgrow its stack', () => {
  const frame = (bytes) => `(func (drop (i32.sub (global.get $__stack_pointer) (i32.const ${bytes}))))`;
  const check = (functions) => () =>
    checkStack(binaryen.parseText(`(module (global $__stack_pointer i32 (i32.const 0)) ${functions})`), 4096);
  check(frame(2048) + frame(1024))();
  assert.throws(check(frame(2048) + frame(1040)), /may need 4112 bytes/);
  assert.throws(check('(func)'), /no stack frame/);
  const unsized = '(func (param i32) (drop (i32.sub (global.get $__stack_pointer) (local.get 0))))';
  assert.throws(check(frame(16) + unsized), /cannot measure/);
});

test('a translated module casts floats as the wasm does, out of range too', () => {
  const half = (shift) => `(i32.wrap_i64 (i64.shr_u (i64.trunc_sat_f64_s (local.get 0)) (i64.const ${shift})))`;
  const casts = ['(i32.trunc_sat_f64_s (local.get 0))', '(i32.trunc_sat_f64_u (local.get 0))', half(0), half(32)];
  const functions = casts.map((cast, index) => `(func (export "f${index}") (param f64) (result i32) ${cast})`);
  const wasm = binaryen
    .parseText(`(module (import "host" "next" (func $next)) (export "next" (func $next))
      (memory (export "memory") 1) (data (i32.const 8) "text") ${functions.join('')})`)
    .emitBinary();
  const { folder } = emptyProject();
  const imports = { host: { next() {} } };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), imports);
  const translated = new Function('imports', translate(wasm, folder))(imports);
  for (const size of [0, 0.5, 7.9, 2 ** 31 - 0.5, 2 ** 31, 2 ** 32 - 0.5, 2 ** 32, 1e15, 2 ** 63, 1e39, Infinity, NaN])
    for (const number of [size, -size])
      for (const name of ['f0', 'f1', 'f2', 'f3'])
        assert.equal(translated[name](number), exports[name](number), `${name}(${number})`);
});

test('a command for Windows keeps a path with a space whole', () =>
  assert.equal(
    windowsLine('C:\\Program Files\\npm.cmd', ['ci', 'C:\\My Code\\', 'a&b']),
    '"C:\\Program Files\\npm.cmd" ci "C:\\My Code\\\\" "a&b"',
  ));
