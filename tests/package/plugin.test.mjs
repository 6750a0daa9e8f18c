// The bundler plugin in real builds, from the packed tarball.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import tailwind from '@tailwindcss/vite';
import vue from '@vitejs/plugin-vue';
import * as esbuild from 'esbuild';
import { rollup } from 'rollup';
import { springEasing } from 'springfit';
import * as vite from 'vite';
import webpack from 'webpack';
import { root } from '../../scripts/lib/shell.mjs';
import { inEachBrowser, serve } from '../support/browser.mjs';
import { installTarball } from '../support/install.mjs';

const { folder, write } = installTarball();
for (const name of ['vue', 'svelte', 'tailwindcss'])
  symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
const plugin = async (name) =>
  (await import(pathToFileURL(join(folder, `node_modules/springfit/pkg/esm/${name}.js`)))).default({ strict: true });
const read = (path) => readFileSync(join(folder, path), 'utf8');
const assets = (out, ending) =>
  readdirSync(join(folder, out, 'assets'))
    .filter((name) => name.endsWith(ending))
    .map((name) => read(`${out}/assets/${name}`))
    .join('');

const pop = springEasing({ overshoot: 1.5, elasticity: 2 });
const IMPORT = "import { springEasing } from 'springfit';";
const JOB = 'springEasing({ overshoot: 1.5, elasticity: 2 })';
const configure = (spring) => write('springfit.config.json', JSON.stringify({ springs: { press: spring } }));
configure({ overshoot: 1.5, elasticity: 2 });
write('main.mjs', `${IMPORT} document.title = ${JOB};`);
write('inner.css', 'p { transition: top spring(press) }');
write('style.css', '@import "./inner.css";');
write('index.html', '<!doctype html><script type="module" src="./main.mjs"></script>');
write('styled.html', '<!doctype html><link rel="stylesheet" href="./style.css"><p>x</p>');

async function withVite(outDir, input, config = {}, plugins = []) {
  const build = { outDir, modulePreload: false, rolldownOptions: { input: join(folder, input) } };
  await vite.build({
    root: folder,
    base: './',
    logLevel: 'silent',
    build,
    plugins: [await plugin('vite'), ...plugins],
    ...config,
  });
}
const withEsbuild = async (entry) =>
  esbuild.build({
    absWorkingDir: folder,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    outdir: 'esbuild',
    plugins: [await plugin('esbuild')],
  });
const withWebpack = async (entry, out) => {
  const plugins = [createRequire(join(folder, 'main.mjs'))('springfit/webpack')({ strict: true })];
  const { compilation } = await promisify(webpack)({
    mode: 'production',
    context: folder,
    entry,
    experiments: { css: true },
    output: { path: join(folder, out) },
    plugins,
  });
  assert.deepEqual([...compilation.errors, ...compilation.warnings], []);
};

await withVite('vite', 'index.html');
await withEsbuild('main.mjs');
await withWebpack('./main.mjs', 'webpack');
await (await rollup({ input: join(folder, 'main.mjs'), plugins: [await plugin('rollup')] })).write({
  file: join(folder, 'rollup/main.js'),
});

test('an app that only calls springEasing ships at most 600 bytes, and no WebAssembly', () => {
  for (const code of [
    assets('vite', '.js'),
    ...['esbuild', 'webpack', 'rollup'].map((out) => read(`${out}/main.js`)),
  ]) {
    assert.ok(
      code.includes(pop.easing) && !code.includes('WebAssembly') && gzipSync(code).length <= 600,
      code.slice(0, 2000),
    );
  }
});

test('spring() is computed, whichever tool handles the CSS', async () => {
  await withVite('postcss', 'styled.html');
  await withVite('lightning', 'styled.html', { css: { transformer: 'lightningcss' } });
  await withEsbuild('style.css');
  await withWebpack('./style.css', 'webpack-css');
  for (const css of [
    assets('postcss', '.css'),
    assets('lightning', '.css'),
    read('esbuild/style.css'),
    read('webpack-css/main.css'),
  ]) {
    assert.ok(/(929ms|\.929s) linear\(0,/.test(css) && !css.includes('spring('), css);
  }
});

const COMPONENTS = {
  vue: [
    vue,
    `<script setup lang="ts">${IMPORT} const spring: object = { overshoot: 1.5 }; const first = springEasing(spring);</script>
    <template><p>{{ first.css }}|{{ ${JOB}.css }}</p></template><style scoped>p { transition: top spring(press) }</style>`,
    "import { createApp } from 'vue'; createApp(App).mount('main');",
  ],
  svelte: [
    svelte,
    `<script lang="ts">${IMPORT} const spring: object = { overshoot: 1.5 }; const first = springEasing(spring);</script>
    <p>{first.css}|{${JOB}.css}</p><style>p { transition: top spring(press) }</style>`,
    "import { mount } from 'svelte'; mount(App, { target: document.querySelector('main') });",
  ],
};
for (const [name, [framework, component, mount]] of Object.entries(COMPONENTS)) {
  write(`App.${name}`, component);
  write(
    `${name}.html`,
    `<!doctype html><main></main><script type="module">import App from './App.${name}'; ${mount}</script>`,
  );
  await withVite(name, `${name}.html`, {}, [framework()]);
  test(`a ${name} component ships no WebAssembly`, () => assert.ok(!assets(name, '.js').includes('WebAssembly')));
}

write(
  'tailwind.css',
  '@import "tailwindcss" source(none); @theme { --ease-pop: spring(press) } @source inline("ease-pop");',
);
const dev = await vite.createServer({
  root: folder,
  configFile: false,
  logLevel: 'silent',
  css: { transformer: 'lightningcss' },
  optimizeDeps: { noDiscovery: true },
  plugins: [tailwind(), await plugin('vite')],
  server: { host: '127.0.0.1', port: 0 },
});
await dev.listen();
const site = await serve(folder);
after(() => Promise.all([site.close(), dev.close()]));
const headers = { 'content-security-policy': "default-src 'self'" };
for (const out of ['esbuild', 'webpack', 'rollup'])
  site.pages.set(`/${out}/index.html`, { html: '<script type="module" src="main.js"></script>', headers });
site.pages.set('/vite/index.html', { html: read('vite/index.html'), headers });

inEachBrowser('a build with the plugin', (page) => {
  const visit = async (url, look) => {
    await page.driver.get(url);
    return page.driver.wait(() => page.driver.executeScript(`return (${look})()`), 30_000);
  };

  test('runs under a strict Content-Security-Policy, and on the development server', async () => {
    for (const url of [
      ...['vite', 'esbuild', 'webpack', 'rollup'].map((out) => `${site.url}/${out}/`),
      dev.resolvedUrls.local[0],
    ]) {
      assert.equal(await visit(url, () => document.title), pop.css, url);
    }
    assert.doesNotMatch((await dev.transformRequest('/main.mjs')).code, /import/);
  });

  test('springs with Lightning CSS, Vue and Svelte', async () => {
    const look = () =>
      document.querySelector('p') && [
        getComputedStyle(document.querySelector('p')).transitionDuration,
        document.querySelector('p').textContent,
      ];
    assert.deepEqual(await visit(`${dev.resolvedUrls.local[0]}styled.html`, look), ['0.929s', 'x']);
    for (const name of Object.keys(COMPONENTS))
      assert.deepEqual(await visit(`${site.url}/${name}/${name}.html`, look), ['0.929s', `${pop}|${pop}`]);
  });
});

async function eventually(look, expected) {
  for (let tries = 0; tries < 300 && !(await look().catch(() => ''))?.includes(expected); tries++)
    await setTimeout(100);
  assert.ok((await look()).includes(expected), await look());
}

test('watch modes rebuild when the configuration changes', async (context) => {
  const served = (path) => async () => (await fetch(`${dev.resolvedUrls.local[0]}${path}?direct`)).text();
  const watcher = await esbuild.context({
    absWorkingDir: folder,
    entryPoints: ['style.css'],
    bundle: true,
    outdir: 'watched',
    plugins: [await plugin('esbuild')],
  });
  context.after(() => watcher.dispose());
  await watcher.watch();
  for (const spring of [{ overshoot: 1.5 }, { overshoot: 1.75 }]) {
    configure(spring);
    const { duration, easing } = springEasing(spring);
    await eventually(async () => read('watched/style.css'), `${duration}ms`);
    await eventually(served('style.css'), `${duration}ms`);
    await eventually(served('tailwind.css'), `--ease-pop: ${easing}`);
  }
});
