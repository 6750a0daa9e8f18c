// Compiles the wasm modules, and writes them and what Rust tells TypeScript under pkg-template/generated.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packWasm } from './pack-wasm.mjs';
import { LINKER_FLAG } from './prune-wasm.mjs';
import { fingerprint, root, run, say } from './shell.mjs';
import { shrink } from './shrink-wasm.mjs';
import { WASM_BUILDERS } from './toolchain.mjs';
import { translate } from './translate-wasm.mjs';

/**
 * Rust's level of optimisation, the largest function that Binaryen inlines, and the bytes of stack.
 *
 * At z the encoders take twice as long. Inlining saves bytes in a small module, but in a large one it costs some after
 * gzip. The data lies above the stack, so a small stack shortens every address. The deep one is ample for values nested
 * 32 deep, and the build checks that the shallow one holds a frame of every function at once.
 * @typedef {{ level: string, inlines: number, stack: number }} Profile
 */
const [SHALLOW, DEEP] = [5120, 262_144];
const [SMALL, QUICK, LARGE] = [
  { level: 's', inlines: 10_000, stack: SHALLOW },
  { level: 's', inlines: 40, stack: DEEP },
  { level: 'z', inlines: 40, stack: DEEP },
];
/** The modules that ship to pages. */
export const MODULES = {
  easing: SMALL,
  steppers: SMALL,
  curves: QUICK,
  fit: QUICK,
  keyframes: LARGE,
  motion: SMALL,
  values: LARGE,
};
export const generated = join(root, 'pkg-template', 'generated');

export async function buildWasm() {
  rmSync(generated, { recursive: true, force: true });
  mkdirSync(generated, { recursive: true });
  await buildTools();
  /** The first module, which most pages have. @type {Uint8Array | undefined} */
  let sample;
  for (const [name, profile] of Object.entries(MODULES)) {
    const folder = compile(name, [name], profile);
    const wasm = shrunk(folder, profile);
    sample ??= wasm;
    const script = cached(folder, 'translated.js', () => Buffer.from(translate(wasm, folder)));
    write(`${name}-wasm.ts`, `export const packed: string = ${JSON.stringify(packWasm(wasm, sample))};\n`);
    write(`${name}-js.ts`, `// @ts-nocheck\nexport function instantiate(imports: object): object {\n${script}\n}\n`);
    copyFileSync(join(folder, 'springfit.d.ts'), join(generated, `${name}-exports.d.ts`));
  }
  // The file for springfit/slim has everything.
  write('springfit.wasm', shrunk(compile('whole', Object.keys(MODULES), QUICK), QUICK));
}

/** @param {string} folder @param {Profile} profile @returns {Uint8Array} */
function shrunk(folder, { inlines, stack }) {
  return cached(folder, 'small.wasm', () => shrink(readFileSync(join(folder, 'springfit_bg.wasm')), inlines, stack));
}

/** @param {string} name @param {string | Uint8Array} content */
function write(name, content) {
  writeFileSync(join(generated, name), content);
}

/** @param {string} name @param {string[]} modules @param {Profile} profile @returns {string} The folder of the result. */
function compile(name, modules, { level, stack }) {
  say(`compiling the ${name} module`);
  const folder = join(root, 'target', `wasm-${name}`);
  const env = {
    ...process.env,
    CARGO_PROFILE_RELEASE_OPT_LEVEL: level,
    RUSTFLAGS: `-Clink-arg=-zstack-size=${stack} -Clink-arg=${LINKER_FLAG}`,
  };
  const options = ['--target', 'web', '--mode', 'no-install', '--no-pack', '--no-opt', '--out-dir', folder];
  const features = modules.map((module) => `wasm-${module}`).join();
  run('wasm-pack', ['--quiet', 'build', ...options, '--', '--features', features], { env });
  return folder;
}

/**
 * Most changes to the Rust leave most modules as they were, and Binaryen takes seconds for each.
 * @param {string} folder @param {string} name @param {() => Uint8Array} make @returns {Uint8Array}
 */
function cached(folder, name, make) {
  const [file, stamp] = [join(folder, name), join(folder, `${name}.stamp`)];
  const print = createHash('sha256')
    .update(readFileSync(join(folder, 'springfit_bg.wasm')))
    .update(fingerprint(WASM_BUILDERS))
    .update(process.env.SPRINGFIT_WASM_NAMES ?? '')
    .digest('hex');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== print) {
    writeFileSync(file, make());
    writeFileSync(stamp, print);
  }
  return readFileSync(file);
}

/** The tools module keeps wasm-bindgen's own glue. Running it gives the names and numbers that both sides share. */
async function buildTools() {
  const folder = compile('tools', ['tools'], QUICK);
  const wasm = readFileSync(join(folder, 'springfit_bg.wasm'));
  write('tools-wasm.ts', `export const packed: string = ${JSON.stringify(packWasm(wasm))};\n`);
  copyFileSync(join(folder, 'springfit.js'), join(generated, 'tools-glue.js'));
  copyFileSync(join(folder, 'springfit.d.ts'), join(generated, 'tools-glue.d.ts'));

  const tools = await import(pathToFileURL(join(generated, 'tools-glue.js')).href);
  tools.initSync({ module: wasm });
  write('vocabulary.json', JSON.stringify(tools.vocabulary()));
  const { presets, steppers, ...rest } = tools.vocabulary();
  const constant = (/** @type {string} */ name, /** @type {unknown} */ value) =>
    `export const ${name.replace(/(?<=.)[A-Z]/g, '_$&').toUpperCase()} = ${JSON.stringify(value)} as const;\n`;
  const lines = [
    `/** The names of the presets. */\nexport const presets = /* @__PURE__ */ Object.freeze(${JSON.stringify(presets)} as const);\n`,
    ...Object.entries(rest).map(([name, value]) => constant(name, value)),
    ...steppers.map((/** @type {{ name: string }} */ { name, ...signature }) => constant(name, signature)),
  ];
  write('vocabulary.ts', lines.join(''));
}
