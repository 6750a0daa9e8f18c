// The time, the frames and the timers of a page. They survive a test runner that swaps or clears the timers.

export interface Clock {
  /** In seconds. */
  now(): number;
  /** A clock that the user steps has neither of these. */
  requestFrame?(callback: () => void): void;
  setTimer?(callback: () => void, milliseconds: number): void;
}

/**
 * Returns a function that asks for `callback` to be called once. It trusts an earlier request only until the running
 * script ends, as that request may have gone to fake timers that have since been cleared.
 */
export function createRequester(schedule: (callback: () => void) => void, callback: () => void): () => void {
  let isRequested = false;
  let calls = 0;
  return () => {
    if (isRequested) return;
    isRequested = true;
    Promise.resolve().then(() => {
      isRequested = false;
    });
    const expected = calls;
    schedule(() => {
      // The first of several requests has been served already.
      if (expected !== calls) return;
      calls++;
      isRequested = false;
      callback();
    });
  };
}

/** Its time stands still through a task, so that all that the task starts moves as one. It never goes back. */
export function createPageClock(): Clock {
  let [time, correction] = [0, 0];
  /** The `setTimeout` under which the time was read. It is cleared when the task has ended. */
  let timersOfTask: unknown;
  const endTask = (): void => {
    timersOfTask = undefined;
  };
  const endTaskSoon = createRequester((callback) => setTimeout(callback), endTask);
  return {
    now() {
      if (timersOfTask !== setTimeout) {
        const real = performance.now() / 1000;
        correction = Math.max(correction, time - real);
        time = real + correction;
        timersOfTask = setTimeout;
      }
      endTaskSoon();
      return time;
    },
    requestFrame(callback) {
      const onFrame = (): void => {
        endTask();
        callback();
      };
      try {
        requestAnimationFrame(onFrame);
      } catch {
        // Node and some workers have no frames.
        setTimeout(onFrame, 16);
      }
    },
    setTimer: (callback, milliseconds) => void setTimeout(callback, milliseconds),
  };
}
