import { useState } from 'react';
import type { FlipOptions } from '../api/gesture-types.js';
import type { Timing } from '../api/runtime-types.js';
import { animator } from '../runtime/animator.js';
import { isElement, members, parentOf } from '../runtime/dom.js';
import { type FlipSettings, play, readFlipSettings } from '../runtime/flip/flip.js';
import { Scene } from '../runtime/flip/scene.js';
import { AncestorClasses } from './ancestor-classes.js';
import { type AnyElement, type Binding, type ElementRef, type RefOption, useElementRef } from './element-ref.js';
import { registry } from './registry.js';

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
    // Until the flip of a commit has played, the screen still shows the scene from before that commit.
    if (!registry().pendingFlips.has(parent)) scene = new Scene().add([parent], false).add(children(), scales);
  };
  const update = (): void => {
    const before = scene;
    if (!before) return;
    registry().playAfterCommit(parent, depthOf(parent), () => {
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
  registry().beforeChildrenChange.set(parent, () => {
    if (!scene?.isFresh) measure(latest().settings);
    update();
  });
  const stopWatching = animator.stateOf(AncestorClasses).watch(parent, {
    needsMeasuring: () => !registry().pendingFlips.has(parent),
    measure() {
      measure(latest().settings);
      update();
    },
  });
  return {
    update,
    release() {
      stopWatching();
      latest().measures.delete(measure);
      registry().beforeChildrenChange.delete(parent);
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
