// The packed tarball in a page, by every usual route, with no configuration for the wasm.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import { springEasing } from 'springfit';
import * as vite from 'vite';
import webpack from 'webpack';
import { inEachBrowser, serve } from '../support/browser.mjs';
import { installTarball } from '../support/install.mjs';

const { folder, write } = installTarball();
const expected = springEasing({ overshoot: 1.5, elasticity: 2 }).css;
const JOB = 'String(springEasing({ overshoot: 1.5, elasticity: 2 }))';
const FILES = '/node_modules/springfit/pkg';
const page = (script) => `<!doctype html><meta charset="utf-8"><script type="module">${script}</script>`;

// It uses both wasm modules.
const main = (from, report = 'document.title =') => `import { springEasing, target } from '${from}';
  target({ x: 0 }, { duration: 20 }, { x: 1 }).then(() => { ${report}(${JOB}); });`;
write('main.mjs', main('springfit'));
write('index.html', page("import './main.mjs';"));
write('plain.html', page(main(`${FILES}/esm/index.js`)));
write(
  'slim.html',
  page(
    `import { init, springEasing } from '${FILES}/esm/slim.js'; await init('${FILES}/springfit.wasm'); document.title = ${JOB};`,
  ),
);
write('worker.mjs', main(`${FILES}/esm/index.js`, 'postMessage'));
write(
  'worker.html',
  page("new Worker('./worker.mjs', { type: 'module' }).onmessage = ({ data }) => { document.title = data; };"),
);
for (const bundler of ['esbuild', 'webpack']) write(`${bundler}.html`, page(`import './${bundler}/main.js';`));

await vite.build({ root: folder, base: './', logLevel: 'silent', build: { outDir: 'vite' } });
await esbuild.build({
  absWorkingDir: folder,
  entryPoints: ['main.mjs'],
  bundle: true,
  minify: true,
  outfile: 'esbuild/main.js',
});
const stats = await promisify(webpack)({
  mode: 'production',
  context: folder,
  entry: './main.mjs',
  performance: false,
  output: { path: join(folder, 'webpack') },
});

const site = await serve(folder);
const dev = await (
  await vite.createServer({
    root: folder,
    logLevel: 'silent',
    optimizeDeps: { entries: 'index.html' },
    server: { host: '127.0.0.1', port: 0 },
  })
).listen();
after(() => Promise.all([site.close(), dev.close()]));

test('the bundlers warn of nothing, and emit no second copy of the wasm', () => {
  assert.deepEqual([...stats.compilation.errors, ...stats.compilation.warnings], []);
  assert.deepEqual(
    ['vite/assets', 'webpack']
      .flatMap((out) => readdirSync(join(folder, out)))
      .filter((name) => name.endsWith('.wasm')),
    [],
  );
});

const ROUTES = {
  'Vite, dev': dev.resolvedUrls.local[0],
  'Vite, built': `${site.url}/vite/`,
  'webpack 5': `${site.url}/webpack.html`,
  esbuild: `${site.url}/esbuild.html`,
  'a plain script': `${site.url}/plain.html`,
  'a Web Worker': `${site.url}/worker.html`,
  'springfit/slim': `${site.url}/slim.html`,
};

inEachBrowser('the main job', (browser) => {
  for (const [route, url] of Object.entries(ROUTES)) {
    test(route, async () => {
      await browser.driver.get(url);
      assert.equal(await browser.driver.wait(() => browser.run(() => document.title), 30_000), expected);
    });
  }
});
