// Turns a sum into something that a browser can play: an easing between two values if one will do, and else keyframes.
import { type AddedStep, SAMPLE_MS } from './sum.js';

/** With an easing, `values` are the two ends. Otherwise there is one for each of the `offsets`. */
export interface Playback {
  easing?: string;
  values: string[];
  offsets: number[];
}

/** The share of the travel by which a line between two samples may stray. */
const TOLERANCE = 0.0005;

/** The indexes of the samples that straight lines need, by how sharply the columns bend. Each column spans 1. */
function neededIndexes(columns: number[][]): number[] {
  const needed = [0];
  let bend = 0;
  columns[0]?.forEach((_, index, { length }) => {
    for (const column of columns) {
      const [before, own, after] = column.slice(index - 1, index + 2) as [number, number, number];
      bend = Math.max(bend, Math.abs(before - 2 * own + after) || 0);
    }
    // A chord of n gaps strays by n² / 8 times the second difference.
    if (index && (index === length - 1 || (index + 1 - (needed.at(-1) as number)) ** 2 * bend >= 8 * TOLERANCE)) {
      needed.push(index);
      bend = 0;
    }
  });
  return needed;
}

/**
 * @param from The `from` of the step that was added. If the numbers of the value can be read, an easing starts from it.
 * @param isWebKitTransition There, new keyframes are joined by the transition's own easing, and ignore a new one.
 * @returns `undefined` if it takes keyframes, and the numbers cannot be read.
 */
export function planPlayback(
  { sum, columns, parsed }: AddedStep,
  from: string,
  duration: number,
  isWebKitTransition?: boolean,
): Playback | undefined {
  const count = Math.ceil(duration / SAMPLE_MS);
  const indexes = [...Array(count + 1).keys()];
  const sampled = columns.map((column) => {
    const offsets = indexes.map((index) => (index < count ? column.offsetAt((duration * index) / count) : 0));
    // A level is played between its two values, unless the ends cannot be replaced.
    const start = parsed ? column.startOffset : isWebKitTransition ? (offsets[0] as number) : 1 - 2 * column.target;
    return { ...column, offsets, start, span: Math.max(...offsets.map(Math.abs)) };
  });
  const lead = sampled.find(({ span }) => span && sampled.every((other) => other.span <= span));
  if (!lead) return { values: [sum.to, sum.to], offsets: [0, 1] };
  const shares = lead.offsets.map((offset) => offset / lead.start);
  const needed = neededIndexes(sampled.map(({ offsets, span }) => offsets.map((offset) => offset / span)));
  const followsLead = ({ start, offsets, span }: typeof lead): boolean =>
    offsets.every((offset, index) => Math.abs(offset - start * (shares[index] as number)) <= 4 * TOLERANCE * span);

  // An easing is far cheaper than keyframes. It stretches the way from its start, which must not be next to nothing.
  if (Math.abs(lead.start) > lead.span / 500 && sampled.every(followsLead)) {
    const stops = needed.map(
      (index) => `${(1 - (shares[index] as number)).toFixed(5)} ${((100 * index) / count).toFixed(3)}%`,
    );
    const start = parsed ? from : (sum.values.find((value) => value !== sum.to) as string);
    return { easing: `linear(${stops})`, values: [start, sum.to], offsets: [0, 1] };
  }
  // WebKit bends the line between two keyframes, so there they must be well under a frame apart.
  const kept = isWebKitTransition ? indexes : needed;
  const numbersAt = (index: number) =>
    sampled.map(({ key, target, offsets }) => [key, target + (offsets[index] as number)]);
  return (
    parsed && {
      values: kept.map((index) => parsed.print(Object.fromEntries(numbersAt(index)))),
      offsets: kept.map((index) => index / count),
    }
  );
}
