// Writes final values without starting a CSS transition.
import { canAnimate, members } from './elements.js';
import { computed } from './styles.js';

type Write = [element: Element, write: () => void];

let heldWrites: Write[] | undefined;

/** Writing a final value can start a CSS transition from the old one, which would replay the motion. */
function writeAll(writes: Write[]): void {
  const watched = writes.flatMap(([element]) =>
    canAnimate(element) && !/^(0s)?$/.test(computed(element, 'transition-duration')) ? element : [],
  );
  // In Chromium, asking one element for its animations takes as long as asking its whole tree.
  const asked =
    watched.length > 1 ? [...new Set(watched.map((each) => members(each).getRootNode() as Document))] : watched;
  const running = (): Animation[] => asked.flatMap((each) => members(each).getAnimations());
  const [before, targets] = [new Set(running()), new Set<unknown>(watched)];
  for (const [, write] of writes) write();
  for (const animation of running()) {
    const { target, pseudoElement } = animation.effect as KeyframeEffect;
    if (!before.has(animation) && 'transitionProperty' in animation && targets.has(target) && !pseudoElement)
      animation.cancel();
  }
}

export function withoutTransitions(element: Element, write: () => void): void {
  if (heldWrites) heldWrites.push([element, write]);
  else writeAll([[element, write]]);
}

/** Holds back what `work` writes until it ends. A read after each write would recalculate the style each time. */
export function writingTogether<Result>(work: () => Result): Result {
  const [outer, writes]: [Write[] | undefined, Write[]] = [heldWrites, []];
  heldWrites = writes;
  try {
    return work();
  } finally {
    heldWrites = outer;
    writeAll(writes);
  }
}
