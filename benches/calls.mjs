// Calls that run in every frame, and how the cost of the others grows.
import { spring as motionSpring } from 'motion';
import postcss from 'postcss';
import { createAnimator, springCurve, springDamper, springEasing, springKeyframes } from 'springfit';
import plugin from 'springfit/postcss';
import { formatRatio, table } from './table.mjs';
import { growth, microseconds } from './timing.mjs';

const SPRING = { stiffness: 100, damping: 4 };
const FREQUENCY = 10 / (2 * Math.PI);
let frame = 0;

const beside = table(['Call', 'springfit', "Motion's generator", 'Ratio']);
/** @param {string} label @param {() => unknown} ours @param {() => unknown} theirs */
function compare(label, ours, theirs) {
  const times = microseconds([ours, theirs]);
  const format = (/** @type {number} */ time) =>
    time < 10 ? `${Math.round(time * 1000)} ns` : `${time.toFixed(0)} µs`;
  beside(label, [...times.map(format), formatRatio(times[0] ?? NaN, times[1] ?? NaN)]);
}

/** Moves so many numbers by one frame. Both sides start again each second, to be timed in motion. @param {number} count */
function motionStep(count) {
  const positions = new Float64Array(count);
  const generators = Array.from(positions, (_, index) => motionSpring({ keyframes: [0, index + 1], ...SPRING }));
  return () => {
    const time = ((frame++ % 60) * 1000) / 60;
    for (let index = 0; index < count; index++) positions[index] = generators[index]?.next(time).value ?? NaN;
  };
}

const { at, duration } = springCurve(SPRING);
compare('`springCurve().at()`', () => at(((frame++ % 60) * 1000) / 60 / duration), motionStep(1));

const point = { value: { x: 0, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 } };
const goal = { x: 1, y: 2, z: 3 };
compare(
  'One step of an `{ x, y, z }`',
  () => {
    if (frame++ % 60 === 0) Object.assign(point.value, { x: 0, y: 0, z: 0 });
    return springDamper(point, goal, FREQUENCY, 0.2, 1 / 60);
  },
  motionStep(3),
);

const COUNT = 10_000;
const many = { value: new Float64Array(COUNT), velocity: new Float64Array(COUNT) };
const goals = Float64Array.from({ length: COUNT }, (_, index) => index + 1);
compare(
  'One step of 10,000 springs',
  () => {
    if (frame++ % 60 === 0) many.value.fill(0);
    return springDamper(many, goals, FREQUENCY, 0.2, 1 / 60);
  },
  motionStep(COUNT),
);

/** @template Value @param {number} count @param {Value} value @returns {Record<string, Value>} */
const keyed = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`--k${index}`, value]));

/** Starts motions on a new animator, and plays one frame. @param {(target: import('springfit').Animator['target']) => void} start */
const animated = (start) => () => {
  const { target, step } = createAnimator();
  start(target);
  step(1 / 60);
};

/** @type {[label: string, size: number, jobOf: (size: number) => () => unknown][]} */
const GROWING = [
  ['Turns of `springEasing`', 10, (elasticity) => () => springEasing({ overshoot: 1.5, elasticity })],
  [
    '`spring()` rules in a stylesheet',
    200,
    (count) => {
      const rule = (/** @type {number} */ index) =>
        `.a${index} { transition: top spring(overshoot ${1.1 + (index / count) * 0.5}) }`;
      const sheet = Array.from({ length: count }, (_, index) => rule(index)).join('\n');
      return () => postcss([plugin]).process(sheet, { from: undefined }).css;
    },
  ],
  [
    'Properties of `springKeyframes`',
    1000,
    (count) => {
      const [from, to] = [keyed(count, '0px'), keyed(count, '10px')];
      return () => springKeyframes(from, to, 'bouncy');
    },
  ],
  [
    'Points whose `y` is targeted while `x` moves',
    1000,
    (count) =>
      animated((target) => {
        const chart = { points: Array.from({ length: count }, () => ({ x: 0, y: 0 })) };
        target(chart, 'bouncy', { points: chart.points.map(() => ({ x: 1 })) });
        target(chart, 'bouncy', { points: chart.points.map(() => ({ y: 1 })) });
      }),
  ],
  [
    'Keys of one object, one `target` call each',
    1000,
    (count) =>
      animated((target) => {
        const object = keyed(count, 0);
        for (const key of Object.keys(object)) target(object, 'bouncy', { [key]: 1 });
      }),
  ],
  [
    'Keys in `from`',
    1000,
    (count) => animated((target) => target(keyed(count, 0), 'bouncy', keyed(count, 2), { from: keyed(count, 1) })),
  ],
];

const grown = table(['Ten times as many', 'From', 'Takes']);
for (const [label, size, jobOf] of GROWING) grown(label, [size.toLocaleString('en'), growth(jobOf, size)]);
