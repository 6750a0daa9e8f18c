// Finds and reads the effects that CSS has started.

export type Playing<Kind> = Kind & { effect: KeyframeEffect & { target: Element }; timeline: AnimationTimeline };

/** In Chromium, asking one element for its animations takes as long as asking its whole tree. So this asks each tree once. */
export function animationsOf<Kind>(elements: Set<Element>): Playing<Kind>[] {
  const trees = new Set([...elements].map((element) => element.getRootNode() as Partial<Document>));
  const all = [...trees].flatMap((tree) => (tree.getAnimations?.() ?? []) as unknown as Playing<Kind>[]);
  return all.filter(({ effect }) => elements.has(effect.target));
}

/** The keys of a keyframe that are properties. */
export const propertiesOf = (keyframe: object = {}): string[] =>
  Object.keys(keyframe).filter((key) => !/^(offset|easing|comp.*(site|Offset))$/.test(key));

export const isWebKit = (): boolean => navigator.vendor.startsWith('Apple');

/** What `read` gives while the effect is held at its start, and then at its end. */
export function readAtEnds<Value>(effect: KeyframeEffect, read: (level: number) => Value): [Value, Value] {
  const { easing, delay } = effect.getTiming();
  const ends = [0, 1].map((level) => {
    effect.updateTiming({ easing: `linear(${level},${level})`, delay: 0 });
    return read(level);
  });
  effect.updateTiming({ easing, delay });
  return ends as [Value, Value];
}
