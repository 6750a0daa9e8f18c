// Checks the goals of a call against an element, and plans a track for each part that they name.
import { SpringError } from '../../error.js';
import type { CheckedValue } from '../../generated/types.js';
import { readCssText, wrongType } from '../../input/objects.js';
import { createCache } from '../cache.js';
import {
  canAnimate,
  documentOf,
  inlineStyle,
  inPixels,
  itemsOf,
  NEEDS_LAYOUT,
  prefersReducedMotion,
  type StyledElement,
  scratchStyle,
  supports,
} from '../dom.js';
import type { Measurement, Measuring } from '../measure.js';
import { findRunning, Track, type TrackGoal } from '../motion/track.js';
import type { Channel } from '../motion/trajectory.js';
import { FOR_GOALS, type Goal, type Request, readBounds, readVelocity } from '../request.js';
import type { Scheduler } from '../scheduler.js';
import { clampedIfFade, instantSpring, type SolvedSpring } from '../spring/solve.js';
import { type Codec, cannotBound, type Start, textOf } from '../values/codec.js';
import { numberForm } from '../values/number-codec.js';
import { blend, resolve } from './blend.js';
import type { MovingProperty, PartTrack, Tracks } from './moving-property.js';
import {
  type Address,
  hasOnlyAxes,
  holderOf,
  join,
  locate,
  type Part,
  type PartTexts,
  type Property,
  SUBSTITUTION,
  SWITCH,
  split,
} from './properties.js';

/** A goal whose name and values have been checked against its element. */
export interface CheckedGoal extends Goal {
  address: Address;
  to: CheckedValue;
  from: string | undefined;
}

/** What a call changes about one property. */
export interface Change {
  moving: MovingProperty;
  now: number;
  /** For the parts that the call names. */
  tracks: Tracks;
}

/** What the goals of one call on one element share. */
export interface Call {
  scheduler: Scheduler;
  request: Request;
  /** In seconds. */
  delay: number;
  /** The seconds until the last of the tracks that are planned so far ends. */
  longest?: number;
  /** Keyframes that hold every goal that the element will have. */
  allGoals(): Measurement['keyframes'];
}

const BARE_NUMBER = /^[+-]?[\d.]+(e[+-]?\d+)?$/i;
const HIDDEN = /^(none|hidden|collapse)$/i;
/** Opacity and colour still animate under reduced motion. */
const FADES = /(opacity|color|^fill|^stroke)$/;

const checkedValues = /* @__PURE__ */ createCache<CheckedValue>();

/** The value given under `name`, with its unit, once the browser has accepted it. */
function checkValue(
  codec: Codec,
  element: Element,
  { property, axis }: Address,
  name: string,
  value: unknown,
): CheckedValue {
  if (Array.isArray(value)) throw wrongType(name, 'one value', value, FOR_GOALS);
  const written = readCssText(name, value);
  // Any number will do for an axis. What follows a pointer has new numbers in every frame, which would only fill the cache.
  if (axis && typeof value === 'number') return { text: written + property.axes?.unit, isColor: false };
  return checkedValues(`${codec.name} ${property.kind} ${name}:${written}`, () => {
    const holder = holderOf(property, axis ?? 'whole');
    let { text, isColor } = codec.check(name, holder, written);
    if (property.kind === 'attribute') return { text, isColor };
    // The unit of a bare number is found by trying. Unlike `CSS.supports`, that works in jsdom.
    const fits = (unit: string): string => scratchStyle(element, holder.name, `1${unit}`).getPropertyValue(holder.name);
    if (BARE_NUMBER.test(text)) text += property.axes?.unit ?? ['', 'px', 'deg'].find(fits) ?? '';
    const isOneItem = !axis || (itemsOf(text).length === 1 && text !== 'none');
    if (!isOneItem || !supports(property.name, axis ? join(property, { [axis]: text }) : text))
      throw wrongType(name, `a value that CSS allows for ${property.name}`, value);
    return { text, isColor };
  });
}

export function checkGoal(codec: Codec, element: StyledElement, goal: Goal): CheckedGoal {
  const address = locate(element, goal.name, goal.to);
  const check = (value: unknown): CheckedValue => checkValue(codec, element, address, goal.name, value);
  return { ...goal, address, to: check(goal.to), from: goal.from === undefined ? undefined : check(goal.from).text };
}

/** A browser interpolates a custom property only if it is registered. Then it refuses a value that fits no type. */
export function* isRegistered(scheduler: Scheduler, element: Element, property: Property): Measuring<boolean> {
  const NO_TYPE = '0 (0)';
  const known: { answer?: string } = scheduler.oncePerTask(documentOf(element), property.name, () => ({}));
  known.answer ??= yield* resolve(element, property, NO_TYPE);
  return known.answer !== NO_TYPE;
}

export function isMotionReduced(scheduler: Scheduler, element: Element): boolean | undefined {
  const page = documentOf(element);
  return scheduler.oncePerTask(page, '@media', () => prefersReducedMotion(page.defaultView));
}

/** The parts of a value that a call gave. A `var()` or `inherit` may stand for several. */
function* partsOf(element: Element, { property, axis }: Address, text: string): Measuring<PartTexts> {
  if (axis) return { [axis]: text };
  const isVague = hasOnlyAxes(property.axes) && (SUBSTITUTION.test(text) || /^(?!none$)[a-z-]+$/i.test(text));
  return split(property, isVague ? yield* resolve(element, property, text) : text);
}

/** The spring that a goal really gets, and the seconds before it starts. */
function timeGoal(
  { scheduler, request, delay, longest }: Call,
  element: Element,
  { address, spring, to }: CheckedGoal,
): [SolvedSpring, number] {
  const { kind, name } = address.property;
  if (!scheduler.isManual && !canAnimate(element)) return [instantSpring(), 0];
  const snaps = !to.isColor && !FADES.test(name) && (request.reducedMotion ?? isMotionReduced(scheduler, element));
  let own = snaps ? instantSpring() : clampedIfFade(spring, name, to.text);
  if (own.easing && !own.easing.inBrowser) {
    if (!request.withScriptEasing) throw wrongType('easing', 'one that this browser can play', own.easing.css);
    own = request.withScriptEasing(own);
  }
  if (kind !== 'css' || !SWITCH.test(name)) return [own, delay];
  // What shows an element snaps at the start, and what hides it snaps at the end.
  const end = longest ?? delay + (own.easing?.seconds ?? own.curve.duration);
  return [instantSpring(), HIDDEN.test(to.text) ? end : delay];
}

/** Where a running track is at `time`, with its velocity if that can be known. */
export function runningValue(codec: Codec, moving: MovingProperty, track: PartTrack, time: number): Start {
  const { part } = track.place;
  const live = track.at(time);
  const { browserEnds, isRelative } = live.form;
  if (!browserEnds && !isRelative) return live;
  const [text, holder] = [moving.shownAt(part, time), holderOf(moving.property, part)];
  const { value: level, velocity } = live.channels[0] as Channel;
  if (!browserEnds) {
    // What the goal is relative to may have changed, so only the browser knows the pixels.
    const isPixels = moving.name === 'translate' || /^[^(]*px$/.test(text);
    const value = inPixels(moving.element, part === 'y' ? 1 : 0, text);
    return isPixels ? { form: numberForm(holder, 'px'), channels: [{ value, velocity }] } : text;
  }
  // The browser has been blending it. If the codec can read it, its velocity points along the way to the farther end.
  const farLevel = +(level < 0.5);
  const { name, spring, space } = track.goal;
  const aligned = codec.align(holder, text, browserEnds[farLevel] as string, { name, spring, space });
  const rate = velocity / (farLevel - level);
  const channels = aligned?.from.map(({ value }, index) => ({
    value,
    velocity: ((aligned.to[index] as number) - value) * rate,
  }));
  return aligned && channels ? { form: aligned.form, channels } : text;
}

/** Where a part that is not moving starts from. */
function restingValue(moving: MovingProperty, part: Part, { to, velocity }: TrackGoal<string>): string {
  const { element, property, resting } = moving;
  // A list of velocities is in the units of the value that `stop` left inline. A computed value may have others.
  const inline = Array.isArray(velocity) && moving.isIdle && inlineStyle(element, property.name);
  const text = moving.tracks.get(part)?.initial ?? ((inline && split(property, inline)[part]) || resting[part]);
  if (text) return text;
  // An element outside a document, or a custom property that is not set, has nowhere to start from.
  if (!property.axes) return to;
  return part !== 'whole' ? property.axes.neutral : Object.values(resting).some(Boolean) ? 'none' : to;
}

/** The track for one part. It is the one that the part has already, if that does what is asked. */
function* planTrack(
  call: Call,
  { moving, now }: Change,
  place: PartTrack['place'],
  goal: TrackGoal<string>,
  wait: number,
): Measuring<PartTrack> {
  const { codec } = call.request;
  const { element, property } = moving;
  const { part } = place;
  const [repeated, running] = findRunning(moving.tracks.get(part), goal, now);
  // A goal such as `auto` may have changed since it was measured.
  if (repeated && (repeated !== running || !repeated.place.measured)) return repeated;
  if (!repeated) moving.checkStyleAtCall(part, goal.to);
  const start = repeated ? now : now + wait;
  let from: Start | undefined = repeated ? undefined : goal.from;
  from ??= running ? runningValue(codec, moving, running, start) : restingValue(moving, part, goal);
  // An easing takes over no velocity.
  if (goal.spring.easing) from = textOf(from);
  const { motion, measured } = yield* blend({
    codec,
    element,
    property,
    part,
    from,
    to: goal.to,
    options: goal,
    otherGoals: call.allGoals,
  });
  if (repeated && measured === repeated.place.measured?.text) return repeated;
  if (measured) place.measured = { text: measured, codec };
  return new Track(
    place,
    goal,
    motion,
    start,
    typeof from === 'string' ? from : undefined,
    start > now ? running : undefined,
  );
}

export function* planGoal(call: Call, goal: CheckedGoal, change: Change): Measuring<void> {
  const { address, name } = goal;
  const { property, axis, parts } = address;
  const { moving, now, tracks } = change;
  const { element } = moving;
  const goals = yield* partsOf(element, address, goal.to.text);
  const starts = goal.from === undefined ? {} : yield* partsOf(element, address, goal.from);
  const [velocity, bounds] = [readVelocity(goal), readBounds(goal)];
  const hasAxes = parts.length > 1;
  const isScale = hasAxes && property.name === 'scale';
  if (bounds && hasAxes && !isScale) throw cannotBound(name);
  const [spring, wait] = timeGoal(call, element, goal);
  // Reading a size costs a layout, so it is read only if the motion starts from it.
  const needsStart = goal.from === undefined && moving.isIdle && (spring.curve.duration > 0 || wait > 0);
  if (needsStart || property.kind !== 'css' || !NEEDS_LAYOUT.test(property.name)) moving.readResting(axis);

  for (const [index, part] of parts.entries()) {
    if (tracks.has(part))
      throw new SpringError('conflict', name, `${name} is given twice, under different names. Keep one.`);
    const rates = [velocity ?? []].flat();
    // One number for `scale` is for both x and y.
    const rate = rates[isScale && part === 'y' && rates.length === 1 ? 0 : index] ?? 0;
    const trackGoal: TrackGoal<string> = {
      name: hasAxes && !isScale ? part : name,
      to: goals[part] as string,
      from: starts[part],
      delay: call.delay,
      spring,
      space: call.request.space,
      velocity: hasAxes && velocity !== undefined ? rate : velocity,
      bounds: isScale && part === 'z' ? undefined : bounds,
      tapers: moving.writesFrames,
    };
    const track = yield* planTrack(
      call,
      change,
      { part, written: hasAxes ? goal.to.text : undefined },
      trackGoal,
      wait,
    );
    tracks.set(part, track);
    if (!SWITCH.test(property.name)) call.longest = Math.max(call.longest ?? call.delay, track.endTime - now);
  }
}
