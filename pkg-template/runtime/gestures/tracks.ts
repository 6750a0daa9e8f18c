// What the gestures need to know of the motion that an element already has.
import type { Runtime } from '../core/subject.js';
import type { ElementSubject } from '../elements/element.js';
import { OFFSET } from '../elements/parts.js';
import type { PartTrack } from '../elements/property.js';

/** The track of one part of a property, and the time on its clock. */
export function trackOf(
  runtime: Runtime,
  element: Element,
  property: string,
  part: number,
): [PartTrack, number] | undefined {
  const driver = (runtime.moving(element) as ElementSubject | undefined)?.drivers.get(property);
  const track = driver?.state.tracks[part];
  return driver && track && [track, driver.now()];
}

/** The offset that `flip` has put on one axis of a property, and its velocity. */
export function offsetOf(runtime: Runtime, element: Element, property: string, axis: number): [number, number] {
  const [track, now] = trackOf(runtime, element, property, OFFSET + axis) ?? [];
  if (!track) return [+(property === 'scale'), 0];
  const { value, velocity } = runtime.context.model.at(track.at(now as number));
  return [+value, +velocity];
}
