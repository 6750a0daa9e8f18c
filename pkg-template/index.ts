export * from './easing.js';
export { SpringError, type SpringErrorCode } from './error.js';
export { presets } from './generated/presets.js';
export type * from './spring.js';
