import { members } from './elements.js';

/**
 * One axis of a translation in pixels. A percentage is of the element's own size, which takes a layout to know. The text
 * is a computed value, so it has no other relative unit.
 */
export function inPixels(element: Element, axis: 'x' | 'y', text: string): number {
  const absolute = text.replace(/([\d.]+(?:e[+-]?\d+)?)%/g, (_, percent) => {
    const { offsetWidth = 0, offsetHeight = 0 } = members(element as HTMLElement);
    return `${(percent * (axis === 'x' ? offsetWidth : offsetHeight)) / 100}px`;
  });
  return absolute.includes('(') ? new DOMMatrix(`translateX(${absolute})`).e : parseFloat(absolute) || 0;
}
