// `target` beside Motion's `animate`, by Chromium's own count of the main thread's time and layouts.
import { buildSync } from 'esbuild';
import { root } from '../scripts/lib/shell.mjs';
import { bundledSize } from './bundle.mjs';
import { formatRatio, table } from './table.mjs';

// By URL, which keeps the untyped test helpers out of tsc's sight.
const { engines, launch } = await import(new URL('../tests/support/browser.mjs', import.meta.url).href);
if (!engines.includes('chromium')) throw new Error('The runtime benchmark needs Chromium and chromedriver.');

const ROUNDS = 5;
const { outputFiles } = buildSync({
  entryPoints: [`${root}/benches/runtime-page.mjs`],
  bundle: true,
  globalName: 'bench',
  minify: true,
  write: false,
});
const page = await launch('chromium');

/** @returns {Promise<Record<string, number>>} */
async function readMetrics() {
  /** @type {{ metrics: { name: string, value: number }[] }} */
  const { metrics } = await page.driver.sendAndGetDevToolsCommand('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** In a new page. @param {string} scene @param {string} library @param {number} count */
async function measure(scene, library, count) {
  await page.open();
  await page.driver.executeScript(`${outputFiles[0]?.text}; window.bench = bench`);
  await page.driver.sendDevToolsCommand('Performance.enable');
  await page.run('(...args) => bench.prepare(...args)', scene, library, count);
  await page.driver.sendDevToolsCommand('HeapProfiler.collectGarbage');
  const before = await readMetrics();
  await page.run('() => bench.perform()');
  const after = await readMetrics();
  const spent = (/** @type {string} */ name) => (after[name] ?? NaN) - (before[name] ?? NaN);
  return { ms: 1000 * spent('TaskDuration'), layouts: spent('LayoutCount'), styles: spent('RecalcStyleCount') };
}

/** The two take turns, so that a slow spell of the machine hits both. @param {string} scene @param {number} count */
async function compare(scene, count) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [ours, theirs] = [await measure(scene, 'springfit', count), await measure(scene, 'Motion', count)];
    rounds.push({ ours, theirs, ratio: ours.ms / theirs.ms });
  }
  rounds.sort((a, b) => a.ratio - b.ratio);
  const median = /** @type {(typeof rounds)[0]} */ (rounds[ROUNDS >> 1]);
  return { ...median, spread: `${rounds[0]?.ratio.toFixed(2)} to ${rounds.at(-1)?.ratio.toFixed(2)}` };
}

/** @type {[label: string, scene: string, count: number][]} */
const WORK = [
  ['Start 1,000 elements as one list', 'list', 1000],
  ['Start 1,000 elements in a loop', 'loop', 1000],
  ["200 elements to `height: 'auto'`", 'height', 200],
  ['200 elements follow the pointer for 30 frames', 'follow', 200],
  ['One follows it in two custom properties', 'glow', 1],
  ['React: 200 rows reorder as 20 leave, for 30 frames', 'rows', 200],
];

try {
  const row = table(['Work', 'springfit', 'Motion', 'Ratio', 'Layouts', 'Style recalculations']);
  for (const [label, scene, count] of WORK) {
    const { ours, theirs, spread } = await compare(scene, count);
    row(label, [
      `${ours.ms.toFixed(0)} ms`,
      `${theirs.ms.toFixed(0)} ms`,
      `${formatRatio(ours.ms, theirs.ms)} (${spread})`,
      `${ours.layouts} and ${theirs.layouts}`,
      `${ours.styles} and ${theirs.styles}`,
    ]);
  }
  const growths = [];
  for (const library of ['springfit', 'Motion']) {
    const [few, many] = [await measure('list', library, 1000), await measure('list', library, 10_000)];
    growths.push(formatRatio(many.ms, few.ms));
  }
  const weights = [
    await bundledSize('Presence, useFlip, useTarget', 'springfit/react'),
    await bundledSize('AnimatePresence, motion', 'motion/react'),
  ];
  row(
    'What that React page imports, gzipped',
    weights.map((bytes) => `${(bytes / 1000).toFixed(1)} KB`),
  );
  row('Start a list of 10,000, against one of 1,000', growths);
} finally {
  await page.close();
}
