// What `flip` adds to a property for a while. It has an animation of its own, and leaves no style behind.
import { animationsAround, members } from '../dom.js';
import { type EffectCache, hasTransition } from '../measure.js';
import { AnimatedProperty } from './animated-property.js';
import type { Part } from './properties.js';

/** An animation that adds does not run on the compositor. So this one replaces the value, for as long as that is `none`. */
export class OffsetProperty extends AnimatedProperty {
  makeAdditive(): void {
    // Round corners replace the element's own.
    if (this.name === 'border-radius') return;
    this.composite = 'add';
    if (this.animation) (this.animation.effect as KeyframeEffect).composite = 'add';
  }

  replayOnTop(): void {
    this.makeAdditive();
    this.commitAndReplay(this.now());
  }

  /** For `animationstart`. No browser starts a transition of a property that an animation is moving. */
  handleEvent({ target }: Event): void {
    if (target === this.element) this.makeAdditive();
  }

  /** The numbers of a part as the browser shows them. They differ from the exact motion by up to the tolerance. */
  shownNumbers(part: Part): number[] | undefined {
    const column = this.playback?.moving.findIndex(({ place }) => place.part === part) ?? -1;
    if (!this.playback || column < 0) return undefined;
    const { rows, offsets = [0, 1] } = this.playback.frames;
    const progress = this.animation?.effect?.getComputedTiming().progress ?? 0;
    const index = offsets.slice(1, -1).filter((offset) => offset <= progress).length;
    const [from = [], to = []] = [index, index + 1].map((at) =>
      rows[at]?.[column]?.match(/-?\d[\d.]*(e-\d+)?/g)?.map(Number),
    );
    const [start = 0, end = 1] = offsets.slice(index);
    return from.map((number, at) => number + (((to[at] as number) - number) * (progress - start)) / (end - start));
  }

  override write(): undefined {}

  override rest(part: Part, _text: string, hasArrived: boolean): void {
    this.drop(part, hasArrived);
  }

  override start(cache: EffectCache | undefined): void {
    super.start(cache);
    this.listen();
  }

  override catchUp(): boolean {
    const isGoing = super.catchUp();
    if (!isGoing) this.listen();
    return isGoing;
  }

  private listen(): void {
    members(this.element)[this.isIdle ? 'removeEventListener' : 'addEventListener']('animationstart', this);
  }
}

/** Chromium does not add an animation to a running transition, but to its end. So a copy of the transition is put between them. */
export function copyTransitions(elements: Element[]): void {
  const watched = new Set<unknown>(elements.filter(hasTransition));
  for (const transition of animationsAround(watched as Set<Element>) as CSSTransition[]) {
    const effect = transition.effect as KeyframeEffect;
    const isUnder = /^(translate|scale|transform)$/.test(transition.transitionProperty) && watched.has(effect.target);
    if (!isUnder || effect.pseudoElement) continue;
    // `new KeyframeEffect(effect)` would still count as a transition.
    const copy = new Animation(
      new KeyframeEffect(effect.target, effect.getKeyframes(), effect.getTiming()),
      transition.timeline,
    );
    if (transition.startTime === null) copy.currentTime = transition.currentTime;
    if (transition.playState === 'running') copy.play();
    if (transition.startTime !== null) copy.startTime = transition.startTime;
    for (const type of ['cancel', 'finish']) transition.addEventListener(type, () => copy.cancel());
  }
}
