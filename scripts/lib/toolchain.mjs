// Installs what the build needs. Programs go into a cache folder of the user's, which needs no special rights.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { addToPath, attempt, fail, fingerprint, isFresh, output, root, run, say, which } from './shell.mjs';

const cache = process.env.SPRINGFIT_TOOLS ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'springfit');

/** Later versions need a newer Rust than the crate does. */
const WASM_PACK = '0.14.0';

/** Changes with anything but the Rust source that decides a built module's bytes. @returns {string} */
export function wasmToolsPrint() {
  const steps = ['build-wasm', 'pack-wasm', 'shrink-wasm', 'translate-wasm', 'bindings'];
  const binaryen = JSON.parse(readFileSync(join(root, 'node_modules/binaryen/package.json'), 'utf8')).version;
  const scripts = fingerprint(steps.map((step) => `scripts/lib/${step}.mjs`));
  return [output('rustc', ['--version']), `binaryen ${binaryen}`, scripts, process.env.SPRINGFIT_WASM_NAMES].join();
}

export function ensurePackages() {
  addToPath(join(root, 'node_modules', '.bin'));
  const stamp = join(root, 'node_modules', '.springfit-lock');
  const print = fingerprint(['package-lock.json']);
  if (isFresh(stamp, print)) return;
  // npm runs `preprepare` right after an install of its own, which must not be started again from inside.
  const justInstalled =
    process.env.npm_lifecycle_event === 'preprepare' && existsSync(join(root, 'node_modules/esbuild'));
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
export const folderOf = (name, version) => join(cache, version ? `${name}-${version}` : name);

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
  installFromConda(name, [version ? `${name}=${version}` : name], version);
  if (!findProgram(name, version)) cargoInstall(folder, version ? [name, '--version', version] : [name]);
}

/** Does nothing without micromamba. @param {string} name @param {string[]} packages @param {string} [version] */
export function installFromConda(name, packages, version) {
  if (!which('micromamba')) return;
  const folder = folderOf(name, version);
  say(`installing ${name} from conda-forge into ${folder}`);
  attempt('micromamba', ['create', '--quiet', '--yes', '--prefix', folder, '--channel', 'conda-forge', ...packages]);
}

/** @param {string} folder @param {string[]} args */
function cargoInstall(folder, args) {
  say(`compiling ${args[0]} into ${folder}. This takes a few minutes, once.`);
  // These tools run for a few seconds, so a quick compile matters more than a quick program.
  const env = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: '0' };
  const install = ['install', '--quiet', '--force', '--root', folder, ...args];
  // The newest versions of its dependencies may need a newer Rust, but a mirror may lack the ones that it has locked.
  // That is no fault, so the first try keeps quiet. If the second fails too, it says why.
  if (!attempt('cargo', [...install, '--locked'], { env, stdio: 'ignore' })) run('cargo', install, { env });
}
