// The one Web Animation that plays all the tracks of a property.
import type { Effect } from '../dom/animations.js';
import { type Frames, framesFor } from './frames.js';
import { join, type PartTexts } from './parts.js';
import type { MovingProperty, PartTrack, Tracks } from './property.js';

/** How to play some tracks. The parts that rest are filled in when it is launched. */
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
export function planPlayback(tracks: Tracks, now: number, isHeld: boolean): Playback | undefined {
  const live = [...tracks.values()].filter((track) => !track.hasEnded(now));
  const moving = live
    .map((track) => (track.active(now).hasEnded(now) ? track : track.active(now)))
    .filter(({ motion }) => motion.duration > 0);
  const [first] = moving;
  if (!first) {
    // A delayed jump has nothing to play, so a still animation times the delay. One also shows what a pointer holds.
    if (live.length > 0) return standingStill(Math.max(...live.map(({ start }) => start)) - now);
    return isHeld ? standingStill(Infinity) : undefined;
  }
  // What the browser blends or eases for us can only be played from its beginning.
  const needsBrowser =
    (moving.length === 1 && first.motion.form.browserEnds) ||
    moving.every(({ motion, start }) => motion.spring.easing && start === first.start);
  const start = needsBrowser ? first.start : Math.max(now, Math.min(...moving.map((track) => track.start)));
  const frames = framesFor(moving.map((track) => ({ ...track.motion, elapsed: start - track.start })));
  return { moving, frames, delay: start - now };
}

export function toEffect(state: MovingProperty, { moving, frames, delay }: Playback, now: number): Effect {
  const { rows, offsets: offset, seconds, easing } = frames;
  const parts: PartTexts = { ...state.resting };
  for (const part of state.tracks.keys())
    if (!moving.some(({ place }) => place.part === part)) parts[part] = state.partAt(part, now);
  const values = rows.map((row) => {
    moving.forEach(({ place }, index) => {
      parts[place.part] = row[index];
    });
    return join(state.property, parts);
  });
  const timing = { duration: seconds * 1000, delay: delay * 1000, easing, fill: 'both' as const };
  // Firefox would scroll to keep a moving element still, and so move all else. Only there is this free of cost.
  const isUnanchored = state.property.axes && 'mozInnerScreenX' in globalThis;
  const anchoring = isUnanchored && { overflowAnchor: values.map(() => 'none') };
  return { keyframes: { [state.property.key]: values, ...(offset && { offset }), ...anchoring }, timing };
}
