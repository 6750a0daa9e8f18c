// The bundler plugin changes springs, and nothing else, whatever route a file takes through its bundler.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { CssExtractRspackPlugin, rspack } from '@rspack/core';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';
import * as esbuild from 'esbuild';
import esbuildSvelte from 'esbuild-svelte';
import ExtractCss from 'mini-css-extract-plugin';
import { rollup } from 'rollup';
import { springEasing } from 'springfit';
import * as vite from 'vite';
import { VueLoaderPlugin } from 'vue-loader';
import webpack from 'webpack';
import { root } from '../../scripts/lib/shell.mjs';
import { installTarball } from '../support/install.mjs';

const { folder, write } = installTarball();
for (const name of ['vue', 'svelte'])
  symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
const ours = {};
for (const name of ['vite', 'rollup', 'webpack', 'esbuild'])
  ours[name] = (await import(pathToFileURL(join(folder, `node_modules/springfit/pkg/esm/${name}.js`)))).default;
ours.rspack = ours.webpack;
const { resolve } = createRequire(import.meta.url);

let projects = 0;
/** A folder with these files. The first is the entry. */
function project(files) {
  const name = `p${projects++}`;
  for (const [path, text] of Object.entries(files)) write(join(name, path), text);
  return { at: join(folder, name), entry: join(folder, name, Object.keys(files)[0]) };
}

/** Each takes our plugin, or `undefined`, and gives what was emitted and what was said. An error rejects. */
const BUNDLERS = {
  async esbuild({ at, entry }, plugin, { plugins = [], ...options } = {}) {
    const { warnings } = await esbuild.build({
      absWorkingDir: at,
      entryPoints: [entry],
      bundle: true,
      outdir: 'out',
      logLevel: 'silent',
      plugins: [plugin, ...plugins].filter(Boolean),
      ...options,
    });
    return warnings.map(({ text }) => text);
  },
  async webpack({ at, entry }, plugin, { plugins = [], ...options } = {}, bundler = webpack) {
    const config = { mode: 'production', context: at, entry, output: { path: join(at, 'out') }, performance: false };
    const compiler = bundler({ ...config, plugins: [plugin, ...plugins], ...options });
    const { compilation } = await promisify(compiler.run).call(compiler);
    const [errors, warnings] = [compilation.errors, compilation.warnings].map((all) =>
      all.map(({ message }) => message),
    );
    await promisify(compiler.close).call(compiler);
    if (errors.length > 0) throw new Error(errors[0]);
    return warnings;
  },
  rspack: (made, plugin, options) => BUNDLERS.webpack(made, plugin, options, rspack),
  async vite({ at, entry }, plugin, { plugins = [], sourcemap } = {}) {
    const said = [];
    const rolldownOptions = {
      input: entry,
      onwarn: ({ message }) => said.push(message),
      checks: { pluginTimings: false },
    };
    const build = { outDir: 'out', sourcemap, rolldownOptions };
    await vite.build({ root: at, configFile: false, logLevel: 'silent', build, plugins: [...plugins, plugin] });
    return said;
  },
  async rollup({ at, entry }, plugin, { plugins = [], sourcemap } = {}) {
    const said = [];
    const bundle = await rollup({
      input: entry,
      plugins: [plugin, ...plugins],
      onwarn: ({ message }) => said.push(message),
    });
    await bundle.write({ dir: join(at, 'out'), sourcemap });
    return said;
  },
};

async function build(bundler, files, options = {}, settings = { strict: true }) {
  const made = files.at ? files : project(files);
  const out = join(made.at, 'out');
  rmSync(out, { recursive: true, force: true });
  const said = await BUNDLERS[bundler](made, settings ? ours[bundler](settings) : undefined, options);
  const emitted = readdirSync(out, { recursive: true })
    .filter((name) => name.includes('.'))
    .map((name) => [name, readFileSync(join(out, name), 'utf8')]);
  const text = (ending) => emitted.flatMap(([name, code]) => (name.endsWith(ending) ? code : [])).join('\n');
  return { said: said.join('\n'), emitted, css: text('.css'), js: text('.js'), all: text('') };
}

const bounce = springEasing({ bounce: 0.3 });
const RULE = 'a { transition: top spring(bounce .3) }';
const IMPORT = "import { springEasing } from 'springfit';";
const CALL = 'springEasing({ bounce: 0.3 })';
const RAW = /[: ]spring\(/;

function assertComputed(text) {
  assert.match(text, new RegExp(`(${bounce.duration}ms|\\.${bounce.duration}s) linear\\(`));
  assert.doesNotMatch(text, RAW);
}
function assertFolded(code) {
  assert.ok(code.includes(bounce.easing));
  assert.ok(!code.includes('WebAssembly'));
}

const cssLoader = (options) => ({ loader: resolve('css-loader'), options });
const webpackCss = (first = ExtractCss.loader, plugins = [], Extract = ExtractCss) => ({
  plugins: [new Extract(), ...plugins],
  module: {
    rules: [
      { test: /\.vue$/, loader: resolve('vue-loader') },
      { test: /\.css$/, use: [first, cssLoader({ modules: { auto: true } })] },
      { test: /\.scss$/, use: [first, cssLoader(), resolve('sass-loader')] },
    ],
  },
});

const rspackCss = (first = CssExtractRspackPlugin.loader, plugins = []) =>
  webpackCss(first, plugins, CssExtractRspackPlugin);

test("esbuild keeps the user's loaders, and writes clean CSS", async () => {
  const files = {
    'main.js': `${IMPORT} import names from './a.module.css'; console.log(names.card, <p>{${CALL}.css}</p>);`,
    'a.module.css': RULE.replace('a', '.card'),
  };
  for (const sourcemap of [false, true]) {
    const { css, js } = await build('esbuild', files, { loader: { '.js': 'jsx' }, sourcemap });
    assertComputed(css);
    assertFolded(js);
    assert.match(js, /card: "a_card"/);
    assert.equal(css.match(/sourceMappingURL/g)?.length, sourcemap ? 1 : undefined);
  }
  const asText = { 'main.js': "import text from './a.css'; console.log(text);", 'a.css': RULE };
  const { css, js } = await build('esbuild', asText, { loader: { '.css': 'text' }, sourcemap: true });
  assertComputed(js);
  assert.deepEqual([css, js.match(/sourceMappingURL/g).length], ['', 1]);
});

test('webpack and Rspack compute what @import and composes reach', async () => {
  const files = {
    'main.js': "import './a.css'; import { card } from './b.module.css'; console.log(card);",
    'a.css': '@import "./inner.css";',
    'inner.css': RULE,
    'b.module.css': '.card { composes: base from "./base.module.css" }',
    'base.module.css': RULE.replace('a', '.base').replace('top', 'left'),
  };
  for (const [bundler, options] of [
    ['webpack', webpackCss()],
    ['webpack', webpackCss(resolve('style-loader'))],
    ['rspack', rspackCss()],
    ['rspack', rspackCss(resolve('style-loader'))],
    ['rspack', { optimization: { minimize: false }, module: { rules: [{ test: /\.css$/, type: 'css/auto' }] } }],
  ]) {
    const { all, said } = await build(bundler, files, options);
    assertComputed(all);
    assert.deepEqual([all.match(/s linear\(/g).length, said], [2, '']);
  }
});

test("webpack's cache on the disk sees a configuration that is made later", async () => {
  const made = project({ 'main.js': "import './a.css';", 'a.css': 'a { transition: top spring(pop) }' });
  const cached = () => ({ ...webpackCss(), cache: { type: 'filesystem', cacheDirectory: join(made.at, 'cache') } });
  assert.ok((await build('webpack', made, cached())).css.includes(`${springEasing('pop')}`));
  write(join(made.at.slice(folder.length), 'springfit.config.json'), '{ "springs": { "pop": { "bounce": 0.3 } } }');
  assertComputed((await build('webpack', made, cached())).css);
});

const MOUNT = {
  vue: "import App from './App.vue'; console.log(App);",
  svelte: "import App from './App.svelte'; console.log(App);",
};
const STYLES = '@keyframes bounce { to { top: 0 } } a { animation: bounce spring(bounce .3) }';
const vueApp = {
  'main.js': MOUNT.vue,
  'App.vue': `<script setup>${IMPORT} const spring = { bounce: 0.3 }; const pop = springEasing(spring);</script>
    <template><a>{{ pop.css }}</a></template><style scoped>${STYLES}</style>`,
};
const svelteApp = (start = '') => ({
  'main.js': MOUNT.svelte,
  'App.svelte': `${start}<script>${IMPORT}</script><a href="/">{${CALL}.css}</a><style>${STYLES}</style>`,
});
const withSvelte = (options) => ({ plugins: [svelte({ configFile: false, ...options })] });

test('Vue: a scoped style is computed before its names are, and strict passes in development too', async () => {
  for (const [bundler, options] of [
    ['vite', { plugins: [vue()] }],
    ['webpack', webpackCss(undefined, [new VueLoaderPlugin()])],
    ['rspack', rspackCss(undefined, [new VueLoaderPlugin()])],
    ['webpack', { ...webpackCss(undefined, [new VueLoaderPlugin()]), mode: 'development', devtool: false }],
  ]) {
    const { css, js } = await build(bundler, vueApp, options);
    assertComputed(css);
    assert.match(css, /animation:[^;}]*bounce-\w+/);
    if (!options.mode) assertFolded(js);
  }
});

test('Svelte: a style is computed, emitted or injected, in Vite and in esbuild', async () => {
  const element = '<svelte:options customElement="a-b" />';
  for (const [start, compilerOptions] of [
    ['', {}],
    ['', { css: 'injected' }],
    [element, { customElement: true }],
  ]) {
    for (const [bundler, options] of [
      ['vite', withSvelte({ compilerOptions, emitCss: !compilerOptions.css })],
      ['esbuild', { plugins: [esbuildSvelte({ compilerOptions })], minify: true }],
    ]) {
      const { all, js } = await build(bundler, svelteApp(start), options);
      assertComputed(all.match(/animation:[^;}]*/)[0]);
      assertFolded(js);
    }
  }
});

test('with strict, a call is folded or the build fails, wherever it is', async () => {
  const inSvelte = (script) => [
    { 'main.js': MOUNT.svelte, 'App.svelte': `<script>${IMPORT} ${script}</script>{pop}` },
    withSvelte(),
  ];
  const inWorker = (call) => [
    {
      'main.js': "new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });",
      'worker.js': `${IMPORT} postMessage(${call}.css);`,
    },
  ];
  for (const args of [inSvelte(`export let pop = ${CALL};`), inSvelte(`$: pop = ${CALL};`), inWorker(CALL)]) {
    const result = await build('vite', ...args).catch((error) => assert.match(error.message, /strict/));
    if (result) assertFolded(result.js);
  }
  assertFolded((await build('vite', ...inWorker(CALL))).js);
  for (const args of [
    inSvelte('export let bounce; $: pop = springEasing({ bounce });'),
    inWorker('springEasing(self.name)'),
  ])
    await assert.rejects(build('vite', ...args), /strict/);
});

/** Rollup finds no package by itself. */
const findsUs = {
  plugins: [
    { resolveId: (id) => (id === 'springfit' ? join(folder, 'node_modules/springfit/pkg/esm/index.js') : null) },
  ],
};

for (const bundler of Object.keys(BUNDLERS)) {
  const options = bundler === 'rollup' ? findsUs : {};

  test(`${bundler}: strict looks at the output, and exempts the runtime and the steppers`, async () => {
    const through = (names, use) => ({
      'main.js': `import { ${names} } from './again.js'; console.log(${use});`,
      'again.js': `export { ${names} } from 'springfit';`,
    });
    await assert.rejects(build(bundler, through('springEasing', CALL), options), /WebAssembly for springEasing/);
    const exempt = 'target, springDamper, springCurve';
    assert.match((await build(bundler, through(exempt, exempt), options)).js, /WebAssembly/);
  });

  test(`${bundler}: a project without a spring comes out byte for byte`, async () => {
    const hasStyles = bundler !== 'rollup';
    const made = project({
      'main.js': `${hasStyles ? "import './a.css'; import * as names from './b.module.css';" : 'const names = 1;'}
        ${{ vite: MOUNT.vue, webpack: MOUNT.vue, esbuild: MOUNT.svelte, rollup: '', rspack: '' }[bundler]}
        import('./lazy.js').then(({ spring }) => console.log(spring('spring(pop)'), names));`,
      'lazy.js': '\uFEFF// Not springfit.\r\nexport const spring = (text) => text;\r\n',
      'a.css': '@import "./inner.css";\r\n/* spring(pop) */ a::after { content: "spring(pop)"; COLOR : red;; }',
      'inner.css': '@keyframes spring { to { top: 0 } } a { animation: spring 1s }',
      'b.module.css': '.card { top: 0 }',
      'App.vue':
        '<script setup>const a = 1;</script><template><a>{{ a }}</a></template><style scoped>a { top: 0 }</style>',
      'App.svelte': '<p>x</p><style>p { top: 0 }</style>',
    });
    const optionsOf = {
      vite: () => ({ sourcemap: true, plugins: [vue()] }),
      rollup: () => ({ sourcemap: true }),
      rspack: () => ({ ...rspackCss(), devtool: 'source-map' }),
      esbuild: () => ({ sourcemap: true, plugins: [esbuildSvelte()] }),
      // A map's default names hold a number that vue-loader raises in each build.
      webpack: () =>
        webpackCss(undefined, [
          new VueLoaderPlugin(),
          new webpack.SourceMapDevToolPlugin({
            filename: '[file].map',
            fallbackModuleFilenameTemplate: '[resource-path]?again',
          }),
        ]),
    }[bundler];
    const without = await build(bundler, made, optionsOf(), null);
    assert.ok(without.emitted.length >= 4);
    const { emitted, said } = await build(bundler, made, optionsOf());
    assert.deepEqual([emitted, said], [without.emitted, without.said]);
  });
}

test('a spring() that gets past the plugin is named, with what to add', async () => {
  const sass = { 'main.js': "import './a.scss';", 'a.scss': RULE };
  const emits = {
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'a.css', source: RULE });
    },
  };
  const loads = {
    name: 'other',
    setup: (other) => other.onLoad({ filter: /\.css$/ }, () => ({ contents: RULE, loader: 'css' })),
  };
  for (const [bundler, files, options, expected] of [
    ['webpack', sass, () => webpackCss(), /main\.css:\d+:3: spring\(bounce 0?\.3\).*springfit\/postcss/],
    ['webpack', sass, () => webpackCss(resolve('style-loader')), /a\.scss: .*springfit\/postcss/],
    ['rspack', sass, () => rspackCss(), /main\.css:\d+:\d+: spring\(bounce 0?\.3\).*springfit\/postcss/],
    ['rspack', sass, () => rspackCss(resolve('style-loader')), /a\.scss: .*springfit\/postcss/],
    ['rollup', { 'main.js': 'f();' }, () => ({ plugins: [emits] }), /a\.css:1:5: .*springfit\/postcss/],
    ['vite', { 'main.js': 'f();' }, () => ({ plugins: [emits] }), /a\.css:1:5: .*springfit\/postcss/],
  ]) {
    assert.match((await build(bundler, files, options(), {})).said, expected);
    await assert.rejects(build(bundler, files, options()), expected);
  }
  const said = await BUNDLERS.esbuild(project({ 'a.css': '' }), loads, { plugins: [ours.esbuild()] });
  assert.match(said.join(), /a\.css:\d+:\d+: .*List springfit before/);
});

test('new and old syntax is read', async () => {
  for (const code of [
    'const mark = (value) => value; export @mark class A {}',
    "import data from './a.json' assert { type: 'json' }; console.log(data);",
    "import defer * as later from 'later'; console.log(later);",
  ]) {
    const files = { 'main.js': `${IMPORT} ${code} console.log(${CALL}.css);`, 'a.json': '1' };
    assertFolded((await build('esbuild', files, { format: 'esm', external: ['later'] })).js);
  }
});

test('a call that names a preset which the configuration hides gets a warning', async () => {
  const files = { 'main.js': `${IMPORT}\nconsole.log(springEasing('bouncy').css, springEasing('pop').css);` };
  const { said } = await build('esbuild', files, {}, { springs: { bouncy: 'nudge' } });
  assert.match(said, /^.*main\.js:2:13: springEasing gets the preset "bouncy".*springfit tokens.*$/);
});

test('so does a gesture, a hook or a value', async () => {
  const calls = ["flip('li', 'pop', f)", "drag(a, 'pop', {})", "springValue(0, 'pop')"];
  const hooks = [
    "useTarget('pop', {})",
    "useFlip('pop')",
    "useDrag('pop', {})",
    "useShared('a', 'pop')",
    "useSpring(1, 'pop')",
  ];
  const namesOf = (list) => list.map((call) => call.split('(')[0]);
  const code = `import { ${namesOf(calls)} } from 'springfit/mini'; import { ${namesOf(hooks)} } from 'springfit/react';`;
  const files = { 'main.js': code + [...calls, ...hooks].join(';') };
  const { said } = await build('esbuild', files, { external: ['react'] }, { springs: { pop: 'nudge' } });
  assert.deepEqual(said.match(/\w+(?= gets the preset)/g), namesOf([...calls, ...hooks]));
});
