// Plans the tracks that one goal of a call asks for.
import { SpringError } from '../../error.js';
import type { CheckedValue } from '../../generated/types.js';
import { textOf } from '../core/codec.js';
import { needsLinear } from '../core/easing.js';
import { cannotBound, type Goal, type Request, readBounds, readVelocity } from '../core/request.js';
import { instantSpring, type SolvedSpring, springForGoal } from '../core/spring.js';
import type { Context, Probe, Probing } from '../core/subject.js';
import { findRunning, Track, type TrackRequest } from '../core/track.js';
import { canAnimate, documentOf } from '../dom/elements.js';
import { oncePerTask } from '../dom/timeline.js';
import type { Address } from './address.js';
import { blend } from './blend.js';
import type { Driver } from './driver.js';
import { partsOf } from './given.js';
import { SWITCH } from './parts.js';
import type { Tracks } from './property.js';
import { startOf } from './starts.js';

/** A goal whose name and values have been checked against its element. */
export interface CheckedGoal extends Goal {
  address: Address;
  to: CheckedValue;
  from: string | undefined;
}

/** What a call changes about one property. */
export interface Change {
  driver: Driver;
  now: number;
  /** For the parts that the call names. */
  tracks: Tracks;
}

/** What the goals of one call on one element share. */
export interface Call {
  context: Context;
  request: Request;
  /** In seconds. */
  delay: number;
  /** The seconds until the last of the tracks that are planned so far ends. */
  longest?: number;
  /** Keyframes that hold every goal that the element will have. */
  allGoals(): Probe['keyframes'];
}

const HIDDEN = /^(none|hidden|collapse)$/i;
/** Opacity and colour still animate under reduced motion. */
const FADES = /(opacity|color|^fill|^stroke)$/;

export function prefersReducedMotion(element: Element): boolean | undefined {
  const page = documentOf(element);
  return oncePerTask(page, '@media', () => page.defaultView?.matchMedia?.('(prefers-reduced-motion: reduce)').matches);
}

/** The spring that a goal really gets, and the seconds before it starts. */
function timeGoal(
  { context, request, delay, longest }: Call,
  element: Element,
  { address, spring, to }: CheckedGoal,
): [SolvedSpring, number] {
  const { kind, name } = address.property;
  if (!context.isManual && !canAnimate(element)) return [instantSpring(), 0];
  const snaps = !to.isColor && !FADES.test(name) && (request.reducedMotion ?? prefersReducedMotion(element));
  const own = snaps ? instantSpring() : springForGoal(spring, name, to.text);
  if (own.easing && !own.easing.inBrowser && !own.easing.asLinear) throw needsLinear(own.easing);
  if (kind !== 'css' || !SWITCH.test(name)) return [own, delay];
  // What shows an element snaps at the start, and what hides it at the end.
  return [
    instantSpring(),
    HIDDEN.test(to.text) ? (longest ?? delay + (own.easing?.seconds ?? own.curve.duration)) : delay,
  ];
}

export function* planGoal(call: Call, goal: CheckedGoal, { driver, now, tracks }: Change): Probing<void> {
  const { codec, space } = call.request;
  const { address, name } = goal;
  const { property, axis, parts } = address;
  const { state } = driver;
  const { element } = state;
  const goals = yield* partsOf(element, address, goal.to.text);
  const starts = goal.from === undefined ? {} : yield* partsOf(element, address, goal.from);
  const [velocity, bounds] = [readVelocity(goal), readBounds(goal)];
  const hasAxes = parts.length > 1;
  const isScale = hasAxes && property.name === 'scale';
  if (bounds && hasAxes && !isScale) throw cannotBound(name);
  const [spring, wait] = timeGoal(call, element, goal);
  if (axis) state.readResting(axis);

  for (const [index, part] of parts.entries()) {
    if (tracks.has(part))
      throw new SpringError('conflict', name, `${name} is given twice, under different names. Keep one.`);
    const rates = [velocity ?? []].flat();
    // One number for `scale` is that of x and y.
    const share = rates[isScale && part === 'y' && rates.length === 1 ? 0 : index] ?? 0;
    const options = {
      name,
      spring,
      space,
      velocity: hasAxes && velocity !== undefined ? share : velocity,
      bounds: isScale && part === 'z' ? undefined : bounds,
      tapers: driver.kind === 'frames',
    };
    const to = goals[part] as string;
    const asked: TrackRequest<string> = {
      name: hasAxes && !isScale ? part : name,
      to,
      from: starts[part],
      delay: call.delay,
      options,
    };
    const [repeated, running] = findRunning(state.tracks.get(part), asked, now);
    let track = repeated;
    // A goal such as `auto` may have changed since it was measured.
    if (!track || (track === running && track.place.measured)) {
      const start = repeated ? now : now + wait;
      let from = (repeated ? undefined : asked.from) ?? startOf(codec, driver, address, part, running, start, asked);
      // An easing takes over no velocity.
      if (spring.easing) from = textOf(from);
      const { motion, measured } = yield* blend({
        codec,
        element,
        property,
        part,
        from,
        to,
        options,
        otherGoals: call.allGoals,
      });
      if (!track || measured !== track.place.measured?.text) {
        const place = {
          part,
          written: hasAxes ? goal.to.text : undefined,
          measured: measured ? { text: measured, codec } : undefined,
        };
        track = new Track(
          place,
          asked,
          motion,
          start,
          typeof from === 'string' ? from : undefined,
          start > now ? running : undefined,
        );
      }
    }
    tracks.set(part, track);
    if (!SWITCH.test(property.name)) call.longest = Math.max(call.longest ?? call.delay, track.endTime - now);
  }
}
