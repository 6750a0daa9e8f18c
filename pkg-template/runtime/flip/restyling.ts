// An animation hides the element's own value of its property, which the change may have set anew.
import { launchHeld } from '../dom/launches.js';
import { runningDriver } from '../layout/motion.js';

/** Has the animations of these elements stand on their own `translate` and `scale` as they now are. True if any differed. */
export function followRestyling(elements: Element[]): boolean {
  const running = elements.flatMap((element) =>
    ['translate', 'scale'].flatMap((name) => {
      const driver = runningDriver(element, name);
      return driver?.animation ? { driver, effect: driver.animation.effect as KeyframeEffect } : [];
    }),
  );
  for (const { effect } of running) effect.target = null;
  const restyled = running.filter(({ driver: { state } }) => {
    const before = JSON.stringify(state.resting);
    state.rereadUnmoved();
    return JSON.stringify(state.resting) !== before;
  });
  for (const { driver, effect } of running) effect.target = driver.state.element;
  for (const { driver } of restyled) driver.carryOn(driver.now());
  if (restyled.length > 0) launchHeld();
  return restyled.length > 0;
}
