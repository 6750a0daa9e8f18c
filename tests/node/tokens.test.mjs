// `springfit tokens`: what its files do in their own tools, and how it keeps them fresh.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import postcss from 'postcss';
import * as api from 'springfit';
import plugin from 'springfit/postcss';
import StyleDictionary4 from 'style-dictionary';
import StyleDictionary5 from 'style-dictionary5';
import { root } from '../../scripts/lib/shell.mjs';
import { command } from '../support/command.mjs';
import { emptyProject } from '../support/install.mjs';

const project = emptyProject();
const at = (name) => join(project.folder, name);
const run = (line) => command(line, { cwd: project.folder });
const save = (config) => project.write('springfit.config.json', JSON.stringify(config));
const PRESS = { overshoot: 1.1, elasticity: 1, peakTime: 120 };
const CONFIG = {
  springs: { press: PRESS },
  curves: {
    brand: { curve: 'cubic-bezier(0.2, 0, 0, 1)', duration: 250 },
    plain: { curve: 'ease-out', duration: 100 },
    drop: { rebound: 0.3 },
  },
};
let made = 0;
async function scriptTokens(config) {
  save(config);
  const file = `tokens-${made++}.mjs`;
  assert.equal(run(`tokens --format js --out ${file}`).stderr, '');
  return import(pathToFileURL(at(file)));
}

test('a token is its spring in every function that takes one, and its CSS in a string', async () => {
  const { press } = await scriptTokens(CONFIG);
  const frames = [{ opacity: 0 }, { opacity: 1 }];
  for (const spring of [press, JSON.parse(JSON.stringify(press)), api.springEasing(PRESS)]) {
    for (const use of [
      api.springEasing,
      api.springStops,
      api.fitSpring,
      api.nearestSpring,
      (given) => api.springCurve(given).at(50),
      (given) => api.springCss('a', given),
      (given) => api.springKeyframes(...frames, given),
      (given) => api.springKeyframesCss('a', ...frames, given),
      (given) => api.springSmil({ r: 1 }, { r: 2 }, given),
    ])
      assert.equal(JSON.stringify(use(spring)), JSON.stringify(use(PRESS)), `${use}`);
    const point = { x: 0 };
    api.target(point, spring, { x: 1 });
    await api.completed(point);
    assert.equal(point.x, 1);
  }
  assert.equal(`${press}`, api.springEasing(PRESS).css);
});

test('the TypeScript tokens pass tsc wherever they work, and a curve is no spring', async () => {
  const { brand } = await scriptTokens(CONFIG);
  assert.throws(() => api.springEasing(brand), api.SpringError);
  run('tokens --format ts --out springs.ts');
  mkdirSync(at('node_modules'));
  symlinkSync(root, at('node_modules/springfit'), 'junction');
  project.write(
    'use.ts',
    `import { springCurve, springEasing, springKeyframes, target, toEase } from 'springfit';
    import { brand, press } from './springs';
    target(document.body, press, { x: 1 });
    springKeyframes({ x: 0 }, { x: 1 }, press);
    springCurve(springEasing(press));
    document.body.animate([], press);
    export const eased: number = toEase(press)(0.5) + toEase(brand)(0.5);`,
  );
  const flags = '--noEmit --strict --skipLibCheck --module esnext --moduleResolution bundler --target es2022 use.ts';
  const { stdout, status } = project.spawn(
    process.execPath,
    join(root, 'node_modules/typescript/bin/tsc'),
    ...flags.split(' '),
  );
  assert.deepEqual([stdout, status], ['', 0]);
});

test('a Bézier or a keyword stays one, and is never a native spring', () => {
  save(CONFIG);
  assert.match(run('tokens').stdout, /--brand-easing: cubic-bezier\(\.2,0,0,1\);.*--plain-easing: ease-out;/s);
  for (const [format, brand, plain] of [
    ['swift', 'timingCurve(0.2, 0, 0, 1, duration: 0.25)', 'timingCurve(0, 0, 0.58, 1, duration: 0.1)'],
    ['compose', '250, easing = CubicBezierEasing(0.2f, 0f, 0f, 1f)', 'CubicBezierEasing(0f, 0f, 0.58f, 1f)'],
  ]) {
    const { stdout, stderr } = run(`tokens --format ${format}`);
    assert.ok(stdout.includes(brand) && stdout.includes(plain), stdout);
    assert.equal(stdout.match(/spring(<T>)?\((response|dampingRatio)/g).length, 1);
    assert.match(stderr, /drop is left out/);
  }
});

test('Style Dictionary 4 reads dtcg-legacy, and 5 reads dtcg', async () => {
  save(CONFIG);
  for (const [StyleDictionary, format] of [
    [StyleDictionary4, 'dtcg-legacy'],
    [StyleDictionary5, 'dtcg'],
  ]) {
    const dictionary = new StyleDictionary({
      tokens: JSON.parse(run(`tokens --format ${format}`).stdout),
      log: { verbosity: 'silent' },
      platforms: { css: { transformGroup: 'css', files: [{ format: 'css/variables' }] } },
    });
    const [{ output }] = await dictionary.formatPlatform('css');
    assert.match(output, /--brand: 250ms cubic-bezier\(0\.2, 0, 0, 1\) 0ms;/, format);
  }
});

test('--prefix goes before every name', () => {
  save({ springs: { press: PRESS } });
  for (const [format, name] of Object.entries({
    css: '--ds-press-easing',
    scss: '$ds-press:',
    tailwind: '--ease-ds-press',
    js: 'const dsPress',
    dtcg: '"ds-press"',
    swift: 'let dsPress',
    compose: 'dsPress(visibilityThreshold: T? = null)',
  }))
    assert.ok(run(`tokens --format ${format} --prefix ds`).stdout.includes(name), format);
  assert.equal(run(['tokens', '--prefix', 'a;b']).status, 2);
});

test('--check exits with 1 while the file is stale, and writes nothing', () => {
  save(CONFIG);
  assert.deepEqual([run('tokens --out a.css --check').status, existsSync(at('a.css'))], [1, false]);
  run('tokens --out a.css');
  const written = readFileSync(at('a.css'), 'utf8').replaceAll('\n', '\r\n');
  project.write('a.css', written);
  assert.equal(run('tokens --out a.css --check').status, 0);
  save({ springs: { press: 'pop' } });
  assert.deepEqual([run('tokens --out a.css --check').status, readFileSync(at('a.css'), 'utf8')], [1, written]);
  assert.match(run('tokens --check').stderr, /needs --out/);
});

test('--watch follows the configuration, and survives a half-saved one', async (context) => {
  save({ springs: { first: 'pop' } });
  const flags = 'tokens --out watched.css --watch'.split(' ');
  const watcher = spawn(process.execPath, [join(root, 'pkg/esm/cli.js'), ...flags], { cwd: project.folder });
  context.after(() => watcher.kill());
  let messages = '';
  watcher.stderr.on('data', (text) => (messages += text));
  const has = (name) => existsSync(at('watched.css')) && readFileSync(at('watched.css'), 'utf8').includes(name);
  const until = async (holds) => {
    for (let tries = 0; tries < 600 && !holds(); tries++) await setTimeout(50);
    assert.ok(holds(), messages);
  };
  await until(() => has('--first-'));
  project.write('springfit.config.json', '{ "springs": { "sec');
  await until(() => messages.includes('springfit.config.json:1:'));
  assert.ok(has('--first-'));
  save({ springs: { second: 'pop' } });
  await until(() => has('--second-'));
});

test('a name that is a letter to Unicode, but not to JavaScript, is refused', () => {
  save({ springs: { '\u2E2F': 'pop' } });
  const { status, stdout, stderr } = run('tokens --format js');
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(stderr, /\u2E2F/);
});

test('thousands of names load, and a chain or a loop of aliases is refused past its limit', () => {
  const names = (count, springAt) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`n${i}`, springAt(i)]));
  const computed = (springs) => postcss([plugin({ springs })]).process('a{--x:spring(n0)}', { from: undefined }).css;
  const expected = `a{--x:${api.springEasing('pop')}}`;
  save({});
  assert.equal(computed(names(10_000, () => 'pop')), expected);
  assert.equal(computed(names(30, (i) => (i < 29 ? `n${i + 1}` : 'pop'))), expected);
  for (const last of ['pop', 'n0'])
    assert.throws(() => computed(names(1000, (i) => (i < 999 ? `n${i + 1}` : last))), /32/);
});
