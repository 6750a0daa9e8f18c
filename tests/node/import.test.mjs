// `springfit import`, on files as teams have them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { spring as motionSpring } from 'motion';
import { largestError, readLinear } from '../../benches/accuracy.mjs';
import { root } from '../../scripts/lib/shell.mjs';
import { command } from '../support/command.mjs';
import { CONFIG, imported } from '../support/import.mjs';
import { emptyProject } from '../support/install.mjs';

const BEZIER = 'cubic-bezier(0.2, 0, 0, 1)';
const numbersOf = (bezier) => /^cubic-bezier\((.*)\)$/.exec(bezier)[1].split(',').map(Number);

/** The largest gap between two timed `linear()` easings, at equal times. */
function gap(first, second) {
  const points = readLinear(first.easing);
  return largestError(second, (ms) => {
    const at = Math.min(1, ms / first.duration);
    const index = Math.max(
      1,
      points.findIndex((point) => point.at >= at),
    );
    const [from, to] = [points[index - 1], points[index]];
    return from.value + ((to.value - from.value) * (at - from.at)) / (to.at - from.at);
  });
}

test("every one of Open Props' easings comes in, and keeps its motion", () => {
  const css = readFileSync(join(root, 'node_modules/open-props/easings.min.css'), 'utf8');
  const { status, stderr, timings } = imported({ 'easings.css': css });
  assert.equal(status, 0, stderr);
  const all = timings();
  const written = [...css.matchAll(/--([\w-]+):([^;}]+)/g)];
  assert.ok(written.length > 70);
  for (const [, name, value] of written) {
    assert.ok(all[name], `${name}: ${stderr}`);
    assert.match(stderr, new RegExp(`^${name}: (an alias|.* bytes to \\d+)`, 'm'));
    if (value.startsWith('linear('))
      assert.ok(gap({ easing: value, duration: all[name].duration }, all[name]) <= 0.005, name);
    if (value.startsWith('cubic-bezier(')) assert.deepEqual(numbersOf(all[name].easing), numbersOf(value));
  }
});

test("Motion's pasted linear() keeps its time and its motion, in fewer bytes", () => {
  const pasted = `${motionSpring({ keyframes: [0, 1], stiffness: 300, damping: 15 })}`;
  const [, duration, easing] = /^(\d+)ms (.*)/.exec(pasted);
  const { timings, stderr } = imported({ 'a.css': `:root { --sheet: ${pasted}; }` });
  assert.ok(gap({ easing, duration: +duration }, timings().sheet) <= 0.005);
  const [, before, after] = /(\d+) bytes to (\d+)/.exec(stderr);
  assert.deepEqual([+before, +after], [easing.length, timings().sheet.easing.length]);
  assert.ok(+after < +before);
});

const SOURCES = {
  'theme.css': `@import "tailwindcss";\n@theme {\n  /* --ease-no: ease; */\n  --ease-press: ${BEZIER};\n  --transition-duration-press: 0.2s;\n  --color-a: red;\n}\n`,
  'props.css': `:root {\n  --press-easing: CUBIC-BEZIER(0.2, /* x */ 0, 0, 1);\n  --press-duration: 200MS;\n}\n`,
  'vars.scss': `// $no: ease;\n$base_time: 200ms;\n$press-easing: ${BEZIER} !default;\n$press-duration: $base-time;\n`,
  'dtcg.tokens.json': JSON.stringify(
    {
      size: { $type: 'dimension', $value: '1px' },
      press: {
        $type: 'transition',
        $value: { duration: { value: 0.2, unit: 's' }, delay: '0ms', timingFunction: [0.2, 0, 0, 1] },
      },
    },
    null,
    2,
  ),
  'studio.json': JSON.stringify(
    {
      global: { press: { easing: { type: 'other', value: BEZIER }, duration: { type: 'duration', value: '200' } } },
      $themes: [],
    },
    null,
    2,
  ),
};
for (const [file, text] of Object.entries(SOURCES)) {
  test(`${file} gives an easing with its duration, however it was saved`, () => {
    const clean = imported({ [file]: text });
    assert.deepEqual(Object.keys(clean.timings()), ['press'], clean.stderr);
    const { duration, easing } = clean.timings().press;
    assert.deepEqual([duration, easing], [200, 'cubic-bezier(.2,0,0,1)']);
    for (const saved of [`\uFEFF${text}`, text.replaceAll('\n', '\r\n'), `${text}\n\n`])
      assert.equal(imported({ [file]: saved }).stdout, clean.stdout);
  });
}

test('an alias stays one, and what is skipped is listed with its place and its reason', () => {
  const { stdout, stderr } = imported({
    'a.css': `:root {\n--base: ${BEZIER};\n--menu: var(--base);\n--ease-far: var(--elsewhere);\n--ease-bad: cubic-bezier(2, 0, 0, 1);\n--slow-duration: 1s }\n@media print { :root { --base: linear } }`,
  });
  assert.deepEqual(JSON.parse(stdout).curves.menu, { preset: 'base' });
  for (const line of [
    /a\.css:4:1: ease-far: .*--elsewhere/,
    /a\.css:5:1: ease-bad: ./,
    /--duration can name: slow-duration \(1000 ms\)/,
    /a\.css:7:\d+: base: .*@media/,
  ])
    assert.match(stderr, line);
});

const KEPT = '\uFEFF{\r\n\t// ours\r\n\t"springs": {\r\n\t\t"press": "nudge" // tuned\r\n\t},\r\n}\r\n';

test('--write adds to a configuration, keeps what it has, and adds nothing twice', () => {
  const { status, config, run, timings } = imported({ 'a.css': `a { --menu: 1s ${BEZIER} }`, [CONFIG]: KEPT }, [
    '--write',
  ]);
  assert.equal(status, 0);
  const once = config();
  assert.ok(once.includes('\t// ours\r\n\t"springs": {\r\n\t\t"press": "nudge" // tuned\r\n\t},'), once);
  assert.doesNotMatch(once, /[^\r]\n/);
  assert.deepEqual(Object.keys(timings()), ['press', 'menu']);
  assert.match(run('import a.css --write').stderr, /already there/);
  assert.equal(config(), once);
});

test('a broken file, a loop or a clash gives its place, and leaves the configuration whole', () => {
  const lines = (length, write) => Array.from({ length }, (_, index) => write(index)).join('\n');
  const chain = lines(1000, (index) => `--e${index}: var(--e${index + 1});`);
  for (const [file, text, message] of [
    ['a.css', 'a {\n --x: ease', /a\.css:1:1: Unclosed/],
    ['a.json', '{\n "a": { "$value": }', /a\.json:2:/],
    ['a.json', `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`, /a\.json:1:.*deep/],
    ['a.css', 'a {\n--x: var(--y);\n--y: var(--x) }', /a\.css:2:1: .*--x > --y > --x/],
    ['a.json', '{ "a": { "$value": "{b}" },\n"b": { "$value": "{a}" } }', /a\.json:1:\d+: .*a > b > a/],
    ['a.css', `a {${chain}}`, /a\.css:\d+:4: e0: it is an alias through over 256/],
    ['a.css', `a { --ease: ${'calc('.repeat(5000)}1s${')'.repeat(5000)} ease }`, /a\.css:1:5: .*32 deep/],
    ['a.scss', `$ease: ${'calc('.repeat(5000)}1s${')'.repeat(5000)} ease;`, /a\.scss:1:1: .*32 deep/],
    ['a.js', 'export const ease = "ease"', /a\.js: This is a script.*JSON/],
    ['a.sass', '$ease: ease\n', /a\.sass: This is indented Sass.*\.scss/],
    ['a.scss', `$a0: ();${lines(28, (n) => `$a${n + 1}: (l: $a${n}, r: $a${n});`)}`, /over 200000 values/],
    ['a.scss', `$m: ();${lines(10_000, (n) => `$m: map.merge($m, (k${n}: 1s));`)}`, /merge maps of over 2000000/],
    ['a.scss', lines(2001, (n) => `$e${n}: 1s ease;`), /over 2000 easings/],
    ['a.scss', `$ease: ease;${lines(10_000, () => '$ease: (a: $ease);')}`, /32 deep/],
    ['a.css', 'a { --gap: 1px }', /no easing or spring/],
    ['a.json5', '{\n a: { $value: } }', /a\.json5:2:/],
    ['a.json', '{ "a": { "$extends": "{b}" }, "b": { "$extends": "{a}" } }', /extends itself/],
    ['a.css', 'a {\n--press: ease }', /a\.css:2:1: .*already has another "press"/],
  ]) {
    const { status, stdout, stderr, config } = imported({ [file]: text, [CONFIG]: KEPT }, ['--write']);
    assert.deepEqual([status, stdout, config()], [2, '', KEPT], stderr);
    assert.match(stderr, message);
  }
});

test('our own design tokens come back as they were', () => {
  const { folder, write } = emptyProject();
  write(CONFIG, readFileSync('tests/data/config-1.json'));
  const tokens = command('tokens --format dtcg', { cwd: folder }).stdout;
  const again = JSON.parse(imported({ 'a.json': tokens }).run('tokens --format dtcg').stdout);
  assert.deepEqual(again, JSON.parse(tokens));
});
