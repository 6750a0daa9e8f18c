import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { root } from '../scripts/lib/shell.mjs';

/**
 * The bytes that importing these names adds to a page: bundled, minified and gzipped, wasm included.
 * @param {string} names @param {string} from @returns {number}
 */
export function bundledSize(names, from) {
  const stdin = { contents: `export { ${names} } from '${from}';`, resolveDir: root };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false });
  return gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length;
}
