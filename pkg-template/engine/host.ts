// What the wasm calls, where one call is much quicker than the same work done through js-sys.
import type { SpringEasing } from '../easing.js';

const TO_STRING: PropertyDescriptor = {
  value(this: SpringEasing): string {
    return this.css;
  },
  writable: true,
  configurable: true,
};

export function easingResult(
  easing: string,
  duration: number,
  frequency: number,
  dampingRatio: number,
  overshoot: number,
  tolerance: number,
): SpringEasing {
  const result = { easing, duration, frequency, dampingRatio, overshoot, tolerance, css: `${duration}ms ${easing}` };
  return Object.defineProperty(result, 'toString', TO_STRING);
}

/** Whether a value is an object that inherits from nothing but `Object.prototype`, of any realm. */
export function isPlain(value: unknown): boolean {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype)
  );
}

/** Node and some workers have no frames, and get a timer. */
export function nextFrame(callback: () => void): void {
  try {
    requestAnimationFrame(callback);
  } catch {
    setTimeout(callback, 16);
  }
}

export function report(error: unknown): void {
  // Outside a page, reportError ends the process.
  if (typeof document === 'object' && typeof reportError === 'function') reportError(error);
  else console.error(error);
}
