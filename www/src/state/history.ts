// The browser's history is the undo stack, so Back and Undo agree, and both outlive a reload.
import { linkTo } from './link.js';
import type { Options } from './model.js';

/** Browsers limit how often the address may change, so a drag writes it once it pauses this long. */
const PAUSE_MS = 100;

export interface History {
  /** @param isNewStep False for more of the change that made the present step. */
  record(options: Options, isNewStep: boolean): void;
  canGo(steps: -1 | 1): boolean;
  go(steps: -1 | 1): void;
}

export function createHistory(restore: () => void): History {
  const step = (): number => history.state?.step ?? 0;
  let lastStep = step();
  let timer: number | undefined;
  let unwritten: Options | undefined;

  function write(): void {
    clearTimeout(timer);
    if (unwritten) history.replaceState(history.state, '', linkTo(unwritten));
    unwritten = undefined;
  }
  addEventListener('popstate', () => {
    unwritten = undefined;
    lastStep = Math.max(lastStep, step());
    restore();
  });

  const canGo = (steps: number): boolean => step() + steps >= 0 && step() + steps <= lastStep;
  return {
    record(options, isNewStep) {
      if (isNewStep) {
        write();
        lastStep = step() + 1;
        history.pushState({ step: lastStep }, '', linkTo(options));
      } else {
        unwritten = options;
        clearTimeout(timer);
        timer = window.setTimeout(write, PAUSE_MS);
      }
    },
    canGo,
    go(steps) {
      write();
      if (canGo(steps)) history.go(steps);
    },
  };
}
