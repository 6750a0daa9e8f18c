// Makes plain CSS transitions keep their velocity. It has no WebAssembly.
import { hearCancel, mend } from './transitions/mend.js';

export interface KeepVelocityOptions {
  /** A selector. Only the elements that match it, and their pseudo-elements, keep their velocity. */
  only?: string | undefined;
}

/** A document, an element or a shadow root. */
export interface TransitionRoot {
  querySelector(selector: string): unknown;
  addEventListener: object;
  removeEventListener: object;
}

/**
 * From now on, a CSS transition whose easing is a `linear()` keeps its position and its velocity when it is interrupted.
 * It does nothing on a server.
 *
 * @param root Where to listen: the document, unless you give an element or a shadow root.
 * @returns A function that undoes it. What is moving then ends as it would have.
 */
export function keepVelocity(root?: TransitionRoot, { only = '*' }: KeepVelocityOptions = {}): () => void {
  const node = (root === undefined ? globalThis.document : root) as Element | undefined;
  let started: Set<Element> | undefined;
  const onRun = ({ target }: Event): void => {
    if (!(target as Element).matches(only)) return;
    // Events come before the callbacks of their frame, so this is still before it is drawn.
    if (!started) {
      requestAnimationFrame(() => {
        const elements = started as Set<Element>;
        started = undefined;
        mend(elements);
      });
    }
    started = (started ?? new Set<Element>()).add(target as Element);
  };
  const onCancel = (event: Event): void => hearCancel(event as TransitionEvent);
  const listen = (method: 'addEventListener' | 'removeEventListener'): void => {
    node?.[method]('transitionrun', onRun, true);
    node?.[method]('transitioncancel', onCancel, true);
  };
  // A root that is none, or a bad selector, throws here and not at the first transition.
  if (node !== undefined) node.querySelector(only);
  listen('addEventListener');
  return () => {
    listen('removeEventListener');
    started?.clear();
  };
}
