// Finds the motion between two values of one part. The codec tries the values as they are written, and then as the
// browser resolves them. What it still cannot read is left to the browser to blend.
import { SpringError } from '../../error.js';
import { describe } from '../../input/words.js';
import { createCache } from '../cache.js';
import { canAnimate, inPixels, type StyledElement, supports } from '../dom.js';
import type { Measurement, Measuring } from '../measure.js';
import { createMotion, type Motion, type MotionOptions, timingForDiscreteValue, valuesOf } from '../motion/track.js';
import {
  type Codec,
  cannotBound,
  type Start,
  type TextForm,
  textOf,
  textReading,
  wrongVelocity,
} from '../values/codec.js';
import { numberForm, quantityOf } from '../values/number-codec.js';
import { CONTENT_SIZE, holderOf, join, type Part, type Property, SUBSTITUTION, SWITCH, split } from './properties.js';

export interface Ends {
  from: Start;
  to: string;
}

export interface BlendRequest extends Ends {
  codec: Codec;
  element: StyledElement;
  property: Property;
  part: Part;
  options: MotionOptions;
  /** Keyframes that hold the element's other goals. A size is measured with those in place. */
  otherGoals(): Measurement['keyframes'];
}

export interface Blend {
  motion: Motion<TextForm>;
  /** What the browser made of a goal such as `auto`. */
  measured?: string | undefined;
}

/** A number with a unit, or maths. Not a keyword, nor a function such as `anchor()`. */
const LENGTH = /^([\d.+-]|(calc|min|max|clamp)\()/i;
/** In a custom property, the browser fills in each `var()` and changes nothing else. */
const SCRATCH = { name: '--springfit-probe', key: '--springfit-probe' };

/** The computed value of `value`, or `value` itself if the browser cannot tell. */
export function* resolve(
  element: Element,
  { name, key }: Pick<Property, 'name' | 'key'>,
  value: string,
  more?: Partial<Measurement>,
): Measuring<string> {
  const measurement: Measurement = { element, name, ...more, keyframes: { ...more?.keyframes, [key]: [value, value] } };
  // Between two keyframes that are both infinite, Chromium shows 0.
  return (canAnimate(element) && !value.includes('infinity') && (yield measurement)) || value;
}

/** The elements of a list that start alike share one motion. */
const motionsFromRest = /* @__PURE__ */ createCache<Motion<TextForm> | undefined>();

function blendAsWritten(
  { codec, property, part, options }: BlendRequest,
  { from, to }: Ends,
): Motion<TextForm> | undefined {
  const holder = holderOf(property, part);
  const plan = (): Motion<TextForm> | undefined => {
    // A motion that `springfit` started keeps its velocity in a call from `springfit/mini` too.
    const aligned = ((typeof from !== 'string' && from.form.codec) || codec).align(holder, from, to, options);
    return aligned && createMotion(aligned, options);
  };
  if (typeof from !== 'string' || options.velocity !== undefined || options.bounds) return plan();
  const key = [codec.name, holder.kind, holder.name, from, to, options.space, options.tapers, options.spring.id];
  return motionsFromRest(key.join('\0'), plan);
}

/** A translation that mixes pixels and percentages needs one unit, if it is to have a velocity or bounds. */
function blendInPixels(request: BlendRequest, ends: Ends): Motion<TextForm> | undefined {
  const { element, part, options } = request;
  const { from } = ends;
  const given = options.velocity ?? (typeof from === 'string' ? undefined : from.form.read(from.channels).velocity);
  if (given === undefined && !options.bounds) return undefined;
  const pixels = (text: string): number => inPixels(element, part === 'y' ? 1 : 0, text);
  // A list of velocities is in the units of the start.
  const units = textOf(from).includes('%') ? ['%', 'px'] : ['px'];
  const velocity = Array.isArray(given)
    ? given.reduce((sum, rate, index) => sum + pixels(rate + (units[index] ?? 'px')), 0)
    : given;
  ends.from = `${pixels(textOf(from))}px`;
  ends.to = `${pixels(ends.to)}px`;
  return blendAsWritten({ ...request, options: { ...options, velocity } }, ends);
}

/**
 * A motion that was planned in pixels, with its goal put back as it was written. So a percentage or an `em` follows what
 * it is relative to, and more so the nearer the value is to the goal.
 */
function withRelativeGoal(
  { property, part }: BlendRequest,
  motion: Motion<TextForm>,
  written: string,
): Motion<TextForm> {
  const { trajectory } = motion;
  const holder = holderOf(property, part);
  const [start = 0, goal = 0, more] = [...valuesOf(trajectory.at(0)), ...trajectory.goals];
  if (more !== undefined || !supports(holder.name, `calc(1px + ${written} * 1)`)) return motion;
  const hasTravel = Math.abs(goal - start) >= 1;
  const print = ([value = 0]: number[]): string => {
    const progress = hasTravel ? (value - start) / (goal - start) : 1;
    // A fling can go many travels away, which would magnify a change of the goal.
    const share = trajectory.isFromRest ? progress : Math.min(Math.max(progress, 0), 1);
    return `calc(${+(value - goal * share).toFixed(4)}px + ${written} * ${+share.toFixed(6)})`;
  };
  const { read } = numberForm(holder, 'px');
  const form: TextForm = {
    print,
    read: (channels) => ({ ...read(channels), text: print(valuesOf(channels)) }),
    isStraight: trajectory.isFromRest || !hasTravel,
    isRelative: true,
  };
  return { ...motion, form };
}

function* blendResolved(request: BlendRequest): Measuring<Blend | undefined> {
  const { codec, element, property, part, options } = request;
  const ends: Ends = { from: request.from, to: request.to };
  // A value in flight carries its velocity, so it is kept unless its text has changed.
  const setEnd = (end: keyof Ends, text: string): void => {
    if (text !== textOf(ends[end])) ends[end] = text;
  };
  let motion: Motion<TextForm> | undefined;
  for (const end of ['from', 'to'] as const) {
    if (!SUBSTITUTION.test(textOf(ends[end]))) continue;
    setEnd(end, yield* resolve(element, SCRATCH, textOf(ends[end])));
    motion = blendAsWritten(request, ends);
  }
  const written = ends.to;
  const isTranslation = property.name === 'translate';
  // A resolved transform is a matrix, which has lost its whole turns.
  const mayResolve =
    isTranslation || (property.name !== 'transform' && codec.isWorthResolving(textOf(ends.from), written));
  for (const end of ['to', 'from'] as const) {
    if (motion || !mayResolve) break;
    const mayWait = CONTENT_SIZE.test(written) && options.velocity === undefined && !options.bounds;
    const more = end === 'to' ? { keyframes: request.otherGoals(), mayWait } : {};
    const resolved = yield* resolve(element, property, join(property, { [part]: textOf(ends[end]) }), more);
    setEnd(end, split(property, resolved)[part] as string);
    motion = blendAsWritten(request, ends);
  }
  if (isTranslation && canAnimate(element)) motion ??= blendInPixels(request, ends);
  if (!motion) return undefined;
  const isRelative = ends.to !== written && LENGTH.test(written) && quantityOf(ends.to)?.unit === 'px';
  return {
    motion: isRelative ? withRelativeGoal(request, motion, written) : motion,
    measured: ends.to === request.to ? undefined : ends.to,
  };
}

/** The form of a level between two ends that only the browser can blend. */
export function levelForm(browserEnds: [string, string], part: Part): TextForm {
  const [from, to] = browserEnds;
  // An axis shares its animation with other axes, so the browser cannot blend it alone. It can work out a sum, though.
  const print = ([level = 0]: number[]): string =>
    part === 'whole' ? (level < 0.5 ? from : to) : `calc(${from} * ${1 - level} + ${to} * ${level})`;
  return { browserEnds, print, read: (channels) => textReading(print(valuesOf(channels))), isStraight: true };
}

/** Whether the browser flips between two values, and does not blend them. */
function* isDiscrete(element: Element, { name, key }: Property, ends: [string, string]): Measuring<boolean> {
  const at = (progress: number): Measurement => ({ element, name, keyframes: { [key]: ends }, progress });
  return !canAnimate(element) || (yield at(0)) === (yield at(0.49));
}

function* blendByBrowser({ element, property, part, from, to, options }: BlendRequest): Measuring<Blend> {
  const { name } = options;
  const ends: [string, string] = [textOf(from), to];
  if (options.bounds) throw cannotBound(name);
  // `stop` gives an empty list for a value that has no numbers.
  const given = [options.velocity ?? []].flat().length;
  if (given > 0) throw wrongVelocity(name, 0, given);
  if (property.kind === 'attribute') {
    const message = `${name} cannot be blended from ${describe(ends[0])} to ${describe(to)}. An attribute needs the same commands and as many numbers at both ends, and in springfit/mini just one.`;
    throw new SpringError('cannot-blend', name, message);
  }
  const once = part === 'whole' ? timingForDiscreteValue(options.spring) : options.spring;
  const spring = once !== options.spring && (yield* isDiscrete(element, property, ends)) ? once : options.spring;
  const level = { form: levelForm(ends, part), from: [{ value: +(ends[0] === to), velocity: 0 }], to: [1] };
  return { motion: createMotion(level, { ...options, spring }) };
}

export function* blend(request: BlendRequest): Measuring<Blend> {
  const { property, options } = request;
  const motion = blendAsWritten(request, request);
  if (motion) return { motion };
  // A snap shows only its goal, so there is nothing to measure.
  const isSnap = options.spring.curve.duration === 0 && !options.bounds && options.velocity === undefined;
  const mayMeasure = property.kind === 'css' && !SWITCH.test(property.name) && !isSnap;
  return (mayMeasure && (yield* blendResolved(request))) || (yield* blendByBrowser(request));
}
