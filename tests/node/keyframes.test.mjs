import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colorsNamed, oklab } from 'culori';
import postcss from 'postcss';
import { springKeyframes, springKeyframesCss, springSmil } from 'springfit';
import { assertNear, assertRefused } from '../support/assert.mjs';

const pop = { overshoot: 1.5, elasticity: 2 };

/** The value at the peak, where the blend is 1.5. */
function peak(property, from, to) {
  const { keyframes } = springKeyframes({ [property]: from }, { [property]: to }, pop);
  return Object.values(keyframes.find(({ offset }) => Math.abs(offset - 0.276) < 0.001))[2];
}

test('overshoot 1.5 with elasticity 2 takes one keyframe a swing', () => {
  const { keyframes, options } = springKeyframes(
    { 'margin-left': 0, '--Size': '1em' },
    { marginLeft: 100, '--Size': '2em' },
    pop,
  );
  assert.deepEqual(options, { duration: 929, fill: 'both' });
  assert.deepEqual(
    keyframes.map((frame) => frame.marginLeft),
    ['0px', '150px', '87.5px', '100px'],
  );
  assert.equal(keyframes[1]['--Size'], '2.5em');
});

test('every kind of value blends', () => {
  const cases = [
    ['left', '10px', '20%', 'calc(-5px + 30%)'],
    ['left', 'calc(100% - 2 * 5px)', '0', 'calc(-50% + 5px)'],
    ['left', '0px', '2EM', '3em'],
    ['rotate', 'none', '1turn', '540deg'],
    ['rotate', 'none', 'x 10deg', 'x 15deg'],
    ['scale', '50%', '1 2', '1.25 2.75'],
    ['translate', 'none', '10px 20px', '15px 30px'],
    ['margin', '0', '10px 20px', '15px 30px 15px 30px'],
    ['border-radius', '0%', '10% / 20% 0%', '15% 15% 15% 15% / 30% 0% 30% 0%'],
    ['z-index', 0, 3, '5'],
    ['transform', 'none', 'translate3d(10px, 0, 0) SCALE(2)', 'translate3d(15px, 0px, 0px) scale(2.5)'],
    ['transform', 'translateX(10px)', 'translateY(10px) rotate(2turn)', 'translate(-5px, 15px) rotate(1080deg)'],
    [
      'transform',
      'none',
      'matrix(0, 2, -2, 0, 10, 0)',
      'translate(15px, 0px) rotate(135deg) skewX(0deg) scale(2.5, 2.5)',
    ],
    ['filter', 'url(#f1) blur(2px)', 'url(#f1) blur(4px)', 'url(#f1) blur(5px)'],
    ['box-shadow', 'none', 'inset black 0 2px 4px', '0px 3px 6px 0px oklab(0 0 0) inset'],
    ['background', 'url("a1.png") 0 0', 'url("a1.png") 10px 0', 'url("a1.png") 15px 0'],
    ['--x', '"v1" var(--a1) 1', '"v1" var(--a1) 3', '"v1" var(--a1) 4'],
    ['d', 'path("M0,0 10-10z")', 'M 2 0 L 20 -10 Z', 'path("M 3 0 L 25 -10 Z")'],
    ['clip-path', 'circle(10px at 10px 0)', 'circle(0 at 0 0)', 'circle(0px at -5px 0px)'],
    [
      'background-image',
      'linear-gradient(0deg, black, black)',
      'linear-gradient(10deg, black, black)',
      'linear-gradient(15deg, oklab(0 0 0), oklab(0 0 0))',
    ],
  ];
  for (const [property, from, to, expected] of cases)
    assert.equal(peak(property, from, to), expected, `${from} to ${to}`);
});

test('overshoot is held where a browser would hold it', () => {
  const cases = [
    ['width', '10px', 0, '0px'],
    ['borderTopLeftRadius', '10%', '1%', '0%'],
    ['opacity', 0, 1, '1'],
    ['filter', 'blur(4px) sepia(0)', 'blur(0) sepia(100%)', 'blur(0px) sepia(1)'],
    ['text-shadow', '4px 4px 4px black', '0 0 black', '-2px -2px 0px oklab(0 0 0)'],
    ['color', 'black', 'white', 'oklab(1 0 0)'],
    ['color', 'red', 'transparent', 'oklab(0 0 0 / 0)'],
    ['margin-top', '10px', 0, '-5px'],
  ];
  for (const [property, from, to, expected] of cases) assert.equal(peak(property, from, to), expected, property);
});

test('every named colour agrees with culori', () => {
  for (const name of Object.keys(colorsNamed)) {
    const { l, a, b } = oklab(name);
    assertNear(
      peak('color', name, name.toUpperCase())
        .match(/-?[\d.]+/g)
        .map(Number),
      [l, a, b],
      2e-6,
      name,
    );
  }
});

test('values that cannot be blended name the property and both', () => {
  const pairs = [
    ['width', 'auto', '10px'],
    ['color', 'red', '10px'],
    ['left', '1px', '1deg'],
    ['transform', 'scale(2)', 'rotate(1deg)'],
    ['background-image', 'url(a1.png)', 'url(a2.png)'],
    ['grid-template-columns', 'repeat(2, 1px)', 'repeat(3, 1px)'],
    ['content', '"1"', '"2"'],
    ['d', 'M0 0L1 1', 'M0 0l1 1'],
  ];
  for (const [name, from, to] of pairs) {
    assertRefused(() => springKeyframes({ [name]: from }, { [name]: to }), 'cannot-blend', name, name, from, to);
  }
  assertRefused(() => springKeyframes({ top: 0 }, { left: 0 }), 'conflict', 'top', 'missing from `to`');
  assertRefused(() => springKeyframes({ top: NaN }, { top: 0 }), 'invalid-value', 'top', 'NaN');
  assertRefused(() => springKeyframes(0, 1), 'invalid-value', 'from');
  assertRefused(
    () => springKeyframes({ top: 0 }, { top: 1 }, pop, { colourSpace: 'luv' }),
    'unknown-option',
    'colourSpace',
    'colorSpace',
  );
  assertRefused(
    () => springKeyframes({ top: 0 }, { top: 1 }, pop, { colorSpace: 'hsl' }),
    'invalid-value',
    'colorSpace',
  );
});

test("users' text stays text", () => {
  for (const bad of ['a}', 'a"', '</style>']) {
    assertRefused(() => springKeyframesCss(bad, { top: 0 }, { top: 1 }), 'invalid-value', 'name');
    assertRefused(
      () => springKeyframesCss('a', { [`--${bad}`]: 0 }, { [`--${bad}`]: 1 }),
      'unknown-property',
      `--${bad}`,
    );
    assertRefused(() => springKeyframesCss('a', { top: bad }, { top: bad }), 'invalid-value', 'top');
  }
  assertRefused(() => springKeyframesCss('none', { top: 0 }, { top: 1 }), 'invalid-value', 'name');
  const value = `'}"</style>' url(a}b</style>)`;
  const css = springKeyframesCss('a', { '--x': `${value} 0` }, { '--x': `${value} 1` }, pop);
  assert.doesNotMatch(css, /</);
  assert.deepEqual(postcss.parse(css).first.nodes.filter(({ type }) => type === 'rule').length, 4);
});

test('SMIL takes values, one attribute, or one transform', () => {
  assert.equal(springSmil(0, 100, pop).values, '0;150;87.5;100');
  assert.equal(springSmil({ strokeWidth: 1 }, { strokeWidth: 2 }).attributeName, 'stroke-width');
  const { type, values } = springSmil({ transform: 'none' }, { transform: 'translateY(100px)' }, pop);
  assert.deepEqual([type, values], ['translate', '0 0;0 150;0 87.5;0 100']);
  assertRefused(() => springSmil('1px', '1%'), 'cannot-blend', 'to', 'calc()');
  assertRefused(() => springSmil({ x: 0, y: 0 }, { x: 1, y: 1 }), 'invalid-value', 'to', 'one attribute');
  assertRefused(() => springSmil('none', 'scale(2) rotate(1)'), 'cannot-blend', 'to', 'use one of');
});
