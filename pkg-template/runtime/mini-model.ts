// The value model of `springfit/mini`: one number with a unit. The browser blends all else.
import { motionModule } from '#engine';
import { supports } from './elements/dom.js';
import { type Moment, momentArguments, moveNumbers, type ValueModel } from './motion.js';
import { wrongVelocity } from './request.js';

const NUMBER = /^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z]*|%)$/i;
const PLAIN_UNIT = /^(px|deg|)$/;

interface Quantity {
  value: number;
  velocity: number;
  unit: string;
}

function quantity(end: string | Moment): Quantity | undefined {
  if (typeof end === 'string') {
    const [, number, unit = ''] = NUMBER.exec(end) ?? [];
    return number ? { value: Number(number), velocity: 0, unit: unit.toLowerCase() } : undefined;
  }
  const [value = 0, velocity = 0] = motionModule.call('numbers_at', momentArguments(end)) as number[];
  return { value, velocity, unit: end.motion.print?.(0).slice(1) ?? '' };
}

export const miniModel: ValueModel = {
  engine: motionModule,
  read: (_name, _property, text) => [text.trim(), false],
  move({ name, isAttribute }, from, to, manner) {
    // A length or an angle that is `none` is 0. A scale comes here as its axes.
    const [start, goal] = [from, to].map((end) => quantity(end === 'none' && name === 'rotate' ? '0' : end));
    if (!start || !goal) return undefined;
    // A zero fits any unit.
    const unit = start.value || start.velocity ? start.unit : goal.unit || start.unit;
    const { velocity = start.velocity } = manner;
    const needsPlainUnit = manner.bounds || typeof manner.velocity === 'number';
    if ((goal.value && goal.unit !== unit) || (needsPlainUnit && !PLAIN_UNIT.test(unit))) return undefined;
    const velocities = [velocity].flat();
    if (velocities.length !== 1) throw wrongVelocity(manner.name, 1, velocities.length);
    const print = (number: number): string => {
      const text = +number.toFixed(6) + unit;
      // The browser clamps and rounds a calc(), where it would drop a negative width or half a z-index.
      return number === 0 || isAttribute || !name || supports(name, text) ? text : `calc(${text})`;
    };
    return { ...moveNumbers(motionModule, [start.value], velocities, [goal.value], manner), print };
  },
  isWorthResolving: (from, to) => NUMBER.test(from) || NUMBER.test(to),
  at(moment) {
    const { value, velocity, unit } = quantity(moment) as Quantity;
    const text = moment.motion.print?.(value) ?? '';
    return PLAIN_UNIT.test(unit) ? { text, value, velocity } : { text, value: text, velocity: [velocity] };
  },
  fallbackEasing: () => 'ease-out',
};
