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
