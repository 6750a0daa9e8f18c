// Writes final values without starting a CSS transition, which would replay the motion.
import { canAnimate, members } from './elements.js';
import { computed } from './styles.js';

export interface Write {
  element: Element;
  /** The property. */
  name: string;
  /** Reads what `write` needs. All reads come before all writes, or each would recalculate the style. */
  read(): void;
  write(): void;
}

/** The animations of these elements, and perhaps of others. In Chromium, asking one element takes as long as asking its tree. */
export function animationsAround(elements: Element[]): Animation[] {
  const roots = new Set(elements.map((each) => members(each).getRootNode() as Document));
  return [...roots].flatMap((root) => root.getAnimations?.() ?? []);
}

export function writeAll(writes: Write[]): void {
  /** For each element that has a transition, the properties that are written. */
  const watched = new Map<unknown, string[]>();
  for (const { element, name } of writes) {
    if (canAnimate(element) && !/^(0s)?$/.test(computed(element, 'transition-duration')))
      watched.set(element, [...(watched.get(element) ?? []), name]);
  }
  const transitions = (): [CSSTransition, string[]][] =>
    animationsAround([...watched.keys()] as Element[]).flatMap((animation) => {
      const { target, pseudoElement } = animation.effect as KeyframeEffect;
      const names = 'transitionProperty' in animation && !pseudoElement && watched.get(target);
      return names ? [[animation as CSSTransition, names]] : [];
    });
  // A transition that a class has started would hide the value that the class gives.
  const others = new Set<Animation>();
  for (const [transition, names] of transitions()) {
    if (names.includes(transition.transitionProperty)) transition.cancel();
    else others.add(transition);
  }
  for (const { read } of writes) read();
  for (const { write } of writes) write();
  for (const [transition] of transitions()) if (!others.has(transition)) transition.cancel();
}
