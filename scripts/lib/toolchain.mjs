// Installs what the build needs. Programs go into a cache folder of the user's, which needs no special rights.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { addToPath, attempt, fail, fingerprint, isFresh, output, root, run, say, which } from './shell.mjs';

const cache = process.env.SPRINGFIT_TOOLS ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'springfit');

/** Later versions need a newer Rust than the crate does. */
const WASM_PACK = '0.14.0';

/** The scripts whose change makes a built module stale. */
export const WASM_BUILDERS = ['build', 'pack', 'prune', 'shrink', 'translate'].map(
  (step) => `scripts/lib/${step}-wasm.mjs`,
);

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
  ensureProgram('wasm-pack', WASM_PACK);

  // The command and the crate must be the same version.
  const locked = /name = "wasm-bindgen"\r?\nversion = "(.+)"/.exec(readFileSync(join(root, 'Cargo.lock'), 'utf8'));
  const version = locked?.[1] ?? fail('Cargo.lock names no version of wasm-bindgen. Run: cargo check --all-features');
  if (!findProgram('wasm-bindgen', version)) {
    cargoInstall(folderOf('wasm-bindgen', version), [
      'wasm-bindgen-cli',
      '--version',
      version,
      '--bin',
      'wasm-bindgen',
    ]);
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

/** @param {string} name @param {string} [version] @returns {string} */
const folderOf = (name, version) => join(cache, version ? `${name}-${version}` : name);

/**
 * The program on the PATH if it is this version, or else the one in the cache, which then goes on the PATH.
 * @param {string} name @param {string} [version] @returns {string | undefined}
 */
export function findProgram(name, version) {
  const onPath = () => (!version || output(name, ['--version']).split(' ')[1] === version ? which(name) : undefined);
  if (!onPath()) addToPath(join(folderOf(name, version), 'bin'));
  return onPath();
}

/**
 * Installs a program that both conda-forge (in seconds) and crates.io (in minutes) have.
 * @param {string} name @param {string} [version]
 */
export function ensureProgram(name, version) {
  if (findProgram(name, version)) return;
  const folder = folderOf(name, version);
  if (which('micromamba')) {
    say(`installing ${name} from conda-forge into ${folder}`);
    const wanted = version ? `${name}=${version}` : name;
    attempt('micromamba', ['create', '--quiet', '--yes', '--prefix', folder, '--channel', 'conda-forge', wanted]);
  }
  if (!findProgram(name, version)) cargoInstall(folder, version ? [name, '--version', version] : [name]);
}

/** @param {string} folder @param {string[]} args */
function cargoInstall(folder, args) {
  say(`compiling ${args[0]} into ${folder}. This takes a few minutes, once.`);
  // These tools run for a second or two, so a quick compile matters more than a quick program.
  const env = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: '1' };
  const install = ['install', '--quiet', '--force', '--root', folder, ...args];
  // The newest versions of its dependencies may need a newer Rust, but a mirror may lack the ones that it has locked.
  if (attempt('cargo', [...install, '--locked'], { env })) return;
  say('trying again with the newest versions of its dependencies');
  run('cargo', install, { env });
}
