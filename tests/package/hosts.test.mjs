// The packed tarball under test runners, on an edge runtime and under a strict policy. And the crate's examples.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { buildSync } from 'esbuild';
import { springEasing } from 'springfit';
import { root } from '../../scripts/lib/shell.mjs';
import { inEachBrowser, serve } from '../support/browser.mjs';
import { installTarball } from '../support/install.mjs';
import { blocksOf, sectionsOf } from '../support/manual.mjs';
import { assertPlays } from '../support/playback.mjs';

const { folder, write, run } = installTarball();
const tool = (name) => join(root, 'node_modules/.bin', name);
for (const name of ['jest-environment-jsdom', 'jsdom'])
  symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
const pop = { overshoot: 1.5, elasticity: 2 };
const expected = springEasing(pop).css;
const JOB = `String(springEasing(${JSON.stringify(pop)}))`;

const suite = (timers) => `
  test('an easing', () => expect(${JOB}).toBe('${expected}'));
  test('keepVelocity does nothing', () => expect(keepVelocity()()).toBe(undefined));
  test('an element', async () => {
    const box = document.body.appendChild(document.createElement('div'));
    expect(await target(box, 'pop', { opacity: 0.5, width: 20 })).toBe(true);
    expect([box.style.opacity, box.style.width]).toEqual(['0.5', '20px']);
  });
  test('fake timers move a motion, and leave it in flight', () => {
    ${timers}.useFakeTimers();
    const dot = { x: 0 };
    target(dot, 'slow', { x: 1 });
    ${timers}.advanceTimersByTime(100);
    expect(dot.x > 0.05 && dot.x < 0.9).toBe(true);
    ${timers}.useRealTimers();
  });
  test('real timers then settle another', async () => expect(await target({ x: 0 }, { duration: 30 }, { x: 1 })).toBe(true));`;

test('Jest with jsdom needs no set-up', () => {
  write(
    'jest.test.js',
    `const { springEasing, target } = require('springfit'); const { keepVelocity } = require('springfit/transitions'); ${suite('jest')}`,
  );
  assert.equal(JSON.parse(run(tool('jest'), '--env=jsdom', '--json', 'jest.test.js')).numPassedTests, 5);
});

test("the manual's Jest recipe passes", () => {
  write('recipe.test.js', blocksOf(sectionsOf('docs/recipes.md').get('Jest'), 'cjs')[0]);
  assert.equal(JSON.parse(run(tool('jest'), '--env=jsdom', '--json', 'recipe.test.js')).numPassedTests, 1);
});

test('Vitest with jsdom needs no set-up', () => {
  write(
    'vi.spec.mjs',
    `import { springEasing, target } from 'springfit'; import { keepVelocity } from 'springfit/transitions'; ${suite('vi')}`,
  );
  assert.equal(
    JSON.parse(run(tool('vitest'), 'run', '--globals', '--environment=jsdom', '--reporter=json', 'vi.spec'))
      .numPassedTests,
    5,
  );
});

test('importing springfit works in workerd', () => {
  write('worker.mjs', `import { springEasing } from 'springfit'; export default { test() { console.log(${JOB}); } };`);
  // These are the conditions that Wrangler bundles with.
  buildSync({
    absWorkingDir: folder,
    entryPoints: ['worker.mjs'],
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    outfile: 'edge.js',
  });
  write(
    'edge.capnp',
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = (modules = [(name = "edge", esModule = embed "edge.js")], compatibilityDate = "2025-01-01"))]);`,
  );
  assert.ok(run(tool('workerd'), 'test', 'edge.capnp').includes(expected));
});

const cargo = (...args) => execFileSync('cargo', [...args, '--quiet'], { cwd: root, encoding: 'utf8' });

test("the crate's serde example reads and writes the JavaScript options", () => {
  const printed = cargo('run', '--profile=test', '--features=serde', '--example', 'serde');
  const lines = [...printed.matchAll(/^\w+: (.*) is (.*)$/gm)];
  const springs = [{ overshoot: 1.1, peakTime: 120 }, 'smooth'];
  assert.deepEqual(
    lines.map(([, , css]) => css),
    springs.map((spring) => springEasing(spring).css),
  );
  for (const [, written, css] of lines) assert.equal(springEasing(JSON.parse(written)).css, css);
});

cargo('build', '--example', 'web', '--features', 'web', '--target', 'wasm32-unknown-unknown');
run(
  'wasm-bindgen',
  '--target',
  'web',
  '--out-dir',
  'rust',
  join(root, 'target/wasm32-unknown-unknown/debug/examples/web.wasm'),
);

const site = await serve(folder);
after(site.close);
write(
  'strict.mjs',
  `import { springEasing, target } from './node_modules/springfit/pkg/esm/js.js';
  await target(document.body, { duration: 20 }, { x: 1, color: 'red' });
  document.title = ${JOB};`,
);
site.pages.set('/strict.html', {
  html: '<body><script type="module" src="strict.mjs"></script>',
  headers: { 'content-security-policy': "script-src 'self'" },
});
write(
  'rust.html',
  `<div id="box">x</div><script type="module">import init, * as example from './rust/web.js';
  await init({ module_or_path: './rust/web_bg.wasm' });
  example[location.search.slice(1)](box).pause();
  document.title = 'playing';</script>`,
);

inEachBrowser('a page', (page) => {
  const titleOf = async (path) => {
    await page.driver.get(site.url + path);
    return page.driver.wait(() => page.driver.getTitle(), 30_000);
  };

  test("runs springfit/js under script-src 'self'", async () => assert.equal(await titleOf('/strict.html'), expected));

  test("plays the crate's web example", async () => {
    for (const name of ['slide', 'slide_by_keyframes']) {
      await titleOf(`/rust.html?${name}`);
      await assertPlays(page, pop);
    }
  });
});
