// Installing from source, as npm and Cargo do for a git URL.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { springEasing } from 'springfit';
import { output, root } from '../../scripts/lib/shell.mjs';
import { emptyProject } from '../support/install.mjs';

const expected = springEasing({ overshoot: 1.5, elasticity: 2 }).css;

// A repository of the working tree, so that uncommitted changes are tested too.
const repository = emptyProject();
rmSync(join(repository.folder, 'package.json'));
for (const file of output('git', ['ls-files', '--cached', '--others', '--exclude-standard']).split('\n')) {
  if (existsSync(join(root, file))) cpSync(join(root, file), join(repository.folder, file));
}
repository.run('git', 'init', '--quiet');
repository.run('git', 'add', '.');
repository.run(
  'git',
  '-c',
  'user.name=test',
  '-c',
  'user.email=test@example.com',
  '-c',
  'commit.gpgsign=false',
  'commit',
  '--quiet',
  '-m',
  'Test',
);
const url = pathToFileURL(repository.folder).href;

test('npm installs it from a git URL', () => {
  const project = emptyProject();
  project.run('npm', 'install', '--prefer-offline', '--no-audit', `git+${url}`);
  assert.equal(project.run('npx', '--no', '--', 'springfit', '--overshoot', '1.5'), expected);
});

test('a Cargo project that depends on it prints the same easing, with no wasm dependency', () => {
  const project = emptyProject();
  mkdirSync(join(project.folder, 'src'));
  project.write(
    'Cargo.toml',
    `[package]\nname = "consumer"\nedition = "2021"\n[dependencies]\nspringfit = { git = "${url}" }\n`,
  );
  project.write(
    'src/main.rs',
    `fn main() -> springfit::Result<()> {
    println!("{}", springfit::Spring::builder().overshoot(1.5).elasticity(2.0).build()?.easing()?);
    Ok(())
  }`,
  );
  assert.equal(project.run('cargo', 'run', '--quiet'), expected);
  assert.doesNotMatch(project.run('cargo', 'tree'), /wasm|js-sys|serde/);
});

test('cargo package succeeds', () => {
  repository.run('cargo', 'package', '--quiet');
  assert.match(repository.run('cargo', 'package', '--list'), /src\/lib\.rs/);
});
