// Takes apart CSS values that differ only in their numbers, such as `scale(0.9)` and `scale(1)`.
import { NUMBER } from '../linear.js';

/** The numbers of one value. A key is a number's index in the value and its unit, as in `2px`. A missing key means 0. */
export type Numbers = Record<string, number>;

export interface ParsedValues {
  /** One for each value. */
  rows: Numbers[];
  print(numbers: Numbers): string;
}

const QUANTITY = /* @__PURE__ */ RegExp(`(${NUMBER.source})([a-z%]*)`, 'gi');
/** Browsers do not blend these number by number: matrices, axes and hues. */
const UNSURE = /matrix|rotate3d|perspective|lch|"|^rotate .* /;
/** A colour's three channels, and perhaps its alpha. */
const COLOR = /(rgb|lab|color\(\S+)a?[( ]([^, ]+),? ([^, ]+),? ([^,) ]+)(?:[, /]+([^)]+))?\)/g;
/** In these properties, `none` and a shorter list stand for items that do nothing. */
const EFFECTS = /^(trans|scale|rotate|.*filter)/;
/** In these functions, the number that does nothing is 1. */
const FACTORS = /(scale|bright|contrast|opacity|saturate)\w*[( ][^(]*$/;

/** Browsers blend a colour's channels multiplied by its alpha. A `power` of 1 multiplies them, and -1 undoes that. */
function premultiply(text: string, power: number): string {
  return text.replace(COLOR, (_, space: string, first, second, third, alpha = 1) => {
    const channels = [first, second, third].map((channel) => channel * (+alpha || 1) ** power * +(alpha > 0));
    return `${space}${space.includes('(') ? ' ' : '('}${channels.join(' ')} / ${alpha})`;
  });
}

function normalize(property: string, text: string): string {
  // Firefox leaves a calc() around a single number.
  const plain = text.replace(/calc\(([^ ()]+)\)/g, '$1').replace(/^none$/, '');
  // One number for `scale` is also that of y.
  return property === 'scale' ? plain.replace(/^\S+$/, '$& $&') : premultiply(plain, 1);
}

/** `undefined` if the values differ in more than their numbers. */
export function parseValues(property: string, values: string[]): ParsedValues | undefined {
  const texts = values.map((value) => normalize(property, value));
  const shapes = texts.map((text) => text.replace(QUANTITY, '#'));
  const shape = shapes.reduce((longest, each) => (each.length > longest.length ? each : longest));
  const declaration = `${property} ${shape}`;
  const mayBeShorter = EFFECTS.test(property) && !shape.includes('shadow');
  if (UNSURE.test(declaration) || shapes.some((each) => (mayBeShorter ? !shape.startsWith(each) : each !== shape)))
    return;

  const rows = texts.map((text) => {
    const [row, matches]: [Numbers, RegExpExecArray[]] = [{}, [...text.matchAll(QUANTITY)]];
    [...declaration.matchAll(/#/g)].forEach((slot, index) => {
      const [, number = FACTORS.test(declaration.slice(0, slot.index)), unit = ''] = matches[index] ?? [];
      if (+number) row[index + unit] = +number;
    });
    return row;
  });
  // calc() adds lengths and percentages, but cannot add a bare number or an `fr` to another unit.
  const keys = Object.keys(Object.assign({}, ...rows));
  if (
    keys.some((key) => /\d(fr)?$/.test(key) && keys.some((other) => other !== key && indexOf(other) === indexOf(key)))
  )
    return;

  const print = (numbers: Numbers): string => {
    let index = -1;
    const text = (texts[shapes.indexOf(shape)] as string).replace(QUANTITY, (_, _number, unit) => {
      index++;
      const terms = Object.entries(numbers).filter(([key]) => indexOf(key) === index);
      const sum = terms.map(([key, number]) => number + key.replace(/\d+/, '')).join(' + ');
      // The browser clamps a calc(), where it would drop a negative height.
      return / |^-.*[a-z%]$/.test(sum) ? `calc(${sum})` : sum || 0 + unit;
    });
    return premultiply(text, -1);
  };
  return { rows, print };
}

const indexOf = (key: string): number => parseInt(key, 10);
