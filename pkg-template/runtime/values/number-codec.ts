// The codec of `springfit/mini`: one number with a unit. The browser blends all else.
import type { Holder } from '../../generated/types.js';
import { supports } from '../dom.js';
import type { Channel } from '../motion/trajectory.js';
import { type Codec, type Reading, type Start, type TextForm, wrongVelocity } from './codec.js';

const QUANTITY = /^(?:calc\()?([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z]*|%)\)?$/i;
/** The units in which a call gives bare numbers, and `stop` reports them. */
const PLAIN_UNIT = /^(px|deg|)$/;
/** These properties take any number, so we need not know their limits. */
export const UNLIMITED = /^(translate|scale|rotate)$|^--/;

export interface Quantity extends Channel {
  unit: string;
}

/** A value that is one number, whichever codec has been moving it. */
export function quantityOf(start: Start): Quantity | undefined {
  const {
    text,
    value,
    velocity = 0,
  }: Partial<Reading> & { text: string } = typeof start === 'string'
    ? { text: start }
    : start.form.read(start.channels);
  if (typeof value === 'number') return { value, velocity: +velocity, unit: /px|deg/.exec(text)?.[0] ?? '' };
  const [, number, unit = ''] = QUANTITY.exec(text) ?? [];
  return number ? { value: +number, velocity: +velocity || 0, unit: unit.toLowerCase() } : undefined;
}

export const isPlain = (quantity: Quantity | undefined): boolean => PLAIN_UNIT.test(quantity?.unit ?? '?');

export function numberForm({ kind, name }: Holder, unit: string): TextForm {
  const takesAny = kind !== 'css' || UNLIMITED.test(name);
  const print = ([number = 0]: number[]): string => {
    const text = Math.round(number * 1e6) / 1e6 + unit;
    // The browser clamps and rounds a calc(), where it would drop a negative width or half a z-index.
    return takesAny || number === 0 || supports(name, text) ? text : `calc(${text})`;
  };
  return {
    print,
    read(channels) {
      const { value, velocity } = channels[0] as Channel;
      const text = print([value]);
      return PLAIN_UNIT.test(unit) ? { text, value, velocity } : { text, value: text, velocity: [velocity] };
    },
    isStraight: true,
  };
}

export const numberCodec: Codec = {
  name: 'numbers',
  check: (_name, _holder, text) => ({ text: text.trim(), isColor: false }),
  align(holder, from, to, options) {
    // An angle that is `none` is 0. A translation or a scale comes here as its axes.
    const [start, goal] = [from, to].map((end) => quantityOf(end === 'none' && holder.name === 'rotate' ? '0' : end));
    if (!start || !goal) return undefined;
    // A zero fits any unit.
    const unit = start.value || start.velocity ? start.unit : goal.unit || start.unit;
    const needsPlainUnit = options.bounds || typeof options.velocity === 'number';
    if ((goal.value && goal.unit !== unit) || (needsPlainUnit && !PLAIN_UNIT.test(unit))) return undefined;
    const { velocity = start.velocity } = options;
    if (Array.isArray(velocity) && velocity.length !== 1) throw wrongVelocity(options.name, 1, velocity.length);
    return { form: numberForm(holder, unit), from: [{ value: start.value, velocity: +velocity }], to: [goal.value] };
  },
  isWorthResolving: (from, to) => QUANTITY.test(from) || QUANTITY.test(to),
};
