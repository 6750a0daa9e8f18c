import { useState } from 'react';
import type { FlipOptions } from '../api/gesture-types.js';
import type { Timing } from '../api/runtime-types.js';
import { animator } from '../runtime/animator.js';
import { isElement, members, parentOf } from '../runtime/dom/elements.js';
import { type FlipSettings, play, readFlipSettings } from '../runtime/flip/flip.js';
import { Scene } from '../runtime/flip/scene.js';
import { beforeChildrenChange, isDue, playAfterCommit } from './commits.js';
import { type AnyElement, type Binding, type ElementRef, type RefOption, useElementRef } from './element-ref.js';

export interface UseFlipOptions<Parent = AnyElement> extends FlipOptions, RefOption<Parent> {}

interface Args {
  settings: FlipSettings;
  /** A function for each of the hook's elements, which measures its children. */
  measures: Set<(settings: FlipSettings) => void>;
}

const depthOf = (element: Element | undefined): number => (element ? depthOf(parentOf(element)) + 1 : 0);

function bind(parent: HTMLElement, latest: () => Args): Binding {
  let scene: Scene | undefined;
  const children = (): Element[] => [...members(parent).children].filter(isElement);
  const measure = ({ scales }: FlipSettings): void => {
    // After a commit, what is on the screen is still the scene from before it.
    if (!isDue(parent)) scene = new Scene().add([parent], false).add(children(), scales);
  };
  const update = (): void => {
    const before = scene;
    if (!before) return;
    playAfterCommit(parent, depthOf(parent), () => {
      scene = undefined;
      const { settings } = latest();
      play(
        before,
        children().map((element) => ({ element, settings })),
        parent,
      );
    });
  };
  latest().measures.add(measure);
  beforeChildrenChange.set(parent, () => {
    if (scene?.time !== animator.now()) measure(latest().settings);
    update();
  });
  return {
    update,
    release() {
      latest().measures.delete(measure);
      beforeChildrenChange.delete(parent);
    },
  };
}

/**
 * Springs the children of the ref's element to their new places in it after each render.
 *
 * @example
 * <ul ref={useFlip('nudge')}>{items}</ul>
 */
export function useFlip<Parent extends { nodeType: number } = AnyElement>(
  spring?: Timing,
  { ref, ...options }: UseFlipOptions<Parent> = {},
): ElementRef<Parent> {
  const settings = readFlipSettings(spring, options);
  const [measures] = useState<Args['measures']>(() => new Set());
  // No hook runs between a render and its changes to the DOM. Measuring changes nothing, so a render may do it.
  for (const measure of measures) measure(settings);
  return useElementRef(bind, { settings, measures }, ref);
}
