// The values that a call gives for an element, checked, and what the browser makes of them.
import type { CheckedValue } from '../../generated/types.js';
import { readCssText, wrongType } from '../../input/objects.js';
import type { Codec } from '../core/codec.js';
import { createMemo } from '../core/memo.js';
import { FOR_GOALS } from '../core/request.js';
import type { Probe, Probing } from '../core/subject.js';
import { canAnimate, documentOf } from '../dom/elements.js';
import { scratchStyle, supports } from '../dom/styles.js';
import { oncePerTask } from '../dom/timeline.js';
import type { Address } from './address.js';
import { type Animated, hasOnlyAxes, holderOf, itemsOf, join, type PartTexts, split } from './parts.js';

const BARE_NUMBER = /^[+-]?[\d.]+(e[+-]?\d+)?$/i;
export const SUBSTITUTION = /\b(var|env|attr)\(/i;

/** The unit that a bare number needs to be valid, found by trying. Unlike `CSS.supports`, that works in jsdom. */
function unitFor(element: Element, name: string): string {
  return ['', 'px', 'deg'].find((unit) => scratchStyle(element, name, `1${unit}`).getPropertyValue(name)) ?? '';
}

const checkedValues = /* @__PURE__ */ createMemo<CheckedValue>();

/** The value given under `name`, with its unit, once the browser has accepted it. Also whether it is a colour. */
export function readValue(
  codec: Codec,
  element: Element,
  { property, axis }: Address,
  name: string,
  value: unknown,
): CheckedValue {
  if (Array.isArray(value)) throw wrongType(name, 'one value', value, FOR_GOALS);
  const written = readCssText(name, value);
  // What follows a pointer has new numbers in every frame, and any number will do for an axis.
  if (axis && typeof value === 'number') return { text: written + property.axes?.unit, isColor: false };
  return checkedValues(`${codec.name} ${property.kind} ${name}:${written}`, () => {
    const holder = holderOf(property, axis ?? 'whole');
    let { text, isColor } = codec.check(name, holder, written);
    if (property.kind === 'attribute') return { text, isColor };
    if (BARE_NUMBER.test(text)) text += property.axes?.unit ?? unitFor(element, holder.name);
    const isOneItem = !axis || (itemsOf(text).length === 1 && text !== 'none');
    if (!isOneItem || !supports(property.name, axis ? join(property, { [axis]: text }) : text))
      throw wrongType(name, `a value that CSS allows for ${property.name}`, value);
    return { text, isColor };
  });
}

/** What `value` comes to, or `value` itself if the browser cannot tell. */
export function* resolve(
  element: Element,
  { name, key }: Pick<Animated, 'name' | 'key'>,
  value: string,
  more?: Partial<Probe>,
): Probing<string> {
  const probe: Probe = { element, name, ...more, keyframes: { ...more?.keyframes, [key]: [value, value] } };
  return (canAnimate(element) && (yield probe)) || value;
}

/** The parts of a value that a call gave. A `var()` or `inherit` may stand for several. */
export function* partsOf(element: Element, { property, axis }: Address, text: string): Probing<PartTexts> {
  if (axis) return { [axis]: text };
  const isVague = hasOnlyAxes(property.axes) && (SUBSTITUTION.test(text) || /^(?!none$)[a-z-]+$/i.test(text));
  return split(property, isVague ? yield* resolve(element, property, text) : text);
}

/** Browsers interpolate a custom property only if it is registered, and then it refuses a value that fits no type. */
export function* isRegistered(element: Element, property: Animated): Probing<boolean> {
  const NO_TYPE = '0 (0)';
  const memo: { answer?: string } = oncePerTask(documentOf(element), property.name, () => ({}));
  memo.answer ??= yield* resolve(element, property, NO_TYPE);
  return memo.answer !== NO_TYPE;
}
