// Plans the tracks that one goal of a call asks for.

import { SpringError } from '../../error.js';
import type { CheckedValue } from '../../generated/types.js';
import { needsLinear } from '../core/easing.js';
import { cannotBound, type Goal, type Request, readBounds, readVelocity } from '../core/request.js';
import { encoded, instantSpring } from '../core/spring.js';
import type { Context, Probe, Probing } from '../core/subject.js';
import { findRunning, Track, type TrackRequest } from '../core/track.js';
import { canAnimate, documentOf } from '../dom/elements.js';
import { oncePerTask } from '../dom/timeline.js';
import type { Driver } from './driver.js';
import { type Address, OFFSET, SWITCH } from './parts.js';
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

/** What the goals of one call on one element share. */
export interface Call {
  context: Context;
  request: Request;
  /** In seconds. */
  delay: number;
  /** The seconds until the last of the tracks that are planned so far ends. */
  longest: number | undefined;
  /** Keyframes that hold every goal. */
  finalState(): Probe['keyframes'];
}

const HIDDEN = /^(none|hidden|collapse)$/i;
/** Opacity and colour still animate under reduced motion. */
const FADES = /(opacity|color|^fill|^stroke)$/;

export function* planGoal(call: Call, goal: Goal, address: Address, change: Change): Probing<void> {
  const { context, request } = call;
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
      documentOf(element),
      '@media',
      () => documentOf(element).defaultView?.matchMedia?.('(prefers-reduced-motion: reduce)').matches,
    );
  const cannotMove = !context.isManual && !canAnimate(element);
  const own = cannotMove || (isReduced && !isColor && !FADES.test(property.name)) ? instantSpring() : goal.spring;
  if (own.easing && !own.easing.inBrowser && !own.easing.asLinear) throw needsLinear(own.easing);
  // What shows an element snaps at the start, and what hides it at the end.
  const isSwitch = SWITCH.test(property.name) && !property.isAttribute;
  const [spring, delay] = [isSwitch ? instantSpring() : own, cannotMove ? 0 : call.delay];
  const hides = isSwitch && HIDDEN.test(written);
  const wait = hides ? (call.longest ?? delay + (own.easing?.seconds ?? encoded(own).duration / 1000)) : delay;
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
      delay,
      options: {
        name: goal.name,
        spring,
        space: request.space,
        velocity: parts.length > 1 && velocity !== undefined ? share : velocity,
        bounds: isScale && part === 2 ? undefined : bounds,
        tapers: driver.kind === 'frames',
      },
    };
    const slot = goal.isOffset ? OFFSET + part : part;
    const old = state.tracks[slot];
    const [repeated, running] = findRunning(old, asked, now);
    let track = repeated;
    // A goal such as `auto` may have changed since it was measured.
    if (!track || (track === running && track.place.measured)) {
      const start = repeated ? now : now + wait;
      let from = (repeated ? undefined : asked.from) ?? startOf(driver, address, part, running, start, asked);
      // An easing takes over no velocity.
      if (spring.easing && typeof from !== 'string') from = context.model.at(from, property.isAttribute).text;
      const { motion, measured } = yield* planMotion(
        context.model,
        element,
        property,
        part,
        [from, asked.to],
        asked.options,
        call.finalState,
      );
      const initial = typeof from === 'string' ? from : undefined;
      const place = { part: slot, written: parts.length > 1 ? written : undefined, measured };
      if (!track || measured !== track.place.measured)
        track = new Track(place, asked, motion, start, initial, start > now ? running : undefined);
    }
    change.isNew ||= track !== old;
    change.tracks[slot] = track;
    if (!isSwitch) call.longest = Math.max(call.longest ?? delay, track.endTime - now);
  }
}
