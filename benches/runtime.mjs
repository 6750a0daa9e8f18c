// `target` beside Motion's `animate`, by Chromium's own count of the main thread's time and layouts.
import { buildSync } from 'esbuild';
import { root } from '../scripts/lib/shell.mjs';
import { formatRatio, table } from './table.mjs';

// By URL, which keeps the untyped test helpers out of tsc's sight.
const { engines, launch } = await import(new URL('../tests/support/browser.mjs', import.meta.url).href);
if (!engines.includes('chromium')) throw new Error('The runtime benchmark needs Chromium and chromedriver.');

const ROUNDS = 3;
const { outputFiles } = buildSync({
  entryPoints: [`${root}/benches/runtime-page.mjs`],
  bundle: true,
  globalName: 'bench',
  write: false,
});
const page = await launch('chromium');

/** @returns {Promise<Record<string, number>>} */
async function readMetrics() {
  /** @type {{ metrics: { name: string, value: number }[] }} */
  const { metrics } = await page.driver.sendAndGetDevToolsCommand('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** The best of a few new pages. @param {string} scene @param {string} library @param {number} count */
async function measure(scene, library, count) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.open();
    await page.driver.executeScript(`${outputFiles[0]?.text}; window.bench = bench`);
    await page.driver.sendDevToolsCommand('Performance.enable');
    await page.run('(...args) => bench.prepare(...args)', scene, library, count);
    const before = await readMetrics();
    await page.run('() => bench.perform()');
    const after = await readMetrics();
    const spent = (/** @type {string} */ name) => (after[name] ?? NaN) - (before[name] ?? NaN);
    rounds.push({ ms: 1000 * spent('TaskDuration'), layouts: spent('LayoutCount'), styles: spent('RecalcStyleCount') });
  }
  return rounds.reduce((best, round) => (round.ms < best.ms ? round : best));
}

/** @type {[label: string, scene: string, count: number][]} */
const WORK = [
  ['Start 1,000 elements as one list', 'list', 1000],
  ['Start 1,000 elements in a loop', 'loop', 1000],
  ["200 elements to `height: 'auto'`", 'height', 200],
  ['200 elements follow the pointer for 30 frames', 'follow', 200],
  ['One follows it in two custom properties', 'glow', 1],
];

try {
  const row = table(['Work', 'springfit', 'Motion', 'Ratio', 'Layouts', 'Style recalculations']);
  for (const [label, scene, count] of WORK) {
    const [ours, theirs] = [await measure(scene, 'springfit', count), await measure(scene, 'Motion', count)];
    row(label, [
      `${ours.ms.toFixed(0)} ms`,
      `${theirs.ms.toFixed(0)} ms`,
      formatRatio(ours.ms, theirs.ms),
      `${ours.layouts} and ${theirs.layouts}`,
      `${ours.styles} and ${theirs.styles}`,
    ]);
  }
  const growths = [];
  for (const library of ['springfit', 'Motion']) {
    const [few, many] = [await measure('list', library, 1000), await measure('list', library, 10_000)];
    growths.push(formatRatio(many.ms, few.ms));
  }
  row('Start a list of 10,000, against one of 1,000', growths);
} finally {
  await page.close();
}
