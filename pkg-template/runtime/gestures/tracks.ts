// What the gestures need to know of the motion that an element already has.
import type { Runtime } from '../core/subject.js';
import type { ElementSubject } from '../elements/element.js';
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
