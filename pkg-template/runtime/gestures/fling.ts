// Where a dragged axis is shown, how fast it was let go, and where it comes to rest.
import { refuseKey } from '../../generated/easing.js';
import { readOptions, wrongType } from '../../input/objects.js';
import { type Bounds, readBounds } from '../core/request.js';

export interface Axis {
  name: string;
  /** 0 for x. */
  index: 0 | 1;
  bounds: Bounds;
  snap: number[];
}

export type Sample = [milliseconds: number, position: number];

/** The velocity is the mean over this long, whatever the pointer's rate. A pause as long is no fling. */
export const WINDOW_MS = 100;
/** A fling coasts as far as its velocity would take it in this time. */
const COAST_SECONDS = 0.3;
/** In pixels. A pull past a bound never shows as more. */
const MOST_STRETCH = 150;
/** The share of the pointer's first movement past a bound that the element follows. */
const GIVE = 0.5;

const clamp = (value: number, [low, high]: Bounds): number => Math.min(Math.max(value, low), high);

export function readAxis(name: string, index: 0 | 1, given: unknown): Axis {
  const { bounds: range, snap = [] } = readOptions(name, given === true ? {} : given, ['bounds', 'snap'], refuseKey);
  const bounds = readBounds({ name, bounds: range }) ?? [-Infinity, Infinity];
  if (!Array.isArray(snap) || !snap.every((point) => Number.isFinite(point) && clamp(point, bounds) === point))
    throw wrongType('snap', 'a list of numbers inside the bounds, such as [0, 400]', `${snap}`);
  return { name, index, bounds, snap };
}

/** The position for a pointer that has moved `distance` since it caught the element at `start`. */
export function follow({ bounds }: Axis, start: number, distance: number): number {
  // A start that is outside has been stretched already, so that is undone first.
  const caught = start - clamp(start, bounds);
  const most = Math.max(MOST_STRETCH, 1.1 * Math.abs(caught));
  const free = start - caught + caught / GIVE / (1 - Math.abs(caught) / most) + distance;
  const pull = (free - clamp(free, bounds)) * GIVE;
  return clamp(free, bounds) + pull / (1 + Math.abs(pull) / most);
}

/** Per second. Movement before a pause does not count. */
export function velocityOf(samples: Sample[], releaseTime: number): number {
  let [time, position] = samples.at(-1) as Sample;
  const [endTime, end] = [time, position];
  if (releaseTime - endTime >= WINDOW_MS) return 0;
  for (const [earlier, before] of samples.slice(0, -1).reverse()) {
    if (time - earlier >= WINDOW_MS || endTime - time >= WINDOW_MS) break;
    const reach = Math.max(earlier, endTime - WINDOW_MS);
    position = reach > earlier ? position + ((before - position) * (time - reach)) / (time - earlier) : before;
    time = reach;
  }
  // Two events can come at once, which says nothing of the hand's speed.
  return ((end - position) / Math.max(endTime - time, 16)) * 1000;
}

export function restingPlace({ bounds, snap }: Axis, position: number, velocity: number): number {
  const projected = clamp(position + velocity * COAST_SECONDS, bounds);
  return [...snap].sort((a, b) => Math.abs(a - projected) - Math.abs(b - projected))[0] ?? projected;
}
