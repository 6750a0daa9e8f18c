// Bundles pkg-template into pkg, once as ES modules and once as CommonJS, each with its declarations.
import { chmodSync, copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { generated, MODULES } from './build-wasm.mjs';
import { configSchema } from './schema.mjs';
import { root, run, say } from './shell.mjs';

const source = join(root, 'pkg-template');
const pkg = join(root, 'pkg');

/** Files that several entry points import rather than copy: the one error class, the bundler plugin, and each module in both its forms. */
const SHARED = [
  'error',
  'plugins/bundler',
  'generated/tools-wasm',
  ...Object.keys(MODULES).flatMap((name) => [`generated/${name}-wasm`, `generated/${name}-js`]),
];
/** Their tools `require` the plugin itself, not an object with a `default`. */
const PLUGINS = ['postcss', 'tailwind', 'vite', 'rollup', 'webpack', 'esbuild'];
/** What `#engine` stands for, where it is not the inlined wasm. @type {Record<string, string>} */
const ENGINES = { slim: 'manual', js: 'translated' };

export async function buildJs() {
  say('bundling the package');
  rmSync(pkg, { recursive: true, force: true });
  mkdirSync(pkg);
  copyFileSync(join(generated, 'springfit.wasm'), join(pkg, 'springfit.wasm'));

  run('tsc', ['--project', 'pkg-template', '--outDir', join(pkg, 'esm')]);
  for (const internal of ['cli', 'input', 'plugins', 'runtime']) {
    rmSync(join(pkg, 'esm', internal), { recursive: true, force: true });
  }
  for (const internal of ['file', 'settings']) rmSync(join(pkg, 'esm', 'config', `${internal}.d.ts`));
  copyFileSync(join(pkg, 'esm', 'index.d.ts'), join(pkg, 'esm', 'js.d.ts'));
  cpSync(join(pkg, 'esm'), join(pkg, 'cjs'), { recursive: true });
  writeFileSync(join(pkg, 'cjs', 'package.json'), '{ "type": "commonjs", "sideEffects": false }\n');

  for (const format of /** @type {const} */ (['esm', 'cjs'])) {
    for (const entry of ['index', 'slim', 'mini', ...SHARED, ...PLUGINS]) await bundle(entry, basename(entry), format);
    await bundle('index', 'js', format);
  }
  for (const plugin of PLUGINS) {
    const types = join(pkg, 'cjs', `${plugin}.d.ts`);
    writeFileSync(types, readFileSync(types, 'utf8').replace('export default ', 'export = '));
  }
  await bundle('cli/main', 'cli', 'esm');
  chmodSync(join(pkg, 'esm', 'cli.js'), 0o755);

  const { options, springOptionCount, presets } = JSON.parse(readFileSync(join(generated, 'vocabulary.json'), 'utf8'));
  const schema = configSchema(options.slice(0, springOptionCount), presets);
  writeFileSync(join(pkg, 'schema.json'), `${JSON.stringify(schema, null, 2)}\n`);
}

/** @param {string} entry @param {string} name @param {'esm' | 'cjs'} format */
async function bundle(entry, name, format) {
  const shared = SHARED.map((path) => basename(path));
  await build({
    entryPoints: [join(source, `${entry}.ts`)],
    outfile: join(pkg, format, `${name}.js`),
    absWorkingDir: root,
    bundle: true,
    format,
    platform: 'node',
    target: 'es2020',
    packages: 'external',
    inject: [...PLUGINS, 'bundler', 'cli'].includes(name) ? [join(source, 'engine', 'text-codecs.ts')] : [],
    footer: { js: format === 'cjs' && PLUGINS.includes(entry) ? 'module.exports = module.exports.default;' : '' },
    plugins: [
      {
        name: 'springfit',
        setup({ onResolve }) {
          onResolve({ filter: /^#engine$/ }, () => ({
            path: join(source, 'engine', `${ENGINES[name] ?? 'inline'}.ts`),
          }));
          onResolve({ filter: /^\..*\.js$/ }, ({ path }) =>
            shared.includes(basename(path, '.js')) ? { path: `./${basename(path)}`, external: true } : undefined,
          );
        },
      },
    ],
  });
}
