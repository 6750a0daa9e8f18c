// The one Web Animation that plays all the tracks of a property.
import type { Effect } from '../dom/animations.js';
import { type Frames, framesFor } from './frames.js';
import { join, PARTS } from './parts.js';
import type { MovingProperty, PartTrack, Tracks } from './property.js';

/** An effect, and the tracks that it plays. */
export interface Playback extends Effect {
  moving: PartTrack[];
}

/** The animation that would play `tracks` from `now` on, or `undefined` if there is nothing to wait for. */
export function planPlayback(state: MovingProperty, tracks: Tracks, now: number): Playback | undefined {
  const live = tracks.flatMap((track) => (track && !track.hasEnded(now) ? track : []));
  const moving = live
    .map((track) => (track.active(now).hasEnded(now) ? track : track.active(now)))
    .filter(({ motion }) => motion.duration > 0);
  const still = PARTS.map((part) =>
    moving.some(({ place }) => place.part === part) ? '' : state.partAt(part, now, tracks),
  );
  const playback = ({ rows, offsets: offset, seconds, easing }: Frames, start: number): Playback => {
    const values = rows.map((row) => {
      moving.forEach(({ place }, index) => {
        still[place.part] = row[index] as string;
      });
      return join(state.property, still);
    });
    const timing = { duration: seconds * 1000, delay: (start - now) * 1000, easing, fill: 'both' as const };
    return { keyframes: { [state.property.key]: values, ...(offset && { offset }) }, timing, moving };
  };
  const [first] = moving;
  // A snap that is still to come needs a clock.
  if (!first) {
    const seconds = Math.max(...live.map(({ start }) => start)) - now;
    return live[0] && playback({ rows: [[], []], seconds, easing: 'linear' }, now);
  }
  // What the browser blends or eases for us can only be played from its beginning.
  const needsBrowser =
    (moving.length === 1 && first.motion.kind === 'level') ||
    moving.every(({ motion, start }) => motion.spring.easing && start === first.start);
  const start = needsBrowser ? first.start : Math.max(now, Math.min(...moving.map((track) => track.start)));
  const frames = framesFor(
    state.model,
    moving.map((track) => [track.motion, track.place.part, start - track.start]),
  );
  return playback(frames, start);
}
