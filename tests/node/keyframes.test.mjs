import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colorsNamed, oklab } from 'culori';
import postcss from 'postcss';
import { bounceEasing, springEasing, springKeyframes, springKeyframesCss, springSmil } from 'springfit';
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
    ['verticalAlign', 0, 10, '15px'],
    ['textDecorationThickness', 0, 10, '15px'],
    ['gridTemplateColumns', 'repeat(2, 10) 1fr', 'repeat(2, 20) 2fr', 'repeat(2, 25px) 2.5fr'],
    ['rotate', '1 1 0 0deg', '1 1 0 90deg', '1 1 0 135deg'],
    ['font', '12px Gold Sans', '20px Gold Sans', '24px Gold Sans'],
    ['--font', '12px Gold Sans', '20px Gold Sans', '24px Gold Sans'],
    ['background', '0 0 / 40px 40px', '-4px 0 / 2px 20px', '-6px 0 / 0px 10px'],
    ['transform', 'none', 'perspective(300px)', 'perspective(200px)'],
    ['translateY', 0, 200, '0px 300px'],
    ['scaleX', 1, 2, '2.5 1'],
    ['rotateY', 0, 360, 'rotateY(540deg)'],
    ['WebkitMaskPosition', '0px 0px', '10px 0px', '15px 0px'],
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
      'linear-gradient(15deg, rgb(0, 0, 0), rgb(0, 0, 0))',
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
    ['color', 'red', '10px'],
    ['left', '1px', '1deg'],
    ['content', '"1"', '"2"'],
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

test('a pair that only a browser can blend is its two ends as written, joined by linear()', () => {
  const pairs = [
    ['width', 'auto', '10px'],
    ['width', 'calc((var(--a) * 2) + 10px)', 'calc((var(--a) * 2) + 50px)'],
    ['color', '#f40', 'var(--brand)'],
    ['transform', 'scale(2)', 'rotate(1deg)'],
    ['transform', 'translateX(var(--n))', 'none'],
    ['boxShadow', 'var(--s)', 'none'],
    ['aspectRatio', '16/9', '1/1'],
    ['backgroundImage', 'url(a1.png)', 'url(a2.png)'],
    ['gridTemplateColumns', 'repeat(2, 1px)', 'repeat(3, 1px)'],
    ['d', 'path("M0 0L1 1")', 'path("M0 0l1 1")'],
    ['someFutureProperty', '1px', '2px'],
  ];
  const { easing } = springEasing(pop);
  for (const [name, from, to] of pairs) {
    assert.deepEqual(springKeyframes({ [name]: from, opacity: 0 }, { [name]: to, opacity: 1 }, pop), {
      keyframes: [
        { offset: 0, easing, [name]: from, opacity: '0' },
        { offset: 1, easing: 'linear', [name]: to, opacity: '1' },
      ],
      options: { duration: 929, fill: 'both' },
      usesLinear: true,
    });
  }
  assert.equal(springKeyframes({ top: 0 }, { top: 1 }).usesLinear, false);
  assert.equal(springKeyframes({ top: 5 }, { top: 'var(--y)' }).keyframes[0].top, '5px');
  assert.ok(springKeyframesCss('a', { top: 5 }, { top: 'var(--y)' }, { bounces: 3 }).includes(bounceEasing().easing));
  assertRefused(() => springSmil({ fill: 'currentColor' }, { fill: 'red' }), 'cannot-blend', 'fill');
  assertRefused(() => springSmil({ d: 'M0 0L1 1' }, { d: 'M0 0l1 1' }), 'cannot-blend', 'd');
});

test('the axes of a transform make one property', () => {
  const { keyframes } = springKeyframes(
    { translateX: 0, translateY: '1em', transform: 'perspective(9px)', rotateX: 0, rotateZ: 0 },
    { translateX: 4, translateY: '2em', transform: 'perspective(9px)', rotateX: 8, rotateZ: '1turn' },
  );
  const transform = 'perspective(9px) rotateX(8deg) rotateZ(360deg)';
  assert.deepEqual(keyframes.at(-1), { offset: 1, easing: 'linear', translate: '4px 2em', transform });
  assertRefused(() => springKeyframes({ scale: 1, scaleX: 1 }, { scale: 2, scaleX: 2 }), 'conflict', 'scale');
  assertRefused(() => springKeyframes({ translateX: 0 }, { translateX: '1px 2px' }), 'invalid-value', 'translateX');
});

test('a name that Chromium would ignore is an error, but not in a rule', () => {
  const ends = [{ WebkitTextFillColor: 'red' }, { WebkitTextFillColor: 'blue' }];
  assertRefused(() => springKeyframes(...ends), 'unknown-property', '-webkit-text-fill-color', 'springKeyframesCss');
  assert.match(springKeyframesCss('a', ...ends), /-webkit-text-fill-color: .*oklab/);
});

test('SMIL holds sizes at 0, and turns about a fixed centre', () => {
  assert.match(springSmil({ viewBox: '0 0 100 100' }, { viewBox: '45 45 10 10' }, pop).values, /;67.5 67.5 0 0;/);
  assert.equal(springSmil('none', 'rotate(90 50 50)', pop).values, '0 50 50;135 50 50;78.75 50 50;90 50 50');
});

test('the size of the output has a limit of its own', () => {
  const gradient = (count, angle) => ({ background: `linear-gradient(${angle}deg${', red'.repeat(count)})` });
  assert.ok(springKeyframes(gradient(400, 0), gradient(400, 90), pop).keyframes.length > 500);
  assertRefused(() => springKeyframes(gradient(5000, 0), gradient(5000, 90), pop), 'out-of-range', 'to', '64 MB');
  const far = { dampingRatio: 0.82, relativeVelocity: -1.8e8, frequency: 20, tolerance: 1e-5 };
  assertRefused(() => springKeyframes({ top: 0 }, { top: 1 }, far), 'too-many-stops', 'tolerance');
});
