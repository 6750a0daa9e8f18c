import { useRef } from 'react';
import type { FlipOptions } from '../api/gesture-types.js';
import type { Timing } from '../api/runtime-types.js';
import { prepareFlip } from '../runtime/gestures/flip.js';
import { shared } from '../runtime/mini.js';
import { flips, useBeforePaint } from './lifecycle.js';

/**
 * Springs the children of the ref's element to their new places after each render.
 *
 * @example
 * <ul ref={useFlip('nudge')}>{items}</ul>
 */
// biome-ignore lint/suspicious/noExplicitAny: the ref must fit any element without a type argument
export function useFlip<Parent extends { nodeType: number } = any>(
  spring?: Timing,
  options?: FlipOptions,
): { current: Parent | null } {
  const ref = useRef<Parent>(null);
  const pending = useRef<((isInstant: boolean) => unknown) | undefined>(undefined);
  const measure = (): (() => void) => {
    pending.current = prepareFlip(shared(), (ref.current as Element | null)?.children ?? [], spring, options);
    // By then the renders that layout effects ask for are done too, and nothing has been painted.
    return () =>
      queueMicrotask(() => {
        // One commit may follow two measurements: this component's, and that of a `Presence` inside it.
        pending.current?.(false);
        pending.current = undefined;
      });
  };
  // No hook runs between a render and its changes to the DOM. Measuring changes nothing, so a render may do it.
  const play = ref.current && measure();
  useBeforePaint(() => {
    play?.();
    if (ref.current) flips.set(ref.current, measure);
  });
  return ref;
}
