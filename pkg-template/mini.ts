// The runtime for elements, without the value model. Single numbers keep their velocity, and the browser blends all else.
// biome-ignore-all assist/source/organizeImports: with the runtime first, its two wasm modules end up side by side
export * from './api/mini/runtime.js';
export type * from './api/gesture-types.js';
export * from './api/mini/drag.js';
export * from './api/mini/flip.js';
export type { Bounds, ElementGoals, ElementList, Stopped, Timing, Velocity } from './api/runtime-types.js';
export type { Spring } from './api/spring.js';
export { SpringError, type SpringErrorCode } from './error.js';
