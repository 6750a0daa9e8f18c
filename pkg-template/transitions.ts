// Makes plain CSS transitions keep their velocity. It has no WebAssembly.
import { type Chain, follow, type Transition } from './transitions/chain.js';
import { readTiming } from './transitions/timing.js';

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

/** By pseudo-element and property. All calls share these, so that two never change one transition twice. */
const chains = new WeakMap<Element, Record<string, Chain | undefined>>();

/** It reads everything before it writes anything, so that many elements cost one recalculation of style. */
function mend(elements: Set<Element>): void {
  const writes: (() => void)[] = [];
  // In Chromium, asking one element for its animations takes as long as asking the whole tree.
  for (const tree of new Set([...elements].map((element) => element.getRootNode() as Document))) {
    for (const animation of tree.getAnimations() as Transition[]) {
      const { effect, transitionProperty: property } = animation;
      const element = effect.target as Element;
      if (!property || !elements.has(element)) continue;
      const [own = {}, key] = [chains.get(element), effect.pseudoElement + property];
      if (own[key]?.animation === animation) continue;
      const timing = readTiming(getComputedStyle(element, effect.pseudoElement), property);
      own[key] = timing && follow(own[key], animation, timing, writes);
      chains.set(element, own);
    }
  }
  elements.clear();
  for (const write of writes) write();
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
  const started = new Set<Element>();
  const onRun = ({ target }: Event): void => {
    if (!(target as Element).matches(only)) return;
    // Events come before the callbacks of their frame, so this is still before it is drawn.
    if (started.size === 0) requestAnimationFrame(() => mend(started));
    started.add(target as Element);
  };
  // A root that is none, or a bad selector, throws here and not at the first transition.
  if (node !== undefined) node.querySelector(only);
  node?.addEventListener('transitionrun', onRun, true);
  return () => {
    node?.removeEventListener('transitionrun', onRun, true);
    started.clear();
  };
}
