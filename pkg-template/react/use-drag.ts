import type { DragAxisOption, DragOptions } from '../api/gesture-types.js';
import type { Spring } from '../api/spring.js';
import { isElement } from '../runtime/dom.js';
import { Draggable } from '../runtime/drag/draggable.js';
import { readSettings, type Settings } from '../runtime/drag/options.js';
import { type AnyElement, type Binding, type ElementRef, type RefOption, useElementRef } from './element-ref.js';

export interface UseDragOptions<
  Subject = AnyElement,
  X extends DragAxisOption = DragAxisOption,
  Y extends DragAxisOption = DragAxisOption,
> extends Omit<DragOptions<X, Y>, 'handle'>,
    RefOption<Subject> {
  /** What is pressed, if not the element itself: a ref, or an element. */
  handle?: { readonly current: { nodeType: number } | null } | DragOptions['handle'];
}

type Args = [spring: Spring | undefined, options: Omit<UseDragOptions, 'ref'>];

/** The settings that decide which listeners and which `touch-action` a draggable has. */
const setUpOf = ({ axes, longPress }: Settings): string => `${axes.map(({ index }) => index)} ${!longPress}`;

function bind(element: HTMLElement, latest: () => Args): Binding {
  let draggable: Draggable | undefined;
  const release = (): void => {
    draggable?.undo();
    draggable = undefined;
  };
  const update = (): void => {
    const [spring, { handle: given, ...options }] = latest();
    const handle = given && !isElement(given) && 'current' in given ? given.current : given;
    // A render may switch dragging off, or come before the handle does.
    if (handle === null || (!options.x && !options.y && (options.x ?? options.y) === false)) return void release();
    const settings = readSettings(spring, { ...options, handle });
    if (draggable && (draggable.settings.handle !== handle || setUpOf(draggable.settings) !== setUpOf(settings)))
      release();
    draggable ??= new Draggable(element, settings);
    draggable.update(settings);
  };
  update();
  return { update, release };
}

/**
 * Lets a pointer drag the element of the ref. A render changes its options, even in mid-drag, and restarts nothing.
 *
 * @example
 * const ref = useDrag('snappy', { x: { snap: [-400, 0, 400] }, onRelease });
 */
export function useDrag<
  X extends DragAxisOption = undefined,
  Y extends DragAxisOption = undefined,
  Subject extends { nodeType: number } = AnyElement,
>(spring: Spring | undefined, options: UseDragOptions<Subject, X, Y>): ElementRef<Subject>;
/** With the element's type as an argument, TypeScript infers no others. So both axes are then optional in the callbacks. */
export function useDrag<Subject extends { nodeType: number }>(
  spring: Spring | undefined,
  options: UseDragOptions<Subject>,
): ElementRef<Subject>;
export function useDrag(spring: Spring | undefined, { ref, ...options }: UseDragOptions): ElementRef<AnyElement> {
  return useElementRef<Args>(bind, [spring, options], ref);
}
