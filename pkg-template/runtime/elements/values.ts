// From the values that a call gives for an element to the motion between them.

import { SpringError } from '../../error.js';
import type { CheckedValue } from '../../generated/types.js';
import { describe, readCssText, wrongType } from '../../input/objects.js';
import { createMemo } from '../core/memo.js';
import type { Moment, Motion, MotionOptions, ValueModel } from '../core/motion.js';
import { cannotBound, wrongVelocity } from '../core/request.js';
import { flippingOnce } from '../core/spring.js';
import type { Probe, Probing } from '../core/subject.js';
import { canAnimate, documentOf, members, type StyledElement } from '../dom/elements.js';
import { oncePerTask } from '../dom/timeline.js';
import { supports } from '../values/supports.js';
import {
  type Address,
  type Animated,
  hasOnlyAxes,
  itemsOf,
  join,
  propertyOfPart,
  SWITCH,
  split,
  WHOLE,
} from './parts.js';

const BARE_NUMBER = /^[+-]?[\d.]+(e[+-]?\d+)?$/i;
const SUBSTITUTION = /\b(var|env|attr)\(/i;
/** The browser fills in the `var()`s of a custom property, and changes nothing else. */
const SCRATCH = '--springfit-probe';

/** The unit that a bare number needs to be valid, found by trying. Unlike `CSS.supports`, that works in jsdom. */
function unitFor(element: Element, name: string): string {
  return oncePerTask(documentOf(element), name, () => {
    const { style } = documentOf(element).createElementNS('http://www.w3.org/1999/xhtml', 'p');
    const isValid = (unit: string): string => {
      style.setProperty(name, `1${unit}`);
      return style.getPropertyValue(name);
    };
    return ['', 'px', 'deg'].find(isValid) ?? '';
  });
}

function checkValue(
  model: ValueModel,
  element: Element,
  { property, axis }: Address,
  name: string,
  value: unknown,
): CheckedValue {
  const own = propertyOfPart(property, axis ?? WHOLE);
  let { text, isColor } = model.read(name, own, readCssText(name, value));
  if (property.isAttribute) return { text, isColor };
  if (BARE_NUMBER.test(text)) text += property.axes ? property.axes.unit : unitFor(element, own.name);
  const parts = split(property, 'none');
  parts[axis ?? WHOLE] = text;
  const isValid =
    axis === undefined
      ? supports(property.name, text)
      : itemsOf(text).length === 1 && text !== 'none' && supports(property.name, join(property, parts));
  if (!isValid) throw wrongType(name, `a value that CSS allows for ${property.name}`, value);
  return { text, isColor };
}

const checkedValues = /* @__PURE__ */ createMemo<CheckedValue>();

/** The value given under `name`, with its unit, once the browser has accepted it. Also whether it is a colour. */
export function readValue(
  model: ValueModel,
  element: Element,
  address: Address,
  name: string,
  value: unknown,
): CheckedValue {
  const [{ property, axis }, text] = [address, readCssText(name, value)];
  // What follows a pointer has new numbers in every frame, and any number will do for an axis.
  if (axis !== undefined && typeof value === 'number') return { text: text + property.axes?.unit, isColor: false };
  return checkedValues(`${model.name} ${property.isAttribute} ${name}:${text}`, () =>
    checkValue(model, element, address, name, value),
  );
}

/** What `value` comes to beside the `others`, or `value` itself if the browser cannot tell. */
function* probe(
  element: Element,
  name: string,
  key: string,
  value: string,
  others?: Probe['keyframes'],
): Probing<string> {
  return (canAnimate(element) && (yield { element, name, keyframes: { ...others, [key]: [value, value] } })) || value;
}

/** Whether the browser flips between two values, where it would blend others. */
function* isDiscrete(element: Element, { name, key }: Animated, ends: [string, string]): Probing<boolean> {
  const at = (progress: number): Probe => ({ element, name, keyframes: { [key]: ends }, progress });
  return !canAnimate(element) || (yield at(0)) === (yield at(0.49));
}

/** The parts of a value that a call gave. A `var()` or `inherit` may stand for several. */
export function* partsOf(element: Element, { property, axis }: Address, text: string): Probing<string[]> {
  if (axis !== undefined) return Array(WHOLE).fill(text);
  const isVague = hasOnlyAxes(property.axes) && (SUBSTITUTION.test(text) || /^(?!none$)[a-z-]+$/i.test(text));
  return split(property, isVague ? yield* probe(element, property.name, property.key, text) : text);
}

/** Browsers interpolate a custom property only if it is registered, and then it refuses a value that fits no type. */
export function* isRegistered(element: Element, name: string): Probing<boolean> {
  const NO_TYPE = '0 (0)';
  const memo: { answer?: string } = oncePerTask(documentOf(element), `@${name}`, () => ({}));
  memo.answer ??= yield* probe(element, name, name, NO_TYPE);
  return memo.answer !== NO_TYPE;
}

/** A percentage of a translation in pixels, which takes a layout to know. */
export function inPixels(element: StyledElement, part: number, text: string): string {
  if (!text.includes('%') || !('offsetWidth' in element)) return text;
  const size = part === 0 ? members(element).offsetWidth : members(element).offsetHeight;
  return text.replace(/([\d.]+(?:e[+-]?\d+)?)%/g, (_, percent) => `${(percent * size) / 100}px`);
}

const motionsFromRest = /* @__PURE__ */ createMemo<Motion | undefined>();

/** Blends the values as written if it can, then as the browser resolves them, and failing that leaves it to the browser. A goal is resolved in the `finalState` of its call. */
export function* planMotion(
  model: ValueModel,
  element: StyledElement,
  property: Animated,
  part: number,
  [from, to]: [string | Moment, string],
  options: MotionOptions,
  finalState: () => Probe['keyframes'],
): Probing<{ motion: Motion; measured?: string }> {
  const own = propertyOfPart(property, part);
  const moveBetween = (start: string | Moment, goal: string, isLastTry = false): Motion | undefined => {
    const plan = (): Motion | undefined => model.move(own, start, goal, options, isLastTry);
    if (typeof start !== 'string' || options.velocity !== undefined || options.bounds) return plan();
    const key = [model.name, own.name, own.isAttribute, start, goal, options.space, options.tapers, options.spring.id];
    return motionsFromRest(key.join('\0'), plan);
  };
  const direct = moveBetween(from, to, property.isAttribute);
  if (direct) return { motion: direct };

  const written: [string, string] = [typeof from === 'string' ? from : model.at(from).text, to];
  const ends = [...written] as [string, string];
  // A moment carries its velocity, so it stands in for its own text.
  const move = (isLastTry?: boolean): Motion | undefined =>
    moveBetween(ends[0] === written[0] ? from : ends[0], ends[1], isLastTry);
  let motion: Motion | undefined;
  if (!property.isAttribute && !SWITCH.test(property.name)) {
    for (const end of [0, 1] as const) {
      if (SUBSTITUTION.test(ends[end])) ends[end] = yield* probe(element, SCRATCH, SCRATCH, ends[end]);
    }
    motion = move();
    // A resolved transform is a matrix, which has lost its whole turns.
    for (const end of property.name === 'transform' ? [] : ([1, 0] as const)) {
      if (motion || !model.isWorthResolving(...ends)) break;
      const parts = split(property, 'none');
      parts[part] = ends[end];
      const others = end ? finalState() : {};
      const resolved = yield* probe(element, property.name, property.key, join(property, parts), others);
      ends[end] = split(property, resolved)[part] as string;
      motion = move(end === 0);
    }
  }
  const { name, bounds } = options;
  if (!motion && property.name === 'translate' && (bounds || options.velocity !== undefined)) {
    const [start, goal] = ends.map((text) => inPixels(element, part, text)) as [string, string];
    // A velocity in the value's own units changes with them.
    const given = options.velocity ?? (typeof from === 'string' ? undefined : model.at(from).velocity);
    const units = /%/.test(ends[0]) ? ['%', 'px'] : ['px'];
    const pixels = (rate: number, index: number): number =>
      Math.sign(rate) * parseFloat(inPixels(element, part, Math.abs(rate) + (units[index] ?? 'px')));
    const velocity = Array.isArray(given) ? given.reduce((sum, rate, index) => sum + pixels(rate, index), 0) : given;
    motion = model.move(own, start, goal, { ...options, velocity }, true);
  }
  if (motion) return ends[1] === to ? { motion } : { motion, measured: ends[1] };

  if (bounds) throw cannotBound(name);
  // `stop` gives an empty list for a value that has no numbers.
  const given = [options.velocity ?? []].flat().length;
  if (given > 0) throw wrongVelocity(name, 0, given);
  if (property.isAttribute) {
    const message = `${name} cannot be blended from ${describe(written[0])} to ${describe(to)}. An attribute needs the same commands and as many numbers at both ends, and in springfit/mini just one.`;
    throw new SpringError('cannot-blend', name, message);
  }
  const once = part === WHOLE ? flippingOnce(options.spring) : options.spring;
  const spring = once !== options.spring && (yield* isDiscrete(element, property, written)) ? once : options.spring;
  const level = model.move({ name: '', isAttribute: true }, written[0] === to ? '1' : '0', '1', {
    ...options,
    spring,
    velocity: undefined,
  });
  return { motion: { ...(level as Motion), kind: 'level', ends: written } };
}
