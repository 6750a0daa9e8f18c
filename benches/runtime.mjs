// `target` beside Motion's `animate`, by Chromium's own record of the main thread's tasks and layouts.
// Words choose among the scenes: node benches/runtime.mjs loop growth
import { buildSync } from 'esbuild';
import { root } from '../scripts/lib/shell.mjs';
import { bundledSize } from './bundle.mjs';
import { formatRatio, table } from './table.mjs';
import { median } from './timing.mjs';

// By URL, which keeps the untyped test helpers out of tsc's sight.
const { engines, launch } = await import(new URL('../tests/support/browser.mjs', import.meta.url).href);
if (!engines.includes('chromium')) throw new Error('The runtime benchmark needs Chromium and chromedriver.');

const { outputFiles } = buildSync({
  entryPoints: [`${root}/benches/runtime-page.mjs`],
  bundle: true,
  globalName: 'bench',
  minify: true,
  write: false,
});
const page = await launch('chromium', { trace: 'toplevel,blink.user_timing' });

/** @returns {Promise<Record<string, number>>} */
async function readMetrics() {
  /** @type {{ metrics: { name: string, value: number }[] }} */
  const { metrics } = await page.driver.devTools('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** @typedef {{ name?: string, pid: number, tid: number, ts: number, dur?: number }} TraceEvent */

/** The main thread's busy milliseconds between the page's two marks. A running total would also count what frames came before it was read. */
async function readBusyTime() {
  /** @type {TraceEvent[]} */
  const events = [];
  const mark = (/** @type {string} */ name) => events.findLast((event) => event.name === name);
  // The driver collects a trace when it is asked, and hands it over at some later time.
  for (let asked = 0; asked < 2 || (asked < 10 && !mark('work ends')); asked++) {
    for (const { message } of await page.driver.manage().logs().get('performance'))
      events.push(JSON.parse(message).message.params);
  }
  const [start, end] = [mark('work starts'), mark('work ends')];
  if (!start || !end || end.ts < start.ts) throw new Error('The trace has lost a mark.');
  // A task's microtasks are an event beside it, and others lie inside it. So this takes the union of them all.
  const own = events.filter(({ pid, tid, dur }) => dur && pid === start.pid && tid === start.tid);
  let [busy, reached] = [0, start.ts];
  for (const { ts, dur = 0 } of own.sort((a, b) => a.ts - b.ts)) {
    const until = Math.min(ts + dur, end.ts);
    busy += Math.max(0, until - Math.max(ts, reached));
    reached = Math.max(reached, until);
  }
  return busy / 1000;
}

/** In a new page. @param {string} scene @param {string} library @param {number} count */
async function measure(scene, library, count) {
  await page.open();
  await page.driver.executeScript(`${outputFiles[0]?.text}; window.bench = bench`);
  await page.driver.devTools('Performance.enable');
  await page.run('(...args) => bench.prepare(...args)', scene, library, count);
  await page.driver.devTools('HeapProfiler.collectGarbage');
  const before = await readMetrics();
  await page.run('() => bench.perform()');
  const after = await readMetrics();
  const spent = (/** @type {string} */ name) => (after[name] ?? NaN) - (before[name] ?? NaN);
  return { ms: await readBusyTime(), layouts: spent('LayoutCount'), styles: spent('RecalcStyleCount') };
}

/** The two take turns, so that a slow spell of the machine hits both. @param {string} scene @param {number} count @param {number} times */
async function compare(scene, count, times) {
  /** @typedef {Awaited<ReturnType<typeof measure>>} Cost */
  /** @type {{ ours: Cost, theirs: Cost, ratio: number }[]} */
  const rounds = [];
  for (let round = 0; round < times; round++) {
    const [ours, theirs] = [await measure(scene, 'springfit', count), await measure(scene, 'Motion', count)];
    rounds.push({ ours, theirs, ratio: ours.ms / theirs.ms });
  }
  rounds.sort((a, b) => a.ratio - b.ratio);
  const at = (/** @type {number} */ share) =>
    /** @type {(typeof rounds)[0]} */ (rounds[Math.round(share * (times - 1))]);
  return { ...at(0.5), spread: `${at(0.25).ratio.toFixed(2)} to ${at(0.75).ratio.toFixed(2)}` };
}

/** Short work varies more, and gets more rounds. @type {[label: string, scene: string, count: number, rounds: number][]} */
const WORK = [
  ['The first call in a new page', 'first', 1, 9],
  ['Start 1,000 elements as one list', 'list', 1000, 17],
  ['Start 1,000 elements in a loop', 'loop', 1000, 17],
  ["200 elements to `height: 'auto'`", 'height', 200, 17],
  ['200 elements follow the pointer for 30 frames', 'follow', 200, 5],
  ['One follows it in two custom properties', 'glow', 1, 9],
  ['React: 200 rows reorder as 20 leave, for 30 frames', 'rows', 200, 9],
  ['React: a drag of 60 frames', 'drag', 1, 7],
  ["React: a tab's shared indicator moves twice", 'shared', 1, 7],
];

const isChosen = (/** @type {string} */ scene) => process.argv.length < 3 || process.argv.includes(scene);

/** How many times as long 10,000 elements take as 1,000, by the median of three rounds. @param {string} scene @param {string} library */
async function growthOf(scene, library) {
  const timeOf = async (/** @type {number} */ count) => {
    const times = [];
    for (let round = 0; round < 3; round++) times.push((await measure(scene, library, count)).ms);
    return median(times);
  };
  return formatRatio(await timeOf(10_000), await timeOf(1000));
}

try {
  const row = table(['Work', 'springfit', 'Motion', 'Ratio', 'Layouts', 'Style recalculations']);
  for (const [label, scene, count, rounds] of WORK.filter(([, scene]) => isChosen(scene))) {
    const { ours, theirs, spread } = await compare(scene, count, rounds);
    row(label, [
      `${ours.ms.toFixed(0)} ms`,
      `${theirs.ms.toFixed(0)} ms`,
      `${formatRatio(ours.ms, theirs.ms)} (${spread})`,
      `${ours.layouts} and ${theirs.layouts}`,
      `${ours.styles} and ${theirs.styles}`,
    ]);
  }
  for (const scene of isChosen('growth') ? ['list', 'loop'] : [])
    row(`Start a ${scene} of 10,000, against one of 1,000`, [
      await growthOf(scene, 'springfit'),
      await growthOf(scene, 'Motion'),
    ]);
  const weights = [
    await bundledSize('Presence, useFlip, useTarget', 'springfit/react'),
    await bundledSize('AnimatePresence, motion', 'motion/react'),
  ];
  row(
    'What that React page imports, gzipped',
    weights.map((bytes) => `${(bytes / 1000).toFixed(1)} KB`),
  );
} finally {
  await page.close();
}
