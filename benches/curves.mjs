import { readFileSync } from 'node:fs';
import { linearEasing } from 'springfit';
import { table } from './table.mjs';
import { growth, microseconds } from './timing.mjs';

/** Seven of Penner's eases, and Material's emphasized. @type {string[]} */
const CURVES = JSON.parse(readFileSync(new URL('../tests/data/benchmark-curves.json', import.meta.url), 'utf8'));

/** The same rise, drawn with any number of Béziers. @param {number} count @returns {string} */
function path(count) {
  const point = (/** @type {number} */ x) => `${x} ${Math.sin((x * Math.PI) / 2)}`;
  const segment = (/** @type {number} */ index) => [1, 2, 3].map((third) => point((index + third / 3) / count));
  return `M0 0${Array.from({ length: count }, (_, index) => `C${segment(index).join(' ')}`).join('')}`;
}

const row = table(['`linearEasing`', 'Result']);
const slowest = Math.max(...microseconds(CURVES.map((curve) => () => linearEasing(curve))));
const printed = CURVES.map((curve) => linearEasing(curve).easing).join('');
row('Eight curves: bytes of `linear()`', [printed.length.toLocaleString('en')]);
row('Eight curves: the slowest', [`${(slowest / 1000).toFixed(1)} ms`]);
row('Eight curves: time at a tenth of the tolerance', [
  growth((fineness) => () => CURVES.map((curve) => linearEasing(curve, { tolerance: 0.002 / fineness })), 1),
]);
row('A path: time for 1,000 segments over 100', [
  growth((count) => {
    const text = path(count);
    return () => linearEasing(text);
  }, 100),
]);
