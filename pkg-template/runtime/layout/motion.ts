// What the gestures need to know of the motion that an element already has.
import { animator } from '../animator.js';
import { inPixels } from '../dom/lengths.js';
import type { Point } from '../dom/scrolls.js';
import { computed } from '../dom/styles.js';
import { miniAbilities } from '../elements/abilities.js';
import { type Address, cssAddress } from '../elements/address.js';
import type { AnimationDriver } from '../elements/animation-driver.js';
import type { ElementSubject } from '../elements/element.js';
import { itemsOf, type Part } from '../elements/parts.js';
import type { Channel } from '../motion/trajectory.js';

/** The axes of the screen, by their place in a point. */
export const PLANE = ['x', 'y'] as const;
export const OFFSETS = ['offsetX', 'offsetY'] as const;
export type AxisIndex = 0 | 1;

/** For each element that a pointer holds, a function that puts it back under the pointer after a change of layout. */
export const regrips = new WeakMap<Element, () => void>();

export const perAxis = <Value>(find: (index: AxisIndex) => Value): [Value, Value] => [find(0), find(1)];

export const subjectOf = (element: Element): ElementSubject => animator.find(element, miniAbilities) as ElementSubject;

/** The driver of a property, if that is moving. */
export function runningDriver(element: Element, name: string): AnimationDriver | undefined {
  return (animator.moving(element) as ElementSubject | undefined)?.drivers.get(name) as AnimationDriver | undefined;
}

/** That, or a new one. */
export function driverOf(subject: ElementSubject, name: string): AnimationDriver {
  return subject.driverFor((cssAddress(name) as Address).property) as AnimationDriver;
}

/** The first number of a part that is moving. */
export function channelOf(driver: AnimationDriver | undefined, part: Part): Channel | undefined {
  return driver?.state.tracks.get(part)?.at(driver.now()).channels[0];
}

/** The offset of `flip` on one axis, in the element's own pixels. A second number is a scale that the first is seen at. */
export function offsetOf(driver: AnimationDriver | undefined, index: AxisIndex): Channel {
  const [seen = { value: 0, velocity: 0 }, outer = { value: 1, velocity: 0 }] =
    driver?.state.tracks.get(OFFSETS[index])?.at(driver.now()).channels ?? [];
  const value = seen.value / outer.value;
  return { value, velocity: (seen.velocity - value * outer.velocity) / outer.value };
}

/** The translation that the page shows, in pixels. */
export function shownTranslation(element: Element): Point {
  const items = itemsOf(computed(element, 'translate'));
  return perAxis((index) => inPixels(element, PLANE[index], items[index] ?? ''));
}

/** The same without the offset of `flip`. */
export function ownTranslation(element: Element): Point {
  const driver = runningDriver(element, 'translate');
  const now = driver?.now() ?? 0;
  return perAxis((index) => {
    const text = driver?.state.partAt(PLANE[index], now) ?? '';
    // Any other unit takes the browser to resolve.
    if (/\d(px|%)$/.test(text)) return inPixels(element, PLANE[index], text);
    return shownTranslation(element)[index] - offsetOf(driver, index).value;
  });
}
