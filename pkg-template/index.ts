export * from './easing.js';
export { SpringError, type SpringErrorCode } from './error.js';
export { presets } from './generated/presets.js';
export * from './keyframes.js';
export * from './runtime.js';
export type * from './spring.js';
export type * from './stepper-types.js';
export * from './steppers.js';
