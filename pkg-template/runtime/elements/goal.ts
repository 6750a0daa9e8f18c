// Plans the tracks that one goal of a call asks for.
import { SpringError } from '../../error.js';
import type { CheckedValue } from '../../generated/types.js';
import { cannotBound, type Goal, instantSpring, type Request, readBounds, readVelocity } from '../core/request.js';
import type { Context, Probing } from '../core/subject.js';
import { findRunning, Track, type TrackRequest } from '../core/track.js';
import { canAnimate } from '../dom/elements.js';
import { oncePerTask } from '../dom/timeline.js';
import type { Driver } from './driver.js';
import type { Address } from './parts.js';
import type { Tracks } from './property.js';
import { readResting, startOf } from './starts.js';
import { partsOf, planMotion, readValue } from './values.js';

/** What a call changes about one property. */
export interface Change {
  driver: Driver;
  now: number;
  /** For the parts that the call names. */
  tracks: Tracks;
  isNew: boolean;
}

/** Opacity and colour still animate under reduced motion. */
const FADES = /(opacity|color|^fill|^stroke)$/;

export function* planGoal(
  context: Context,
  request: Request,
  goal: Goal,
  address: Address,
  change: Change,
  delay: number,
): Probing<void> {
  const { property, axis, parts } = address;
  const { driver, now } = change;
  const { state } = driver;
  const { element } = state;
  const read = (value: unknown): CheckedValue => readValue(context.model, element, address, goal.name, value);
  const { text: written, isColor } = read(goal.to);
  const goals = yield* partsOf(element, address, written);
  const starts = goal.from === undefined ? [] : yield* partsOf(element, address, read(goal.from).text);
  const [velocity, bounds] = [readVelocity(goal), readBounds(goal)];
  const isScale = parts.length > 1 && property.name === 'scale';
  if (bounds && parts.length > 1 && !isScale) throw cannotBound(goal.name);

  const isReduced =
    request.reducedMotion ??
    oncePerTask(
      element,
      '@media',
      () => element.ownerDocument.defaultView?.matchMedia?.('(prefers-reduced-motion: reduce)').matches,
    );
  const cannotMove = !context.isManual && !canAnimate(element);
  const spring = cannotMove || (isReduced && !isColor && !FADES.test(property.name)) ? instantSpring() : request.spring;
  if (axis !== undefined) readResting(state, address);

  for (const part of parts) {
    if (change.tracks[part])
      throw new SpringError('conflict', goal.name, `${goal.name} is given twice, under different names. Keep one.`);
    const rates = [velocity ?? []].flat();
    // One number for `scale` is that of x and y.
    const share = rates[isScale && part === 1 && rates.length === 1 ? 0 : part] ?? 0;
    const asked: TrackRequest<string> = {
      name: parts.length > 1 && !isScale ? ('xyz'[part] as string) : goal.name,
      to: goals[part] as string,
      from: starts[part],
      delay: cannotMove ? 0 : delay,
      options: {
        name: goal.name,
        spring,
        space: request.space,
        velocity: parts.length > 1 && velocity !== undefined ? share : velocity,
        bounds: isScale && part === 2 ? undefined : bounds,
        tapers: driver.kind === 'frames',
      },
    };
    const old = state.tracks[part];
    const [repeated, running] = findRunning(old, asked, now);
    change.isNew ||= !repeated || repeated !== old;
    if (repeated) {
      change.tracks[part] = repeated;
      continue;
    }
    const start = now + asked.delay;
    const from = asked.from ?? startOf(driver, address, part, running, start, asked);
    const motion = yield* planMotion(context.model, element, property, part, [from, asked.to], asked.options);
    const initial = typeof from === 'string' ? from : undefined;
    const place = { part, written: parts.length > 1 ? written : undefined };
    change.tracks[part] = new Track(place, asked, motion, start, initial, asked.delay > 0 ? running : undefined);
  }
}
