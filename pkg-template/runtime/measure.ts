// Runs work that needs answers from the browser. The work is a generator, which pauses for each answer. All the elements
// of a list advance in step, so each round of questions costs one layout however long the list is.
import { animationsAround, canAnimate, computed, documentOf, members, NEEDS_LAYOUT } from './dom.js';
import { changedScrolls, readScrolls, type Scrolls, scrollTo } from './scroll.js';

/** A question for the browser: what is the computed value of this property under these keyframes? */
export interface Measurement {
  element: Element;
  name: string;
  keyframes: Record<string, [string, string]>;
  /** How far between the two keyframes. */
  progress?: number;
  /** Whether nothing after this can fail, so that a call in a long loop may leave it until the script ends. */
  mayWait?: boolean;
}

/** It yields `undefined` only to keep in step with the others. */
export type Measuring<Result> = Generator<Measurement | undefined, Result, string>;

/** Work that has run as far as its next question, or to its end. */
export interface Task<Result> {
  work: Measuring<Result>;
  step: IteratorResult<Measurement | undefined, Result>;
}

export const runToFirstMeasurement = <Result>(work: Measuring<Result>): Task<Result> => ({ work, step: work.next() });

/** The last effect that was parsed for each property, among animations that are created together. */
export type EffectCache = Map<string, { key: string; page: Document; effect: KeyframeEffect }>;

/** A browser copies an effect much faster than it parses one. That pays off in a list of over this many. */
export const effectCacheFor = (count: number): EffectCache | undefined => (count > 50 ? new Map() : undefined);

export function animate(
  element: Element,
  keyframes: PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
  cache: EffectCache | undefined,
): Animation {
  const page = documentOf(element);
  const view = page.defaultView;
  // Sampled keyframes are long, and seldom alike.
  if (!cache || keyframes.offset || !view?.KeyframeEffect) return members(element).animate(keyframes, timing);
  const [[name = ''], key] = [Object.keys(keyframes), JSON.stringify([keyframes, timing])];
  const last = cache.get(name);
  if (last?.key === key && last.page === page) {
    const effect = new view.KeyframeEffect(last.effect);
    effect.target = element;
    return new view.Animation(effect, page.timeline);
  }
  const animation = members(element).animate(keyframes, timing);
  cache.set(name, { key, page, effect: animation.effect as KeyframeEffect });
  return animation;
}

export const hasTransition = (element: Element): boolean => !/^(0s)?$/.test(computed(element, 'transition-duration'));

/**
 * A short-lived animation shows a value whatever else moves the element, and starts no transition. An inline style is much
 * faster, so a long list of sizes takes that for each element that has no animation and no transition.
 */
function measure(measurements: Measurement[]): string[] {
  // A page that is shorter for the moment of a layout loses its scroll position.
  const scrolls: Scrolls = new Map();
  const sized = measurements.filter(({ name }) => NEEDS_LAYOUT.test(name)).map(({ element }) => element);
  for (const element of sized) readScrolls(element, scrolls);
  const cache = effectCacheFor(measurements.length);
  const idle = new Set<unknown>(cache && sized.filter((element) => !hasTransition(element)));
  if (idle.size > 0) for (const { effect } of animationsAround(sized)) idle.delete((effect as KeyframeEffect).target);
  const undos = measurements.map(({ element, name, keyframes, progress }) => {
    const { style } = members(element as HTMLElement);
    const isInline =
      idle.has(element) && progress === undefined && /^(width|height)$/.test(`${Object.keys(keyframes)}`);
    // Firefox does not animate `display`, so that is always set inline.
    const key = isInline ? (name as 'width') : 'display';
    const [own, value] = [style[key], keyframes[key]?.[1]];
    if (value) style[key] = value;
    const animation = isInline
      ? undefined
      : animate(element, keyframes, { duration: 1, fill: 'both', iterationStart: progress }, cache);
    if (animation) animation.currentTime = 0;
    return () => {
      animation?.cancel();
      if (value) style[key] = own;
    };
  });
  const answers = measurements.map(({ element, name }) => computed(element, name));
  const disturbed = changedScrolls(scrolls);
  for (const undo of undos) undo();
  for (const [element, scroll] of disturbed) scrollTo(element, scroll);
  return answers;
}

/** Takes each of these tasks one step further. */
export function runRound(tasks: Task<unknown>[]): void {
  const questions = tasks.flatMap(({ step }) => (step.value as Measurement | undefined) ?? []);
  const answers = (questions.length > 0 ? measure(questions) : []).values();
  for (const task of tasks) task.step = task.work.next(task.step.value ? (answers.next().value as string) : '');
}

/**
 * Writing a final value would start a CSS transition, which would play the motion again. Call this before writing these
 * properties. It returns a function that cancels the transitions that have started since.
 */
export function watchTransitions(writes: [element: Element, name: string][]): () => void {
  const watched = new Map<Element, string[]>();
  for (const [element, name] of writes) {
    if (canAnimate(element) && hasTransition(element)) watched.set(element, [...(watched.get(element) ?? []), name]);
  }
  const transitions = (): [CSSTransition, string[]][] =>
    animationsAround(watched.keys()).flatMap((animation) => {
      const { target, pseudoElement } = animation.effect as KeyframeEffect;
      const names = 'transitionProperty' in animation && !pseudoElement && watched.get(target as Element);
      return names ? [[animation as CSSTransition, names]] : [];
    });
  // A running transition of a written property would hide the value that the stylesheets give.
  const kept = new Set<Animation>();
  for (const [transition, names] of transitions()) {
    if (names.includes(transition.transitionProperty)) transition.cancel();
    else kept.add(transition);
  }
  return () => {
    for (const [transition] of transitions()) if (!kept.has(transition)) transition.cancel();
  };
}
