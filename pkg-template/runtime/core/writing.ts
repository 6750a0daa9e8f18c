import { report } from './clock.js';
import type { Context, Subject } from './subject.js';
import type { Track } from './track.js';

/**
 * Writes these tracks, retires those that have ended, and calls their `onUpdate`s. From inside a callback it only writes,
 * and leaves the rest to the next frame, so that a callback that snaps cannot recurse without end.
 */
export function writeTracks<Each extends Track>(
  context: Context,
  subject: Subject,
  tracks: Each[],
  write: (track: Each) => void,
  retire: (track: Each, hasArrived: boolean) => void,
): void {
  const { isWriting: isNested } = context;
  const now = context.now();
  const callbacks = new Set<Track['onUpdate']>();
  let hasArrived = true;
  context.isWriting = true;
  for (const track of tracks) {
    if (!track.isLive) continue;
    const { onUpdate } = track.active(now);
    const isShown = !track.isWaiting(now) || track.earlier?.isLive || track.asked.from !== undefined;
    try {
      if (isShown) write(track);
      track.takeOver(now);
      if (track.isLive && track.hasEnded(now) && !(isNested && onUpdate)) retire(track, true);
    } catch (error) {
      report(error);
      retire(track, false);
      hasArrived = false;
    }
    if (isShown && !isNested) callbacks.add(onUpdate);
  }
  for (const callback of callbacks) {
    try {
      callback?.(subject.object);
    } catch (error) {
      report(error);
    }
  }
  context.isWriting = isNested;
  context.review(subject, hasArrived);
}
