import assert from 'node:assert/strict';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { springCurve, springEasing } from 'springfit';
import { root } from '../../scripts/lib/shell.mjs';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { EASING_BUDGET } from '../support/budgets.mjs';
import { emptyProject, installTarball } from '../support/install.mjs';
import { scrub } from '../support/playback.mjs';

const project = installTarball();
const JOB = 'springEasing({ overshoot: 1.5, elasticity: 2 })';
const expected = springEasing({ overshoot: 1.5, elasticity: 2 }).css;

test('runs from import and from require', () => {
  project.write('job.mjs', `import { springEasing } from 'springfit'; console.log(String(${JOB}));`);
  project.write('job.cjs', `const { springEasing } = require('springfit'); console.log(String(${JOB}));`);
  assert.equal(project.run('node', 'job.mjs'), expected);
  assert.equal(project.run('node', 'job.cjs'), expected);
});

test('installing it runs no script, and brings few packages and bytes', () => {
  const fresh = emptyProject();
  const { status, stdout, stderr } = fresh.spawn('npm', 'install', '--prefer-offline', '--no-audit', project.tarball);
  assert.equal(status, 0);
  assert.doesNotMatch(stderr, /script|EBADENGINE/i);
  assert.ok(Number(/added (\d+) packages/.exec(stdout)[1]) <= 15, stdout);
  const modules = join(fresh.folder, 'node_modules');
  const bytesIn = (folder) =>
    readdirSync(folder, { recursive: true }).reduce((sum, name) => {
      const stats = lstatSync(join(folder, name));
      return sum + (stats.isFile() ? stats.size : 0);
    }, 0);
  const [all, own] = [bytesIn(modules), bytesIn(join(modules, 'springfit'))];
  const others = all - own + bytesIn(join(modules, 'springfit/pkg/vendor'));
  assert.ok(others < 2_500_000 && all < 8_000_000, `${others} bytes of other projects' code, and ${all} in all`);
});

test('a program that makes an easing bundles within the budget, and runs', () => {
  project.write('page.mjs', `import { springEasing } from 'springfit'; console.log(${JOB}.css);`);
  const entryPoints = [join(project.folder, 'page.mjs')];
  const [{ contents }] = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  const { length } = gzipSync(contents, { level: 9 });
  assert.ok(length <= EASING_BUDGET, `${length} bytes`);
  project.write('bundle.mjs', contents);
  assert.equal(project.run('node', 'bundle.mjs'), expected);
});

inEachBrowser("the command's CSS", (page) => {
  test('moves a box to exactly 150% of its travel, dips once and comes to rest', async () => {
    const css = project.run('npx', '--no', '--', 'springfit', '--overshoot', '1.5', '--elasticity', '2');
    await page.open(`<style>@keyframes go { from { left: 0 } to { left: 200px } }
      #box { position: absolute; animation: go ${css} both }</style><div id="box">x</div>`);
    const lefts = (
      await page.run(
        scrub,
        '#box',
        'left',
        Array.from({ length: 1001 }, (_, i) => i / 1000),
      )
    ).map(parseFloat);
    const moves = lefts.filter((left, index) => left !== lefts[index - 1]);
    const turns = moves.filter((left, index) => (left - moves[index - 1]) * (moves[index + 1] - left) < 0);
    assert.deepEqual(turns.map(Math.round), [300, 175]);
    assert.ok(turns[0] <= 300 && turns[0] > 299.98, `${turns[0]}`);
    assert.equal(lefts.at(-1), 200);
  });

  test('with clamp, a fade is over after 104 ms, as the plugin writes it too', async () => {
    const printed = project.run('npx', '--no', '--', 'springfit', 'pop', '--clamp');
    project.write(
      'fade.cjs',
      `const plugins = [require('springfit/postcss')];
       console.log(require('postcss')(plugins).process('#box { transition: opacity spring(pop, clamp) }').css);`,
    );
    const css = project.run('node', 'fade.cjs');
    assert.equal(css, `#box { transition: opacity ${printed} }`);
    await page.open(`<style>${css}</style><div id="box">x</div>`);
    const duration = await page.run(() => {
      box.style.opacity = 1 - getComputedStyle(box).opacity;
      box.getAnimations()[0].pause();
      return box.getAnimations()[0].effect.getTiming().duration;
    });
    assertNear(duration, 104, 0.5);
    const [whole, progresses] = [springCurve('pop'), Array.from({ length: 50 }, (_, step) => step / 50)];
    const exact = progresses.map((progress) => 1 - whole.at((progress * duration) / whole.duration));
    assertNear((await page.run(scrub, '#box', 'opacity', progresses)).map(Number), exact, 0.002);
  });
});

test('importing compiles no wasm and touches no DOM', () => {
  project.write(
    'import.mjs',
    `
    for (const name of ['window', 'document', 'requestAnimationFrame', 'CSS', 'WebAssembly']) {
      Object.defineProperty(globalThis, name, { get() { throw new Error(name); } });
    }
    for (const entry of ['', '/slim', '/tailwind', '/transitions']) await import('springfit' + entry);
    console.log('quiet');`,
  );
  assert.equal(project.run('node', 'import.mjs'), 'quiet');
});

const tool = (name) => join(root, 'node_modules/.bin', name);

test('publint and are-the-types-wrong pass', () => {
  assert.match(project.run(tool('publint'), 'run', project.tarball, '--strict'), /All good/);
  assert.match(
    project.run(tool('attw'), project.tarball, '--exclude-entrypoints', 'springfit.wasm', 'schema.json'),
    /No problems found/,
  );
});

test('a strict TypeScript consumer compiles, with and without the DOM', () => {
  const server = readFileSync(new URL('./consumer-server.ts', import.meta.url));
  project.write('server.mts', server);
  project.write('server.cts', server);
  project.write('page.ts', readFileSync(new URL('./consumer-page.ts', import.meta.url)));
  const strict = ['--noEmit', '--strict', '--exactOptionalPropertyTypes', '--target', 'es2022'];
  project.run(tool('tsc'), ...strict, '--module', 'node16', '--lib', 'es2022', 'server.mts', 'server.cts');
  project.run(tool('tsc'), ...strict, '--module', 'preserve', '--lib', 'es2022,dom', 'page.ts');
});
