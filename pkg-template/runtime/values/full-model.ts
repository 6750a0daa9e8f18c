// The value model of src/css, for `springfit`.

import type { End, ValuePath } from '../../generated/types.js';
import * as values from '../../generated/values.js';
import type { Moment, Motion, MotionOptions, Property, ValueModel } from '../core/motion.js';
import { createMotion, toLive, toPart } from '../core/motion.js';

/** A text, a moment of a motion, or the three levels of a colour in linear sRGB. */
export type GivenEnd = string | Moment<ValuePath> | [number, number, number];

function toEnd(end: GivenEnd): End {
  if (typeof end === 'string') return { text: end };
  return Array.isArray(end) ? { light: end } : { live: toLive(end) };
}

export function moveValue(
  property: Property,
  from: GivenEnd,
  to: GivenEnd,
  options: MotionOptions,
  isLastTry = false,
): Motion<ValuePath> | undefined {
  const { spring, name, space, velocity } = options;
  const planned = values.moveValue({
    curve: spring.curve,
    name,
    property,
    from: toEnd(from),
    to: toEnd(to),
    space,
    velocity: typeof velocity === 'number' ? { speed: velocity } : velocity && { list: velocity },
    manner: options,
    isLastTry,
  });
  return planned && createMotion(spring, planned);
}

export const fullModel: ValueModel<ValuePath> = {
  name: 'full',
  spell: (written) => values.spellProperty({ written }),
  read: (name, property, text) => values.checkValue({ name, property, text }),
  move: moveValue,
  isWorthResolving: () => true,
  at(moment, isLegacy = false) {
    const { text, plain, velocities } = values.valueAt({ live: toLive(moment), isLegacy });
    return plain ? { text, ...plain } : { text, value: text, velocity: velocities };
  },
  ease: (moments) => values.easeValues({ parts: moments.map(toPart) }),
  sample: (moments) => values.sampleValues({ parts: moments.map(toPart) }),
  fallbackEasing: ({ curve }) => values.nearestBezier({ curve }),
};
