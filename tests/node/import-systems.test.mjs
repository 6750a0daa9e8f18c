// `springfit import`, on files in the shapes that design systems publish. Sass itself is the oracle for Sass.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { compileString } from 'sass';
import { springEasing } from 'springfit';
import { assertNear } from '../support/assert.mjs';
import { CONFIG, imported } from '../support/import.mjs';

const BEZIER = 'cubic-bezier(0.2, 0, 0, 1)';
const POINTS = [0.2, 0, 0, 1];

/** Each name's duration and easing, as they were written. */
function entriesOf({ status, stdout, stderr }) {
  assert.equal(status, 0, stderr);
  const { curves = {} } = JSON.parse(stdout);
  const text = ({ preset, duration = '?', curve }) => (preset ? text(curves[preset]) : `${duration} ${curve}`);
  return Object.fromEntries(Object.entries(curves).map(([name, entry]) => [name, text(entry)]));
}
const fromCss = (css, flags) => imported({ 'a.css': css }, flags);
const fromJson = (tokens, flags) => imported({ 'a.json': JSON.stringify(tokens, null, 1) }, flags);

const SASS_PARTS = {
  '_scale.scss': '$fast: 70ms !default; $slow: $fast * 10; $curves: (in: (soft: ease-in), "out": ease-out) !default;',
  'all/_index.scss': '@forward "../scale" as scale-*;',
};
for (const source of [
  '$e: ease-in; $e: ease-out !default; $t: 1s $e;',
  '$e: null; $e: ease-out !default; $t: 1s $e;',
  '$d: 100ms; $t: $d ease; $d: 900ms;',
  '$d: 100ms; a { $d: 900ms; } @mixin m { $d: 5s !global; } $t: $d ease;',
  '$d: 100ms; a { $d: 900ms !global; } $t: $d ease;',
  '$a_b: 100ms + 50ms; $t: $a-b * 2 ease-in;',
  '@use "sass:math"; $d: 0.3s; $t: math.div($d, 2) ease;',
  '$d: 100ms; $t: calc($d * 3) ease;',
  '$d: 100ms; $t: ($d + 20ms)*2 ease;',
  '$x: .2; $t: 1s cubic-bezier($x, 0, 0, 1);',
  '@use "sass:map"; $m: (\n  // why\n  a: (b: 200ms, c: ease-in),\n); $t: map.get($m, a, b) map.get(map.get($m, "a"), c);',
  '@use "sass:map"; @use "scale"; $t: scale.$slow map.get(scale.$curves, out);',
  '@use "./scale" as s with ($fast: 20ms); $t: s.$slow ease;',
  '@use "all" as *; $t: $scale-fast ease;',
  '$fast: 30ms; @import "scale"; $t: $slow ease;',
  '@use "all" with ($scale-fast: 500ms); $t: all.$scale-fast ease;',
  '$scale-fast: 500ms; @import "all"; $t: $scale-slow ease;',
  '@use "scale"; scale.$fast: 500ms; $t: scale.$fast ease;',
  '$d: 100ms; @each $d in 1s, 2s { $d: 5s; } $t: $d ease;',
]) {
  test(`as Sass has it: ${source.replace(/\s+/g, ' ')}`, () => {
    const result = imported({ ...SASS_PARTS, 'a.scss': source }, [], ['a.scss']);
    const options = { loadPaths: [join(result.folder)], silenceDeprecations: ['import'] };
    const [, time, unit, easing] = /b: ([\d.]+)(m?s) (.*);/.exec(compileString(`${source} z { b: $t }`, options).css);
    assert.equal(entriesOf(result).t.replace('(.', '(0.'), `${Math.round(time * (unit === 's' ? 1000 : 1))} ${easing}`);
  });
}

test('nested maps become names, and a file of overrides comes before !default', () => {
  const files = { 'own.scss': '$fast: 90ms;', '_scale.scss': SASS_PARTS['_scale.scss'] };
  assert.deepEqual(entriesOf(imported(files, ['--duration', 'fast'])), {
    'curves-in-soft': '90 ease-in',
    'curves-out': '90 ease-out',
  });
});

test('a custom property takes its name and its value from Sass variables', () => {
  const result = imported({ 'a.scss': '$p: "ds-"; $d: 1s; :root { --#{$p}a: #{$d} ease; --#{$lost}b: ease }' });
  assert.deepEqual(entriesOf(result), { 'ds-a': '1000 ease' });
  assert.match(result.stderr, /Skipped a\.scss:1:\d+: \$lostb: /);
});

test('what Sass would have to run is skipped by name, and not guessed', () => {
  const result = imported({
    'a.scss': '$a: ease; $b-easing: ease; @if $x { $b-easing: linear; } $c: twice(1s) 2s ease;',
  });
  assert.deepEqual(Object.keys(entriesOf(result)), ['a']);
  assert.match(result.stderr, /b-easing: it is set under @if[\s\S]*c: twice\(1s\) cannot be worked out/);
});

test('the base value is taken, wherever it stands, and the other is noted', () => {
  const base = ':root { --d: 100ms; --t: var(--d) ease }';
  for (const other of [
    '.slow { --d: 900ms }',
    '@media print { :root { --d: 900ms } }',
    'html { --d: 900ms }',
    '@layer a { :root, a { --d: 900ms } }',
  ]) {
    for (const css of [base + other, other + base]) {
      const result = fromCss(css);
      assert.deepEqual(entriesOf(result), { t: '100 ease' }, css);
      assert.match(result.stderr, /d: another value for .* The one at a\.css:1:\d+ is taken/);
    }
  }
  const scoped = `${base} .slow { --d: 900ms; --own: var(--d) ease; --t: 2s linear; --x: 5s } :root { --u: var(--x, var(--d, 1s)) ease-in }`;
  assert.deepEqual(entriesOf(fromCss(scoped)), { t: '100 ease', own: '900 ease', u: '100 ease-in' });

  const studio = fromJson({
    slow: { d: { type: 'duration', value: '900' }, t: { type: 'other', value: '1s linear' } },
    global: { d: { type: 'duration', value: '100ms' }, t: { type: 'other', value: '{d} ease' } },
    $metadata: { tokenSetOrder: ['global', 'slow'] },
  });
  assert.deepEqual(entriesOf(studio), { t: '100 ease' });
  assert.match(studio.stderr, /another value for slow/);
});

test('a whole transition or animation comes in if its items share one timing', () => {
  const result = fromCss(`:root {
    --a: all .2s ease-in-out; --b: color .15s ease, top 150ms ease; --c: 250ms ${BEZIER} FadeIn backwards;
    --fade-transition: opacity .3s; --late: top 1s ease 2s; --sum: calc(2 * 0.1s + 50ms) ease;
    --mixed: top 1s ease, left 2s ease; --font: Linear Sans; --base-easing-ease: ease;
    --image: url("data:image/png;base64,${'A'.repeat(1_200_000)}"); --again: var(--image) var(--image);
    --Menu: 1s ease; --menu: 1s linear }`);
  assert.deepEqual(entriesOf(result), {
    a: '200 ease-in-out',
    b: '150 ease',
    c: `250 ${BEZIER}`,
    'fade-transition': '300 ease',
    late: '1000 ease',
    sum: '250 ease',
    'base-easing-ease': '? ease',
    Menu: '1000 ease',
  });
  for (const line of [/late: .*delay is left out/, /mixed: its items have different/, /menu: a\.css:6:5 has this name/])
    assert.match(result.stderr, line);
});

test('a stiffness and a damping are a spring, and the report says how the damping was read', () => {
  const { stdout, stderr } = imported({
    'a.scss':
      '$fast-damping: 0.9; $fast-stiffness: 1400; $springs: (soft: (stiffness: 170, damping: 26, mass: 2)); $lone-stiffness: 9;',
  });
  assert.deepEqual(JSON.parse(stdout).springs, {
    fast: { stiffness: 1400, dampingRatio: 0.9 },
    'springs-soft': { stiffness: 170, damping: 26, mass: 2 },
  });
  assert.match(stderr, /0\.9 is read as a ratio[\s\S]*26 is read as a coefficient[\s\S]*lone-stiffness: .*both/);
});

test('a duration is read whatever its type', () => {
  for (const duration of [
    { $type: 'time', $value: '0.2s' },
    { $type: 'number', $value: 200 },
    { $type: 'number', $value: 0.2 },
    { $type: 'duration', $value: 'calc(100ms * 2)' },
    { value: '100 * 2' },
  ]) {
    const whole = { $value: { duration: '{press.duration}', timingFunction: POINTS } };
    const tokens = { press: { duration, easing: { $type: 'cubicBezier', $value: POINTS } }, whole };
    assert.deepEqual(entriesOf(fromJson(tokens)), { press: `200 ${BEZIER}`, whole: `200 ${BEZIER}` });
  }
});

test("$extends, pointers and Style Dictionary's .value are followed, also in JSON5 and across files", () => {
  const base =
    "// ours\n{ base: { $type: 'transition', in: { $value: { duration: '100ms', timingFunction: [.2, 0, 0, 1,] } }, out: { $value: '1s ease' } } }";
  const tokens = {
    card: { $extends: '{base}', out: { $value: '2s ease' } },
    same: { $ref: '#/base/out' },
    part: {
      $value: {
        duration: { $ref: '#/card/in/$value/duration' },
        timingFunction: [{ $ref: '#/base/in/$value/timingFunction/0' }, 0, 0, 1],
      },
    },
    old: { time: { value: '300ms' }, move: { value: '{old.time.value} ease-in' } },
  };
  assert.deepEqual(entriesOf(imported({ 'a.json': JSON.stringify(tokens), 'base.json5': base })), {
    'card-in': `100 ${BEZIER}`,
    'card-out': '2000 ease',
    same: '1000 ease',
    part: `100 ${BEZIER}`,
    'old-move': '300 ease-in',
    'base-in': `100 ${BEZIER}`,
    'base-out': '1000 ease',
  });
});

test("a resolver gives its later sources, and each modifier's default", () => {
  const time = (name, $value) => ({ [name]: { $type: 'duration', $value } });
  const resolver = {
    version: '2025.10',
    sets: { core: { sources: [{ $ref: 'parts/core.json' }, time('e', '50ms')] } },
    modifiers: { pace: { contexts: { slow: [time('d', '900ms')], usual: [time('d', '200ms')] }, default: 'usual' } },
    resolutionOrder: [{ $ref: '#/sets/core' }, { $ref: '#/modifiers/pace' }],
  };
  const core = { ...time('d', '1ms'), ...time('e', '1ms'), t: { $value: '{d} ease' }, u: { $value: '{e} ease' } };
  const files = { 'a.resolver.json': JSON.stringify(resolver), 'parts/core.json': JSON.stringify(core) };
  const result = imported(files, [], ['a.resolver.json']);
  assert.deepEqual(entriesOf(result), { t: '200 ease', u: '50 ease' });
  assert.match(result.stderr, /another value for slow/);
});

test('an edit to our own tokens beats their $extensions', () => {
  const own = imported({ [CONFIG]: '{ "curves": { "drop": { "rebound": 0.3, "duration": 800 } } }' }, ['--write'], []);
  const edited = (change) => {
    const tokens = JSON.parse(own.run('tokens --format dtcg').stdout);
    Object.assign(tokens.drop.$value, change);
    return entriesOf(fromJson(tokens)).drop;
  };
  assert.equal(edited({ timingFunction: POINTS }), `800 ${BEZIER}`);
  assert.equal(edited({ duration: { value: 0.5, unit: 's' } }), `500 ${own.timings().drop.easing}`);
});

test('--duration is a time or a name, for the easings that have none', () => {
  const css = ':root { --ds-short: 150ms; --a: ease; --b: 1s ease }';
  for (const given of ['--duration=150', '--duration=.15s', '--duration=ds.short', '--duration=--ds-short'])
    assert.deepEqual(entriesOf(fromCss(css, [given])), { a: '150 ease', b: '1000 ease' });
  const { status, stderr } = fromCss(css, ['--duration', 'long']);
  assert.equal(status, 2);
  assert.match(stderr, /ds-short \(150 ms\)/);
});

test('a chain of aliases of any length leaves a configuration that loads', () => {
  const chain = Array.from({ length: 70 }, (_, index) => `--e${index + 1}: var(--e${index});`);
  for (const lines of [chain, chain.toReversed()]) {
    const { timings } = fromCss(`:root { --e0: 1s ease; ${lines.join('')} }`, ['--write']);
    assert.equal(Object.keys(timings()).length, 71);
  }
});

test('a time counts whatever its type is called, and a reference to another kind of token names that', () => {
  const transition = (duration) => ({ $type: 'transition', $value: { duration, timingFunction: [0.2, 0, 0, 1] } });
  const tokens = {
    short: { $type: 'dimension', $value: '200ms' },
    red: { $type: 'color', $value: '#f00' },
    quick: transition('{short}'),
    'wrong-motion': transition('{red}'),
  };
  const { timings, stderr } = imported({ 'a.json': JSON.stringify(tokens) });
  assert.equal(timings().quick.duration, 200);
  assert.match(stderr, /wrong-motion: red has the type "color", which is no duration/);
});

test('the initial value of a registered property holds until a rule sets it', () => {
  const registered = (name) => `@property --${name} { syntax: '<time>'; inherits: true; initial-value: 150ms }`;
  const css = `* { --b: 300ms } ${registered('a')} ${registered('b')} .slow { --a: 9s } :root { --x: var(--a) ease; --y: var(--b) ease }`;
  for (const file of ['a.css', 'a.scss']) {
    const { x, y } = imported({ [file]: css }).timings();
    assert.deepEqual([x.duration, y.duration], [150, 300], file);
  }
});

test('a timing that cannot be known is named, whatever it is called, and is never taken from before a mixin', () => {
  const { stderr, timings } = imported({
    'a.scss': `$a: 1s ease; $b: 1s ease; $c: 1s ease; @mixin one { $a: 2s ease !global } @mixin two { $b: 2s ease !global }
      @include one; @if true { $c: 3s ease } :root { --d: var(--missing) ease-out }`,
  });
  assert.deepEqual(Object.keys(timings()), ['b']);
  for (const reason of [/a: it is set under @mixin/, /c: it is set under @if/, /d: it refers to --missing/])
    assert.match(stderr, reason);
});

test('a time that Sass alone can work out is skipped for that reason', () => {
  const { stdout, stderr } = imported({
    'a.scss': `@use "sass:map" as m; @use "sass:math"; @use "kit"; $map: (a: 1s); $d: 3s; $ok: ease;
      $one: if(true, 1s, 2s); $a: $one ease; $b: math.max(1s, 2s) ease; $c: m.get($map, a) ease; $e: kit.$d ease;
      $f: 1s % 2 ease; $transition: $d+$d ease;
      $g: 1s ease; @mixin inner { $g: 2s ease !global } @mixin outer { @include inner } @include outer;
      $h: 1s ease; @function sets() { $h: 2s ease !global; @return 1 } $x: sets();
      @each $d in 1s, 2s { :root { --i: #{$d} ease } }`,
  });
  assert.deepEqual(Object.keys(JSON.parse(stdout).curves), ['ok']);
  for (const reason of [
    /one: it calls if\(\)/,
    / a: it calls if\(\)/,
    /b: it calls math\.max\(\)/,
    /c: it calls m\.get\(\)/,
    /e: it refers to kit\.\$d, and kit is not among these files/,
    /kit: it is no \.scss file beside this one/,
    /f: % cannot be worked out/,
    /transition: 3s\+3s cannot be worked out/,
    /g: it is set under @mixin/,
    /h: it is set under @function/,
    /i: .*cannot be worked out/,
  ])
    assert.match(stderr, reason);
});

test("a package's module is found among the files that are given", () => {
  const files = {
    'a.scss': '@use "@kit/motion"; $t: motion.$d ease;',
    'node_modules/@kit/motion/index.scss': '$d: 70ms;',
  };
  assert.deepEqual(entriesOf(imported(files)), { t: '70 ease' });
});

test('a step of a scale is no pairing, an alias stays one, and the report says where each time came from', () => {
  const result = fromCss(
    `:root { --duration-100: 100ms; --ease-100: ease-in; --ease-exit: var(--ease-100); --duration-sm: 1s; --ease-sm: ease;
      --card-1-duration: 2s; --card-1-easing: ease-out; --menu: var(--card-1-easing); --whole: 3s linear }`,
    ['--duration=50'],
  );
  assert.deepEqual(JSON.parse(result.stdout).curves, {
    'ease-100': { curve: 'ease-in', duration: 50 },
    'ease-exit': { preset: 'ease-100' },
    'ease-sm': { curve: 'ease', duration: 50 },
    'card-1': { curve: 'ease-out', duration: 2000 },
    menu: { preset: 'card-1' },
    whole: { curve: 'linear', duration: 3000 },
  });
  assert.match(
    result.stderr,
    /50 ms from --duration[\s\S]*2000 ms from card-1-duration[\s\S]*3000 ms from its own value/,
  );
});

test("a key beside a resolver's $ref replaces its target's, and a set that is listed twice has two turns", () => {
  const time = ($value) => [{ d: { $type: 'duration', $value } }];
  const resolver = {
    sets: { core: { sources: [...time('50ms'), { t: { $value: '{d} ease' } }] } },
    modifiers: { m: { contexts: { slow: time('900ms'), fast: time('200ms') }, default: 'slow' } },
  };
  const [core, m] = [{ $ref: '#/sets/core' }, { $ref: '#/modifiers/m' }];
  const from = (...resolutionOrder) => fromJson({ ...resolver, resolutionOrder });
  assert.deepEqual(entriesOf(from(core, { ...m, default: 'fast' })), { t: '200 ease' });
  assert.deepEqual(entriesOf(from(core, m, core)), { t: '50 ease' });
  assert.match(from(core, { ...m, default: 'none' }).stderr, /one of the contexts: slow, fast/);
  assert.match(from({ $ref: '#/resolutionOrder' }).stderr, /refers to itself/);
});

test('a theme object gives its curves, flat or nested, and no other four numbers', () => {
  const theme = {
    curveEnter: BEZIER,
    durationEnter: '150ms',
    shadow: '0, 0, 0, 0.5',
    space: [0, 0.5, 1, 2],
    transitions: { easing: { sharp: 'ease-in', soft: POINTS }, duration: { short: 250 } },
  };
  assert.deepEqual(entriesOf(fromJson(theme, ['--duration=transitions.duration.short'])), {
    curveEnter: `150 ${BEZIER}`,
    'transitions-easing-sharp': '250 ease-in',
    'transitions-easing-soft': '250 cubic-bezier(0.2,0,0,1)',
  });
});

test('a thousand copies of one spring, each with its own time, keep those times', () => {
  const { easing } = springEasing({ bounce: 0.3, duration: 1000 });
  const lines = Array.from({ length: 1000 }, (_, index) => `--e${index}: ${100 + index}ms ${easing};`);
  const { springs } = JSON.parse(fromCss(`:root { ${lines.join('')} }`).stdout);
  for (const index of [0, 400, 999]) assertNear(springEasing(springs[`e${index}`]).duration / (100 + index), 1, 0.03);
});
