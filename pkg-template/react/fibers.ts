// Finds the elements that a child has rendered. React has no public way to those in a portal, so this reads its tree, by
// the few fields that have been the same since React 17.
import type { Component } from 'react';
import { isElement, type StyledElement } from '../runtime/dom.js';

export interface Fiber {
  key: string | null;
  child: Fiber | null;
  sibling: Fiber | null;
  /** React keeps two copies of a fiber, for the last render and the next. This is the other one. */
  alternate: Fiber | null;
  /** An element, a class's instance, or a portal's container. */
  stateNode: unknown;
  memoizedState: unknown;
}

/** The component's fiber in the render that is being committed. `undefined` if there is no such tree, as in Preact. */
export function fiberOf(component: Component): Fiber | undefined {
  const fiber = (component as { _reactInternals?: Fiber })._reactInternals;
  return fiber?.memoizedState === component.state ? fiber : (fiber?.alternate ?? undefined);
}

export function childrenOf(fiber: Fiber | null | undefined): Fiber[] {
  const children: Fiber[] = [];
  for (let child = fiber?.child; child; child = child.sibling) children.push(child);
  return children;
}

/** The outermost elements under a fiber, and with `inPortals` those of each portal inside them too. */
export function topElements(fiber: Fiber | null | undefined, inPortals = false, isTop = true): StyledElement[] {
  return childrenOf(fiber).flatMap((child) => {
    const { stateNode: node } = child;
    if (!isElement(node)) return topElements(child, inPortals, isTop || 'containerInfo' in Object(node));
    return [...(isTop ? [node] : []), ...(inPortals ? topElements(child, true, false) : [])];
  });
}

/** All the elements under a fiber, but for those under an instance of `Boundary`. */
export function allElements(
  fiber: Fiber | undefined,
  Boundary?: abstract new (...args: never[]) => unknown,
): StyledElement[] {
  return childrenOf(fiber).flatMap((child) => {
    const { stateNode: node } = child;
    return Boundary && node instanceof Boundary
      ? []
      : [...(isElement(node) ? [node] : []), ...allElements(child, Boundary)];
  });
}
