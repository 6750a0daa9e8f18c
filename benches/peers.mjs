// The same springs from each library.
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { fitSpring, springEasing } from 'springfit';
import { root } from '../scripts/lib/shell.mjs';
import { exactMotion, largestError, readLinear, SPRINGS } from './accuracy.mjs';
import { bundledSize } from './bundle.mjs';
import { LIBRARIES } from './libraries.mjs';
import { formatSize, table } from './table.mjs';
import { geometricMean, median, microseconds } from './timing.mjs';

const libraries = Object.values(LIBRARIES);
const GRID = [1.1, 1.3, 1.5, 1.8].flatMap((overshoot) => [1, 2, 3, 5].map((elasticity) => ({ overshoot, elasticity })));

/** @param {string} css */
const split = (css) => ({ duration: parseFloat(css), easing: css.slice(css.indexOf(' ') + 1) });
/** @param {string[]} results */
const bytes = (results) =>
  results
    .map((css) => split(css).easing)
    .join('')
    .length.toLocaleString('en');

/** Each library's mean time over the cases, and its ratio to Motion's. @param {(() => unknown)[][]} cases */
function timings(cases) {
  const times = cases.map(microseconds);
  const means = (times[0] ?? []).map((_, index) => geometricMean(times.map((each) => each[index] ?? NaN)));
  return means.map((mean) => `${mean.toFixed(1)} µs (${(mean / (means[1] ?? NaN)).toFixed(2)}×)`);
}

/** Each round has a browser of its own, as one keeps the wasm that it has compiled. @returns {Promise<string[]>} */
async function firstCallsInBrowser() {
  // By URL, which keeps the untyped test helpers out of tsc's sight.
  const { launch } = await import(new URL('../tests/support/browser.mjs', import.meta.url).href);
  const options = { bundle: true, minify: true, globalName: 'bench' };
  const [script] = buildSync({ entryPoints: [`${root}/benches/libraries.mjs`], ...options, write: false }).outputFiles;
  // An isolated page has a finer clock.
  const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
  /** @type {number[][]} */
  const rounds = [];
  while (rounds.length < 9) {
    const page = await launch('chromium');
    await page.open(`<script>${script?.text}</script>`, headers);
    // The browser is busy for a while after it starts.
    await page.driver.sleep(1500);
    const times = await page.run(`() => Object.values(bench.LIBRARIES).map(({ css }) => {
      const start = performance.now();
      css({ stiffness: 100, damping: 10 });
      return performance.now() - start;
    })`);
    rounds.push(times);
    await page.close();
  }
  return libraries.map((_, index) => `${median(rounds.map((times) => times[index] ?? NaN)).toFixed(1)} ms`);
}

const row = table(['Measure', ...Object.keys(LIBRARIES)]);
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
row('First call, in a new Chromium', await firstCallsInBrowser());
const sizes = await Promise.all(libraries.map(({ easingImports, from }) => bundledSize(easingImports, from)));
row('Added to a page', sizes.map(formatSize));
