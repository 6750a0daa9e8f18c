// Real input, through WebDriver.
import { Pointer } from 'selenium-webdriver/lib/input.js';

/** WebKitGTK's driver has only a mouse, and Firefox's has no pen. */
export const POINTERS = { chromium: ['mouse', 'touch', 'pen'], firefox: ['mouse', 'touch'], webkit: ['mouse'] };

/** Moves through these points. `press` comes at the first, followed by a `rest`, and `release` after the last and a `pause`. */
export function steer(
  page,
  points,
  { type = 'mouse', press = false, rest = 0, release = false, pause = 0, duration = 60 } = {},
) {
  const pointer = new Pointer(type, type);
  const [first, ...others] = points.map(([x, y], index) =>
    pointer.move({ x: Math.round(x), y: Math.round(y), duration: press && index === 0 ? 0 : duration }),
  );
  const steps = [
    first,
    press && pointer.press(),
    rest && { type: 'pause', duration: rest },
    ...others,
    pause && { type: 'pause', duration: pause },
    release && pointer.release(),
  ];
  return page.driver
    .actions({ async: true })
    .insert(pointer, ...steps.filter(Boolean))
    .perform();
}

/** Presses at the first point, moves through the others, and lets go after a pause, which is no fling. */
export async function stroke(page, points, type = 'mouse') {
  await steer(page, points, { type, press: true, release: true, pause: 250 });
  // No finger comes down again within a frame. Firefox would aim that touch by a layout that it has not brought up to date.
  await page.run(() => new Promise(requestAnimationFrame));
}

/** Points from one to another, about 20 px apart. */
export function line([x, y], [endX, endY]) {
  const count = Math.ceil(Math.hypot(endX - x, endY - y) / 20);
  return Array.from({ length: count + 1 }, (_, step) => [
    x + ((endX - x) * step) / count,
    y + ((endY - y) * step) / count,
  ]);
}
