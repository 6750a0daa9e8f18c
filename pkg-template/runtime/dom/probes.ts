// Asks the browser what values come to, for many elements at once.
import type { Probe, Probing } from '../core/subject.js';
import { createAnimation } from './animations.js';
import { documentOf, members } from './elements.js';
import { FEW, launchHeld } from './launches.js';
import { changedScrolls, readScrolls, type Scrolls, scrollTo } from './scrolls.js';
import { computed } from './styles.js';

/** Reading one of these lays the page out, and a page that is shorter for that moment loses its scroll. */
const NEEDS_LAYOUT = /width|height|size|margin|padding|inset|^(top|right|bottom|left|grid)/;

/** An animation shows what a value comes to without touching the inline style or starting a transition. */
function answer(probes: Probe[]): string[] {
  launchHeld();
  const scrolls: Scrolls = new Map();
  for (const { element, name } of probes) if (NEEDS_LAYOUT.test(name)) readScrolls(element, scrolls);
  const batch = probes.length > FEW ? new Map() : undefined;
  const undos = probes.map(({ element, keyframes, progress = 0 }) => {
    const { style } = members(element as HTMLElement);
    const [own, shown] = [style.display, keyframes.display?.[1]];
    // Firefox animates no `display`.
    if (shown) style.display = shown;
    const timing = { duration: 1, fill: 'both', iterationStart: progress } as const;
    const animation = createAnimation({ element, keyframes, timing, page: documentOf(element) }, batch);
    animation.currentTime = 0;
    return () => {
      animation.cancel();
      if (shown) style.display = own;
    };
  });
  const answers = probes.map(({ element, name }) => computed(element, name));
  const disturbed = changedScrolls(scrolls);
  for (const undo of undos) undo();
  for (const [element, scroll] of disturbed) scrollTo(element, scroll);
  return answers;
}

/** Work that has run as far as its next question, or to its end. */
export interface Progress<Result> {
  work: Probing<Result>;
  step: IteratorResult<Probe, Result>;
}

export const setOff = <Result>(work: Probing<Result>): Progress<Result> => ({ work, step: work.next() });

export const mayWait = ({ step }: Progress<unknown>): boolean => Boolean(step.done || step.value.mayWait);

/**
 * Runs all the work in step, so that each round of questions costs one layout however long the list is. It ends when all
 * of it `isFarEnough`.
 */
export function answerProbes<Result>(all: Progress<Result>[], isFarEnough?: (each: Progress<Result>) => boolean): void {
  for (;;) {
    const asking = all.filter((each) => !each.step.done && !isFarEnough?.(each));
    if (asking.length === 0) return;
    const answers = answer(asking.map(({ step }) => step.value as Probe));
    asking.forEach((each, index) => {
      each.step = each.work.next(answers[index] as string);
    });
  }
}
