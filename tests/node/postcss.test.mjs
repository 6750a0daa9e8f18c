import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import postcss from 'postcss';
import { springEasing } from 'springfit';
import plugin from 'springfit/postcss';

const pop = springEasing({ overshoot: 1.5, elasticity: 2 });
const bouncy = springEasing('bouncy');
const run = (css, using = plugin) => postcss([using]).process(css, { from: 'style.css' }).css;

test('reads every way of writing the arguments', () => {
  const spellings = [
    'spring(overshoot 1.5, elasticity 2)',
    'spring(overshoot\u00a01.5,\u00a0elasticity\u00a02)',
    'spring(overshoot: 1.5, elasticity:2)',
    'SPRING( OVERSHOOT  50% ,ELASTICITY\t2 , )',
    'spring(\r\n  overshoot 1.5, /* a peak, (high) */\r\n  elasticity /**/ 2\r\n)',
    'spring(overshoot 1.5,elasticity 2,tolerance .002)',
  ];
  for (const call of spellings) assert.equal(run(`a{transition:scale ${call}}`), `a{transition:scale ${pop}}`, call);
  const others = [
    ['spring(Bouncy)', 'bouncy'],
    ['spring("material-fast", duration .3s)', { preset: 'material-fast', duration: 300 }],
    [
      'spring(damping-ratio .5, RELATIVEVELOCITY -2, half-life 80MS)',
      { dampingRatio: 0.5, relativeVelocity: -2, halfLife: '80ms' },
    ],
    ['spring(2 100 10 -1)', { mass: 2, stiffness: 100, damping: 10, relativeVelocity: -1 }],
    [
      'spring(overshoot 10%, peak-time .12s, relative-velocity 9)',
      { overshoot: 1.1, peakTime: 120, relativeVelocity: 9 },
    ],
    ['spring()', undefined],
  ];
  for (const [call, spring] of others) assert.equal(run(`a{--x:${call}}`), `a{--x:${springEasing(spring)}}`, call);
});

test('writes the duration only where it cannot become a delay', () => {
  const cases = [
    ['animation: pop spring(bouncy) 2 both', `animation: pop ${bouncy} 2 both`],
    ['transition: top 1s spring(bouncy), left spring(bouncy)', `transition: top 1s ${bouncy.easing}, left ${bouncy}`],
    ['transition: top spring(bouncy) .5S', `transition: top ${bouncy.easing} .5S`],
    ['transition: top calc(2 * (1s)) spring(bouncy)', `transition: top calc(2 * (1s)) ${bouncy.easing}`],
    ['transition: var(--what) 1s spring(bouncy)', `transition: var(--what) 1s ${bouncy.easing}`],
    ['transition: top 1s var(--ease, spring(bouncy))', `transition: top 1s var(--ease, ${bouncy.easing})`],
    ['transition: top var(--all, spring(bouncy))', `transition: top var(--all, ${bouncy})`],
    [
      '-webkit-Transition-Timing-Function: ease, spring(bouncy)',
      `-webkit-Transition-Timing-Function: ease, ${bouncy.easing}`,
    ],
    [
      'transition: top spring-duration(bouncy) spring-easing(bouncy) var(--delay)',
      `transition: top ${bouncy} var(--delay)`,
    ],
    ['animation-delay: calc(spring-duration(bouncy) / 2)', `animation-delay: calc(${bouncy.duration}ms / 2)`],
  ];
  for (const [before, after] of cases) assert.equal(run(`a { ${before} }`), `a { ${after} }`);
});

test('leaves all else byte for byte, and a second run changes nothing', () => {
  const sheet = (call) =>
    `\ufeff/* spring(no) */\r\n@media (x){ A{ content : "spring(no)" ; background:url(spring(1).png);--my-spring:my-spring(1);\r\n\tTRANSITION /*a*/:\r\n top /* keep */  ${call} ,left 1s  /* spring(no) */ !important ;; --x:  ${call} }}\r\n`;
  assert.equal(run(sheet('spring(bouncy)')), sheet(bouncy));
  assert.equal(run(sheet(bouncy)), sheet(bouncy));
  assert.equal(run('a{--x:spring(bouncy)}', createRequire(import.meta.url)('springfit/postcss')), `a{--x:${bouncy}}`);
});

test('what it cannot compute is an error with a file, a line and a column', () => {
  const cases = [
    ['spring(overshoot 0.5)', /write 1\.5 or "50%"/],
    ['spring(overshot 1.5)', /Did you mean overshoot/],
    ['spring(overshoot 1,5)', /comma/],
    ['spring(overshoot)', /overshoot must be/],
    ['spring(bouncey)', /Did you mean bouncy/],
    ['spring(visual-duration 1s)', /response/],
    ['spring(bounce .1, bounce .2)', /twice/],
    ['spring(1 100 10)', /four numbers/],
    ['spring(bounce var(--b))', /build time/],
    ['1s\u00a0spring(bouncy)', /no-break/],
    ['1s\u2009 spring(bouncy)', /ordinary space/],
    ['spring(bouncy) spring(slow)', /one spring/],
    ['spring(bouncy) var(--t)', /spring-duration\(…\).*spring-easing\(…\)/],
    ['spring(bouncy) calc(var(--t) * 2)', /spring-duration/],
    ...['v-bind(d)', 'theme(duration.300)', '$d', 'calc($d * 2)', 'map.get(a, b)'].map((time) => [
      `spring(bouncy) ${time}`,
      /whether.*is a time/,
    ]),
  ];
  for (const [call, reason] of cases) {
    assert.throws(
      () => run(`a {\r\n  transition: /* c */\r\n    top ${call};\r\n}`),
      { name: 'CssSyntaxError', file: /style\.css$/, line: 3, column: 9, reason },
      call,
    );
  }
  assert.throws(() => run(`a { --x: spring() ${'calc('.repeat(9000)}1${')'.repeat(9000)} }`), /32 deep/);
  assert.throws(() => run('a { transition-duration: spring(bouncy) }'), /spring-duration/);
});

test("Tailwind's easing variables take the easing alone, and others the duration too", () => {
  for (const block of ['@theme', '@theme inline'])
    assert.equal(run(`${block}{--ease-a:spring(bouncy)}`), `${block}{--ease-a:${bouncy.easing}}`);
  assert.equal(run(':root{--ease-a:spring(bouncy)}'), `:root{--ease-a:${bouncy}}`);
});

test('reduced motion and the fallback keep the order of what overrides', () => {
  const squeezed = (css, options) =>
    run(css, plugin(options))
      .replaceAll(bouncy.easing, 'L')
      .replace(/cubic-bezier\(.*?\)/g, 'B')
      .replace(/\s*([{};:])\s*/g, '$1');
  const [reduce, old] = [
    '@media (prefers-reduced-motion:reduce)',
    '@supports not (animation-timing-function:linear(0, 1))',
  ];
  const cases = [
    [
      'a{transition:top spring(bouncy);color:red;transition-delay:1s}',
      { reducedMotion: true },
      `a{transition:top 819ms L;color:red;transition-delay:1s}${reduce}{a{transition:top 0.01ms linear;transition-delay:1s}}`,
    ],
    [
      'a{transition:top 1s spring(bouncy)}',
      { reducedMotion: true },
      `a{transition:top 1s L}${reduce}{a{transition:top 0.01ms L}}`,
    ],
    [
      'a{animation:b spring(bouncy) infinite;b{c:d}}',
      { reducedMotion: true },
      `a{animation:b 819ms L infinite;${reduce}{animation:b 0s linear infinite}b{c:d}}`,
    ],
    [
      'a{--x:spring(bouncy)}',
      { reducedMotion: true, fallback: true },
      `a{--x:819ms L}${old}{a{--x:819ms B}}${reduce}{a{--x:0.01ms linear}}`,
    ],
    [
      '@keyframes a{to{animation-timing-function:spring(bouncy)}}',
      { fallback: true },
      '@keyframes a{to{animation-timing-function:B;animation-timing-function:L}}',
    ],
  ];
  for (const [css, options, expected] of cases) assert.equal(squeezed(css, options), expected);
});

// The plugin's module words its errors and parses its numbers in Rust. A page's leaves both to JavaScript.
test("reads values and words errors as a page's module does", () => {
  const numbers = [
    '1.',
    '1..',
    '1.5.',
    '1.e1',
    '2e1',
    '2e',
    'e1',
    '+.15e1',
    '1e+1',
    '1-1',
    '0x2',
    '-infinity',
    '.',
    '-',
  ];
  const texts = ['{}', '$&{}', 'a\u0001b', '😀'.repeat(80), '😀'.repeat(81)].map((text) => `1${text}`);
  const options = [
    ...[...numbers, ...texts].flatMap((value) => [{ overshoot: value }, { duration: `${value}s` }]),
    ...['bouncey', 'zzzzzz', 'easeOut', 'x{}'].map((preset) => ({ preset })),
    { overshoot: '0.5' },
    { duration: '0.5' },
    { overshot: '2' },
    { colour: '2' },
    { velocity: '2' },
    { preset: 'pop', bounce: '0.5' },
    { stiffness: '1e-7' },
  ];
  const outcome = (make) => {
    try {
      return make();
    } catch (error) {
      return error.reason ?? error.message;
    }
  };
  for (const spring of options) {
    const written = Object.entries(spring).map(([name, value]) => `${name} "${value}"`);
    const [ours, theirs] = [() => springEasing(spring).css, () => run(`a{--b:spring(${written})}`)].map(outcome);
    // A stylesheet reads the configuration, so it needs no advice about tokens.
    assert.ok(
      theirs.includes(ours.replace(/ For a name from springfit.config.json.*/, '')),
      `${theirs} against ${ours}`,
    );
  }
});
