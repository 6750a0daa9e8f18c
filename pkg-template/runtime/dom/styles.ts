// Reads an element's styles.

import type { StyledElement } from './elements.js';
import { documentOf, members } from './elements.js';

/** Empty for an element outside a document. */
export function computed(element: Element, name: string): string {
  return documentOf(element).defaultView?.getComputedStyle(element).getPropertyValue(name).trim() ?? '';
}

/** A DOM without `CSS`, such as jsdom, is taken at the user's word. */
export function supports(name: string, value: string): boolean {
  return globalThis.CSS?.supports?.(name, value) ?? true;
}

/** The style of an element that is in no page, which parses what it is given as the page would. */
export function scratchStyle(element: Element, name: string, value: string): CSSStyleDeclaration {
  const { style } = documentOf(element).createElementNS('http://www.w3.org/1999/xhtml', 'p');
  style.setProperty(name, value);
  return style;
}

/** What the element has for a property now. Empty if it cannot tell. */
export function currentStyle(element: StyledElement, name: string): string {
  const inline = members(element).style.getPropertyValue(name);
  // A computed transform is a matrix, which has lost its functions and whole turns.
  if (name === 'transform' && inline) return inline;
  // For these two, getComputedStyle would force a layout.
  const typed = /^trans(late|form)$/.test(name) && members(element).computedStyleMap?.().get(name);
  return (typed ? `${typed}` : computed(element, name)) || inline;
}
