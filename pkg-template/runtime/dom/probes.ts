// Asks the browser what values come to, for many elements at once.

import type { Probe, Probing } from '../core/subject.js';
import { members } from './elements.js';
import { launchHeld } from './launches.js';
import { computed } from './styles.js';

/** An animation shows what a value comes to without touching the inline style or starting a transition. */
function answer(probes: Probe[]): string[] {
  launchHeld();
  const undos = probes.map(({ element, keyframes, progress = 0 }) => {
    const { style } = members(element as HTMLElement);
    const [own, shown] = [style.display, keyframes.display?.[1]];
    // Firefox animates no `display`.
    if (shown) style.display = shown;
    const animation = members(element).animate(keyframes, { duration: 1, fill: 'both', iterationStart: progress });
    return () => {
      animation.cancel();
      if (shown) style.display = own;
    };
  });
  const answers = probes.map(({ element, name }) => computed(element, name));
  for (const undo of undos) undo();
  return answers;
}

/** Runs all the work in step, so that each round of questions costs one layout however long the list is. */
export function answerProbes<Result>(work: Probing<Result>[]): Result[] {
  const steps = work.map((each) => each.next());
  for (;;) {
    const waiting = steps.flatMap((step, index) => (step.done ? [] : index));
    if (waiting.length === 0) return steps.map((step) => step.value as Result);
    answer(waiting.map((index) => steps[index]?.value as Probe)).forEach((text, place) => {
      const index = waiting[place] as number;
      steps[index] = (work[index] as Probing<Result>).next(text);
    });
  }
}
