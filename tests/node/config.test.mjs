// springfit.config.json, through the command and PostCSS, and the tokens written from it.
import assert from 'node:assert/strict';
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv';
import postcss from 'postcss';
import * as sass from 'sass';
import { bounceEasing, linearEasing, nearestSpring, springCurve, springEasing } from 'springfit';
import plugin from 'springfit/postcss';
import StyleDictionary from 'style-dictionary';
import { exactMotion } from '../../benches/accuracy.mjs';
import { root } from '../../scripts/lib/shell.mjs';
import { assertNear } from '../support/assert.mjs';
import { command } from '../support/command.mjs';
import { emptyProject } from '../support/install.mjs';

/** Format 1. It must open in every later release. */
const CONFIG = readFileSync('tests/data/config-1.json', 'utf8');
const press = { overshoot: 1.1, elasticity: 1, peakTime: 120 };
const flung = { preset: 'slow', relativeVelocity: 1 };
const EXPECTED = {
  press: springEasing(press),
  sheet: springEasing('smooth'),
  'card-enter': springEasing({ stiffness: 300, damping: 20, mass: 2 }),
  pop: springEasing({ preset: 'pop', peakTime: 100 }),
  bounce: springEasing({ dampingRatio: 20 / (2 * Math.sqrt(600)), duration: 400 }),
  default: springEasing(flung),
  drop: bounceEasing({ rebound: 0.3, bounces: 3, duration: 800 }),
  brand: linearEasing('M0 0C.2 0 0 1 1 1', { duration: 500 }),
};

const project = emptyProject();
const cwd = join(project.folder, 'a', 'b');
mkdirSync(cwd, { recursive: true });
process.chdir(cwd);
const save = (text) => project.write('springfit.config.json', text);
const run = (css, options) => postcss([plugin(options)]).process(css, { from: undefined });
const tokens = (format) => {
  save(CONFIG);
  const { stdout, stderr } = command(`tokens --format ${format}`);
  assert.match(stderr, ['swift', 'compose'].includes(format) ? /drop is left out/ : /^$/);
  return stdout;
};
const plain = { reducedMotion: false, fallback: false };

test('a name works wherever a preset does, from a folder below the file', () => {
  save(CONFIG);
  for (const [name, { css }] of Object.entries(EXPECTED)) {
    assert.equal(command(name).stdout, `${css}\n`, name);
    assert.equal(run(`a{--x:spring(${name.toUpperCase()})}`, plain).css, `a{--x:${css}}`, name);
  }
  const slower = springEasing({ ...press, peakTime: undefined, duration: 900 });
  assert.equal(command('press --duration 900').stdout, `${slower}\n`);
  assert.equal(
    run('a{--x:spring(press, duration .9s);--y:spring(bounce .3)}', plain).css,
    `a{--x:${slower};--y:${springEasing({ bounce: 0.3 })}}`,
  );
  assert.match(command('drop --duration 100').stdout, /^100ms/);
  assert.match(command('pres').stderr, /Did you mean press/);
  assert.match(command('press --bounce 0.2').stderr, /"press" and bounce both set the shape/);
  assert.equal(
    run('a{--x:spring(press)}', { ...plain, springs: { press: 'slow' } }).css,
    `a{--x:${springEasing('slow')}}`,
  );
});

test('PostCSS names the file as a dependency, and reads it again when it changes', () => {
  const processor = postcss([plugin()]);
  for (const name of ['slow', 'jelly']) {
    save(`{ "springs": { "a": "${name}" } }`);
    const { css, messages } = processor.process('a{--x:spring(a)}', { from: undefined });
    assert.equal(css, `a{--x:${springEasing(name)}}`);
    assert.match(messages.find(({ type }) => type === 'dependency').file, /springfit\.config\.json$/);
  }
});

test('a file as people save it gives the same result', () => {
  const expected = tokens('css');
  const edited = CONFIG.replace('{', '{ // ours\n"$schema": "x", /* a, b */').replace('true\n', 'true,\n');
  const windows = `\ufeff${edited.replaceAll('\n', '\r\n').replaceAll('  ', '\t')}`;
  for (const text of [edited, windows, Buffer.from(windows, 'utf16le')]) {
    save(text);
    assert.equal(command('tokens').stdout, expected);
  }
});

test('a wrong file gives the file, the place and the fix', () => {
  const cases = [
    ['{\r\n  "spring": {} }', '2:3', /Did you mean springs/],
    ['{ "springs": {\n"a": { "overshot": 1.5 } } }', '2:8', /springs\.a.*Did you mean overshoot/],
    ['{ "springs": {\n"a": { "duration": 0.3 } } }', '2:8', /"0\.3s"/],
    ['{ "springs": {\n"a": { "bounce": null } } }', '2:8', /a number or a string/],
    ['{ "springs": { "b": "a",\n"a": { "bounce": 2 } } }', '2:8', /springs\.a.*below 1/],
    ['{ "springs": {\n"a": "b", "b": "a" } }', '2:1', /defined by itself/],
    ['{ "springs": {\n"a": "slow"\n"b": "slow" } }', '3:1', /Add a comma/],
    ['{ "springs": {\n"a": "slow", "a": "pop" } }', '2:14', /twice/],
    ['{ "springs": { "a": "slow" }, "curves": {\n"A": "ease" } }', '2:1', /Rename one/],
    ['{ "springs": {\n"a; } b {": "slow" } }', '2:1', /letters, digits/],
    ['{ "springs": {\n"a": { "bounces": 2 } } }', '2:1', /under "curves"/],
    ['{ "curves": {\n"a": { "curve": "ease", "duraton": 300 } } }', '2:25', /Did you mean duration/],
    ['{\n"fallback": "yes" }', '2:1', /true or false/],
    ["{\n'springs': {} }", '2:1', /double quotes/],
    ['[]', '1:1', /an object/],
    ['', '1:1', /\{\}/],
  ];
  for (const [text, place, fix] of cases) {
    save(text);
    const { status, stderr } = command('tokens');
    assert.ok(
      status === 2 && stderr.includes(`springfit.config.json:${place}: `) && fix.test(stderr),
      `${text}\n${stderr}`,
    );
    assert.throws(() => run('a{}').css, fix);
  }
});

test('the schema takes a right file and refuses a misspelt key', () => {
  const isValid = new Ajv({ strict: false }).compile(createRequire(import.meta.url)('springfit/schema.json'));
  assert.ok(isValid(JSON.parse(CONFIG)));
  for (const key of ['peakTime', 'rebound', 'curve', 'fallback'])
    assert.ok(!isValid(JSON.parse(CONFIG.replace(`"${key}"`, '"nope"'))), key);
});

test('Sass reads the scss tokens', () => {
  const uses = Object.keys(EXPECTED).map((name) => `a { b: $${name} }`);
  const { css } = sass.compileString(tokens('scss') + uses.join('\n'), { style: 'compressed' });
  assert.equal(
    css.replace(/\b0\./g, '.').replaceAll(', ', ','),
    Object.values(EXPECTED)
      .map(({ css }) => `a{b:${css}}`)
      .join(''),
  );
});

test('Node and tsc read the js and ts tokens', async () => {
  project.write('tokens.mjs', tokens('js'));
  const { cardEnter, default_ } = await import(pathToFileURL(join(project.folder, 'tokens.mjs')));
  assert.deepEqual([cardEnter.css, default_.easing], [EXPECTED['card-enter'].css, EXPECTED.default.easing]);
  project.write(
    'tokens.ts',
    `${tokens('ts')}\nconst ms: 800 = drop.duration;\ndocument.body.animate({ top: [ms, 0] }, press);`,
  );
  project.run(join(root, 'node_modules/.bin/tsc'), '--noEmit', '--strict', 'tokens.ts');
});

test('Style Dictionary reads the dtcg tokens', async () => {
  const uses = { button: { $type: 'transition', $value: '{press}' } };
  const dictionary = new StyleDictionary({
    tokens: { ...JSON.parse(tokens('dtcg')), ...uses },
    platforms: { any: {} },
  });
  const { tokens: read } = await dictionary.getPlatformTokens('any');
  assert.deepEqual(read.button.$value.duration, { value: EXPECTED.press.duration, unit: 'ms' });
  for (const [name, { easing }] of Object.entries(EXPECTED)) {
    const [x1, , x2] = read[name].$value.timingFunction;
    assert.ok(read[name].$extensions.springfit.easing === easing && [x1, x2].every((x) => x >= 0 && x <= 1), name);
  }
});

test('Swift and Kotlin get a spring from rest, as far from the motion as they say', () => {
  const [swift, kotlin] = [tokens('swift'), tokens('compose')];
  const [, said, response, ratio] =
    /At most (\S+)%.*\n.* default_ = Animation\.spring\(response: (\S+), dampingFraction: (\S+)\)/.exec(swift);
  const omega = (2 * Math.PI) / response;
  const [theirs, ours] = [exactMotion({ stiffness: omega ** 2, damping: 2 * ratio * omega }), springCurve(flung)];
  const distances = Array.from({ length: 1001 }, (_, step) =>
    Math.abs(theirs((step / 1000) * ours.duration) - ours.at(step / 1000)),
  );
  assertNear(Math.max(...distances), said / 100, 0.0011);
  assert.ok(ratio > 1 && !swift.includes('interpolatingSpring'));
  const numbers = (name) =>
    new RegExp(`${name}\\(.*\\) = spring<T>\\(dampingRatio = (\\S+)f, stiffness = (\\S+)f`)
      .exec(kotlin)
      .slice(1)
      .map(Number);
  assertNear(numbers('cardEnter'), [20 / (2 * Math.sqrt(600)), 150], 1e-5);
  assertNear(numbers('press'), [nearestSpring(press).dampingRatio, nearestSpring(press).stiffness], 0.01);
});

test('names that a language cannot tell apart are refused', () => {
  save('{ "springs": { "a-b": "slow", "aB": "slow", "a_b": "slow" } }');
  for (const format of ['js', 'swift', 'compose', 'scss'])
    assert.match(command(`tokens --format ${format}`).stderr, /would both be/);
  assert.equal(command('tokens --format css').status, 0);
});

test('--out writes the file whole or not at all, and a failed write is an error', () => {
  const expected = tokens('css');
  assert.deepEqual(command('tokens --out out/a.css'), { status: 0, stdout: '', stderr: '' });
  assert.equal(command('tokens --format nope --out out/a.css').status, 2);
  assert.equal(command('tokens --out out').status, 1);
  assert.deepEqual([readFileSync('out/a.css', 'utf8'), readdirSync('out')], [expected, ['a.css']]);
  // Where there is no full device, a file that is open only for reading fails as well.
  const unwritable = existsSync('/dev/full') ? openSync('/dev/full', 'w') : openSync('out/a.css', 'r');
  const { status, stderr } = command('pop', { stdio: ['ignore', unwritable, 'pipe'] });
  closeSync(unwritable);
  assert.ok(status === 1 && /Could not write/.test(stderr), stderr);
});
