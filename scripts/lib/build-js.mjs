// Writes pkg-template to pkg, once as ES modules and once as CommonJS, each with its declarations.
//
// Each source file becomes one file. Some bundlers, such as Turbopack, drop an unused file but not an unused part of one.
import { chmodSync, copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { build } from 'esbuild';
import { generated } from './build-wasm.mjs';
import { configSchema } from './schema.mjs';
import { root, run, say } from './shell.mjs';
import { vendor } from './vendor.mjs';

const source = join(root, 'pkg-template');
const pkg = join(root, 'pkg');

/** Their tools `require` the plugin itself, not an object with a `default`. */
const PLUGINS = ['postcss', 'tailwind', 'vite', 'rollup', 'webpack', 'esbuild'];
const WEBPACK_LOADER = 'plugins/bundlers/webpack-loader';
const FORMATS = /** @type {const} */ (['esm', 'cjs']);
const PAGE_MODULE = /^(generated\/(?!tools)\w+)-wasm$/;

/**
 * `springfit/js` and `springfit/slim` are the same source, each in a folder of its own, with another engine in the
 * place of each wasm module.
 * @typedef {{ folder: string, swap(file: string): string }} Variant
 * @type {Record<'inline' | 'js' | 'slim', Variant>}
 */
const VARIANTS = {
  inline: { folder: '', swap: (file) => file },
  js: { folder: 'js', swap: (file) => file.replace(PAGE_MODULE, '$1-js') },
  slim: { folder: 'slim', swap: (file) => file.replace(PAGE_MODULE, 'engine/supplied') },
};

/** Each entry point's name, its source and its variant. @type {[string, string, Variant][]} */
const ENTRIES = [
  ...['index', 'mini', 'react', 'transitions', ...PLUGINS].map(
    (name) => /** @type {[string, string, Variant]} */ ([name, name, VARIANTS.inline]),
  ),
  ['js', 'index', VARIANTS.js],
  ['slim', 'slim', VARIANTS.slim],
];

/** @type {Map<string, boolean>} */
const differing = new Map();

export async function buildJs() {
  say('writing the package');
  rmSync(pkg, { recursive: true, force: true });
  mkdirSync(pkg);
  copyFileSync(join(generated, 'springfit.wasm'), join(pkg, 'springfit.wasm'));
  writeDeclarations();
  await vendor(join(pkg, 'vendor'));
  for (const format of FORMATS) {
    const written = new Set();
    for (const [name, file, variant] of ENTRIES) await emit(file, name, variant, format, written);
    // No import reaches these two.
    const [file, place] = format === 'esm' ? ['cli/main', 'cli'] : [WEBPACK_LOADER, WEBPACK_LOADER];
    await emit(file, place, VARIANTS.inline, format, written);
  }
  chmodSync(join(pkg, 'esm', 'cli.js'), 0o755);

  const { constants } = JSON.parse(readFileSync(join(generated, 'vocabulary.json'), 'utf8'));
  const schema = configSchema(constants.options, constants.presets.presets);
  writeFileSync(join(pkg, 'schema.json'), `${JSON.stringify(schema, null, 2)}\n`);
}

/** Checks the types, and keeps the declarations that the entry points reach. */
function writeDeclarations() {
  const all = join(root, 'target', 'declarations');
  rmSync(all, { recursive: true, force: true });
  run('tsc', ['--project', 'pkg-template', '--outDir', all]);
  const keep = (/** @type {string} */ file, name = file) => {
    const [from, to] = [join(all, `${file}.d.ts`), join(pkg, 'esm', `${name}.d.ts`)];
    if (existsSync(to)) return;
    cpSync(from, to);
    for (const [, path = ''] of readFileSync(from, 'utf8').matchAll(/['"](\.[^'"]*)\.js['"]/g))
      keep(posix.join(posix.dirname(file), path));
  };
  for (const [name, file] of ENTRIES) keep(file, name);
  cpSync(join(pkg, 'esm'), join(pkg, 'cjs'), { recursive: true });
  writeFileSync(join(pkg, 'cjs', 'package.json'), '{ "type": "commonjs", "sideEffects": false }\n');
  for (const plugin of PLUGINS) {
    const types = join(pkg, 'cjs', `${plugin}.d.ts`);
    writeFileSync(types, readFileSync(types, 'utf8').replace('export default ', 'export = '));
  }
}

/**
 * Whether a file has an engine of the variant's own among its imports, however deep. All others are shared, so that a page
 * has one error class and one record of what is moving, whichever entry points it uses.
 * @param {Variant} variant @param {string} file @returns {boolean}
 */
function differsIn(variant, file) {
  if (!variant.folder || file.startsWith('generated/tools')) return false;
  if (file.endsWith('-js') || file === 'engine/supplied' || variant.swap(file) !== file) return true;
  const imports = readFileSync(join(source, `${file}.ts`), 'utf8').matchAll(
    /^(?:import|export) (?!type)[^;]*? from '(\..*)\.js';/gm,
  );
  const key = posix.join(variant.folder, file);
  if (!differing.has(key))
    differing.set(
      key,
      [...imports].some(([, path = '']) => differsIn(variant, posix.join(posix.dirname(file), path))),
    );
  return Boolean(differing.get(key));
}

/**
 * Writes a source file, and all that it imports. Paths have no ending.
 * @param {string} file In pkg-template. @param {string} place In the format's folder. @param {Variant} variant
 * @param {'esm' | 'cjs'} format @param {Set<string>} written The places that have been.
 */
async function emit(file, place, variant, format, written) {
  if (written.has(place)) return;
  written.add(place);
  /** @type {[file: string, place: string][]} */
  const imported = [];
  const pathTo = (/** @type {string} */ other) => posix.relative(posix.dirname(place), other).replace(/^(?!\.)/, './');
  /** @param {import('esbuild').OnResolveArgs} args @returns {import('esbuild').OnResolveResult | undefined} */
  const resolve = ({ path, kind }) => {
    if (kind === 'entry-point' || path.endsWith('text-codecs.ts')) return undefined;
    if (!path.startsWith('.')) return { external: true };
    const other = variant.swap(posix.join(posix.dirname(file), path.replace(/\.js$/, '')));
    if (other.startsWith('vendor/')) return { path: pathTo(`../${other}.cjs`), external: true };
    const otherPlace = differsIn(variant, other) ? posix.join(variant.folder, other) : other;
    imported.push([other, otherPlace]);
    return { path: `${pathTo(otherPlace)}.js`, external: true, sideEffects: false };
  };
  const isGlue = file === 'generated/tools-glue';
  const isTranslated = file.endsWith('-js');
  await build({
    entryPoints: [join(source, `${file}.${isGlue ? 'js' : 'ts'}`)],
    outfile: join(pkg, format, `${place}.js`),
    absWorkingDir: root,
    bundle: true,
    format,
    platform: 'node',
    target: 'es2020',
    // wasm2js writes megabytes of spaces and long names. Minifying the spaces too would drop the mark of a pure call.
    minifyIdentifiers: isTranslated,
    minifySyntax: isTranslated,
    // `createRequire` takes a path as well as a URL.
    define: format === 'cjs' ? { 'import.meta.url': '__filename' } : {},
    inject: isGlue ? [join(source, 'engine', 'text-codecs.ts')] : [],
    footer: { js: format === 'cjs' && PLUGINS.includes(file) ? 'module.exports = module.exports.default;' : '' },
    plugins: [{ name: 'springfit', setup: ({ onResolve }) => onResolve({ filter: /./ }, resolve) }],
  });
  for (const [other, otherPlace] of imported) await emit(other, otherPlace, variant, format, written);
}
