// Rust declares each export once, and TypeScript's calls are checked against that.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeCalls, writeTypes } from '../../scripts/lib/bindings.mjs';
import { root } from '../../scripts/lib/shell.mjs';
import { emptyProject } from '../support/install.mjs';

const read = (path) => readFileSync(join(root, 'pkg-template', path), 'utf8');
const declared = () => JSON.parse(read('generated/vocabulary.json')).exports;
const FIT = ['match_spring', 'nearest_to_spring', 'nearest_to_motion', 'write_properties'];

/** What the build's `tsc` says of the source, after `change` has edited Rust's declarations or written a file. */
function check(change) {
  const { folder, write } = emptyProject();
  cpSync(join(root, 'pkg-template'), folder, { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const declarations = declared();
  const named = (name) => declarations.find((each) => each.name === name);
  change(named, write);
  write('generated/fit.ts', writeCalls('fit', FIT, declarations));
  write('generated/types.ts', writeTypes(declarations));
  const tsc = join(root, 'node_modules/.bin/tsc');
  return spawnSync(tsc, ['--project', '.', '--outDir', 'out'], { cwd: folder, encoding: 'utf8' }).stdout;
}

test("the declarations are Rust's own signatures", () => {
  const source = readFileSync(join(root, 'src/wasm/fit.rs'), 'utf8');
  for (const name of FIT) {
    const written = new RegExp(`fn ${name}\\((.*)\\) ->`).exec(source)[1].match(/\w+(?=:)/g);
    const { arguments: fields } = declared().find((each) => each.name === name);
    assert.deepEqual(
      fields.map((field) => field.name),
      written,
    );
  }
  assert.equal(
    check(() => {}),
    '',
  );
});

test('an argument that only Rust has fails the build', () => {
  const said = check((named) => named('match_spring').arguments.push({ name: 'slack', layout: { kind: 'number' } }));
  assert.match(said, /api\/fit\.ts.*'slack' is missing/s);
});

test('an argument that only TypeScript has fails the build', () => {
  const edited = read('api/fit.ts').replace('matchSpring({', 'matchSpring({ slack: 1,');
  assert.match(
    check((_, write) => write('api/fit.ts', edited)),
    /api\/fit\.ts.*'slack' does not exist/,
  );
});

test('a result that loses a field, or one opaque value in the place of another, fails the build', () => {
  assert.match(
    check((named) => {
      for (const name of FIT.slice(0, 3)) named(name).result.fields.pop();
    }),
    /'exact' is missing/,
  );
  const edited = read('api/fit.ts').replace('{ spring: checkSpring(', '{ spring: solveSpring(');
  assert.match(
    check((_, write) => write('api/fit.ts', edited)),
    /'Curve' is not assignable to type 'Spring'/,
  );
});

test('an export that Rust has not declared fails the build', () =>
  assert.throws(() => writeCalls('fit', ['secret'], declared()), /exports secret/));
