// `stop`. Most of it is for elements: it leaves their properties where they are, and reports the values.
import type { Stopped } from '../../api/runtime-types.js';
import { SpringError } from '../../error.js';
import { wrongType } from '../../input/objects.js';
import type { Animator, EntryPoint } from '../animator.js';
import { listOf } from '../dom.js';
import { instantSpring } from '../spring/solve.js';
import { type Codec, type Reading, textReading } from '../values/codec.js';
import type { ElementSubject } from './element-subject.js';
import type { MovingProperty } from './moving-property.js';
import { runningValue } from './plan.js';
import { type Address, holderOf, locate, type Part } from './properties.js';

/** A value that has no velocity. `rotate` is a number even before anything has set it. */
function readStill(codec: Codec, { property }: MovingProperty, part: Part, written = ''): Reading {
  const holder = holderOf(property, part);
  const text = holder.name === 'rotate' && /^(none)?$/.test(written) ? '0deg' : written;
  try {
    const aligned = codec.align(holder, text, text, { name: '', spring: instantSpring() });
    const reading = aligned?.form.read(aligned.from);
    if (reading) return typeof reading.value === 'number' ? reading : { ...reading, text, value: text };
  } catch (error) {
    // A text that the codec cannot read is reported as it is.
    if (!(error instanceof SpringError)) throw error;
  }
  return textReading(text);
}

function readPart(codec: Codec, moving: MovingProperty, part: Part, now: number, address?: Address): Reading {
  const track = moving.tracks.get(part)?.shownAt(now);
  if (!track) return readStill(codec, moving, part, moving.readResting(address?.axis)[part]);
  if (track.isDelayed(now)) return readStill(codec, moving, part, moving.partAt(part, now));
  const value = track.motion.form.browserEnds ? moving.shownAt(part, now) : runningValue(codec, moving, track, now);
  return typeof value === 'string' ? readStill(codec, moving, part, value) : value.form.read(value.channels);
}

/** `scale` has a track for each axis, and is reported as one value. */
function merge([x, y, z]: Reading[]): Stopped[string] {
  const { value, velocity } = x as Reading;
  if (!y || (y.value === value && y.velocity === velocity && (!z || z.value === 1))) return { value, velocity };
  const parts = z && z.value !== 1 ? [x, y, z] : [x, y];
  return { value: parts.map((part) => part?.text).join(' '), velocity: parts.flatMap((part) => part?.velocity) };
}

/** With an `address`, only its parts are stopped. They are then reported under `name`, even if they were at rest. */
function stopProperties(properties: MovingProperty[], codec: Codec, address?: Address, name = ''): Stopped {
  const readings = new Map<string, Reading[]>();
  const isTranslation = address?.parts.length === 3 && address.property.name === 'translate';
  for (const moving of properties) {
    const now = moving.now();
    const active = [...moving.tracks.keys(), ...moving.dragged].sort();
    const parts = address?.parts ?? active;
    for (const part of parts) {
      const reading = readPart(codec, moving, part, now, address);
      const label = address ? (isTranslation ? part : name) : (moving.tracks.get(part)?.shownAt(now).goal.name ?? part);
      readings.set(label, [...(readings.get(label) ?? []), reading]);
      if (active.includes(part)) moving.rest(part, reading.text, false);
    }
    if (parts.some((part) => active.includes(part))) moving.commitAndReplay(now);
  }
  return Object.fromEntries([...readings].map(([label, parts]) => [label, merge(parts)]));
}

function stopNamed(subject: ElementSubject, name: string, codec: Codec): Stopped {
  const address = locate(subject.object, name);
  const { property } = address;
  const longhands = (subject.splitShorthands([property])?.get(property.name) ?? []).flatMap(
    ({ address: { property: longhand } }) =>
      (longhand.name !== property.name && subject.properties.get(longhand.name)) || [],
  );
  // A shorthand is read after its longhands have been stopped and written.
  if (longhands.length > 0) subject.scheduler.run(() => stopProperties(longhands, codec));
  return stopProperties([subject.propertyFor(property)], codec, address, name);
}

/** With no `name`, the offsets of `flip` are dropped too. */
function stopElement(subject: ElementSubject, name: string | undefined, codec: Codec): Stopped {
  const stopped = name === undefined ? stopProperties(subject.ownProperties(), codec) : stopNamed(subject, name, codec);
  for (const moving of name === undefined ? subject.properties.values() : []) {
    if (moving.isIdle) continue;
    for (const part of [...moving.tracks.keys()]) moving.drop(part, false);
    moving.commitAndReplay(0);
  }
  subject.onTracksChanged(false);
  return stopped;
}

/** `stop`, for any animator and any kind of subject. */
export function stopIn(animator: Animator, entry: EntryPoint, subject: unknown, name?: unknown): Stopped | Stopped[] {
  if (name !== undefined && typeof name !== 'string') throw wrongType('property', "a property's name", name);
  const list = listOf(subject);
  const subjects = animator.find(entry, list ?? [subject]);
  const stopped = animator.scheduler.run(() =>
    subjects.map((each) => each.stop?.(name) ?? stopElement(each as ElementSubject, name, entry.codec)),
  );
  return list ? stopped : (stopped[0] as Stopped);
}
