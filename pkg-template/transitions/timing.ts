// What a computed style says of the transition of one property. The transition's own timing will not do: a browser
// shortens one that reverses, and WebKit rounds its easing.
import { readLinear, type Stop } from '../linear.js';
import { physicalName } from '../logical.js';

export interface StepTiming {
  stops: Stop[];
  /** In milliseconds. */
  duration: number;
  delay: number;
}

/** Whether a name in `transition-property` stands for this property. The browser knows its shorthands. */
function covers(name: string, property: string, computed: CSSStyleDeclaration): boolean {
  const { style } = document.createElement('p');
  style.setProperty(name, 'inherit');
  return (
    name === 'all' || [...style].some((each) => each === property || physicalName(each, () => computed) === property)
  );
}

/**
 * A ball turns back between 0 and 1, and a sum of two would go through its floor. A spring turns only before it has left 0
 * or once it has passed 1. Nor does a jump add up.
 */
export function isSpring(stops: Stop[]): boolean {
  let highest = 0;
  return stops.every(({ progress, value }, index) => {
    const before = stops[index - 1] ?? { progress: -1, value: 0 };
    highest = Math.max(highest, before.value);
    return value === before.value || (progress > before.progress && (value > before.value || !highest || highest > 1));
  });
}

/** `undefined` for a transition that is left to the browser. */
export function readTiming(style: CSSStyleDeclaration, property: string): StepTiming | undefined {
  const listOf = (name: string): string[] =>
    style.getPropertyValue(`transition-${name}`).match(/[^ ,][^,(]*(\(.*?\))?/g) ?? [];
  // The last name wins, and a list that is too short repeats.
  const index = listOf('property').findLastIndex((name) => covers(name, property, style));
  const [easing = '', duration = '', delay = ''] = ['timing-function', 'duration', 'delay']
    .map(listOf)
    .map((list) => list[index % list.length]);
  const stops = easing.startsWith('linear(') && readLinear(easing);
  return stops && isSpring(stops)
    ? { stops, duration: parseFloat(duration) * 1000, delay: parseFloat(delay) * 1000 }
    : undefined;
}
