// The runtime with no WebAssembly. Single numbers keep their velocity, and the browser blends all else.
export * from './api/completed.js';
export * from './api/drag.js';
export * from './api/flip.js';
export type * from './api/gesture-types.js';
export * from './api/mini.js';
export type { Bounds, ElementGoals, ElementList, Stopped, Timing, Velocity } from './api/runtime-types.js';
export type { Spring } from './api/spring.js';
export * from './api/spring-value.js';
export { SpringError, type SpringErrorCode } from './error.js';
