// Makes CSS transitions and animations keep their velocity. It has no WebAssembly.
import { createAnimationFollower } from './transitions/css-animations.js';
import { followTransitions, onTransitionCancel } from './transitions/css-transitions.js';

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
 * From now on, a CSS transition or animation whose easing is a `linear()` keeps its position and its velocity when it is
 * interrupted. It does nothing on a server.
 *
 * @param root Where to listen: the document, unless you give an element or a shadow root.
 * @returns A function that undoes it. What is moving then ends as it would have.
 */
export function keepVelocity(root?: TransitionRoot, { only = '*' }: KeepVelocityOptions = {}): () => void {
  const node = (root === undefined ? globalThis.document : root) as Element | undefined;
  if (node === undefined) return () => {};
  // A bad root or selector throws here, and not at the first transition.
  node.querySelector(only);
  const animations = createAnimationFollower(node, only);
  let isUndone = false;

  /** Makes a listener that hands `follow` all the elements of one frame's events. */
  const inBatches = (follow: (elements: Set<Element>) => void) => {
    const started = new Set<Element>();
    return ({ target }: Event): void => {
      if (!(target as Element).matches(only)) return;
      // Events come before the callbacks of their frame, so this is still before the frame is painted.
      if (started.size === 0) {
        requestAnimationFrame(() => {
          const elements = new Set(started);
          started.clear();
          if (!isUndone) follow(elements);
        });
      }
      started.add(target as Element);
    };
  };
  const listeners = Object.entries({
    transitionrun: inBatches(followTransitions),
    transitioncancel: (event: Event) => onTransitionCancel(event as TransitionEvent),
    animationstart: inBatches(animations.follow),
  });
  for (const [type, listener] of listeners) node.addEventListener(type, listener, true);
  return () => {
    isUndone = true;
    animations.stop();
    for (const [type, listener] of listeners) node.removeEventListener(type, listener, true);
  };
}
