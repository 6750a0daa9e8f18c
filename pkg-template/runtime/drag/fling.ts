// Where a dragged axis is shown, how fast it was let go, and where it comes to rest.
import { type Bounds, clamp } from '../motion/bounds.js';
import type { Limits } from './options.js';

export type Sample = [milliseconds: number, position: number];

/** The velocity is the mean over this long, whatever the pointer's rate. After a pause this long, there is no fling. */
const WINDOW_MS = 100;
/** A fling coasts as far as its velocity would take it in this time. */
export const COAST_SECONDS = 0.3;
/** The share of the pointer's first movement past a bound that the element follows. */
const GIVE = 0.5;

/** How far a position is past the bounds: below 0 for the low one. */
export const excessOf = ({ bounds }: Limits, position: number): number => position - clamp(position, bounds);

/** The limits, with enough `overdrag` for an element that is already farther out than they allow. */
export function withRoomFor(limits: Limits, position: number): Limits {
  const excess = excessOf(limits, position);
  const overdrag: Limits['overdrag'] = [...limits.overdrag];
  const side = +(excess > 0) as 0 | 1;
  if (excess && Math.abs(excess) >= overdrag[side]) overdrag[side] = 1.1 * Math.abs(excess);
  return { ...limits, overdrag };
}

/** Where an element is shown for a *pull*, which is where it would be if it had no bounds. */
export function stretch(limits: Limits, pull: number): number {
  const given = excessOf(limits, pull) * GIVE;
  return given ? clamp(pull, limits.bounds) + given / (1 + Math.abs(given) / limits.overdrag[given > 0 ? 1 : 0]) : pull;
}

/** The pull that shows an element at `position`. */
export function unstretch(limits: Limits, position: number): number {
  const excess = excessOf(limits, position);
  return excess
    ? position - excess + excess / GIVE / (1 - Math.abs(excess) / limits.overdrag[excess > 0 ? 1 : 0])
    : position;
}

export function addSample(samples: Sample[], sample: Sample): void {
  samples.push(sample);
  while ((samples[1]?.[0] ?? Infinity) < sample[0] - WINDOW_MS) samples.shift();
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

/** The snap point nearest to where a fling would coast to, or that place itself if there are no points. */
export function restingPlace({ bounds, snap, stopsAtNext }: Limits, position: number, velocity: number): number {
  const neighbours: Bounds = [
    Math.max(...snap.filter((point) => point < position - 0.5)),
    Math.min(...snap.filter((point) => point > position + 0.5)),
  ];
  const coasted = position + velocity * COAST_SECONDS;
  const projected = clamp(stopsAtNext ? clamp(coasted, neighbours) : coasted, bounds);
  return [...snap].sort((a, b) => Math.abs(a - projected) - Math.abs(b - projected))[0] ?? projected;
}
