// Two names can set the same thing: `padding` and `paddingTop`, or `inlineSize` and `width`. Where such names meet on an
// element, each is split into physical longhands. So the later call takes over just what it names.
import { physicalName } from '../../logical.js';
import { createCache } from '../cache.js';
import { computed, documentOf, scratchStyle } from '../dom.js';
import type { Measuring } from '../measure.js';
import { Track, valuesOf } from '../motion/track.js';
import { type TextForm, textReading } from '../values/codec.js';
import { quantityOf } from '../values/number-codec.js';
import { levelForm, resolve } from './blend.js';
import type { PartTrack } from './moving-property.js';
import type { CheckedGoal } from './plan.js';
import { type Address, cssAddress, type Property } from './properties.js';

export interface Longhand {
  address: Address;
  /** This longhand's part of a value of the shorthand. Empty if a `var()` hides that. */
  pick(text: string): string;
}

/** In seconds. Any step gives the same velocity, and a long one loses fewer digits. */
const STEP = 0.01;

const declaredBy = /* @__PURE__ */ createCache<string[]>();

function longhandsOf(element: Element, { name }: Property): Longhand[] {
  const styleOf = (): CSSStyleDeclaration => (documentOf(element).defaultView ?? globalThis).getComputedStyle(element);
  return declaredBy(name, () => Array.from(scratchStyle(element, name, 'initial'))).flatMap((declared) => {
    const address = cssAddress(physicalName(declared, styleOf));
    const pick = (text: string): string => scratchStyle(element, name, text).getPropertyValue(declared);
    return address?.parts.length === 1 ? { address, pick } : [];
  });
}

/** The longhands of each property that shares one with another, by the property's name. */
export function findOverlaps(element: Element, properties: Property[]): Map<string, Longhand[]> {
  const overlaps = new Map<string, Longhand[]>();
  const setters = new Map<string, [name: string, longhands: Longhand[]]>();
  for (const property of properties) {
    const own: [string, Longhand[]] = [property.name, longhandsOf(element, property)];
    for (const { address } of own[1]) {
      const other = setters.get(address.property.name) ?? own;
      if (other[0] !== own[0]) overlaps.set(...other).set(...own);
      setters.set(address.property.name, own);
    }
  }
  return overlaps;
}

function longhandForm(form: TextForm, pick: Longhand['pick']): TextForm {
  if (form.browserEnds) return levelForm([pick(form.browserEnds[0]), pick(form.browserEnds[1])], 'whole');
  const print = (numbers: number[]): string => pick(form.print(numbers));
  const read: TextForm['read'] = (channels) => {
    const text = print(valuesOf(channels));
    const [now, later] = [text, print(channels.map(({ value, velocity }) => value + velocity * STEP))].map(quantityOf);
    if (!now || !later) return textReading(text);
    const velocity = (later.value - now.value) / STEP;
    return now.unit === 'px' ? { text, value: now.value, velocity } : { text, value: text, velocity: [velocity] };
  };
  return { print, read, isStraight: form.isStraight, render: form.render, allow: form.allow };
}

/** One longhand's part of a track, on the same trajectory. The calls that wait for the track wait for this too. */
export function longhandTrack(element: Element, track: PartTrack, longhand: Longhand): PartTrack {
  const { name, key } = longhand.address.property;
  const pick = (text: string): string => longhand.pick(text) || computed(element, name);
  const { goal, motion, place, start, initial, earlier } = track;
  const own = new Track(
    { part: place.part },
    { ...goal, name: key, to: longhand.pick(goal.to) || pick(place.measured?.text ?? ''), from: undefined },
    { ...motion, form: longhandForm(motion.form, pick) },
    start,
    initial && pick(initial),
    earlier && longhandTrack(element, earlier, longhand),
  );
  track.forwardCompletionsTo(own);
  return own;
}

/** Replaces each goal that overlaps something by its longhands. Of two goals for one longhand, the later wins. */
export function* longhandGoals(
  element: Element,
  goals: CheckedGoal[],
  overlaps: Map<string, Longhand[]>,
): Measuring<CheckedGoal[]> {
  const result = new Map<unknown, CheckedGoal>();
  for (const goal of goals) {
    const { name, key } = goal.address.property;
    const longhands = overlaps.get(name);
    if (!longhands) result.set(goal, goal);
    for (const { address, pick } of longhands ?? []) {
      const own = address.property.name;
      const text = pick(goal.to.text) || (yield* resolve(element, { name: own, key }, goal.to.text));
      const from = goal.from && (pick(goal.from) || (yield* resolve(element, { name: own, key }, goal.from)));
      result.set(own, {
        ...goal,
        name: own === name ? goal.name : address.property.key,
        address,
        to: { ...goal.to, text },
        from,
      });
    }
  }
  return [...result.values()];
}
