'use client';
// React's way to the runtime of `springfit/mini`.
export type { ElementRef, RefOption } from './react/element-ref.js';
export { Presence, type PresenceProps } from './react/presence.js';
export { type UseDragOptions, useDrag } from './react/use-drag.js';
export { type UseFlipOptions, useFlip } from './react/use-flip.js';
export { useShared } from './react/use-shared.js';
export { type UseSpringOptions, useSpring } from './react/use-spring.js';
export { type UseTargetOptions, useTarget } from './react/use-target.js';
