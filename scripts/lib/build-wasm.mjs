// Compiles the two wasm modules, and writes them and their glue as TypeScript under pkg-template/generated.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packWasm } from './pack-wasm.mjs';
import { root, run, say } from './shell.mjs';
import { shrink, withoutHashes } from './shrink-wasm.mjs';

/** Level z makes the full module 9% smaller. The small one keeps level s, at which the encoder is twice as fast. */
const MODULES = { core: { feature: 'wasm', optLevel: 's' }, full: { feature: 'wasm-full', optLevel: 'z' } };
export const generated = join(root, 'pkg-template', 'generated');

export function buildWasm() {
  rmSync(generated, { recursive: true, force: true });
  mkdirSync(generated, { recursive: true });
  /** @type {string[]} */
  let exportedEarlier = [];
  for (const [name, settings] of Object.entries(MODULES)) {
    say(`compiling the ${name} wasm module`);
    const folder = join(root, 'target', `wasm-${name}`);
    compile(settings, folder);
    const { wasm, glue } = withoutHashes(
      readFileSync(join(folder, 'springfit_bg.wasm')),
      readFileSync(join(folder, 'springfit.js'), 'utf8'),
    );
    // The file for springfit/slim has every function. Inlined, the full module leaves the small one's to it.
    if (name === 'full') writeFileSync(join(generated, 'springfit.wasm'), shrink(wasm));
    const packed = JSON.stringify(packWasm(shrink(wasm, exportedEarlier)));
    exportedEarlier = exportsOf(glue);
    writeFileSync(join(generated, `${name}-wasm.ts`), `export const packed: [number[], string] = ${packed};\n`);
    copyFileSync(join(folder, 'springfit.d.ts'), join(generated, `${name}-exports.d.ts`));
    writeFileSync(join(generated, `${name}-glue.ts`), wrapGlue(name, glue));
  }
  writeFileSync(join(generated, 'presets.ts'), listPresets());
}

/** @param {{ feature: string, optLevel: string }} settings @param {string} folder */
function compile({ feature, optLevel }, folder) {
  const env = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: optLevel };
  const options = ['--target', 'web', '--mode', 'no-install', '--no-pack', '--no-opt', '--out-dir', folder];
  run('wasm-pack', ['--quiet', 'build', ...options, '--', '--features', feature], { env });
}

/** @param {string} glue @returns {string[]} */
function exportsOf(glue) {
  return glue.match(/(?<=^export (function|class) )\w+/gm) ?? [];
}

/**
 * Puts the glue in a function, so that importing it does no work and a bundler can drop it.
 * @param {string} name @param {string} glue @returns {string}
 */
function wrapGlue(name, glue) {
  const body = glue.replace(/^export (?=function|class)/gm, '').replace(/^export \{.*$/m, '');
  // Only springfit/slim loads asynchronously, and it uses the full module.
  const loaders = name === 'full' ? ['initSync', 'default: __wbg_init'] : ['initSync'];
  return `// @ts-nocheck
import * as host from '../engine/host.js';
import { SpringError } from '../error.js';
export type Glue = typeof import('./${name}-exports.js');
export function createGlue(): Glue {
${body}
const glue = { ${[...exportsOf(glue), ...loaders].join(', ')} };
return glue;
}
`;
}

/** The list must exist before any wasm is compiled, so it is copied from the Rust source. @returns {string} */
function listPresets() {
  const names = /NAMES: .+ = (\[[^\]]+\])/.exec(readFileSync(join(root, 'src', 'spec', 'preset.rs'), 'utf8'))?.[1];
  return `/** The names of the presets. */\nexport const presets = /* @__PURE__ */ Object.freeze(${names} as const);\n`;
}
