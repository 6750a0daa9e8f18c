import { formatRatio } from './table.mjs';

const ROUNDS = 15;
const ROUND_MS = 4;

/** Keeps results alive, so that the engine cannot skip the work. @type {unknown[]} */
const sink = [];

/**
 * The microseconds that each job takes at best. The jobs take turns, so a busy spell on the machine slows them alike.
 * @param {(() => unknown)[]} jobs @returns {number[]}
 */
export function microseconds(jobs) {
  const round = (/** @type {() => unknown} */ job) => {
    let [calls, elapsed] = [0, 0];
    for (const start = performance.now(); elapsed < ROUND_MS; elapsed = performance.now() - start) {
      // Batches double, which keeps the clock's own cost out of the figure.
      for (const end = 2 * calls + 1; calls < end; calls++) sink[0] = job();
    }
    return (elapsed * 1000) / calls;
  };
  // The first rounds warm the compilers up.
  const rounds = Array.from({ length: ROUNDS + 5 }, () => jobs.map(round)).slice(5);
  return jobs.map((_, index) => Math.min(...rounds.map((times) => times[index] ?? NaN)));
}

/** How much longer ten times the work takes. @param {(size: number) => () => unknown} jobOf @param {number} size */
export function growth(jobOf, size) {
  const [small = NaN, large = NaN] = microseconds([jobOf(size), jobOf(10 * size)]);
  return formatRatio(large, small);
}

/** @param {number[]} numbers @returns {number} */
export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? NaN;
}

/** @param {number[]} numbers @returns {number} */
export function geometricMean(numbers) {
  return Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);
}
