// The one runtime of `springfit`.
import { isObject, wrongType } from '../input/objects.js';
import { createRuntime } from './animator.js';
import type { Context, Runtime, Subject } from './core/subject.js';
import { isElement } from './dom/elements.js';
import { ElementSubject } from './elements/element.js';
import { ObjectSubject } from './objects/object.js';
import { fullModel } from './values/full-model.js';

export function createSubject(object: unknown, context: Context): Subject {
  if (isElement(object)) return new ElementSubject(object, context);
  if (isObject(object)) return new ObjectSubject(object, context);
  throw wrongType('subject', 'an element, a list of elements or an object', object);
}

let runtime: Runtime | undefined;

export function shared(): Runtime {
  runtime ??= createRuntime(fullModel, createSubject);
  return runtime;
}
