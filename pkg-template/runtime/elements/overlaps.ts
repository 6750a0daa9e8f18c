// Two names can set the same thing: `padding` and `paddingTop`, or `inlineSize` and `width`. Where such names meet on an
// element, each is taken apart into physical longhands, so that the later call takes over just what it names.
import { physicalName } from '../../logical.js';
import { stillText, type TextForm } from '../core/codec.js';
import { createMemo } from '../core/memo.js';
import { valuesOf } from '../core/motion.js';
import type { Probing } from '../core/subject.js';
import { Track } from '../core/track.js';
import { documentOf } from '../dom/elements.js';
import { computed, scratchStyle } from '../dom/styles.js';
import { quantityOf } from '../values/number-codec.js';
import { type Address, cssAddress } from './address.js';
import { levelForm } from './blend.js';
import { resolve } from './given.js';
import type { CheckedGoal } from './goal.js';
import type { Animated } from './parts.js';
import type { PartTrack } from './property.js';

export interface Longhand {
  address: Address;
  /** Its share of a value of the whole. Empty if a `var()` hides that. */
  pick(text: string): string;
}

/** In seconds. Any step gives the same velocity, and a long one loses fewer digits. */
const STEP = 0.01;

const declaredBy = /* @__PURE__ */ createMemo<string[]>();

function longhandsOf(element: Element, { name }: Animated): Longhand[] {
  const styleOf = (): CSSStyleDeclaration => (documentOf(element).defaultView ?? globalThis).getComputedStyle(element);
  return declaredBy(name, () => Array.from(scratchStyle(element, name, 'initial'))).flatMap((declared) => {
    const address = cssAddress(physicalName(declared, styleOf));
    const pick = (text: string): string => scratchStyle(element, name, text).getPropertyValue(declared);
    return address?.parts.length === 1 ? { address, pick } : [];
  });
}

/** For each of the properties that shares a longhand with another, by name, its longhands. */
export function findOverlaps(element: Element, properties: Animated[]): Map<string, Longhand[]> {
  const overlaps = new Map<string, Longhand[]>();
  const plain = properties.filter(({ kind, name, axes }) => kind === 'css' && !axes && !name.startsWith('--'));
  if (plain.every(({ name }) => name === plain[0]?.name)) return overlaps;
  const setters = new Map<string, [name: string, longhands: Longhand[]]>();
  for (const property of plain) {
    const own: [string, Longhand[]] = [property.name, longhandsOf(element, property)];
    for (const { address } of own[1]) {
      const other = setters.get(address.property.name) ?? own;
      if (other[0] !== own[0]) overlaps.set(...other).set(...own);
      setters.set(address.property.name, own);
    }
  }
  return overlaps;
}

function narrowForm(form: TextForm, pick: Longhand['pick']): TextForm {
  if (form.browserEnds) return levelForm([pick(form.browserEnds[0]), pick(form.browserEnds[1])], 'whole');
  const print = (numbers: number[]): string => pick(form.print(numbers));
  const read: TextForm['read'] = (channels) => {
    const text = print(valuesOf(channels));
    const [now, later] = [text, print(channels.map(({ value, velocity }) => value + velocity * STEP))].map(quantityOf);
    if (!now || !later) return stillText(text);
    const velocity = (later.value - now.value) / STEP;
    return now.unit === 'px' ? { text, value: now.value, velocity } : { text, value: text, velocity: [velocity] };
  };
  return { print, read, isStraight: form.isStraight, render: form.render, allow: form.allow };
}

/** One longhand's share of a track, on the same trajectory. Whatever waits for the track waits for this too. */
export function narrowTrack(element: Element, track: PartTrack, longhand: Longhand): PartTrack {
  const { name, key } = longhand.address.property;
  const pick = (text: string): string => longhand.pick(text) || computed(element, name);
  const { asked, motion, place, start, initial, earlier } = track;
  const narrow = new Track(
    { part: place.part },
    { ...asked, name: key, to: longhand.pick(asked.to) || pick(place.measured?.text ?? ''), from: undefined },
    { ...motion, form: narrowForm(motion.form, pick) },
    start,
    initial && pick(initial),
    earlier && narrowTrack(element, earlier, longhand),
  );
  track.bequeath(narrow);
  return narrow;
}

/** The goals, with those that overlap something as their longhands. Of two for one longhand, the later wins. */
export function* narrowGoals(
  element: Element,
  goals: CheckedGoal[],
  overlaps: Map<string, Longhand[]>,
): Probing<CheckedGoal[]> {
  const narrowed = new Map<unknown, CheckedGoal>();
  for (const goal of goals) {
    const { name, key } = goal.address.property;
    const longhands = overlaps.get(name);
    if (!longhands) narrowed.set(goal, goal);
    for (const { address, pick } of longhands ?? []) {
      const own = address.property.name;
      const text = pick(goal.to.text) || (yield* resolve(element, { name: own, key }, goal.to.text));
      const from = goal.from && (pick(goal.from) || (yield* resolve(element, { name: own, key }, goal.from)));
      narrowed.set(own, {
        ...goal,
        name: own === name ? goal.name : address.property.key,
        address,
        to: { ...goal.to, text },
        from,
      });
    }
  }
  return [...narrowed.values()];
}
