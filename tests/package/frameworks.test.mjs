// Builds each recipe of docs/frameworks.md as it is written, and presses its button.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { springEasing } from 'springfit';
import { root } from '../../scripts/lib/shell.mjs';
import { inEachBrowser, serve } from '../support/browser.mjs';
import { command } from '../support/command.mjs';
import { emptyProject, installTarball } from '../support/install.mjs';
import { blocksOf, read, sectionsOf } from '../support/manual.mjs';
import { buildNextApp } from '../support/next.mjs';

const recipes = sectionsOf('docs/frameworks.md');
const [config] = blocksOf(read('docs/tokens.md'), 'json');
const [press, jelly] = [springEasing(JSON.parse(config).springs.press), springEasing('jelly')];
const tokens = emptyProject();
tokens.write('springfit.config.json', config);
const SHARED = {
  'springfit.config.json': config,
  'springs.js': command('tokens --format js', { cwd: tokens.folder }).stdout,
};

/** The first line of each block names its file. */
const filesOf = (name) => ({
  ...SHARED,
  ...Object.fromEntries(blocksOf(recipes.get(name), '\\w+').map((code) => [code.split(/\s/)[1], code])),
});

/** In place of a lock file. */
const AS_OF = '2026-12-20';

/** These bring hundreds of packages, and a Vite of their own, so they are not among ours. */
function buildWith(packages, files, [script, ...args], out) {
  const project = installTarball(`--before=${AS_OF}`, ...packages);
  project.run('npm', 'pkg', 'set', 'type=module');
  for (const [path, text] of Object.entries(files)) project.write(path, text);
  project.run(process.execPath, join('node_modules', script), ...args);
  return { ...project, out: join(project.folder, out) };
}

/** Each builds its site, and names the spring that its script plays. */
const SITES = {
  Next: [() => buildNextApp(filesOf('Next')), press],
  SvelteKit: [
    () =>
      buildWith(
        ['@sveltejs/kit@2', '@sveltejs/adapter-static@3', '@sveltejs/vite-plugin-svelte@6', 'svelte@5', 'vite@7'],
        {
          ...filesOf('SvelteKit'),
          'svelte.config.js':
            "import adapter from '@sveltejs/adapter-static'; export default { kit: { adapter: adapter() } };",
          'src/app.html': '<!doctype html><head>%sveltekit.head%</head><body><div>%sveltekit.body%</div></body>',
          'src/routes/+layout.js': 'export const prerender = true;',
        },
        ['vite/bin/vite.js', 'build'],
        'build',
      ),
    press,
  ],
  Astro: [() => buildWith(['astro@5'], filesOf('Astro'), ['astro/astro.js', 'build'], 'dist'), jelly],
  Nuxt: [() => buildWith(['nuxt@3'], filesOf('Nuxt'), ['nuxt/bin/nuxt.mjs', 'generate'], '.output/public'), jelly],
};

const projects = {};
/** A site is built when a test first needs it. */
const built = (name) => (projects[name] ??= SITES[name][0]());

test('every recipe is tried', () => assert.deepEqual([...recipes.keys()], [...Object.keys(SITES), 'stylelint']));

for (const name of Object.keys(SITES)) {
  test(`${name} ships no WebAssembly`, () => {
    const { out } = built(name);
    const files = readdirSync(out, { recursive: true }).filter((file) => /\.(js|html)$/.test(file));
    assert.ok(files.length > 0);
    for (const file of files) assert.ok(!readFileSync(join(out, file), 'utf8').includes('wasm-unavailable'), file);
  });
}

inEachBrowser('a framework', (page) => {
  for (const [name, [, played]] of Object.entries(SITES)) {
    test(name, async (context) => {
      const site = await serve(built(name).out);
      context.after(site.close);
      await page.driver.get(`${site.url}/`);
      // A click does nothing until the page has hydrated.
      const pressed = async () => {
        const [durations, { animate }] = [[], Element.prototype];
        Element.prototype.animate = function (keyframes, options) {
          durations.push(options.duration);
          return animate.call(this, keyframes, options);
        };
        const button = document.querySelector('button');
        const pause = () => new Promise((resolve) => setTimeout(resolve, 200));
        while (durations.length === 0) await pause(button.click());
        while (!durations.some(Boolean)) await pause();
        return [getComputedStyle(button).transitionDuration, durations.find(Boolean)];
      };
      assert.deepEqual(await page.run(pressed), [`${press.duration / 1000}s`, played.duration]);
    });
  }
});

test("with strict, an Astro script's call that is not constant fails the build", () => {
  const [astro, path] = [built('Astro'), 'src/pages/index.astro'];
  astro.write(path, filesOf('Astro')[path].replace("'jelly'", 'location.hash'));
  const { status, stdout, stderr } = astro.spawn(process.execPath, 'node_modules/astro/astro.js', 'build');
  assert.notEqual(status, 0);
  assert.match(stdout + stderr, /turn strict off/);
});

test('stylelint takes spring() with the recipe, and still finds other mistakes', () => {
  const { folder, write, spawn } = emptyProject();
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const lint = (value) => {
    write('a.css', `a {\n  transition: ${value};\n}\n`);
    return spawn(process.execPath, 'node_modules/stylelint/bin/stylelint.mjs', 'a.css').stderr;
  };
  write('stylelint.config.mjs', "export default { extends: 'stylelint-config-standard' };");
  assert.match(lint('top spring(press)'), /value-no-unknown/);
  write('stylelint.config.mjs', filesOf('stylelint')['stylelint.config.mjs']);
  for (const value of ['top spring(press)', 'top spring-duration(bounce 0.3) spring-easing(pop, duration 1s)'])
    assert.equal(lint(value), '');
  assert.match(lint('top 1px'), /value-no-unknown/);
});
