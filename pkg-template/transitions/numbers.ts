// Values that differ only in their numbers.
import { NUMBER } from '../linear.js';

/** Browsers do not blend these number by number: matrices, axes and hues. */
const UNSURE = /matrix|rotate3d|perspective|lch|"|^rotate .* /;
/** A colour's three channels, and perhaps its alpha. */
const COLOR = /(rgb|lab|color\(\S+)a?[( ]([^, ]+),? ([^, ]+),? ([^,) ]+)(?:[, /]+([^)]+))?\)/g;
/** In these properties, `none` and a shorter list stand for items that do nothing. */
const EFFECTS = /^(trans|scale|rotate|.*filter)/;
/** For these, that is 1. */
const FACTORS = /(scale|bright|contrast|opacity|saturate)\w*[( ][^(]*$/;

export interface Numbers {
  /** For each number in the form, what it is in each value. */
  columns: number[][];
  /** Writes the form with one number for each column. */
  print(numbers: number[]): string;
}

/** Gives each colour an alpha, and scales its channels by that to the `power`. Browsers blend them multiplied by it. */
function byAlpha(text: string, power: number): string {
  return text.replace(COLOR, (_, space: string, first, second, third, alpha = 1) => {
    const channels = [first, second, third].map((channel) => channel * (+alpha || 1) ** power * +(alpha > 0));
    return `${space}${space.includes('(') ? ' ' : '('}${channels.join(' ')} / ${alpha})`;
  });
}

export function readNumbers(property: string, written: string[]): Numbers | undefined {
  // One number for `scale` is also that of y.
  const texts = written.map((text) => (property === 'scale' ? text.replace(/^[^ n]+$/, '$& $&') : byAlpha(text, 1)));
  const forms = texts.map((text) => (text === 'none' ? '' : text.replace(NUMBER, '#')));
  const form = forms.reduce((longest, each) => (each.length > longest.length ? each : longest));
  const mayBeShort = EFFECTS.test(property) && !form.includes('shadow');
  const whole = `${property} ${form}`;
  if (UNSURE.test(whole) || forms.some((each) => (mayBeShort ? !form.startsWith(each) : each !== form))) return;
  const rows = texts.map((text) => text.match(NUMBER) ?? []);
  const columns = [...whole.matchAll(/#/g)].map(({ index }, place) =>
    rows.map((row) => +(row[place] ?? FACTORS.test(whole.slice(0, index)))),
  );
  return {
    columns,
    print(numbers) {
      let place = 0;
      return byAlpha(
        form.replace(/#/g, () => `${numbers[place++]}`),
        -1,
      );
    },
  };
}
