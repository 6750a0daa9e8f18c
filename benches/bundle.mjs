// What a program adds to a page: bundled, minified and gzipped, wasm included.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import springfit from 'springfit/esbuild';
import { root } from '../scripts/lib/shell.mjs';

/** @param {string} program @param {import('esbuild').Plugin[]} plugins @returns {Promise<number>} */
async function sizeOf(program, plugins) {
  // Inside the checkout, where `springfit` names the package itself.
  mkdirSync(join(root, 'target'), { recursive: true });
  const folder = mkdtempSync(join(root, 'target', 'bundle-'));
  try {
    const entry = join(folder, 'main.js');
    writeFileSync(entry, program);
    const options = { entryPoints: [entry], bundle: true, minify: true, plugins, external: ['react'] };
    const { outputFiles } = await build({ ...options, format: 'esm', write: false });
    return gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {string} names @param {string} from @returns {Promise<number>} */
export function bundledSize(names, from) {
  return sizeOf(`export { ${names} } from '${from}';`, []);
}

/** What more exports add to mini's `target`. React itself is not counted. @param {string} more @returns {Promise<number>} */
export async function sizeOverMini(more) {
  const target = "export { target } from 'springfit/mini';";
  return (await sizeOf(target + more, [])) - (await sizeOf(target, []));
}

/** One constant call, with the bundler plugin. @returns {Promise<number>} */
export function foldedSize() {
  const program = `import { springEasing } from 'springfit';
    export const pop = springEasing({ overshoot: 1.5, elasticity: 2 });`;
  return sizeOf(program, [springfit({ strict: true })]);
}
