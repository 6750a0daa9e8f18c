// Stops the parts of a property where they are, and reports them.
import type { Stopped } from '../../api/runtime-types.js';
import { SpringError } from '../../error.js';
import { type Codec, type Reading, stillText } from '../core/codec.js';
import { instantSpring } from '../core/spring.js';
import { numberCodec } from '../values/number-codec.js';
import type { Address } from './address.js';
import type { Driver } from './driver.js';
import { holderOf, isOwn, type Part } from './parts.js';

/** A value that has no velocity. The shorthands are numbers even before anything has set them. */
function readStill(codec: Codec, { state }: Driver, part: Part, written = ''): Reading {
  const holder = holderOf(state.property, part);
  const text = holder.name === 'rotate' && /^(none)?$/.test(written) ? '0deg' : written;
  try {
    const aligned = codec.align(holder, text, text, {
      name: '',
      spring: instantSpring(),
      space: 'oklab',
      tapers: false,
    });
    const reading = aligned?.form.read(aligned.from);
    if (reading) return typeof reading.value === 'number' ? reading : { ...reading, text, value: text };
  } catch (error) {
    // A text that we cannot read is still the value.
    if (!(error instanceof SpringError)) throw error;
  }
  return stillText(text);
}

/** `scale` has a track for each axis, and is reported as one value. */
function merge([x, y, z]: Reading[]): Stopped[string] {
  const { value, velocity } = x as Reading;
  if (!y || (y.value === value && y.velocity === velocity && (!z || z.value === 1))) return { value, velocity };
  const parts = z && z.value !== 1 ? [x, y, z] : [x, y];
  return { value: parts.map((part) => part?.text).join(' '), velocity: parts.flatMap((part) => part?.velocity) };
}

function readPart(codec: Codec, driver: Driver, part: Part, now: number, address?: Address): Reading {
  const { state } = driver;
  const track = state.tracks.get(part)?.active(now);
  if (!track) return readStill(codec, driver, part, state.readResting(address?.axis)[part]);
  if (track.isWaiting(now)) return readStill(codec, driver, part, state.partAt(part, now));
  const { form, channels } = track.at(now);
  return form.browserEnds ? readStill(codec, driver, part, driver.blendedAt(part, now)) : form.read(channels);
}

/** With an `address`, only its parts are stopped, and they are reported under `name` even if they were at rest. */
export function stopAll(drivers: Driver[], codec = numberCodec, address?: Address, name = ''): Stopped {
  const readings = new Map<string, Reading[]>();
  const isTranslation = address?.parts.length === 3 && address.property.name === 'translate';
  for (const driver of drivers) {
    const [{ state }, now] = [driver, driver.now()];
    const moving = [...state.tracks.keys(), ...state.held].sort();
    const parts = address?.parts ?? moving;
    for (const part of parts) {
      if (!isOwn(part)) {
        state.drop(part, false);
        continue;
      }
      const reading = readPart(codec, driver, part, now, address);
      const label = address ? (isTranslation ? part : name) : (state.tracks.get(part)?.active(now).asked.name ?? part);
      readings.set(label, [...(readings.get(label) ?? []), reading]);
      if (moving.includes(part)) state.rest(part, reading.text, false);
    }
    if (parts.some((part) => moving.includes(part))) driver.carryOn(now);
  }
  return Object.fromEntries([...readings].map(([label, parts]) => [label, merge(parts)]));
}
