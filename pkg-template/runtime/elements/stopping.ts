// Stops the parts of a property where they are, and reports them.
import type { Stopped } from '../../api/runtime-types.js';
import { SpringError } from '../../error.js';
import type { MotionOptions, Reading } from '../core/motion.js';
import { instantSpring } from '../core/spring.js';
import type { Driver } from './driver.js';
import { type Address, OFFSET, PARTS, propertyOfPart } from './parts.js';
import type { MovingProperty, PartTrack } from './property.js';
import { readResting } from './starts.js';

/** A value that has no velocity. The shorthands are numbers even before anything has set them. */
function readStill({ property, model }: MovingProperty, part: number, written: string): Reading {
  const own = propertyOfPart(property, part);
  const text = own.name === 'rotate' && /^(none)?$/.test(written) ? '0deg' : written;
  try {
    const options: MotionOptions = {
      name: '',
      spring: instantSpring(),
      space: 'oklab',
      velocity: undefined,
      bounds: undefined,
      tapers: false,
    };
    const motion = model.move(own, text, text, options);
    const reading = motion && model.at({ motion, time: 0 });
    if (reading) return typeof reading.value === 'number' ? reading : { ...reading, text, value: text };
  } catch (error) {
    // A text that we cannot read is still the value.
    if (!(error instanceof SpringError)) throw error;
  }
  return { text, value: text, velocity: [] };
}

/** `scale` has a track for each axis, and is reported as one value. */
function merge([x, y, z]: Reading[]): Stopped[string] {
  const { value, velocity } = x as Reading;
  if (!y || (y.value === value && y.velocity === velocity && (!z || z.value === 1))) return { value, velocity };
  const parts = z && z.value !== 1 ? [x, y, z] : [x, y];
  return { value: parts.map((part) => part?.text).join(' '), velocity: parts.flatMap((part) => part?.velocity) };
}

/** With an `address`, only its parts are stopped, and they are reported under `name` even if they were at rest. */
export function stopAll(drivers: Driver[], address?: Address, name = ''): Stopped {
  const readings = new Map<string, Reading[]>();
  const note = (label: string, reading: Reading): void =>
    void readings.set(label, [...(readings.get(label) ?? []), reading]);
  const labelOf = (part: number): string =>
    address?.parts.length === 3 && address.property.name === 'translate' ? ('xyz'[part] as string) : name;

  for (const driver of drivers) {
    const [{ state }, now] = [driver, driver.now()];
    let hasChanged = false;
    for (const part of address?.parts ?? PARTS) {
      const track = state.tracks[part];
      const active = track?.active(now);
      if (track && part >= OFFSET) state.rest(track, '', false);
      else if (active && !active.isWaiting(now) && active.motion.kind === 'numbers') {
        const reading = state.model.at(active.at(now), state.property.isAttribute);
        note(address ? labelOf(part) : active.asked.name, reading);
        state.rest(track as PartTrack, reading.text, false);
      } else if (track) {
        const text = active?.isWaiting(now) ? state.partAt(part, now) : driver.blendedAt(part, now);
        note(address ? labelOf(part) : track.asked.name, readStill(state, part, text));
        state.rest(track, text, false);
      } else if (address) {
        note(labelOf(part), readStill(state, part, readResting(state, address)[part] as string));
      }
      hasChanged ||= track !== undefined;
    }
    if (hasChanged) driver.carryOn(now);
  }
  return Object.fromEntries([...readings].map(([label, parts]) => [label, merge(parts)]));
}
