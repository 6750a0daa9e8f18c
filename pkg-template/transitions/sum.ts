// Each change of target is a *step*: a copy of its curve, at its full duration. The motion is the sum of the steps, which
// for a constant spring is the retargeted spring. Times are in milliseconds from the start of the latest step.
import { valueAt } from '../linear.js';
import { readNumbers } from './numbers.js';
import type { StepTiming } from './timing.js';

/** The latest step, and what is left of those before it. It never changes, so transitions that move alike share one. */
export interface Sum extends StepTiming {
  from: string;
  to: string;
  /** Up to three of the values that it has been between, among them the one with the most numbers. */
  values: string[];
  /**
   * For each *column*, what the earlier steps add to it, every `GAP` from the time `origin`. The first column is a level,
   * which is 1 at the first of two `values` and 0 at the other. The rest are the value's numbers, if we can read them.
   */
  earlier?: { origin: number; end: number; columns: number[][] };
}

/** What makes a transition play a sum. */
export interface Playback {
  sum: Sum;
  timing: { duration: number; delay: number; easing: string };
  keyframes?: Record<string, unknown[]>;
}

const GAP = 5;
/** A transition that lasts longer is left to the browser. */
const LONGEST = 60_000;
/** The share of the travel by which a line between two samples may stray. */
const TOLERANCE = 0.0005;

const endOf = ({ delay, duration, earlier }: Sum): number => Math.max(delay + duration, earlier?.end ?? 0);

/** How much of the latest step is still to come. */
function leftOf({ stops, delay, duration }: Sum, time: number): number {
  const progress = (time - delay) / duration;
  return progress > 0 ? 1 - valueAt(stops, Math.min(progress, 1)) : 1;
}

function earlierAt({ earlier }: Sum, column: number, time: number): number {
  const place = Math.max(time - (earlier?.origin ?? 0), 0) / GAP;
  const samples = earlier?.columns[column];
  const [before = 0, after = 0] = [samples?.[Math.floor(place)], samples?.[Math.floor(place) + 1]];
  return before + (after - before) * (place % 1);
}

/** The places of the rows that straight lines need, by how sharply the columns bend. Each spans 1. */
function keptPlaces(columns: number[][]): number[] {
  const kept = [0];
  let bend = 0;
  columns[0]?.forEach((_, place, { length }) => {
    for (const column of columns) {
      const [before, own, after] = column.slice(place - 1, place + 2) as [number, number, number];
      bend = Math.max(bend, Math.abs(before - 2 * own + after) || 0);
    }
    // A chord of n gaps strays by n² / 8 times the second difference.
    if (place && (place === length - 1 || (place + 1 - (kept.at(-1) as number)) ** 2 * bend >= 8 * TOLERANCE)) {
      kept.push(place);
      bend = 0;
    }
  });
  return kept;
}

/**
 * Adds a step to `old`, which was interrupted at its time `elapsed`. `step.from` is where the browser would start.
 * `undefined` if nothing of `old` is left, or we cannot follow it.
 */
export function addStep(old: Sum, elapsed: number, step: Sum, property: string, key: string): Playback | undefined {
  // As in CSS, a change cancels a step that is still in its delay.
  const hasBegun = elapsed > old.delay;
  const from = hasBegun ? old.to : old.from;
  const end = (hasBegun ? endOf(old) : (old.earlier?.end ?? 0)) - elapsed;
  if (end <= 0 || step.delay < 0 || Math.max(end, endOf(step)) > LONGEST) return;

  const values = [...new Set([...old.values, step.to])];
  const texts = [step.from, old.from, from, step.to, ...values];
  const numbers = old.earlier?.columns.length === 1 ? undefined : readNumbers(property, texts);
  if (values.length > 2) {
    if (!numbers) return;
    values.sort((a, b) => b.split(' ').length - a.split(' ').length).length = 3;
  }
  const table = [texts.map((text) => +(text === values[0])), ...(numbers?.columns ?? [])] as [
    number,
    number,
    number,
    number,
  ][];
  const oldAt = (column: number, time: number): number => {
    const [, before, target] = table[column] as [number, number, number, number];
    return earlierAt(old, column, time) + (before - target) * leftOf(old, time);
  };
  const isBroken = table.some(([start, ...targets], column) => {
    const [lowest, highest] = [Math.min(...targets), Math.max(...targets)];
    // The browser clamps an overshoot at whole numbers such as 0, 1 and 255.
    const inside = (number: number): number => (start % 1 ? number : Math.min(Math.max(number, lowest), highest));
    // Firefox may start from a few frames farther along.
    const gaps = [-1, 0, 1, 2, 3].map(
      (frames) => inside(targets[1] + oldAt(column, elapsed + 17 * frames)) - inside(start),
    );
    const slack = (highest - lowest) / 100 + 1e-4;
    return column > 0 && (Math.min(...gaps) > slack || Math.max(...gaps) < -slack);
  });
  // Then a script has set the value in between, or the element has been hidden or moved.
  if (isBroken || (numbers && step.from === old.to && hasBegun)) return;

  // The samples keep their times from one sum to the next, so that they are never blurred.
  const origin = old.earlier ? (old.earlier.origin - elapsed) % GAP : 0;
  const length = Math.ceil((end - origin) / GAP);
  const columns = table.map((_, column) =>
    Array.from({ length }, (_, place) => oldAt(column, elapsed + origin + place * GAP)),
  );
  const sum: Sum = { ...step, from, values, earlier: { origin, end, columns } };

  // WebKit bends the line between two keyframes that a script gives, so there they must be well under a frame apart.
  const bends = navigator.vendor.startsWith('Apple');
  // Without numbers we cannot check where the browser starts, so the way is that between the two values.
  const ends = numbers || bends ? undefined : [values.find((value) => value !== step.to), step.to];
  const duration = endOf(sum);
  const count = Math.ceil(duration / GAP);
  const times = Array.from({ length: count + 1 }, (_, place) => (duration * place) / count);
  const left = times.map((time) => leftOf(sum, time));
  /** For each column that counts, how far it is from the target: where the browser starts, and at each time. */
  const moving = table
    .map(([start, , before, target], column) => {
      const offsets = times.map((time, place) =>
        place < count ? earlierAt(sum, column, time) + (before - target) * (left[place] as number) : 0,
      );
      return {
        target,
        offsets,
        start: column ? start - target : ends ? 1 - 2 * target : (offsets[0] as number),
        span: Math.max(...offsets.map(Math.abs)),
      };
    })
    .slice(numbers ? 1 : 0);
  const lead = moving.reduce((widest, each) => (each.span > widest.span ? each : widest));
  const shares = lead.offsets.map((offset) => offset / lead.start);
  const isStraight = ({ start, offsets, span }: typeof lead): boolean =>
    offsets.every((offset, place) => Math.abs(offset - start * (shares[place] as number)) <= 4 * TOLERANCE * span);
  const kept = keptPlaces(moving.map(({ offsets, span }) => offsets.map((offset) => offset / span)));
  // An easing is far cheaper than keyframes. It stretches what is left of the way, which must not be next to nothing.
  if (Math.abs(lead.start) > lead.span / 500 && moving.every(isStraight)) {
    const stops = kept.map(
      (place) => `${(1 - (shares[place] as number)).toFixed(5)} ${((100 * place) / count).toFixed(3)}%`,
    );
    return { sum, keyframes: ends && { [key]: ends }, timing: { duration, delay: 0, easing: `linear(${stops})` } };
  }
  const places = bends ? [...times.keys()] : kept;
  const frames = places.map((place) =>
    numbers?.print(moving.map(({ target, offsets }) => target + (offsets[place] as number))),
  );
  const keyframes = { [key]: frames, offset: places.map((place) => place / count) };
  return numbers && { sum, keyframes, timing: { duration, delay: 0, easing: 'linear' } };
}
