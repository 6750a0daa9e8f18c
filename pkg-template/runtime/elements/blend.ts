// Finds the motion between two values of one part.
import { SpringError } from '../../error.js';
import { describe } from '../../input/words.js';
import { type Codec, type MotionOptions, type Start, stillText, type TextForm, textOf } from '../core/codec.js';
import { createMemo } from '../core/memo.js';
import { createMotion, type Motion, valuesOf } from '../core/motion.js';
import { cannotBound, wrongVelocity } from '../core/request.js';
import { flippingOnce } from '../core/spring.js';
import type { Probe, Probing } from '../core/subject.js';
import { canAnimate, type StyledElement } from '../dom/elements.js';
import { inPixels } from '../dom/lengths.js';
import { resolve, SUBSTITUTION } from './given.js';
import { type Animated, holderOf, join, type OwnPart, SWITCH, split } from './parts.js';

export interface Journey {
  codec: Codec;
  element: StyledElement;
  property: Animated;
  part: OwnPart;
  from: Start;
  to: string;
  options: MotionOptions;
  /** Keyframes that hold the element's other goals, beside which this one is measured. */
  otherGoals(): Probe['keyframes'];
}

export interface Blend {
  motion: Motion<TextForm>;
  /** What the browser made of a goal such as `auto`. */
  measured?: string | undefined;
}

/** The two ends, which each way leaves as far resolved as it took them. */
type Ends = { from: Start; to: string };
type Way = (journey: Journey, ends: Ends) => Probing<Motion<TextForm> | undefined>;

/** A size that depends on the element's content. */
export const CONTENT_SIZE = /^(auto|\w+-content)$/;
/** The browser fills in the `var()`s of a custom property, and changes nothing else. */
const SCRATCH = { name: '--springfit-probe', key: '--springfit-probe' };

/** The elements of a list that start alike share one motion. */
const motionsFromRest = /* @__PURE__ */ createMemo<Motion<TextForm> | undefined>();

function asWritten({ codec, property, part, options }: Journey, { from, to }: Ends): Motion<TextForm> | undefined {
  const holder = holderOf(property, part);
  const plan = (): Motion<TextForm> | undefined => {
    // A motion that `springfit` started can keep its velocity in a call from `springfit/mini` too.
    const aligned = ((typeof from !== 'string' && from.form.codec) || codec).align(holder, from, to, options);
    return aligned && createMotion(aligned, options);
  };
  if (typeof from !== 'string' || options.velocity !== undefined || options.bounds) return plan();
  const key = [codec.name, holder.kind, holder.name, from, to, options.space, options.tapers, options.spring.id];
  return motionsFromRest(key.join('\0'), plan);
}

/** A value in flight carries its velocity, so it stands in for its own text. */
function replaceEnd(ends: Ends, end: keyof Ends, text: string): void {
  if (text !== textOf(ends[end])) ends[end] = text;
}

const withVariablesFilledIn: Way = function* (journey, ends) {
  const vague = (['from', 'to'] as const).filter((end) => SUBSTITUTION.test(textOf(ends[end])));
  for (const end of vague) replaceEnd(ends, end, yield* resolve(journey.element, SCRATCH, textOf(ends[end])));
  return vague.length > 0 ? asWritten(journey, ends) : undefined;
};

const withResolved = (end: keyof Ends): Way =>
  function* (journey, ends) {
    const { codec, element, property, part, options } = journey;
    // A resolved transform is a matrix, which has lost its whole turns.
    if (property.name === 'transform' || !codec.isWorthResolving(textOf(ends.from), ends.to)) return undefined;
    const mayWait = CONTENT_SIZE.test(ends.to) && options.velocity === undefined && !options.bounds;
    const more = end === 'to' ? { keyframes: journey.otherGoals(), mayWait } : {};
    const resolved = yield* resolve(element, property, join(property, { [part]: textOf(ends[end]) }), more);
    replaceEnd(ends, end, split(property, resolved)[part] as string);
    return asWritten(journey, ends);
  };

/** A translation that mixes pixels and percentages needs one unit if it is to have a velocity or bounds. */
const inOneUnit: Way = function* (journey, { from, to }) {
  const { element, property, part, options } = journey;
  const given = options.velocity ?? (typeof from === 'string' ? undefined : from.form.read(from.channels).velocity);
  if (property.name !== 'translate' || part === 'z' || (given === undefined && !options.bounds)) return undefined;
  const pixels = (text: string): number => inPixels(element, part as 'x' | 'y', text);
  // A velocity in the value's own units changes with them.
  const units = textOf(from).includes('%') ? ['%', 'px'] : ['px'];
  const velocity = Array.isArray(given)
    ? given.reduce((sum, rate, index) => sum + pixels(rate + (units[index] ?? 'px')), 0)
    : given;
  const ends = { from: `${pixels(textOf(from))}px`, to: `${pixels(to)}px` };
  return asWritten({ ...journey, options: { ...options, velocity } }, ends);
};

const WAYS = [
  withVariablesFilledIn,
  /* @__PURE__ */ withResolved('to'),
  /* @__PURE__ */ withResolved('from'),
  inOneUnit,
];

/** The form of a level between two ends that only the browser can blend. */
export function levelForm(browserEnds: [string, string], part: OwnPart): TextForm {
  const [from, to] = browserEnds;
  // An axis shares its animation, so the browser cannot blend it alone, but it can work out a sum.
  const print = ([level = 0]: number[]): string =>
    part === 'whole' ? (level < 0.5 ? from : to) : `calc(${from} * ${1 - level} + ${to} * ${level})`;
  return { browserEnds, print, read: (channels) => stillText(print(valuesOf(channels))), isStraight: true };
}

/** Whether the browser flips between two values, where it would blend others. */
function* isDiscrete(element: Element, { name, key }: Animated, ends: [string, string]): Probing<boolean> {
  const at = (progress: number): Probe => ({ element, name, keyframes: { [key]: ends }, progress });
  return !canAnimate(element) || (yield at(0)) === (yield at(0.49));
}

function* byTheBrowser({ element, property, part, from, to, options }: Journey): Probing<Motion<TextForm>> {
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
  const once = part === 'whole' ? flippingOnce(options.spring) : options.spring;
  const spring = once !== options.spring && (yield* isDiscrete(element, property, ends)) ? once : options.spring;
  const level = { form: levelForm(ends, part), from: [{ value: +(ends[0] === to), velocity: 0 }], to: [1] };
  return createMotion(level, { ...options, spring });
}

/** Blends the values as they are written if it can, then in each of the other ways, and last leaves it to the browser. */
export function* blend(journey: Journey): Probing<Blend> {
  const { from, to, property } = journey;
  const ends = { from, to };
  let motion = asWritten(journey, ends);
  if (property.kind === 'css' && !SWITCH.test(property.name))
    for (const way of WAYS) motion ??= yield* way(journey, ends);
  return motion ? { motion, measured: ends.to === to ? undefined : ends.to } : { motion: yield* byTheBrowser(journey) };
}
