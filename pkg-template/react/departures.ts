// Marks the elements of the children that leave, and plays their exits. It waits for those, and for any CSS that the marks start.
import { animationsAround, LEAVING, members, parentOf, type StyledElement } from '../runtime/dom.js';
import { pop, type Spot } from './popping.js';
import { type ExitControls, registry } from './registry.js';

/** A child that leaves. */
export interface Leaver {
  /** Its outermost elements. */
  elements: StyledElement[];
  exits: ExitControls[];
}

export interface Departure {
  ended: Promise<unknown>;
  comeBack(): void;
}

const MARKS = ['inert', LEAVING];
/** In a hidden tab an animation may never say that it has finished. */
const GRACE_MS = 100;

function ended(animation: Animation): Promise<unknown> {
  const endTime = (): number => Number(animation.effect?.getComputedTiming().endTime);
  return new Promise((resolve) => {
    animation.finished.then(resolve, resolve);
    const wait = (): void => {
      const end = endTime();
      // `keepVelocity` lengthens a transition after it has started.
      setTimeout(
        () => (endTime() > end ? wait() : resolve(true)),
        (end - Number(animation.currentTime)) / animation.playbackRate + GRACE_MS,
      );
    };
    if (endTime() < Infinity) return wait();
    registry().warnOnce(
      '[data-leaving] starts an animation that never ends, so its child was not kept for it. Give it a count of iterations.',
    );
    resolve(true);
  });
}

/** All leave together, so that the style is recalculated as often for a hundred as for one. */
export function depart(leavers: Leaver[], spots: Map<StyledElement, Spot>): Departure[] {
  const waits = new Map<Element | undefined, unknown[]>();
  const elements = leavers.flatMap((leaver) => leaver.elements);
  const before = new Set(animationsAround(elements));
  const unpops = pop(spots);
  const departures = leavers.map((leaver) => {
    const own: unknown[] = [];
    const marks = leaver.elements.flatMap((element) => {
      waits.set(element, own);
      return MARKS.filter((name) => !members(element).hasAttribute(name)).map(
        (name) => [members(element), name] as const,
      );
    });
    for (const [element, name] of marks) element.setAttribute(name, '');
    const comeBack = (): void => {
      for (const [element, name] of marks) element.removeAttribute(name);
      for (const element of leaver.elements) unpops.get(element)?.();
      for (const controls of leaver.exits) controls.comeBack();
    };
    return { own, comeBack, exits: leaver.exits };
  });
  for (const animation of animationsAround(elements)) {
    if (before.has(animation)) continue;
    let element = (animation.effect as KeyframeEffect).target ?? undefined;
    while (element && !waits.has(element)) element = parentOf(element);
    waits.get(element)?.push(ended(animation));
  }
  return departures.map(({ own, comeBack, exits }) => ({
    comeBack,
    ended: Promise.all([...own, ...exits.map((controls) => controls.leave())]),
  }));
}
