// Where an element's property is, when a call gives no `from`.

import type { Fields } from '../../input/objects.js';
import type { Moment } from '../core/motion.js';
import type { TrackRequest } from '../core/track.js';
import { members } from '../dom/elements.js';
import { currentStyle } from '../dom/styles.js';
import type { Driver } from './driver.js';
import { type Address, split, WHOLE } from './parts.js';
import type { MovingProperty, PartTrack } from './property.js';

/** Reads the parts that the element has, once for each spell of motion. */
export function readResting(state: MovingProperty, { property, axis }: Address): string[] {
  const { element } = state;
  const { name, isAttribute, axes } = property;
  if (!state.resting) {
    const inline = members(element).style.getPropertyValue(name);
    const text = isAttribute
      ? (element.getAttribute(name) ??
        `${(element as unknown as Record<string, { baseVal?: Fields }>)[name]?.baseVal?.value ?? ''}`)
      : currentStyle(element, name);
    state.resting = split(property, text, axis !== undefined);
    // The inline style of another axis is not this call's to remove.
    const isSet = (value: string, part: number): boolean =>
      part !== axis && !['', 'none', axes?.neutral].includes(value);
    state.keepsInline ||= axis !== undefined && inline !== '' && state.resting.some(isSet);
  }
  return state.resting;
}

/** Where a part will be at `time`, if a call gives no `from`. */
export function startOf(
  driver: Driver,
  address: Address,
  part: number,
  running: PartTrack | undefined,
  time: number,
  asked: TrackRequest<string>,
): string | Moment {
  const { state } = driver;
  const { element, property } = state;
  if (running) return running.motion.kind === 'level' ? driver.blendedAt(part, time) : running.at(time);
  // A list of velocities is in the units of the value that `stop` left, which a computed value may not have.
  const inline = Array.isArray(asked.options.velocity)
    ? split(property, members(element).style.getPropertyValue(property.name))[part]
    : '';
  const isInlineUsable =
    inline && members(element).style.getPropertyValue(property.name) && !state.tracks.some(Boolean);
  const resting = state.tracks[part]?.initial ?? (isInlineUsable ? inline : readResting(state, address)[part]);
  // An element outside a document, or a custom property that is not set, has nowhere to start from.
  return (
    resting ||
    (part !== WHOLE && property.axes?.neutral) ||
    (property.axes && state.resting?.some(Boolean) ? 'none' : asked.to)
  );
}
