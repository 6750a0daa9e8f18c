// Reads the timing of a CSS transition or animation from the computed style. Its own timing will not do: a browser
// shortens a transition that reverses, and WebKit rounds the easing.
import { readLinear, type Stop } from '../linear.js';
import { physicalName } from '../logical.js';

export interface SpringTiming {
  stops: Stop[];
  /** In milliseconds. */
  duration: number;
  delay: number;
}

/**
 * A spring turns only before it has left 0 or after it has passed 1. A ball turns in between, and a sum of two balls would
 * go through the floor. A curve with a jump does not add up either.
 */
export function isSpring(stops: Stop[]): boolean {
  let highest = 0;
  return stops.every(({ progress, value }, index) => {
    const before = stops[index - 1] ?? { progress: -1, value: 0 };
    highest = Math.max(highest, before.value);
    return value === before.value || (progress > before.progress && (value > before.value || !highest || highest > 1));
  });
}

/** `undefined` if the easing is not the `linear()` of a spring. */
export function readSpringStops(easing = ''): Stop[] | undefined {
  const stops = easing.startsWith('linear(') && readLinear(easing);
  return stops && isSpring(stops) ? stops : undefined;
}

/** The items of a computed list, such as `transition-duration`. */
export const itemsOf = (list: string): string[] => list.match(/[^ ,][^,(]*(\(.*?\))?/g) ?? [];

/** As in CSS, a list that is too short repeats. */
export const itemAt = (list: string, index: number): string => itemsOf(list)[index % itemsOf(list).length] ?? '';

/** Whether a name in `transition-property` stands for this property. The browser knows its shorthands. */
function covers(name: string, property: string, computed: CSSStyleDeclaration): boolean {
  const { style } = document.createElement('p');
  style.setProperty(name, 'inherit');
  return (
    name === 'all' || [...style].some((each) => each === property || physicalName(each, () => computed) === property)
  );
}

/** `undefined` for a transition that is left to the browser. */
export function readTransitionTiming(style: CSSStyleDeclaration, property: string): SpringTiming | undefined {
  const index = itemsOf(style.transitionProperty).findLastIndex((name) => covers(name, property, style));
  const milliseconds = (list: string): number => parseFloat(itemAt(list, index)) * 1000;
  const stops = readSpringStops(itemAt(style.transitionTimingFunction, index));
  return (
    stops && { stops, duration: milliseconds(style.transitionDuration), delay: milliseconds(style.transitionDelay) }
  );
}
