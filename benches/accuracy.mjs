// Judges a printed easing with no help from springfit.
import { readFileSync } from 'node:fs';

/** @typedef {{ stiffness: number, damping: number }} Constants */

/** Twelve everyday springs of mass 1. @type {Constants[]} */
export const SPRINGS = JSON.parse(
  readFileSync(new URL('../tests/data/benchmark-springs.json', import.meta.url), 'utf8'),
);

/**
 * The textbook motion from 0 to 1. None of the twelve is critically damped.
 * @param {Constants} spring @returns {(ms: number) => number}
 */
export function exactMotion({ stiffness, damping }) {
  const decay = damping / 2;
  const spread = Math.sqrt(Math.abs(stiffness - decay ** 2));
  const [even, odd] = stiffness > decay ** 2 ? [Math.cos, Math.sin] : [Math.cosh, Math.sinh];
  return (ms) =>
    1 - Math.exp((-decay * ms) / 1000) * (even((spread * ms) / 1000) + (decay / spread) * odd((spread * ms) / 1000));
}

/**
 * The points of a `linear()`, placed as CSS places them.
 * @param {string} easing @returns {{ at: number, value: number }[]}
 */
export function readLinear(easing) {
  const points = easing
    .slice('linear('.length, -1)
    .split(',')
    .flatMap((stop, index, all) => {
      const [value = NaN, ...percents] = stop.trim().split(' ').map(parseFloat);
      if (percents.length > 0) return percents.map((percent) => ({ value, at: percent / 100 }));
      return { value, at: index === 0 ? 0 : index === all.length - 1 ? 1 : NaN };
    });
  points.forEach((point, index) => {
    if (!Number.isNaN(point.at)) return;
    const next = points.findIndex(({ at }, later) => later > index && !Number.isNaN(at));
    const [before, after] = [points[index - 1]?.at ?? 0, points[next]?.at ?? 1];
    point.at = before + (after - before) / (next - index + 1);
  });
  return points;
}

/**
 * The largest distance from the exact motion, during the animation and for as long again after it.
 * @param {{ easing: string, duration: number }} printed @param {(ms: number) => number} exact @returns {number}
 */
export function largestError({ easing, duration }, exact) {
  let [largest, from] = [0, { at: 0, value: 0 }];
  for (const to of [...readLinear(easing), { at: 2, value: 1 }]) {
    for (let share = 0; share <= 1; share += 1 / 256) {
      const [at, value] = [from.at + (to.at - from.at) * share, from.value + (to.value - from.value) * share];
      largest = Math.max(largest, Math.abs(value - exact(at * duration)));
    }
    from = to;
  }
  return largest;
}
