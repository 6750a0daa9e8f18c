// The values and the easing with which one Web Animation plays several motions.
import type { TextForm } from '../core/codec.js';
import { createMemo } from '../core/memo.js';
import { liveAt, type Motion, valuesOf } from '../core/motion.js';
import { type SolvedSpring, unitTrajectory } from '../core/spring.js';
import { supports } from '../dom/styles.js';
import { sample } from '../motion/sampling.js';

/** A motion, and how many seconds of it have passed when the animation starts. */
export type Playing = Motion<TextForm> & { elapsed: number };

export interface Frames {
  /** For each keyframe, the value of each motion. */
  rows: string[][];
  /** Absent if the rows are just the two ends. */
  offsets?: number[];
  seconds: number;
  easing: string;
}

const SAMPLES_PER_SECOND = 240;
const MOST_SAMPLES = 5000;
/** In travels per radian. A faster start goes so far that an easing's numbers would be too coarse. */
const FASTEST_LAUNCH = 4;

const printAt = (motion: Playing, time: number, allowances?: number[]): string =>
  motion.form.print(valuesOf(liveAt(motion, motion.elapsed + time).channels), allowances);

/** The spring from 0 to 1 as a `linear()`. From rest it has a stop at each turn, so that the peak is exact. */
function toLinear(spring: SolvedSpring, velocity: number): Omit<Frames, 'rows'> {
  const trajectory = unitTrajectory(spring, velocity);
  const { times } = sample([{ trajectory, form: {}, elapsed: 0 }], velocity ? [] : spring.curve.turns);
  const { duration } = trajectory;
  const round = (number = 0): number => Math.round(number * 1e6) / 1e6;
  const stops = times.map((time) => `${round(trajectory.at(time)[0]?.value)} ${round((100 * time) / duration)}%`);
  return { seconds: duration, easing: `linear(${stops})` };
}

const easingsFromRest = /* @__PURE__ */ createMemo<Omit<Frames, 'rows'>>();

/** The one easing with which two keyframes play all the motions, if there is one. */
function commonEasing(motions: Playing[]): Omit<Frames, 'rows'> | undefined {
  const [{ spring, elapsed, trajectory, form }] = motions as [Playing];
  const velocity = trajectory.commonVelocity();
  const agrees = (each: Playing): boolean =>
    each.spring.id === spring.id &&
    each.elapsed === 0 &&
    each.form.isStraight &&
    each.trajectory.commonVelocity() === velocity;
  if (velocity === undefined || elapsed !== 0 || !motions.every(agrees)) return undefined;
  if (spring.easing) return spring.easing.inBrowser && { seconds: spring.easing.seconds, easing: spring.easing.css };
  // Keyframes cannot stand in for an easing if only the browser can blend the values.
  if (!supports('animation-timing-function', 'linear(0, 1)'))
    return motions.length === 1 && form.browserEnds ? { seconds: trajectory.duration, easing: 'ease-out' } : undefined;
  if (velocity === 0) return easingsFromRest(spring.id, () => toLinear(spring, 0));
  return Math.abs(velocity) <= FASTEST_LAUNCH * spring.curve.omega ? toLinear(spring, velocity) : undefined;
}

/** An easing may jump anywhere, so this goes by the fastest displays and not by a tolerance. */
function sampleEvenly(motions: Playing[]): ReturnType<typeof sample> {
  const seconds = Math.max(...motions.map(({ duration, elapsed }) => duration - elapsed));
  const steps = Math.min(Math.ceil(seconds * SAMPLES_PER_SECOND), MOST_SAMPLES);
  return { times: Array.from({ length: steps + 1 }, (_, step) => seconds * (step / steps)), allowances: [] };
}

function planFrames(motions: Playing[]): Frames {
  const common = commonEasing(motions);
  if (common) {
    const rows = [-Infinity, Infinity].map((time, end) =>
      motions.map((each) => each.form.browserEnds?.[end] ?? printAt(each, time)),
    );
    return { rows, ...common };
  }
  const { times, allowances } = motions.some(({ spring }) => spring.easing) ? sampleEvenly(motions) : sample(motions);
  const seconds = times.at(-1) as number;
  // The ends are exact.
  const rows = times.map((time) =>
    motions.map((each, index) =>
      time < seconds ? printAt(each, time, time ? allowances[index] : []) : printAt(each, Infinity),
    ),
  );
  return { rows, offsets: times.map((time) => time / seconds), seconds, easing: 'linear' };
}

/** The elements of a list that start alike share their motions, and so their frames. */
const latest = new WeakMap<object, [motions: Playing[], frames: Frames]>();

export function framesFor(motions: Playing[]): Frames {
  const { form } = motions[0] as Playing;
  const [known = [], frames] = latest.get(form) ?? [];
  const isSame = (each: Playing, index: number): boolean =>
    each.trajectory === known[index]?.trajectory &&
    each.form === known[index].form &&
    each.elapsed === known[index].elapsed;
  if (frames && known.length === motions.length && motions.every(isSame)) return frames;
  const planned = planFrames(motions);
  latest.set(form, [motions, planned]);
  return planned;
}
