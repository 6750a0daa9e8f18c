// The CSS that we write plays the same after each minifier. The oracle is a browser that plays both texts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import cssnano from 'cssnano';
import { transformSync } from 'esbuild';
import { transform } from 'lightningcss';
import postcss from 'postcss';
import { springCss, springKeyframesCss } from 'springfit';
import plugin from 'springfit/postcss';
import { build } from 'vite';
import { inEachBrowser } from '../support/browser.mjs';
import { command } from '../support/command.mjs';
import { seededRandom } from '../support/grammar.mjs';
import { emptyProject } from '../support/install.mjs';

const random = seededRandom(7);
const pick = (list) => list[Math.floor(random() * list.length)];
const px = () => pick([0, 0, 12, 40, 100]);
const signed = () => pick([0, 0, -60, 25, 100]);
const angle = () => pick([0, 0, 30, -90, 360]);
const factor = () => pick([1, 1, 0.5, 2]);
const color = () => pick(['red', '#08f', 'transparent', 'oklch(0.7 0.1 120)']);

/** Each is one way to set some properties. A case takes at most one way from each group. */
const GROUPS = [
  [
    () => ({ translateX: signed() }),
    () => ({ translateY: `${signed()}%`, translateZ: px() }),
    () => ({ translate: `${signed()}px ${signed()}px` }),
  ],
  [() => ({ scale: factor() }), () => ({ scaleX: factor() }), () => ({ scale: `${factor()} ${factor()}` })],
  [() => ({ rotate: angle() }), () => ({ rotate: `x ${angle()}deg` })],
  [
    () => ({ rotateY: angle() }),
    () => ({ rotateX: angle(), rotateZ: angle() }),
    () => ({ transform: `skewX(${signed() / 3}deg)` }),
    () => ({ transform: `translateX(${signed()}px) rotate(${angle()}deg) scale(${factor()})` }),
    () => ({ transform: `translate3d(${signed()}px, 0px, 0px) scale3d(${factor()}, 1, 1)` }),
    () => ({ transform: `matrix(${factor()}, 0, 0, 1, ${signed()}, 0)` }),
  ],
  [
    () => ({ padding: `${px()}px ${px()}px` }),
    () => ({ padding: px(), paddingTop: px() }),
    () => ({ paddingTop: px(), paddingRight: px(), paddingBottom: px(), paddingLeft: px() }),
    () => ({ paddingInline: px(), marginLeft: signed() }),
  ],
  [
    () => ({ border: `${px() / 4}px solid ${color()}` }),
    () => ({ borderWidth: px() / 4, borderColor: color() }),
    () => ({ borderRadius: `${px()}px`, borderTopLeftRadius: px() }),
  ],
  [
    () => ({ inset: px() }),
    () => ({ top: px(), left: px() }),
    () => ({ opacity: pick([0, 0.3, 1]), backgroundColor: color() }),
  ],
];
const SPRINGS = ['pop', 'bouncy', { preset: 'jelly', clamp: true }, { rebound: 0.3 }];

const KEYFRAMES = [
  [{ translateX: 0, rotateY: 90 }, { translateX: 100, rotateY: 0 }, 'pop'],
  [{ scale: 0.5, transform: 'skewX(30deg)' }, { scale: 2, transform: 'skewX(0deg)' }, 'pop'],
  [
    { translateX: 0, rotateY: 0 },
    [
      { translateX: 50, rotateY: 40 },
      { translateX: 0, rotateY: 0 },
    ],
    'pop',
  ],
  ...Array.from({ length: 60 }, () => {
    const ways = GROUPS.filter(() => random() < 0.5)
      .map(pick)
      .map((way) => [random(), way]);
    const shuffled = [...ways, [random(), () => ({ width: 20 + px() })]].sort(([a], [b]) => a - b);
    const end = () => Object.assign({}, ...shuffled.map(([, way]) => way()));
    return [end(), end(), pick(SPRINGS)];
  }),
];

const project = emptyProject();
project.write('springfit.config.json', JSON.stringify({ springs: { press: 'pop' }, fallback: true }));
const SLIDE = '@keyframes slide { from { translate: 0 } to { translate: 200px } }';
const RULES = [
  ...KEYFRAMES.map((each, index) => [springKeyframesCss(`k${index}`, ...each), `animation: k${index} 1s both`]),
  [SLIDE + springCss('jelly', 'jelly'), 'animation: slide var(--jelly-duration) var(--jelly-easing) both'],
  [command('tokens', { cwd: project.folder }).stdout, 'animation: slide 1s var(--press-easing) both'],
  ...['pop, clamp', 'rebound 0.3', 'bouncy, relative-velocity -20'].map((spring) => [
    '',
    `animation: slide spring(${spring}) both`,
  ]),
];
const written = RULES.map(([rule, use], index) => `${rule} .case${index} { ${use} }`).join('\n');
const source = postcss([plugin]).process(written, { from: undefined }).css;

async function withVite() {
  project.write('style.css', source);
  project.write('index.html', '<link rel="stylesheet" href="/style.css">');
  const { output } = await build({ root: project.folder, logLevel: 'silent' });
  return output.find(({ fileName }) => fileName.endsWith('.css')).source;
}

const lightning = (css) => `${transform({ filename: 'a.css', code: Buffer.from(css), minify: true }).code}`;
const nano = async (css) => (await postcss([cssnano()]).process(css, { from: undefined })).css;
const MINIFIED = {
  'Lightning CSS': lightning(source),
  'a default vite build': await withVite(),
  cssnano: await nano(source),
  esbuild: transformSync(source, { loader: 'css', minify: true }).code,
  'cssnano in a library, and Lightning CSS twice in the app': lightning(lightning(await nano(source))),
};

/** Runs in the page: for each case and each of some moments, the numbers that say how its box looks. */
function play(count) {
  document.querySelector('main').innerHTML = Array.from(
    { length: count },
    (_, index) => `<p class="case${index}"><i></i><b></b></p>`,
  ).join('');
  const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  const channelsOf = (color) => {
    canvas.fillStyle = 'gray';
    canvas.fillRect(0, 0, 1, 1);
    canvas.fillStyle = color;
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data].map((level) => level / 8);
  };
  const animations = document.getAnimations();
  return [0, 0.03, 0.11, 0.24, 0.47, 0.8, 1].map((progress) => {
    for (const animation of animations) {
      animation.pause();
      animation.currentTime = progress * animation.effect.getComputedTiming().duration;
    }
    return [...document.querySelectorAll('p')].map((box) => {
      const style = getComputedStyle(box);
      const places = [box, ...box.children].flatMap((each) => Object.values(each.getBoundingClientRect().toJSON()));
      const colors = [style.backgroundColor, style.borderTopColor].flatMap(channelsOf);
      return [
        ...places,
        ...colors,
        100 * style.opacity,
        parseFloat(style.borderTopLeftRadius),
        parseFloat(style.borderTopRightRadius),
      ];
    });
  });
}

inEachBrowser('our CSS', (page) => {
  const playWith = async (css) => {
    await page.open(`<style>p { position: fixed; margin: 0; height: 30px; border: 0 solid } i, b { position: absolute }
      b { right: 0; top: 0 }</style><style>${css}</style><main></main>`);
    return page.run(play, RULES.length);
  };
  for (const [minifier, css] of Object.entries(MINIFIED)) {
    test(`plays the same after ${minifier}`, async () => {
      page.expected ??= await playWith(source);
      // The first case is known to end 100 px to the right.
      assert.equal(Math.round(page.expected.at(-1)[0][0]), 100);
      const differing = new Set();
      (await playWith(css)).forEach((cases, moment) => {
        cases.forEach((numbers, index) => {
          const isNear = numbers.every((number, at) => Math.abs(number - page.expected[moment][index][at]) < 0.3);
          if (!isNear) differing.add(JSON.stringify(KEYFRAMES[index] ?? RULES[index][1]));
        });
      });
      assert.deepEqual([...differing], []);
    });
  }
});
