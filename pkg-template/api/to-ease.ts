import { SpringError } from '../error.js';
import { NUMBER, readLinear, valueAt } from '../linear.js';

/** With each number as `0`: perhaps a time, then two or more stops, each a number with up to two percentages. */
const LINEAR = /^(0m?s)?linear\(((0(0%){0,2}|(0%){1,2}0)(,|\)$)){2,}$/i;

/**
 * Turns a CSS `linear()`, or a token or result that has one, into a function of progress. It needs no WebAssembly.
 *
 * @example
 * fly(node, { duration: press.duration, easing: toEase(press) });
 * @throws {SpringError}
 */
export function toEase(easing: string | { readonly easing: string }): (progress: number) => number {
  const given: unknown = Object(easing).linear ?? Object(easing).easing ?? easing;
  if (typeof given === 'string' && given.length > 1e6)
    throw new SpringError('out-of-range', 'easing', 'easing must be at most 1 MB long.');
  const text = typeof given === 'string' ? given.replace(/\/\*.*?\*\//gs, ' ') : '';
  const form = text.replace(/^\s*linear\s*$/i, 'linear(0,1)');
  if (!LINEAR.test(form.replace(NUMBER, '0').replace(/\s/g, '')) || !/\)\s*$/.test(form)) {
    const message =
      'easing must be a linear() of plain numbers, or an object with one. linearEasing converts any other curve.';
    throw new SpringError('invalid-value', 'easing', message);
  }
  const stops = readLinear(form.slice(form.indexOf('(')));
  return (progress) => valueAt(stops, progress);
}
