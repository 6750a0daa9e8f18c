// Compiles the wasm modules, and writes them and what Rust tells TypeScript under pkg-template/generated.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeCalls, writeConstants, writeTypes } from './bindings.mjs';
import { packWasm, unpacker } from './pack-wasm.mjs';
import { root, run, say } from './shell.mjs';
import { shrink, withMark } from './shrink-wasm.mjs';
import { wasmToolsPrint } from './toolchain.mjs';
import { translate } from './translate-wasm.mjs';

/**
 * Rust's level of optimisation, the size up to which Binaryen joins a function to its one caller, and the bytes of stack.
 *
 * At z the encoders take twice as long. Inlining saves bytes in a small module, but in a large one it costs some after
 * gzip. The data lies above the stack, so a small stack shortens every address. The deep one is ample for values nested
 * 32 deep, and the build checks that the shallow one holds a frame of every function at once.
 * @typedef {{ level: string, inlines: number, stack: number, mayLackFormatting?: boolean }} Profile
 */
const [SHALLOW, DEEP] = [6144, 262_144];
const [SMALL, FAST, LARGE] = [
  { level: 's', inlines: 10_000, stack: SHALLOW, mayLackFormatting: true },
  { level: 's', inlines: 40, stack: DEEP },
  { level: 'z', inlines: 40, stack: DEEP },
];
/** The modules that ship to pages. */
export const MODULES = {
  easing: SMALL,
  sampling: SMALL,
  steppers: SMALL,
  curves: FAST,
  fit: FAST,
  keyframes: LARGE,
  values: LARGE,
};
export const generated = join(root, 'pkg-template', 'generated');
/** What `basicHost` in pkg-template/engine/host.ts has. */
const BASIC_IMPORTS = ['take', 'slot', 'code', 'print', 'give', 'text'];
const TARGET = 'wasm32-unknown-unknown';

/**
 * @param {boolean} isDraft A draft is for testing a change. One module, barely optimised, serves as all of them, and
 *   `springfit/js` has WebAssembly too.
 */
export async function buildWasm(isDraft) {
  rmSync(generated, { recursive: true, force: true });
  mkdirSync(join(generated, 'constants'), { recursive: true });
  const declarations = await buildTools(isDraft);
  write('types.ts', writeTypes(declarations));
  write('unpacker.ts', writeConstants({ UNPACKER: unpacker() }));

  // The file for springfit/slim has everything.
  const whole = isDraft ? compile('all', FAST, true) : shrunk('all', FAST);
  const mark = `build ${createHash('sha256').update(whole).update(JSON.stringify(declarations)).digest('hex').slice(0, 16)}`;
  write('springfit.wasm', withMark(whole, mark));
  write('build-mark.ts', writeConstants({ BUILD_MARK: mark }));

  /** The first module, which most pages have, unless they have only steppers. @type {Uint8Array | undefined} */
  let sample;
  for (const [name, profile] of Object.entries(MODULES)) {
    const wasm = isDraft ? whole : shrunk(name, profile);
    sample ??= wasm;
    const module = new WebAssembly.Module(/** @type {BufferSource} */ (wasm));
    const functions = WebAssembly.Module.exports(module).flatMap((each) => (each.kind === 'function' ? each.name : []));
    write(`${name}.ts`, writeCalls(name, functions, declarations));
    const isBasic = WebAssembly.Module.imports(module).every((each) => BASIC_IMPORTS.includes(each.name));
    const host = isBasic ? 'basicHost' : 'fullHost';
    const packed = engineFile(
      'fromPacked',
      'wasm',
      host,
      JSON.stringify(packWasm(wasm, name === 'steppers' ? wasm : sample)),
    );
    write(`${name}-wasm.ts`, packed);
    write(`${name}-js.ts`, isDraft ? packed : translated(name, host, wasm));
  }
}

/**
 * @param {string} maker @param {string} file Where that is. @param {string} host @param {string} argument
 * @returns {string}
 */
function engineFile(maker, file, host, argument) {
  const imports = `import { ${host} } from '../engine/host.js';\nimport { ${maker} } from '../engine/${file}.js';\n`;
  return `${imports}export const engine = /* @__PURE__ */ ${maker}(${host}, ${argument});\n`;
}

/** @param {string} name @param {string} host @param {Uint8Array} wasm @returns {string} */
function translated(name, host, wasm) {
  const script = cached(name, 'translated.js', wasm, () => Buffer.from(translate(wasm, folderOf(name))));
  return `// @ts-nocheck\n${engineFile('createEngine', 'engine', host, `function (imports) {\n${script}\n}`)}`;
}

/** @param {string} name @param {Profile} profile @returns {Uint8Array} */
function shrunk(name, profile) {
  const wasm = compile(name, profile, false);
  return cached(name, 'small.wasm', wasm, () => shrink(wasm, profile));
}

/** @param {string} name @param {string | Uint8Array} content */
function write(name, content) {
  writeFileSync(join(generated, name), content);
}

const folderOf = (/** @type {string} */ name) => join(root, 'target', `wasm-${name}`);

/** @param {Profile} profile @param {boolean} isDraft @returns {NodeJS.ProcessEnv} */
function environment({ level, stack }, isDraft) {
  // A panic's place names a file, which must not show the builder's home folder.
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'src');
  const flags = [
    // shrink-wasm.mjs finds functions by their names.
    '-Clink-arg=--demangle',
    `-Clink-arg=-zstack-size=${isDraft ? 4 * stack : stack}`,
    `--remap-path-prefix=${sources}${sep}=`,
    // These two passes add bytes to a module, and no speed: a wasm engine does their work anyway.
    '-Cllvm-args=-disable-lsr -enable-pre=false',
  ];
  return {
    ...process.env,
    CARGO_PROFILE_RELEASE_OPT_LEVEL: level,
    CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f'),
  };
}

/** @param {string} name @param {Profile} profile @param {boolean} isDraft @returns {Uint8Array} */
function compile(name, profile, isDraft) {
  say(`compiling the ${name === 'all' ? 'whole' : name} module`);
  const mode = isDraft ? 'draft' : 'release';
  const options = ['--target', TARGET, '--profile', mode, '--features', `wasm-page,wasm-${name}`];
  // Beside the library for Rust's users, the compiler would not optimise across crates.
  run('cargo', ['rustc', '--quiet', '--lib', '--crate-type', 'cdylib', ...options], {
    env: environment(profile, isDraft),
  });
  return readFileSync(join(root, 'target', TARGET, mode, 'springfit.wasm'));
}

/**
 * Most changes to the Rust leave most modules as they were, and Binaryen takes seconds for each.
 * @param {string} module @param {string} name @param {Uint8Array} input @param {() => Uint8Array} make
 * @returns {Uint8Array}
 */
function cached(module, name, input, make) {
  const [file, stamp] = [join(folderOf(module), name), join(folderOf(module), `${name}.stamp`)];
  const print = createHash('sha256').update(input).update(wasmToolsPrint()).digest('hex');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== print) {
    mkdirSync(folderOf(module), { recursive: true });
    writeFileSync(file, make());
    writeFileSync(stamp, print);
  }
  return readFileSync(file);
}

/**
 * The tools module is made by wasm-pack, with wasm-bindgen's glue. Running it gives what both sides share.
 * @param {boolean} isDraft @returns {Promise<import('./bindings.mjs').Declaration[]>}
 */
async function buildTools(isDraft) {
  say('compiling the tools module');
  const folder = folderOf('tools');
  const options = ['--target', 'web', '--mode', 'no-install', '--no-pack', '--no-opt', '--out-dir', folder];
  const mode = isDraft ? ['--profile', 'draft'] : [];
  run('wasm-pack', ['--quiet', 'build', ...options, ...mode, '--', '--features', 'wasm-tools'], {
    env: environment(FAST, isDraft),
  });
  const wasm = readFileSync(join(folder, 'springfit_bg.wasm'));
  write('tools-wasm.ts', `export const packed: string = ${JSON.stringify(packWasm(wasm))};\n`);
  copyFileSync(join(folder, 'springfit.js'), join(generated, 'tools-glue.js'));
  copyFileSync(join(folder, 'springfit.d.ts'), join(generated, 'tools-glue.d.ts'));

  const tools = await import(pathToFileURL(join(generated, 'tools-glue.js')).href);
  tools.initSync({ module: wasm });
  const vocabulary = tools.vocabulary();
  write('vocabulary.json', JSON.stringify(vocabulary));
  for (const [group, constants] of Object.entries(vocabulary.constants))
    write(`constants/${group}.ts`, writeConstants(constants));
  return vocabulary.exports;
}
