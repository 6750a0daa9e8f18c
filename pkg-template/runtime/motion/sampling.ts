// Chooses the times of keyframes, as far apart as straight lines between them stay within the tolerance.
import { MOST_STOPS } from '../../generated/constants/twin.js';
import { tooManyStops } from '../spring/curve.js';
import type { Trajectory } from './trajectory.js';

/** How a browser turns a list of numbers into what it shows, if it does not show them as they are. */
export interface Rendering {
  /** Holds the numbers within their limits, in the space in which a browser joins keyframes. */
  render?: ((numbers: number[]) => number[]) | undefined;
  /** Gives the error that each rendered number may have, from how far it travels. */
  allow?: ((spans: number[], tolerance: number) => number[]) | undefined;
  /** Whether a browser flips from one keyframe to the next. */
  flips?: boolean;
}

/** One of the values that share the keyframes: an axis of `translate`, say. */
export interface Sampled {
  trajectory: Trajectory;
  form: Rendering;
  /** The seconds that it has run. */
  elapsed: number;
}

export interface Samples {
  /** In seconds, from 0 to the end of the last value. */
  times: number[];
  /** For each value, how far each of its numbers may stray. */
  allowances: number[][];
}

/** The share of the tolerance allowed at the probes of a step. The rest covers the way between them, and rounding. */
const PROBE_SHARE = 0.8;
const PROBES = [0.25, 0.5, 0.75];
/** In seconds. No display shows a shorter step. */
const SHORTEST_STEP = 1e-4;

function renderedAt({ trajectory, form, elapsed }: Sampled, time: number): number[] {
  const numbers = trajectory.at(elapsed + time).map(({ value }) => value);
  return form.render?.(numbers) ?? numbers;
}

/** A share of each number's largest excursion, which comes within the first two swings. */
function allowancesOf(sampled: Sampled, step: number): number[] {
  const end = renderedAt(sampled, Infinity);
  const early = Array.from({ length: 16 }, (_, index) => renderedAt(sampled, (index * step) / 2 - sampled.elapsed));
  const spans = end.map((goal, place) =>
    Math.max(...early.map((numbers) => Math.abs((numbers[place] as number) - goal))),
  );
  const tolerance = PROBE_SHARE * sampled.trajectory.curve.tolerance;
  // Rounding noise needs no keyframes.
  return (sampled.form.allow?.(spans, tolerance) ?? spans.map((span) => span * tolerance)).map((span) => span + 1e-9);
}

/** How many times its allowance the worst number strays from the line between `start` and `end`. */
function strayOf(
  sampled: Sampled,
  allowances: number[],
  start: number[],
  end: number[],
  time: number,
  length: number,
): number {
  let worst = 0;
  for (const share of PROBES) {
    renderedAt(sampled, time + length * share).forEach((exact, place) => {
      const from = start[place] as number;
      const rise = (end[place] as number) - from;
      const error = Math.abs(from + rise * share - exact) + (sampled.form.flips ? Math.abs(rise) / 2 : 0);
      worst = Math.max(worst, error / (allowances[place] as number));
    });
  }
  return worst;
}

/** @param requiredTimes Times that get a keyframe, in order. @throws {SpringError} If it takes too many. */
export function sample(values: Sampled[], requiredTimes: number[] = []): Samples {
  let [duration, longestStep, tolerance] = [0, Infinity, 0];
  for (const { trajectory, elapsed } of values) {
    const { curve } = trajectory;
    duration = Math.max(duration, trajectory.duration - elapsed);
    // A radian at most, so that the probes cannot miss a swing.
    const radian = curve.oscillator.swings ? 1 / curve.omega : Infinity;
    longestStep = Math.max(Math.min(longestStep, radian, trajectory.duration / 4), SHORTEST_STEP);
    tolerance = curve.tolerance;
  }
  const allowances = values.map((each) => allowancesOf(each, longestStep));
  const times = [0];
  let starts = values.map((each) => renderedAt(each, 0));
  let [time, step, nextRequired] = [0, longestStep, 0];
  while (times.length < MOST_STOPS && duration / longestStep <= MOST_STOPS) {
    const required = Math.min(requiredTimes[nextRequired] ?? duration, duration);
    const until = Math.min(time + step, required);
    const ends = values.map((each) => renderedAt(each, until));
    const strays = values.map((each, index) =>
      strayOf(
        each,
        allowances[index] as number[],
        starts[index] as number[],
        ends[index] as number[],
        time,
        until - time,
      ),
    );
    const worst = Math.max(...strays);
    if (worst <= 1 || step <= SHORTEST_STEP) {
      times.push(until);
      if (until === duration) return { times, allowances };
      if (until === required) nextRequired++;
      [time, starts] = [until, ends];
    }
    // A chord's error grows with the square of its length.
    step = Math.min(Math.max(step * Math.min(0.96 / Math.sqrt(worst), 2), SHORTEST_STEP), longestStep);
  }
  throw tooManyStops(tolerance);
}
