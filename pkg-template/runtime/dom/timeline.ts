// What holds for a document through one task, such as the time.
import { now } from '../core/clock.js';

/** Firefox stops the timeline while a page is idle. Starting from there would skip the motion. */
const STALE_MS = 100;

const perTask = new WeakMap<object, { task: number; frame: unknown; values: Map<string, unknown> }>();

/** What `find` gives, asked once in each task and frame for each document. */
export function oncePerTask<Value>(page: Document, key: string, find: () => Value): Value {
  const [task, frame] = [now(), page.timeline?.currentTime];
  let memo = perTask.get(page);
  if (memo?.task !== task || memo.frame !== frame) {
    memo = { task, frame, values: new Map() };
    perTask.set(page, memo);
  }
  if (!memo.values.has(key)) memo.values.set(key, find());
  return memo.values.get(key) as Value;
}

const latestTimes = new WeakMap<object, number>();

/**
 * The moment on the page's timeline, in milliseconds, at which this task reads old motions and starts new ones. An
 * animation left to itself waits a frame to start, so an element retargeted in every frame would never move.
 */
export function timelineTime(page: Document): number {
  return oncePerTask(page, '', () => {
    const frame = Number(page.timeline?.currentTime);
    const real = page.defaultView?.performance.now() ?? 0;
    const time = Math.max(real <= frame + STALE_MS ? frame : real, latestTimes.get(page) ?? 0);
    latestTimes.set(page, time);
    return time;
  });
}
