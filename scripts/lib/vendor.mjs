// Bundles the libraries of pkg-template/vendor. As dependencies they would be 8 MB in 15 packages, for everyone who
// installs springfit.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './shell.mjs';

/** Writes each bundle, and the licence of each package in them. @param {string} folder */
export async function vendor(folder) {
  const { metafile } = await build({
    entryPoints: ['pkg-template/vendor/*.ts'],
    outdir: folder,
    outExtension: { '.js': '.cjs' },
    // jsonc-parser's `main` hides its imports from a bundler.
    mainFields: ['module', 'main'],
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format: 'cjs',
    platform: 'node',
    // `debug` does without the first, and the second is a dependency.
    external: ['supports-color', 'postcss'],
    metafile: true,
  });
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const licences = [...new Set(packages)].sort().map((path) => {
    const file = readdirSync(join(root, path)).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${path} has no licence file to ship`);
    return `${path.replace(/.*node_modules\//, '')}\n\n${readFileSync(join(root, path, file), 'utf8').trim()}\n`;
  });
  writeFileSync(join(folder, 'LICENSES.txt'), licences.join('\n---\n\n'));
}
