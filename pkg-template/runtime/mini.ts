// The one runtime of `springfit/mini`.
// biome-ignore-all assist/source/organizeImports: with the two modules side by side, gzip finds the code that they share
import { miniModel } from './values/mini-model.js';
import { wrongType } from '../input/objects.js';
import { createRuntime } from './animator.js';
import type { Runtime } from './core/subject.js';
import { isElement } from './dom/elements.js';
import { ElementSubject } from './elements/element.js';

let runtime: Runtime | undefined;

export function shared(): Runtime {
  runtime ??= createRuntime(miniModel, (object, context) => {
    if (isElement(object)) return new ElementSubject(object, context);
    throw wrongType('subject', 'an element or a list of elements', object, 'For a plain object, import springfit.');
  });
  return runtime;
}
