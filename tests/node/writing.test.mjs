// How the command writes a file.
import assert from 'node:assert/strict';
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { command } from '../support/command.mjs';
import { emptyProject } from '../support/install.mjs';

const NAMES = '{ "springs": { "press": "nudge" } }';

function project() {
  const { folder, write } = emptyProject();
  write('a.json', NAMES);
  const at = (name) => join(folder, name);
  return { write, at, run: (line) => command(line, { cwd: folder }), read: (name) => readFileSync(at(name), 'utf8') };
}

test('no command overwrites the file that it reads, under any of its names', () => {
  const { at, run, read } = project();
  symlinkSync('a.json', at('soft.json'));
  linkSync(at('a.json'), at('hard.json'));
  for (const line of ['tokens', 'press']) {
    for (const out of ['a.json', './soft.json', 'hard.json']) {
      const { status, stderr } = run(`${line} --config a.json --out ${out}`);
      assert.deepEqual([status, read(out)], [2, NAMES]);
      assert.match(stderr, /would replace a\.json/);
    }
  }
});

test('a link is written through, though nothing is there yet, and a mode is kept', () => {
  const { at, run, read } = project();
  symlinkSync('made/real.css', at('link.css'));
  assert.equal(run('tokens --config a.json --out link.css').status, 0);
  chmodSync(at('made/real.css'), 0o640);
  assert.equal(run('tokens --config a.json --out link.css --prefix ds').status, 0);
  assert.ok(lstatSync(at('link.css')).isSymbolicLink());
  assert.match(read('made/real.css'), /--ds-press-easing/);
  assert.deepEqual([statSync(at('link.css')).mode & 0o777, readdirSync(at('made'))], [0o640, ['real.css']]);
});

test('a read-only file stays as it is, and nothing says that it was written', () => {
  const { at, run, read, write } = project();
  write('a.css', 'a { --menu: 1s ease }');
  chmodSync(at('a.json'), 0o444);
  const { status, stderr } = run('import a.css --write --config a.json');
  assert.deepEqual([status, read('a.json')], [1, NAMES]);
  assert.match(stderr, /Could not write a\.json: it is read-only/);
  assert.doesNotMatch(stderr, /Added/);
});
