export {
  type Ball,
  bounceEasing,
  type Curve,
  type CurveOptions,
  type LinearEasing,
  linearEasing,
} from './api/curves.js';
export {
  type SpringCurve,
  type SpringEasing,
  type SpringPoint,
  springCurve,
  springEasing,
  springStops,
} from './api/easing.js';
export * from './api/fit.js';
export * from './api/keyframes.js';
export * from './api/runtime.js';
export type * from './api/runtime-types.js';
export type * from './api/spring.js';
export type * from './api/stepper-types.js';
export * from './api/steppers.js';
export { SpringError, type SpringErrorCode } from './error.js';
export { presets } from './generated/vocabulary.js';
