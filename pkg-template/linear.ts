// Reads and plays a CSS `linear()`, by CSS Easing Functions Level 2, for the code that has no wasm.

export interface Stop {
  progress: number;
  value: number;
}

/** It does not match the digit in a name, such as `translate3d`. */
export const NUMBER = /[+-]?(?:\b\d+\.?|\.)\d*(?:e[+-]?\d+)?/gi;

/** The stops of a valid `linear()`, each with its position. */
export function readLinear(easing: string): Stop[] {
  const stops: Stop[] = [];
  /** The last stop whose position is known. */
  let placed = 0;
  easing.split(',').forEach((written, index, { length }) => {
    const percents: number[] = [];
    let value = 0;
    for (const match of written.matchAll(NUMBER)) {
      if (written[match.index + match[0].length] === '%') percents.push(+match[0]);
      else value = +match[0];
    }
    if (percents.length === 0) {
      if (index === 0 || index === length - 1) percents.push(index && 100);
      else stops.push({ progress: 0, value });
    }
    for (const percent of percents) {
      // A position is at least those before it, and the stops that have none are spread evenly.
      const start = stops[placed]?.progress ?? -Infinity;
      const progress = Math.max(start, percent / 100);
      const gap = (progress - start) / (stops.length - placed);
      for (let at = placed + 1; at < stops.length; at++) (stops[at] as Stop).progress = start + gap * (at - placed);
      placed = stops.push({ progress, value }) - 1;
    }
  });
  return stops;
}

/** Beyond the first and the last stop, their lines go on. At a jump, the later value holds. */
export function valueAt(stops: Stop[], progress: number): number {
  let [low, high] = [0, stops.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((stops[middle] as Stop).progress <= progress) low = middle;
    else high = middle;
  }
  const [from, to] = [stops[low], stops[high]] as [Stop, Stop];
  const width = to.progress - from.progress;
  return width ? to.value + ((to.value - from.value) * (progress - to.progress)) / width : to.value;
}
