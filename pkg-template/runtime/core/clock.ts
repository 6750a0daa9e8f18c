// The shared clock, and what wakes the runtime. Both survive a test runner that swaps or clears the timers.

let taskTime: number | undefined;
let timersOfTask: unknown;
let latest = 0;
let correction = 0;

/**
 * Returns a function that makes sure that `ring` is called. A pending request is trusted only until the running script
 * ends, as it may be with fake timers that are gone by the next. Whichever request comes first rings, and voids the rest.
 */
export function createAlarm(schedule: (callback: () => void) => void, ring: () => void): () => void {
  let isSet = false;
  let rings = 0;
  return () => {
    if (isSet) return;
    isSet = true;
    Promise.resolve().then(() => {
      isSet = false;
    });
    const expected = rings;
    schedule(() => {
      if (expected !== rings) return;
      rings++;
      isSet = false;
      ring();
    });
  };
}

export function endTask(): void {
  taskTime = undefined;
}

const endTaskSoon = /* @__PURE__ */ createAlarm((callback) => setTimeout(callback), endTask);

/** In seconds. It stands still through a task, so that all that the task starts moves as one, and never goes back. */
export function now(): number {
  if (taskTime === undefined || timersOfTask !== setTimeout) {
    const time = performance.now() / 1000;
    correction = Math.max(correction, latest - time);
    latest = time + correction;
    taskTime = latest;
    timersOfTask = setTimeout;
  }
  endTaskSoon();
  return taskTime;
}

/** Node and some workers have no frames, and get a timer. */
export function nextFrame(callback: () => void): void {
  try {
    requestAnimationFrame(callback);
  } catch {
    setTimeout(callback, 16);
  }
}

/** Shows a user's exception without stopping other subjects. */
export function report(error: unknown): void {
  // Outside a page, reportError ends the process.
  if (typeof document === 'object' && typeof reportError === 'function') reportError(error);
  else console.error(error);
}
