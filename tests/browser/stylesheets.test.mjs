// Real builds, played in real browsers.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import tailwind from '@tailwindcss/postcss';
import cssnano from 'cssnano';
import postcss from 'postcss';
import * as sass from 'sass';
import { springCss } from 'springfit';
import plugin from 'springfit/postcss';
import tailwindPlugin from 'springfit/tailwind';
import tailwind3 from 'tailwindcss3';
import { build } from 'vite';
import { root } from '../../scripts/lib/shell.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { command } from '../support/command.mjs';
import { emptyProject } from '../support/install.mjs';
import { blocksOf, read } from '../support/manual.mjs';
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
  ['transition ease-spring-pop/clamp', { preset: 'pop', clamp: true }],
  ['transition ease-spring-[bounce_0.3,clamp]', { bounce: 0.3, clamp: true }],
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
    'inline("ease-spring-50/0 ease-spring-[bounce_2] ease-spring-buncy")',
  );
  assert.doesNotMatch(await process([tailwind()], source, join(project.folder, 'bad.css')), /ease-spring/);
  assert.match(
    warn.mock.calls.map((call) => call.arguments).join(),
    /elasticity must be.*bounce must be|bounce must be.*elasticity must be/,
  );
  assert.match(warn.mock.calls.map((call) => call.arguments).join(), /"buncy".*Did you mean "?bouncy/);
});

test('Tailwind 3 is told that it needs 4', async (context) => {
  const warn = context.mock.method(console, 'warn', () => {});
  const config = { content: [{ raw: 'ease-spring-bouncy' }], plugins: [tailwindPlugin] };
  assert.match(await process([tailwind3(config)], '@tailwind utilities;', undefined), /ease-spring-bouncy/);
  assert.match(warn.mock.calls[0].arguments[0], /needs Tailwind 4/);
});

project.write(
  'springfit.config.json',
  JSON.stringify({ springs: { press: pop }, reducedMotion: true, fallback: true }),
);
globalThis.process.chdir(project.folder);
let sheets = 0;
const withTailwind = (css, classes) =>
  process(
    [tailwind(), plugin],
    `@import "tailwindcss" source(none); ${css} @source inline("${classes}");`,
    join(project.folder, `${sheets++}.css`),
  );
const PLUGIN = '@plugin "springfit/tailwind";';

/** Each makes the box spring by the name `press`, in a project that asks for reduced motion. */
const NAMED = {
  PostCSS: [await process([plugin], '#box { transition: translate spring(press) }'), ''],
  'css tokens': [
    `${command('tokens').stdout} #box { transition: translate var(--press-duration) var(--press-easing) }`,
    '',
  ],
};
for (const [name, css, classes] of [
  ['a Tailwind class', PLUGIN, 'transition ease-spring-press'],
  ['tailwind tokens', command('tokens --format tailwind').stdout, 'transition ease-press duration-press'],
  [
    '@theme',
    '@theme { --ease-a: spring(press); --transition-duration-a: spring-duration(press) }',
    'transition ease-a duration-a',
  ],
  [
    '@theme inline',
    '@theme inline { --ease-a: spring(press); --transition-duration-a: spring-duration(press) }',
    'transition ease-a duration-a',
  ],
]) {
  NAMED[name] = [await withTailwind(css, classes), classes];
}

const prefixed = await process(
  [tailwind()],
  `@import "tailwindcss" source(none) prefix(tw); ${command('tokens --format tailwind').stdout}
  @source inline("tw:transition tw:ease-press tw:duration-press");`,
  join(project.folder, 'prefixed.css'),
);
NAMED['tailwind tokens, under a prefix'] = [prefixed, 'tw:transition tw:ease-press tw:duration-press'];

const OVERRIDDEN = 'transition ease-spring-press duration-200';
/** Each has a duration of its own. */
const RETIMED = {
  'a time beside spring()': [await process([plugin], '#box { transition: translate spring(press) 100ms }'), ''],
  'a duration class': [await withTailwind(PLUGIN, OVERRIDDEN), OVERRIDDEN],
};

test("the manual's line tells tailwind-merge that a spring is an easing", async () => {
  const [script] = blocksOf(read('docs/stylesheets.md'), 'mjs');
  const printed = execFileSync(
    globalThis.process.execPath,
    [
      '--input-type=module',
      '-e',
      `${script} console.log(twMerge(process.argv[1]));`,
      'transition ease-out ease-spring-pop ease-spring-50/2 hover:ease-spring-[1.5] hover:ease-out',
    ],
    { cwd: root, encoding: 'utf8' },
  );
  assert.equal(printed, 'transition ease-spring-50/2 hover:ease-out\n');
});

inEachBrowser(
  'under reduced motion',
  (page) => {
    test('every named spring takes all but no time', async () => {
      const features = [{ name: 'prefers-reduced-motion', value: 'reduce' }];
      await page.driver.devTools('Emulation.setEmulatedMedia', { features });
      for (const [name, [css, classes]] of Object.entries({ ...NAMED, ...RETIMED })) {
        await page.open(`<style>${css}</style><div id="box" class="${classes}">x</div>`);
        assert.equal(await page.run(() => parseFloat(getComputedStyle(box).transitionDuration)), 1e-5, name);
      }
    });

    test("that holds under tw-animate-css's animate-in too", async () => {
      const library = `@import "${join(root, 'node_modules/tw-animate-css/dist/tw-animate.css')}"; ${PLUGIN}`;
      for (const own of ['', 'duration-200']) {
        const classes = `animate-in zoom-in ease-spring-press ${own}`;
        await page.open(
          `<style>${await withTailwind(library, classes)}</style><div id="box" class="${classes}">x</div>`,
        );
        const played = () => [getComputedStyle(box).animationName, parseFloat(getComputedStyle(box).animationDuration)];
        assert.deepEqual(await page.run(played), ['enter', 1e-5], own);
      }
    });
  },
  ['chromium'],
);

inEachBrowser('built stylesheets', (page) => {
  const play = async (css, classes, spring) => {
    await page.open(`<style>${css}</style><div id="box" class="${classes}" style="translate: 0px">x</div>`);
    await page.run(startTransition);
    await assertPlays(page, spring);
  };
  for (const [name, css] of Object.entries(BUILDS)) test(name, () => play(css, '', pop));
  for (const [name, [css, classes]] of Object.entries(NAMED))
    test(`a name, through ${name}`, () => play(css, classes, pop));

  test("a Tailwind class reaches a pseudo-element, and leaves a child's transition alone", async () => {
    const classes =
      'transition ease-spring-50/2 after:transition after:ease-spring-bouncy before:ease-spring-bouncy min-[1px]:before:transition';
    await page.open(
      `<style>${await withTailwind(PLUGIN, `${classes} transition-colors`)}</style><div id="box" class="${classes}"><a class="transition-colors">x</a></div>`,
    );
    const timings = await page.run(() =>
      [[box], [box, '::after'], [box, '::before'], [box.firstChild]]
        .map((args) => getComputedStyle(...args))
        .map((style) => `${style.transitionDuration} ${style.transitionTimingFunction.split('(')[0]}`),
    );
    assert.deepEqual(timings, ['0.929s linear', '0.819s linear', '0.819s linear', '0.15s cubic-bezier']);
  });

  test('springCss works inside a shadow root', async () => {
    await page.open('<div id="box"></div>');
    const duration = await page.run(
      (css) => {
        box.attachShadow({
          mode: 'open',
        }).innerHTML = `<p>x</p><style>${css} p { transition: top var(--a-duration) }</style>`;
        return getComputedStyle(box.shadowRoot.firstChild).transitionDuration;
      },
      springCss('a', pop),
    );
    assert.equal(duration, '0.929s');
  });

  for (const [classes, spring] of CLASSES) {
    test(`Tailwind: ${classes}`, async () => {
      for (const css of tailwindBuilds) await play(css, classes, spring);
    });
  }
});
