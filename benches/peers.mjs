// Prints the table of docs/benchmarks.md.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { spring as motionSpring } from 'motion';
import postcss from 'postcss';
import { fitSpring, springDamper, springEasing } from 'springfit';
import plugin from 'springfit/postcss';
import { root } from '../scripts/lib/shell.mjs';
import { exactMotion, largestError, readLinear, SPRINGS } from './accuracy.mjs';
import { bundledSize } from './bundle.mjs';
import { LIBRARIES } from './libraries.mjs';
import { geometricMean, median, microseconds } from './timing.mjs';

const libraries = Object.values(LIBRARIES);
const GRID = [1.1, 1.3, 1.5, 1.8].flatMap((overshoot) => [1, 2, 3, 5].map((elasticity) => ({ overshoot, elasticity })));

/** @param {string} label @param {string[]} cells */
function row(label, cells) {
  console.log(`| ${[label, ...libraries.map((_, index) => cells[index] ?? '')].join(' | ')} |`);
}

/** @param {string} css */
const split = (css) => ({ duration: parseFloat(css), easing: css.slice(css.indexOf(' ') + 1) });
/** @param {string[]} results */
const bytes = (results) =>
  results
    .map((css) => split(css).easing)
    .join('')
    .length.toLocaleString('en');
/** @param {number | undefined} size */
const kilobytes = (size) => (size ? `${(size / 1000).toFixed(1)} KB` : '');

/** Each library's mean time over the cases, and its ratio to Motion's. @param {(() => unknown)[][]} cases */
function timings(cases) {
  const times = cases.map(microseconds);
  const means = (times[0] ?? []).map((_, index) => geometricMean(times.map((each) => each[index] ?? NaN)));
  return means.map((mean) => `${mean.toFixed(1)} µs (${(mean / (means[1] ?? NaN)).toFixed(2)}×)`);
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}, ${cpus().length} cores\n`);
row('Measure', Object.keys(LIBRARIES));
row(
  '---',
  libraries.map(() => '---'),
);
row(
  'Twelve springs: bytes of `linear()`',
  libraries.map(({ css }) => bytes(SPRINGS.map(css))),
);
row(
  'Twelve springs: largest error',
  libraries.map(({ css }) =>
    Math.max(...SPRINGS.map((spring) => largestError(split(css(spring)), exactMotion(spring)))).toFixed(4),
  ),
);
row(
  'Twelve springs: time',
  timings(
    SPRINGS.map((spring) =>
      libraries.map(
        ({ css }) =>
          () =>
            css(spring),
      ),
    ),
  ),
);

// No peer takes an overshoot, so each gets the constant spring from rest that has the same peak.
const gridJobs = GRID.map((shape) => {
  const { stiffness, damping } = fitSpring({ overshoot: shape.overshoot });
  return libraries.map(({ css }, index) =>
    index === 0 ? () => String(springEasing(shape)) : () => css({ stiffness, damping }),
  );
});
const gridResults = libraries.map((_, index) => gridJobs.map((jobs) => jobs[index]?.() ?? ''));
const peakOf = (/** @type {string} */ css) => Math.max(...readLinear(split(css).easing).map(({ value }) => value));
row('Overshoot grid: bytes of `linear()`', gridResults.map(bytes));
row(
  'Overshoot grid: largest miss of the peak',
  gridResults.map((results) =>
    Math.max(...GRID.map(({ overshoot }, index) => Math.abs(peakOf(results[index] ?? '') - overshoot))).toFixed(4),
  ),
);
row('Overshoot grid: time', timings(gridJobs));

row(
  'First call, in a new process',
  Object.keys(LIBRARIES).map((name) => {
    const script = `import { LIBRARIES } from './benches/libraries.mjs';
    const start = performance.now();
    LIBRARIES['${name}'].css({ stiffness: 100, damping: 10 });
    const time = performance.now() - start;
    console.log(String(time));`;
    const once = () => Number(execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: root }));
    return `${median(Array.from({ length: 9 }, once)).toFixed(1)} ms`;
  }),
);
row(
  'Bundle: the easing',
  libraries.map(({ easingImports, from }) => kilobytes(bundledSize(easingImports, from))),
);
row(
  'Bundle: the runtime',
  libraries.map(({ runtimeImports, from }) =>
    kilobytes(runtimeImports ? bundledSize(runtimeImports, from) : undefined),
  ),
);

const COUNT = 10_000;
const state = { value: new Float64Array(COUNT), velocity: new Float64Array(COUNT) };
const goals = Float64Array.from({ length: COUNT }, (_, index) => index + 1);
const generators = Array.from(goals, (goal) => motionSpring({ keyframes: [0, goal], stiffness: 100, damping: 4 }));
const positions = new Float64Array(COUNT);
let frame = 0;
const stepOurs = () => {
  // Both start again each second, so that both are timed in motion.
  if (frame++ % 60 === 0) state.value.fill(0);
  return springDamper(state, goals, 10 / (2 * Math.PI), 0.2, 1 / 60);
};
const stepMotion = () => {
  const time = ((frame++ % 60) * 1000) / 60;
  for (let index = 0; index < COUNT; index++) positions[index] = generators[index]?.next(time).value ?? NaN;
};
row('One step of 10,000 springs', timings([[stepOurs, stepMotion]]));

/** @param {(size: number) => () => unknown} jobOf @param {number} size */
function growth(jobOf, size) {
  const [small = NaN, large = NaN] = microseconds([jobOf(size), jobOf(10 * size)]);
  return [`${(large / small).toFixed(1)}×`];
}
row(
  'Time at elasticity 100 over 10',
  growth((elasticity) => () => String(springEasing({ overshoot: 1.5, elasticity })), 10),
);
row(
  'Time for 2,000 `spring()` rules over 200',
  growth((count) => {
    const sheet = Array.from(
      { length: count },
      (_, index) => `.a${index} { transition: top spring(overshoot ${1.1 + (index / count) * 0.5}) }`,
    ).join('\n');
    return () => postcss([plugin]).process(sheet, { from: undefined }).css;
  }, 200),
);
