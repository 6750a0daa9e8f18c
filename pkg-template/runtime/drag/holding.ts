// What a pointer does to an element's motion: a press pauses its translation, and a drag holds some of its axes.
import { launchHeld } from '../dom/launches.js';
import { timelineTime } from '../dom/timeline.js';
import type { AnimationDriver } from '../elements/animation-driver.js';
import { toEffect } from '../elements/playback.js';
import { type AxisIndex, driverOf, OFFSETS, PLANE, runningDriver, subjectOf } from '../layout/motion.js';

/** The function that it gives lets the motion go on as it was, unless a call has replaced it meanwhile. */
export function pauseTranslation(element: Element): () => void {
  const driver = runningDriver(element, 'translate');
  launchHeld();
  const animation = driver?.animation;
  if (!driver || !animation) return () => {};
  // Setting the time makes a pause take effect at once, and setting the start does the same for playing.
  const time = Number(animation.currentTime);
  animation.pause();
  animation.currentTime = time;
  return () => {
    if (animation.playState === 'paused') animation.startTime = timelineTime(driver.page) - time;
  };
}

export interface Hold {
  /** Whether no call has taken over any of its axes. */
  isIntact(): boolean;
  holds(index: AxisIndex): boolean;
  /** Shows the held axes of this position. It reads no style. */
  show(position: readonly number[]): void;
}

/** Takes these axes from whatever moves them, with the offset of `flip`. Other axes go on. */
export function holdAxes(element: Element, indexes: AxisIndex[], start: readonly number[]): Hold {
  const subject = subjectOf(element);
  const driver: AnimationDriver = driverOf(subject, 'translate');
  const { state } = driver;
  const holds = (index: AxisIndex): boolean => state.held.has(PLANE[index]);
  const replay = (): void => {
    driver.carryOn(driver.now());
    subject.review();
    launchHeld();
    // A running animation would be handed to the compositor again after each move.
    if (state.tracks.size === 0) driver.animation?.pause();
  };
  for (const index of indexes) {
    state.readResting(PLANE[index]);
    state.drop(OFFSETS[index], false);
    state.rest(PLANE[index], `${start[index]}px`, false);
    state.held.add(PLANE[index]);
  }
  subject.drivers.set('translate', driver);
  replay();
  return {
    holds,
    isIntact: () => indexes.every(holds),
    show(position) {
      for (const index of indexes) state.resting[PLANE[index]] = `${position[index]}px`;
      const { animation, playback } = driver;
      if (state.tracks.size > 0 || !playback || animation?.playState !== 'paused') replay();
      else (animation.effect as KeyframeEffect).setKeyframes(toEffect(state, playback, 0).keyframes);
    },
  };
}
