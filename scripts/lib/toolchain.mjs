// Installs what the build needs. Programs go into a cache folder of the user's, which needs no special rights.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { addToPath, attempt, fail, fingerprint, isFresh, output, root, run, say, which } from './shell.mjs';

const cache = process.env.SPRINGFIT_TOOLS ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'springfit');

export function ensurePackages() {
  addToPath(join(root, 'node_modules', '.bin'));
  const stamp = join(root, 'node_modules', '.springfit-lock');
  const print = fingerprint(['package-lock.json']);
  if (isFresh(stamp, print)) return;
  // npm runs `prepare` right after an install of its own, which must not be started again from inside.
  const justInstalled = process.env.npm_lifecycle_event === 'prepare' && existsSync(join(root, 'node_modules/esbuild'));
  if (!justInstalled) {
    say('installing npm packages');
    run('npm', [
      'ci',
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--no-dry-run',
      '--loglevel=error',
    ]);
  }
  writeFileSync(stamp, print);
}

export function ensureWasmTools() {
  if (!which('cargo')) fail('building needs Rust. Install it from https://rustup.rs and run this again.');
  const target = 'wasm32-unknown-unknown';
  if (!existsSync(output('rustc', ['--print', 'target-libdir', '--target', target]))) {
    say(`installing Rust's ${target} target`);
    if (!attempt('rustup', ['target', 'add', target])) fail(`could not install it. Run: rustup target add ${target}`);
  }
  ensureProgram('wasm-pack');

  // The command and the crate must be the same version.
  const version = /name = "wasm-bindgen"\r?\nversion = "(.+)"/.exec(
    readFileSync(join(root, 'Cargo.lock'), 'utf8'),
  )?.[1];
  const folder = join(cache, `wasm-bindgen-${version}`);
  addToPath(join(folder, 'bin'));
  if (output('wasm-bindgen', ['--version']).split(' ')[1] !== version) {
    cargoInstall(folder, ['wasm-bindgen-cli', '--version', `${version}`, '--bin', 'wasm-bindgen']);
  }
}

/** @param {string[]} components */
export function ensureRustComponents(components) {
  for (const component of components) {
    if (output('cargo', [component.replace('rustfmt', 'fmt'), '--version'])) continue;
    say(`installing ${component}`);
    run('rustup', ['component', 'add', component]);
  }
}

/** Puts a program from the cache on the PATH, if it is there. @param {string} name @returns {string | undefined} */
export function findProgram(name) {
  if (!which(name)) addToPath(join(cache, name, 'bin'));
  return which(name);
}

/** Installs a program that both conda-forge (in seconds) and crates.io (in minutes) have. @param {string} name */
export function ensureProgram(name) {
  if (findProgram(name)) return;
  const folder = join(cache, name);
  if (which('micromamba')) {
    say(`installing ${name} from conda-forge into ${folder}`);
    attempt('micromamba', ['create', '--quiet', '--yes', '--prefix', folder, '--channel', 'conda-forge', name]);
  }
  if (!which(name)) cargoInstall(folder, [name]);
}

/** @param {string} folder @param {string[]} args */
function cargoInstall(folder, args) {
  say(`compiling ${args[0]} into ${folder}. This takes a few minutes, once.`);
  // These tools run for a second or two, so a quick compile matters more than a quick program.
  const env = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: '1' };
  run('cargo', ['install', '--quiet', '--force', '--root', folder, ...args], { env });
}
