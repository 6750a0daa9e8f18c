import { wrongType } from '../../input/objects.js';
import type { Abilities } from '../core/subject.js';
import { isElement } from '../dom/elements.js';
import { numberCodec } from '../values/number-codec.js';
import { ElementSubject } from './element.js';

/** Those of `springfit/mini`, the gestures and React, which need no WebAssembly. */
export const miniAbilities: Abilities = {
  codec: numberCodec,
  createSubject(object, context) {
    if (isElement(object)) return new ElementSubject(object, context);
    const hint = 'For a number use springValue, and for a plain object import springfit.';
    throw wrongType('subject', 'an element or a list of elements', object, hint);
  },
};
