import type { Context } from '../core/subject.js';
import type { Driver } from './driver.js';
import type { MovingProperty } from './property.js';

/** Writes a value in each frame, for what Web Animations cannot play, and for a clock that the user steps. */
export function createFrameDriver(state: MovingProperty, { now }: Context): Driver {
  return {
    state,
    kind: 'frames',
    get needsFrames() {
      return !state.isIdle;
    },
    get isDone() {
      return state.isIdle;
    },
    now,
    prepare: () => () => {},
    carryOn(time) {
      if (state.hasSettled || !state.isIdle) state.write(time, !state.isIdle);
    },
    reconcile: () => true,
    blendedAt: (part, time) => state.partAt(part, time) ?? '',
  };
}
