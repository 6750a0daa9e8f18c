// Values that differ only in their numbers.
import { NUMBER } from '../linear.js';

/** Browsers do not blend these number by number: matrices, axes, hues, and colours with an alpha. */
const UNSURE = /matrix|rotate3d|perspective|lch|rgba|[/"]|^rotate .* /;
/** In these properties, `none` and a shorter list stand for items that do nothing. */
const EFFECTS = /^(trans|scale|rotate|.*filter)/;
/** For these, that is 1. */
const FACTORS = /(scale|bright|contrast|opacity|saturate)\w*[( ][^(]*$/;

export interface Numbers {
  /** For each number in the form, what it is in each value. */
  columns: number[][];
  /** Writes the form with the number that `pick` makes of each column. */
  print(pick: (column: number[]) => number): string;
}

export function readNumbers(property: string, texts: string[]): Numbers | undefined {
  const forms = texts.map((text) => (text === 'none' ? '' : text.replace(NUMBER, '#')));
  const form = forms.reduce((longest, each) => (each.length > longest.length ? each : longest));
  const mayBeShort = EFFECTS.test(property) && !form.includes('shadow');
  const whole = `${property} ${form}`;
  if (UNSURE.test(whole) || forms.some((each) => (mayBeShort ? !form.startsWith(each) : each !== form))) return;
  const rows = texts.map((text) => text.match(NUMBER) ?? []);
  const columns = [...whole.matchAll(/#/g)].map(({ index }, place) =>
    // One number for `scale` is also that of y.
    rows.map(
      (row) =>
        +(row[place] ?? ((property === 'scale' && place === 1 && row[0]) || FACTORS.test(whole.slice(0, index)))),
    ),
  );
  return {
    columns,
    print(pick) {
      let place = 0;
      return form.replace(/#/g, () => `${pick(columns[place++] as number[])}`);
    },
  };
}
