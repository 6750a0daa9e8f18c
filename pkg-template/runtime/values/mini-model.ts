// The value model of `springfit/mini`: one number with a unit. The browser blends all else.

import { easeNumbers, moveNumbers, numbersAt, sampleNumbers, spellProperty } from '../../generated/motion.js';
import type { Channel, Trajectory } from '../../generated/types.js';
import type { Moment, ValueModel } from '../core/motion.js';
import { createMotion, toLive, toPart } from '../core/motion.js';
import { wrongVelocity } from '../core/request.js';
import { supports } from './supports.js';

const NUMBER = /^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z]*|%)$/i;
const PLAIN_UNIT = /^(px|deg|)$/;

interface Quantity extends Channel {
  unit: string;
}

interface NumberPath {
  trajectory: Trajectory;
  unit: string;
  print(number: number): string;
}

/** As the wasm knows it. */
function bare({ motion, time }: Moment<NumberPath>): Moment<Trajectory> {
  return { motion: { ...motion, path: motion.path.trajectory }, time };
}

function quantity(end: string | Moment<NumberPath>): Quantity | undefined {
  if (typeof end === 'string') {
    const [, number, unit = ''] = NUMBER.exec(end) ?? [];
    return number ? { value: Number(number), velocity: 0, unit: unit.toLowerCase() } : undefined;
  }
  return { ...(numbersAt(toLive(bare(end)))[0] as Channel), unit: end.motion.path.unit };
}

export const miniModel: ValueModel<NumberPath> = {
  name: 'mini',
  spell: (written) => spellProperty({ written }),
  read: (_name, _property, text) => ({ text: text.trim(), isColor: false }),
  move({ name, isAttribute }, from, to, options) {
    // A length or an angle that is `none` is 0. A scale comes here as its axes.
    const [start, goal] = [from, to].map((end) => quantity(end === 'none' && name === 'rotate' ? '0' : end));
    if (!start || !goal) return undefined;
    // A zero fits any unit.
    const unit = start.value || start.velocity ? start.unit : goal.unit || start.unit;
    const { velocity = start.velocity } = options;
    const needsPlainUnit = options.bounds || typeof options.velocity === 'number';
    if ((goal.value && goal.unit !== unit) || (needsPlainUnit && !PLAIN_UNIT.test(unit))) return undefined;
    const velocities = [velocity].flat();
    if (velocities.length !== 1) throw wrongVelocity(options.name, 1, velocities.length);
    const print = (number: number): string => {
      const text = +number.toFixed(6) + unit;
      // The browser clamps and rounds a calc(), where it would drop a negative width or half a z-index.
      return number === 0 || isAttribute || !name || supports(name, text) ? text : `calc(${text})`;
    };
    const { spring } = options;
    const channel = { value: start.value, velocity: velocities[0] as number };
    const { path: trajectory, duration } = moveNumbers({
      curve: spring.curve,
      name: options.name,
      from: [channel],
      to: [goal.value],
      manner: options,
    });
    return createMotion(spring, { path: { trajectory, unit, print }, duration });
  },
  isWorthResolving: (from, to) => NUMBER.test(from) || NUMBER.test(to),
  at(moment) {
    const { value, velocity, unit } = quantity(moment) as Quantity;
    const text = moment.motion.path.print(value);
    return PLAIN_UNIT.test(unit) ? { text, value, velocity } : { text, value: text, velocity: [velocity] };
  },
  ease: (moments) => easeNumbers({ parts: moments.map(bare).map(toPart) }),
  sample: (moments) =>
    sampleNumbers({ parts: moments.map(bare).map(toPart) }).map(({ time, values }) => ({
      time,
      values: moments.map(({ motion }, index) => motion.path.print(values[index] as number)),
    })),
  fallbackEasing: () => 'ease-out',
};
