// Each change of target starts a *step*: a copy of its curve, at its full duration. The motion is the sum of the steps.
// For a constant spring, that is exactly the spring with a new target.
//
// Times are in milliseconds from the start of the latest step. An *offset* is a number's distance from its target.
import { type Stop, valueAt } from '../linear.js';
import { type Numbers, type ParsedValues, parseValues } from './numbers.js';
import type { SpringTiming } from './timing.js';

/** The motion of one property: its latest step, and what is left of the earlier ones. It never changes, so it can be shared. */
export interface Sum extends SpringTiming {
  from: string;
  to: string;
  /** Up to three of the values that it has been between. The one with the most numbers is among them. */
  values: string[];
  /** When all of it has ended. */
  end: number;
  /** What the earlier steps add to each number, every `SAMPLE_MS` from the time `origin`. */
  earlier?: { origin: number; end: number; hasNumbers: boolean; samples: Record<string, number[]> };
  /** On a clamped step: when each number arrives, and how much of the curve it may use until then. */
  arrivals?: Record<string, { time: number; mostProgress: number }>;
}

/** One number of a sum. */
export interface Column {
  key: string;
  target: number;
  /** Its offset in the `from` of the step that was added. */
  startOffset: number;
  offsetAt(time: number): number;
  /** The number in the motion that was interrupted, at a time from the interruption. */
  oldValueAt(time: number): number;
  /** The number in each of the values that it is between. */
  range: number[];
}

export interface AddedStep {
  sum: Sum;
  /** The numbers of the value. If we cannot read those, the one column is the `LEVEL`. */
  columns: Column[];
  parsed: ParsedValues | undefined;
}

export const SAMPLE_MS = 5;
/** A motion that lasts longer is left to the browser. */
const LONGEST_MS = 60_000;
/** A number that any pair of values has: 1 at the first of the two, and 0 at the other. */
const LEVEL = 'level';

export function createStep(timing: SpringTiming, from: string, to: string): Sum {
  return { ...timing, from, to, values: [from, to], end: timing.delay + timing.duration };
}

/** A clamped spring never passes 1, and is still moving when it gets there. */
function isClamped(stops: Stop[]): boolean {
  return stops.every(({ value }) => value <= 1) && valueAt(stops, 2) > 1.06;
}

function earlierAt({ earlier }: Sum, key: string, time: number): number {
  const index = Math.max(time - (earlier?.origin ?? 0), 0) / SAMPLE_MS;
  const samples = earlier?.samples[key];
  const [before = 0, after = 0] = [samples?.[Math.floor(index)], samples?.[Math.floor(index) + 1]];
  return before + (after - before) * (index % 1);
}

/** `travel` is the offset that the latest step starts from. */
function offsetAt(sum: Sum, key: string, travel: number, time: number): number {
  const arrival = sum.arrivals?.[key];
  if (arrival && time >= arrival.time) return 0;
  const progress = Math.min((time - sum.delay) / sum.duration, arrival?.mostProgress ?? 1);
  return earlierAt(sum, key, time) + travel * (progress > 0 ? 1 - valueAt(sum.stops, progress) : 1);
}

/** Makes a number stop when it first reaches its target, as the clamped spring does alone. Returns when that is. */
function clampColumn(sum: Sum, key: string, travel: number): number {
  let [time, offset] = [sum.delay, offsetAt(sum, key, travel, sum.delay)];
  // An earlier swing can keep it short of the target. The whole spring would go on then, so the curve's last line does.
  const arrival = { time: Infinity, mostProgress: offset * travel > 0 ? Infinity : 1 };
  sum.arrivals = { ...sum.arrivals, [key]: arrival };
  while (offset && time < sum.end) {
    const next = offsetAt(sum, key, travel, time + SAMPLE_MS);
    const hasCrossed = next * offset <= 0;
    time += hasCrossed ? (SAMPLE_MS * offset) / (offset - next) : SAMPLE_MS;
    offset = hasCrossed ? 0 : next;
  }
  arrival.time = time;
  return time;
}

/** Adds a step to `old`, which was interrupted at its time `elapsed`. `undefined` if nothing of `old` is left, or we cannot follow it. */
export function addStep(old: Sum, elapsed: number, step: Sum, property: string): AddedStep | undefined {
  // As in CSS, a change cancels a step that is still in its delay.
  const hasBegun = elapsed > old.delay;
  const from = hasBegun ? old.to : old.from;
  const earlierEnd = (hasBegun ? old.end : (old.earlier?.end ?? 0)) - elapsed;
  const end = Math.max(earlierEnd, step.end);
  if (earlierEnd <= 0 || step.delay < 0 || end > LONGEST_MS) return;

  const values = [...new Set([...old.values, step.to])];
  const texts = [step.from, old.from, from, step.to, ...values];
  const parsed = old.earlier?.hasNumbers === false ? undefined : parseValues(property, texts);
  if (values.length > 2) {
    if (!parsed) return;
    values.sort((a, b) => b.split(' ').length - a.split(' ').length).length = 3;
  }
  const rows: Numbers[] = texts.map((text, index) => ({ ...parsed?.rows[index], [LEVEL]: +(text === values[0]) }));

  // The samples keep their times from one sum to the next, so that they are never blurred.
  const origin = old.earlier ? (old.earlier.origin - elapsed) % SAMPLE_MS : 0;
  const samples: Record<string, number[]> = {};
  const sum: Sum = { ...step, from, values, end, earlier: { origin, end: earlierEnd, hasNumbers: !!parsed, samples } };
  const columns = Object.keys(Object.assign({}, old.earlier?.samples, ...rows)).map((key): Column => {
    const [start = 0, ...range] = rows.slice(0, 4).map((row) => row[key] ?? 0);
    const [oldFrom, between, target] = range as [number, number, number];
    const oldOffsetAt = (time: number): number => offsetAt(old, key, oldFrom - between, elapsed + time);
    const length = Math.ceil((earlierEnd - origin) / SAMPLE_MS);
    samples[key] = Array.from({ length }, (_, index) => oldOffsetAt(origin + index * SAMPLE_MS));
    return {
      key,
      target,
      range,
      startOffset: start - target,
      offsetAt: (time) => offsetAt(sum, key, between - target, time),
      oldValueAt: (time) => between + oldOffsetAt(time),
    };
  });
  const isShown = ({ key }: Column): boolean => (key === LEVEL) === !parsed;
  if (isClamped(step.stops)) {
    const arrivals = columns.map(({ key, range, target }) => clampColumn(sum, key, (range[1] as number) - target));
    sum.end = Math.max(SAMPLE_MS, ...arrivals.filter((_, index) => isShown(columns[index] as Column)));
  }
  return { sum, parsed, columns: columns.filter(isShown) };
}
