// What keepVelocity adds to a reversal of many transitions or animations at once, by Chromium's own counts.
import { springEasing } from 'springfit';
import { table } from './table.mjs';
import { median } from './timing.mjs';

// By URL, which keeps the untyped test helpers out of tsc's sight.
const support = (/** @type {string} */ name) => import(new URL(`../tests/support/${name}.mjs`, import.meta.url).href);
const [{ launch }, { counting }, { open }] = await Promise.all(['browser', 'trace', 'transitions'].map(support));

const SLOW = springEasing('slow');
/** Each moves the elements out under the class `on`, and back under `off`. */
const TRANSITION = `div { position: absolute; transition: translate ${SLOW} } .on div { translate: 300px }`;
const ANIMATION = `div { position: absolute } .on div { animation: in ${SLOW} } .off div { animation: out ${SLOW} }
  @keyframes in { from { translate: 300px } } @keyframes out { to { translate: 300px } }`;
const page = await launch('chromium');

/** The reversal and its next two frames. @param {string} css @param {number} count @param {boolean} isKept */
async function measure(css, count, isKept) {
  await open(page, css, '<div>x</div>'.repeat(count));
  await page.run(`async () => { ${isKept ? 'keepVelocity();' : ''} await frame(); }`);
  // One script, so that no other frame comes between.
  const reverse = `async () => {
    document.body.className = 'on';
    for (let count = 0; count < 3; count++) await frame();
    document.body.className = 'off';
    for (let count = 0; count < 2; count++) await frame();
    for (const animation of document.getAnimations()) animation.cancel();
  }`;
  return counting(page, () => page.run(reverse));
}

/** Milliseconds a frame, for one element whose target changes in each. @param {boolean} isKept */
async function measureFollower(isKept) {
  const FRAMES = 120;
  await open(
    page,
    `div { position: absolute; transition: translate ${springEasing('molasses')} }`,
    '<div id="box">x</div>',
  );
  await page.run(`async () => { ${isKept ? 'keepVelocity();' : ''} await frame(); }`);
  const follow = `async () => {
    for (let count = 0; count < ${FRAMES}; count++) {
      box.style.translate = 200 + 200 * Math.sin(count / 20) + 'px';
      await frame();
    }
  }`;
  const { TaskDuration } = await counting(page, () => page.run(follow));
  return `${((1000 * TaskDuration) / FRAMES).toFixed(1)} ms a frame`;
}

try {
  const row = table(['Start and reverse', 'With `keepVelocity`', 'Without', 'Style recalculations']);
  for (const [label, css, count] of /** @type {const} */ ([
    ['One transition', TRANSITION, 1],
    ['1,000 transitions', TRANSITION, 1000],
    ['1,000 animations', ANIMATION, 1000],
  ])) {
    const sides = [];
    for (const isKept of [true, false]) {
      const rounds = [];
      for (let round = 0; round < 5; round++) rounds.push(await measure(css, count, isKept));
      sides.push({
        time: `${(1000 * median(rounds.map((each) => each.TaskDuration))).toFixed(0)} ms`,
        styles: median(rounds.map((each) => each.RecalcStyleCount)),
      });
    }
    row(label, [...sides.map(({ time }) => time), sides.map(({ styles }) => styles).join(' and ')]);
  }
  row('A new target in each frame, on `molasses`', [await measureFollower(true), await measureFollower(false), '']);
} finally {
  await page.close();
}
