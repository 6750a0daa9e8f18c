// Where a part of an element's property is, when a call gives no `from`.
import type { Codec, Start } from '../core/codec.js';
import type { TrackRequest } from '../core/track.js';
import { members } from '../dom/elements.js';
import type { Channel } from '../motion/trajectory.js';
import type { Address } from './address.js';
import type { Driver } from './driver.js';
import { holderOf, type OwnPart, split } from './parts.js';
import type { PartTrack } from './property.js';

/** A value that the browser has been blending. If `codec` knows it, it has the velocity of the way to the farther end. */
function blendedStart(codec: Codec, driver: Driver, part: OwnPart, running: PartTrack, time: number): Start {
  const text = driver.blendedAt(part, time);
  const { form, channels } = running.at(time);
  const level = channels[0] as Channel;
  const farLevel = +(level.value < 0.5);
  const { name, spring, space, tapers } = running.asked.options;
  const far = form.browserEnds?.[farLevel] as string;
  const aligned = codec.align(holderOf(driver.state.property, part), text, far, { name, spring, space, tapers });
  if (!aligned) return text;
  const rate = level.velocity / (farLevel - level.value);
  const moving = aligned.from.map(({ value }, index) => ({
    value,
    velocity: ((aligned.to[index] as number) - value) * rate,
  }));
  return { form: aligned.form, channels: moving };
}

/** Where a part will be at `time`. */
export function startOf(
  codec: Codec,
  driver: Driver,
  { axis }: Address,
  part: OwnPart,
  running: PartTrack | undefined,
  time: number,
  asked: TrackRequest<string>,
): Start {
  const { state } = driver;
  const { element, property } = state;
  if (running)
    return running.motion.form.browserEnds ? blendedStart(codec, driver, part, running, time) : running.at(time);
  // A list of velocities is in the units of the value that `stop` left, which a computed value may not have.
  const inline =
    Array.isArray(asked.options.velocity) && driver.isDone && members(element).style.getPropertyValue(property.name);
  const resting =
    state.tracks.get(part)?.initial ?? ((inline && split(property, inline)[part]) || state.readResting(axis)[part]);
  if (resting) return resting;
  // An element outside a document, or a custom property that is not set, has nowhere to start from.
  return (
    (part !== 'whole' && property.axes?.neutral) ||
    (property.axes && Object.values(state.resting).some(Boolean) ? 'none' : asked.to)
  );
}
