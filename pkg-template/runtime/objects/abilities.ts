import { isObject, wrongType } from '../../input/objects.js';
import type { Abilities } from '../core/subject.js';
import { isElement } from '../dom/elements.js';
import { ElementSubject } from '../elements/element.js';
import { cssCodec } from '../values/css-codec.js';
import { ObjectSubject } from './object.js';

/** Those of `springfit`. */
export const fullAbilities: Abilities = {
  codec: cssCodec,
  createSubject(object, context) {
    if (isElement(object)) return new ElementSubject(object, context);
    if (isObject(object)) return new ObjectSubject(object, context);
    throw wrongType('subject', 'an element, a list of elements or an object', object);
  },
};
