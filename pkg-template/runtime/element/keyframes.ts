// The keyframes and the easing with which one Web Animation plays all the tracks of a property.
import { createCache } from '../cache.js';
import { supports } from '../dom.js';
import { sample } from '../motion/sampling.js';
import { liveAt, type Motion, valuesOf } from '../motion/track.js';
import { unitTrajectory } from '../motion/trajectory.js';
import type { SolvedSpring } from '../spring/solve.js';
import type { TextForm } from '../values/codec.js';
import type { MovingProperty, PartTrack, Tracks } from './moving-property.js';
import { join, type PartTexts } from './properties.js';

/** A motion, and how many seconds of it have passed when the animation starts. */
type Playing = Motion<TextForm> & { elapsed: number };

interface Frames {
  /** For each keyframe, the value of each motion. */
  rows: string[][];
  /** Absent if the rows are just the two ends. */
  offsets?: number[];
  seconds: number;
  easing: string;
}

const SAMPLES_PER_SECOND = 240;
const MOST_SAMPLES = 5000;
/** In travels per radian. After a faster start, the motion goes so far that an easing's numbers would be too coarse. */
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

const easingsFromRest = /* @__PURE__ */ createCache<Omit<Frames, 'rows'>>();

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
  // Safari runs no animation of an element on the compositor while one of them has a linear(). Plain keyframes it does.
  const avoidsLinear = !form.browserEnds && navigator.vendor?.startsWith('Apple');
  const { easing } = spring;
  if (avoidsLinear && (!easing || easing.css.includes('linear('))) return undefined;
  if (easing) return easing.inBrowser && { seconds: easing.seconds, easing: easing.css };
  // Keyframes cannot stand in for an easing if only the browser can blend the values.
  if (!supports('animation-timing-function', 'linear(0, 1)'))
    return motions.length === 1 && form.browserEnds ? { seconds: trajectory.duration, easing: 'ease-out' } : undefined;
  if (velocity === 0) return easingsFromRest(spring.id, () => toLinear(spring, 0));
  return Math.abs(velocity) <= FASTEST_LAUNCH * spring.curve.omega ? toLinear(spring, velocity) : undefined;
}

/** An easing may jump anywhere. So it is sampled at the rate of the fastest displays, and not to a tolerance. */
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
  const [{ trajectory, elapsed }] = motions as [Playing];
  const turns = trajectory.isFromRest && elapsed === 0 ? trajectory.curve.turns : [];
  const { times, allowances } = motions.some(({ spring }) => spring.easing)
    ? sampleEvenly(motions)
    : sample(motions, turns);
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
const framesCache = /* @__PURE__ */ new WeakMap<object, [motions: Playing[], frames: Frames]>();

function framesFor(motions: Playing[]): Frames {
  const { form } = motions[0] as Playing;
  const [known = [], frames] = framesCache.get(form) ?? [];
  const isSame = (each: Playing, index: number): boolean =>
    each.trajectory === known[index]?.trajectory &&
    each.form === known[index].form &&
    each.elapsed === known[index].elapsed;
  if (frames && known.length === motions.length && motions.every(isSame)) return frames;
  const planned = planFrames(motions);
  framesCache.set(form, [motions, planned]);
  return planned;
}

/** How to play some tracks. The parts that rest are filled in when the animation starts. */
export interface Playback {
  moving: PartTrack[];
  frames: Frames;
  /** In seconds. It is negative if the animation starts part of the way through. */
  delay: number;
}

const standingStill = (seconds: number): Playback => ({
  moving: [],
  frames: { rows: [[], []], seconds, easing: 'linear' },
  delay: 0,
});

/** How to play `tracks` from `now` on, or `undefined` if there is nothing to wait for. @throws {SpringError} */
export function planPlayback(tracks: Tracks, now: number, isDragged: boolean): Playback | undefined {
  const live = [...tracks.values()].filter((track) => !track.hasEnded(now));
  const moving = live
    .map((track) => (track.shownAt(now).hasEnded(now) ? track : track.shownAt(now)))
    .filter(({ motion }) => motion.duration > 0);
  const [first] = moving;
  if (!first) {
    // A still animation times the delay before a snap. One also shows the value under a pointer.
    if (live.length > 0) return standingStill(Math.max(...live.map(({ start }) => start)) - now);
    return isDragged ? standingStill(Infinity) : undefined;
  }
  // What the browser blends or eases for us can only be played from its beginning.
  const needsBrowser =
    (moving.length === 1 && first.motion.form.browserEnds) ||
    moving.every(({ motion, start }) => motion.spring.easing && start === first.start);
  const start = needsBrowser ? first.start : Math.max(now, Math.min(...moving.map((track) => track.start)));
  const frames = framesFor(moving.map((track) => ({ ...track.motion, elapsed: start - track.start })));
  return { moving, frames, delay: start - now };
}

export function toKeyframes(
  source: MovingProperty,
  { moving, frames }: Playback,
  now: number,
): PropertyIndexedKeyframes {
  const { property, tracks } = source;
  const parts: PartTexts = { ...source.resting };
  for (const part of tracks.keys())
    if (!moving.some(({ place }) => place.part === part)) parts[part] = source.partAt(part, now);
  const values = frames.rows.map((row) => {
    moving.forEach(({ place }, index) => {
      parts[place.part] = row[index];
    });
    return join(property, parts);
  });
  const keyframes: PropertyIndexedKeyframes = { [property.key]: values };
  if (frames.offsets) keyframes.offset = frames.offsets;
  // Firefox would scroll to keep a moving element still, which moves all else. In other engines this would cost the compositor.
  if (/^(translate|scale|transform)$/.test(property.name) && 'mozInnerScreenX' in globalThis)
    keyframes.overflowAnchor = values.map(() => 'none');
  return keyframes;
}
