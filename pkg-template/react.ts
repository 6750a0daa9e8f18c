'use client';
// React's way to the runtime of `springfit/mini`.
export { Presence } from './react/presence.js';
export { useFlip } from './react/use-flip.js';
export { type UseTargetOptions, useTarget } from './react/use-target.js';
