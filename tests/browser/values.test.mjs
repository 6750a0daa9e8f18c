// Every animatable property, with the browser's own blend as the oracle. We differ from it on purpose: colours
// travel in Oklab, whole turns are kept, `target` merges transform lists that do not match, and as DIFFERENCES lists.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { oklab } from 'culori';
import { springCurve } from 'springfit';
import { inEachBrowser } from '../support/browser.mjs';
import { animatable, generate, seededRandom, VARIABLES } from '../support/grammar.mjs';
import { open } from '../support/runtime-page.mjs';

const spring = { overshoot: 1.3, elasticity: 2 };
const PROGRESSES = [0, 0.12, 0.22, 0.55, 1];
const LEVELS = PROGRESSES.map(springCurve(spring).at);

/** Where only the ends are compared. Each is a test of `<way> <property>: <from> to <to>`. */
const DIFFERENCES = [
  // `target` resolves `auto` and anchors to pixels, where a browser flips.
  /^target .*\b(auto|anchor)\b/,
  // We blend gradients and implicit tracks, which browsers flip.
  /gradient\(|^\w+ grid:/,
  // We hold a size at 0, where Chromium lets it go negative.
  /^\w+ object-view-box/,
  // The engines disagree on whether an end outside 0 to 1 is clamped before the blend.
  /(opacity|threshold):.* (-|[1-9]\.)/,
  // A fade to 0 or 1 is clamped, so it is not the spring's whole motion.
  /^target [a-z-]*opacity:.* to (0%?|1|100%)$/,
  // Each engine has its own least font size.
  /^\w+ font(-size)?:.*%/,
];
/** Pairs that an engine itself gets wrong. */
const ENGINE_FAULTS = [
  // These compute to something else in an animation than at rest.
  /^scrollbar-color:.*currentColor/,
  /^(line-height:|font:.*\/).*%/,
  /^font:.*(larger|smaller) \//,
  /^(row-|column-)?rule-color:.*,/,
  /anchor-size.*calc/,
  // Chromium crashes on `border-area text`, and refuses a calc() as a clip margin.
  /border-area/,
  /^overflow-clip-margin:.*em/,
  // WebKit's blend of a fraction leaves the range of the two ends.
  /^(mask-border|border-image)-slice:.*\.\d+( |$)/,
];

/** Pairs that pages hold, and that the grammars seldom give. */
const KNOWN = {
  transform: [
    ['translateX(var(--length))', 'none'],
    ['translateX(min(10px, 2em))', 'none'],
    ['scale(.9)', 'translateY(10px)'],
    ['matrix(1, 0, 0, 5, 0, 0)', 'matrix(5, 0, 1, 1, 0, 0)'],
    ['matrix(-.866025, .5, -.5, -.866025, 0, 0)', 'matrix(-.866025, -.5, .5, -.866025, 0, 0)'],
    ['none', 'perspective(500px) rotateY(40deg)'],
    ['perspective(200px) rotateX(30deg)', 'perspective(900px) rotateX(30deg)'],
  ],
  filter: [['grayscale()', 'none']],
  'box-shadow': [
    ['0 0 var(--length) red', 'none'],
    ['0 0 4px', 'none'],
  ],
  rotate: [
    ['1 1 0 0deg', '1 1 0 90deg'],
    ['none', '90deg 1 1 0'],
    ['x 40deg', 'y 40deg'],
  ],
  width: [['calc((var(--length) * 2) + 10px)', 'calc((var(--length) * 2) + 50px)']],
  'border-left-width': [['4px', '0']],
  zoom: [['3', '0.3']],
  'aspect-ratio': [['16/9', '1/1']],
  font: [['12px Gold Sans', '20px Gold Sans']],
  color: [
    ['#f40', 'var(--color)'],
    ['currentColor', 'red'],
    ['color(display-p3-linear .1 .2 .3)', 'red'],
  ],
  'background-position': [['left top', 'right bottom']],
  background: [['0 0 / 40px 40px red', '0 0 / 1px 1px red']],
  'background-image': [['linear-gradient(90deg, blue, yellow)', 'linear-gradient(10deg, blue, yellow)']],
  'font-weight': [['normal', 'bold']],
  'clip-path': [['inset(0)', 'inset(10px 20px round 4px)']],
};

function pairsOf(property, index) {
  const detail = seededRandom(index);
  const generated = Array.from({ length: 40 }, (_, round) => {
    const seed = Math.floor(detail() * 2 ** 31);
    // Three pairs in four have one shape.
    return [seed, round % 4 ? seed : seed + 99_991].map((each) => generate(property, seededRandom(each), detail));
  });
  const usable = generated.filter(
    ([from, to]) =>
      from && to && from !== to && !ENGINE_FAULTS.some((fault) => fault.test(`${property}: ${from} to ${to}`)),
  );
  return [...(KNOWN[property] ?? []), ...usable];
}

/** Runs in the page: for up to `most` valid pairs, the computed values by the browser's blend and by each of ours. */
async function play(property, pairs, most, spring, progresses, levels, variables) {
  const sheet = document.querySelector('style');
  const key =
    { offset: 'cssOffset', float: 'cssFloat' }[property] ??
    property.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const fresh = () => {
    const base = `${variables}; position: relative; width: 90px; height: 70px; border: solid; outline: solid; column-rule: solid`;
    for (const animation of document.getAnimations()) animation.cancel();
    if (sheet.textContent !== `#box { ${base} }`) sheet.textContent = `#box { ${base} }`;
    document.querySelector('main').innerHTML = '<div id="box">x</div>';
    return document.querySelector('#box');
  };
  const read = (box) => getComputedStyle(box).getPropertyValue(property);
  const still = (value) => {
    const box = fresh();
    box.style.setProperty(property, value);
    return read(box);
  };
  const scrub = (box) =>
    progresses.map((progress) => {
      for (const animation of box.getAnimations()) {
        animation.pause();
        animation.currentTime = progress * animation.effect.getComputedTiming().endTime;
      }
      return read(box);
    });
  const substituted = (value) =>
    value.replace(/var\((--\w+)\)/g, (_, name) => new RegExp(`${name}: ([^;]+)`).exec(variables)[1]);
  const valid = pairs.filter((pair) => pair.every((value) => CSS.supports(property, substituted(value))));
  const results = [];
  for (const [from, to] of valid.slice(0, most)) {
    // Each pair is a script of its own, as the later starts of a long one wait for its end.
    await null;
    const blend = (level) => {
      const box = fresh();
      box.animate({ [key]: [from, to] }, { duration: 1e6, easing: `linear(${level}, ${level})` }).pause();
      return read(box);
    };
    const result = {
      from,
      to,
      ends: [still(from), still(to)],
      browser: levels.map(blend),
      halves: [0.4, 0.6].map(blend),
      ours: {},
      invalid: [],
    };
    const args = [{ [property]: from }, { [property]: to }, spring];
    const attempt = (name, start) => {
      const box = fresh();
      try {
        start(box);
        result.ours[name] = scrub(box);
      } catch (error) {
        result.ours[name] = error instanceof fit.SpringError ? error.code : `${error}`;
      }
      fit.stop(box);
    };
    attempt('keyframes', (box) => {
      const { keyframes, options } = fit.springKeyframes(...args);
      result.invalid = keyframes.map((frame) => frame[key]).filter((value) => !CSS.supports(property, value));
      box.animate(keyframes, options);
    });
    attempt('rule', () => {
      sheet.textContent += `${fit.springKeyframesCss('go', ...args)} #box { animation: go 1s both }`;
    });
    // For `target`, x and y are axes of `translate`.
    // To `target`, x and y are translations, and what shows or hides has no animation to seek.
    if (!/^([xy]|display|(content-)?visibility)$/.test(property))
      attempt('target', (box) => fit.target(box, spring, args[1], { from: args[0] }));
    results.push(result);
  }
  return results;
}

const COLOR = /\b(rgba?|oklab|oklch|lab|lch|color)\([^()]*\)/g;
const NUMBER = /-?\d*\.?\d+(e[+-]?\d+)?/g;
const IDENTITIES =
  /\b(blur\(0px\)|(brightness|contrast|opacity|saturate)\(1\)|(grayscale|invert|sepia)\(0\)|hue-rotate\(0deg\)|drop-shadow\(<> 0px 0px 0px\)|matrix\(1, 0, 0, 1, 0, 0\))/g;

/** A computed value's words, numbers and colours, in a form in which values that look the same are equal. */
function parse(property, text) {
  const colors = [];
  let rest = text
    .replace(/-?\d(\.\d+)?e-1\d/g, '0')
    .replace(' round 0px,', ',')
    .replace(COLOR, (color) => {
      const { l = 0, a = 0, b = 0, alpha = 1 } = oklab(color) ?? {};
      if (alpha < 1e-3) return '<>';
      colors.push(l * alpha, a * alpha, b * alpha, alpha);
      return '<c>';
    });
  rest = rest
    .replace(IDENTITIES, '')
    .replace(/(, )?<> 0px 0px 0px( 0px)?( inset)?/g, '')
    .replace(/<c?>/g, '<>')
    .replace(/^[, ]+/, '')
    .trim();
  if (property === 'scale')
    rest = `${rest.replace('none', '1').replace(/^\S+$/, '$& $&')} 1`.split(' ').slice(0, 3).join(' ');
  if (property === 'translate') rest = rest.replace('none', '0px').replace(/( 0px)+$/, '');
  if (property === 'rotate') rest = rest.replace(/^(.* )?0deg$/, '');
  // A sum drops a term that is 0.
  rest = rest.replaceAll('-0%', '0%');
  rest = rest
    .replace(/calc\(0% ([+-]) ([^()]*)\)/g, (_, sign, term) => sign.replace('+', '') + term)
    .replace(/calc\((\S*%) [+-] 0px\)/g, '$1');
  rest = rest
    .replace(/(?<![\d.])0(%|(?= |$))/g, '0px')
    .replace(/\+ /g, '')
    .replace(/- /g, '-');
  return {
    words: rest.replace(NUMBER, '#').replace(/^none$/, ''),
    numbers: rest.match(NUMBER)?.map(Number) ?? [],
    colors,
  };
}

/** Equal sides print as one, and a last 0 may be left out. */
function isCollapsed({ numbers: left }, { numbers: right }, allowed) {
  const isAmong = (some, all) =>
    some.every((number) => [0, ...all].some((other) => Math.abs(number - other) <= allowed));
  return left.length !== right.length && isAmong(left, right) && isAmong(right, left);
}

const areNear = (left, right, allowed) =>
  left.length === right.length && left.every((number, index) => Math.abs(number - right[index]) <= allowed);

/** What is wrong with one way of playing a pair, if anything. */
function judge(property, { ends, browser, from, to }, way, played, blends) {
  const [ours, theirs, written] = [played, browser, ends].map((texts) => texts.map((text) => parse(property, text)));
  const size = Math.max(1, ...[...written, ...theirs].flatMap(({ numbers }) => numbers.map(Math.abs)));
  const isSame = (left, right, allowed) => left.words === right.words && areNear(left.numbers, right.numbers, allowed);
  // What an engine cannot animate at all, `target` sets at once.
  const isAnimated =
    [0, 1].every((end) => isSame(theirs.at(-end), written[end], Infinity)) && browser[0] !== browser.at(-1);
  for (const [index, end] of [
    [0, 0],
    [LEVELS.length - 1, 1],
  ]) {
    // A browser's own blend may spell an end another way, such as a list repeated to match the other's length.
    // A length that the browser has resolved is rounded to 1/64 px.
    const allowed = 1e-3 * size + (way === 'target' ? 1 / 64 : 0);
    const isRight = [written[end], theirs[index]].some(
      (right) =>
        (isSame(ours[index], right, allowed) || isCollapsed(ours[index], right, allowed)) &&
        areNear(ours[index].colors, right.colors, 0.01),
    );
    if (!isRight && (isAnimated || way !== 'target' || end === 1))
      return `end ${end} is ${played[index]}, not ${ends[end]}`;
  }
  const isMerged =
    way === 'target' &&
    /^(transform|filter|backdrop-filter)$/.test(property) &&
    from.replace(/\(.*?\)/g, '') !== to.replace(/\(.*?\)/g, '');
  const isListed = DIFFERENCES.some((pattern) => pattern.test(`${way} ${property}: ${from} to ${to}`));
  if (!blends || !isAnimated || isMerged || isListed) return undefined;
  // Whole numbers, and widths that snap to pixels, can round the other way.
  const rounds =
    /^(border|outline|column-rule)(-.*width)?$/.test(property) ||
    ([...written, ...theirs].every(({ numbers }) => numbers.some(Number.isInteger)) &&
      /^(z-index|order|orphans|widows|column|border|outline|r(ow-r)?ule|math|counter|reading|font$)/.test(property));
  const wrong = [1, 2, 3].find((index) => {
    const allowed = 0.012 * size + (rounds ? 1 : 0);
    // A sum of unlike units is held at 0 only in a keyframe, so it gets there at the turn and not before.
    if (LEVELS[index] > 1 && /em|%/.test(from + to) && /(?<![\d.])0px|calc\(0% -|^-/.test(browser[index])) return false;
    if (rounds && areNear(ours[index].numbers, theirs[index].numbers, allowed)) return false;
    return !isSame(ours[index], theirs[index], allowed) && !isCollapsed(ours[index], theirs[index], allowed);
  });
  return wrong && `at level ${LEVELS[wrong].toFixed(3)} it is ${played[wrong]}, not ${browser[wrong]}`;
}

inEachBrowser('values from the grammar of each property', (page) => {
  test('are valid, end as written, and follow the browser', async (context) => {
    await open(page, '<style></style><main style="width: 400px; height: 300px; color: navy"></main>');
    const faults = [];
    const counts = { pairs: 0, blended: 0, refused: 0 };
    for (const [index, property] of animatable.entries()) {
      const most = (page.engine === 'chromium' ? 8 : 2) + (KNOWN[property]?.length ?? 0) * 3;
      for (const result of await page.run(
        play,
        property,
        pairsOf(property, index),
        most,
        spring,
        PROGRESSES,
        LEVELS,
        VARIABLES,
      )) {
        const { from, to, ends, halves, ours, invalid } = result;
        const blends =
          halves[0] !== halves[1] &&
          halves.every((half) => ![...ends, result.browser[0], result.browser.at(-1)].includes(half));
        counts.pairs++;
        counts.blended += blends;
        counts.refused += blends && Object.values(ours).some((played) => typeof played === 'string');
        if (invalid.length > 0) faults.push(`${property}: ${from} to ${to}: ${invalid[0]} is invalid`);
        for (const [way, played] of Object.entries(ours)) {
          const fault =
            typeof played === 'string'
              ? !/^(cannot-blend|invalid-value)$/.test(played) && played
              : judge(property, result, way, played, blends);
          if (fault) faults.push(`${property}: ${from} to ${to}: by ${way}, ${fault}`);
        }
      }
    }
    context.diagnostic(JSON.stringify(counts));
    assert.ok(faults.length === 0, faults.join('\n'));
    assert.ok(counts.blended > 200 && counts.refused <= 0.02 * counts.blended, JSON.stringify(counts));
  });
});
