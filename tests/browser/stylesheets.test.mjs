// Real builds, played in real browsers.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import tailwind from '@tailwindcss/postcss';
import cssnano from 'cssnano';
import postcss from 'postcss';
import * as sass from 'sass';
import plugin from 'springfit/postcss';
import { build } from 'vite';
import { root } from '../../scripts/lib/shell.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { emptyProject } from '../support/install.mjs';
import { assertPlays, startTransition } from '../support/playback.mjs';

const pop = { overshoot: 1.5, elasticity: 2 };
const SOURCE = '#box { transition: translate spring(overshoot 1.5, elasticity 2.0) }';
const process = async (plugins, css, from) => (await postcss(plugins).process(css, { from })).css;

const project = emptyProject();
mkdirSync(join(project.folder, 'node_modules'));
symlinkSync(root, join(project.folder, 'node_modules/springfit'), 'junction');
symlinkSync(join(root, 'node_modules/tailwindcss'), join(project.folder, 'node_modules/tailwindcss'), 'junction');

async function withVite() {
  project.write('postcss.config.mjs', "export default { plugins: { 'springfit/postcss': {} } };");
  project.write('style.css', SOURCE);
  project.write('index.html', '<link rel="stylesheet" href="/style.css">');
  const { output } = await build({ root: project.folder, logLevel: 'silent' });
  return readFileSync(
    join(project.folder, 'dist', output.find(({ fileName }) => fileName.endsWith('.css')).fileName),
    'utf8',
  );
}

const BUILDS = {
  PostCSS: await process([plugin], SOURCE),
  'PostCSS, then cssnano': await process([plugin, cssnano()], SOURCE),
  'cssnano, then PostCSS': await process([plugin], await process([cssnano()], SOURCE)),
  'Sass, then PostCSS': await process(
    [plugin],
    sass.compileString(`$peak: 1.5; ${SOURCE.replace('1.5', '$peak')}`, { style: 'compressed' }).css,
  ),
  Vite: await withVite(),
};

const CLASSES = [
  ['transition ease-spring-50/2', pop],
  ['transition-transform ease-spring-12.5', { overshoot: 1.125 }],
  ['ease-spring-material-fast transition-[translate]', 'material-fast'],
  ['transition ease-spring-50/2 duration-300', { ...pop, duration: 300 }],
  ['transition duration-300 min-[1px]:ease-spring-50/2', { ...pop, duration: 300 }],
  ['ease-spring-50/2 min-[1px]:transition', pop],
  ['transition ease-spring-[bounce_0.3,duration_400ms]', { bounce: 0.3, duration: 400 }],
  ['transition ease-spring-[1.5]/[3.5]', { overshoot: 1.5, elasticity: 3.5 }],
];
const tailwindSource = `@import "tailwindcss" source(none); @plugin "springfit/tailwind"; @source inline("${CLASSES.map(([names]) => names).join(' ')}");`;
const tailwindBuilds = [];
for (const optimize of [false, { minify: true }]) {
  tailwindBuilds.push(await process([tailwind({ optimize })], tailwindSource, join(project.folder, 'tailwind.css')));
}

test('a bad Tailwind class is a warning, and no class', async (context) => {
  const warn = context.mock.method(console, 'warn', () => {});
  const source = tailwindSource.replace(
    /inline\(.*\)/,
    'inline("ease-spring-50/0 ease-spring-[bounce_2] ease-spring-nope")',
  );
  assert.doesNotMatch(await process([tailwind()], source, join(project.folder, 'bad.css')), /ease-spring/);
  assert.match(
    warn.mock.calls.map((call) => call.arguments).join(),
    /elasticity must be.*bounce must be|bounce must be.*elasticity must be/,
  );
});

inEachBrowser('built stylesheets', (page) => {
  const play = async (css, classes, spring) => {
    await page.open(`<style>${css}</style><div id="box" class="${classes}" style="translate: 0px">x</div>`);
    await page.run(startTransition);
    await assertPlays(page, spring);
  };
  for (const [name, css] of Object.entries(BUILDS)) test(name, () => play(css, '', pop));
  for (const [classes, spring] of CLASSES) {
    test(`Tailwind: ${classes}`, async () => {
      for (const css of tailwindBuilds) await play(css, classes, spring);
    });
  }
});
