// The type of each module's exports, as wasm-bindgen declares them. Their arguments are described in src/wasm.
import type { InitOutput as Curves } from '../generated/curves-exports.js';
import type { InitOutput as Easing } from '../generated/easing-exports.js';
import type { InitOutput as Fit } from '../generated/fit-exports.js';
import type { InitOutput as Keyframes } from '../generated/keyframes-exports.js';
import type { InitOutput as Motion } from '../generated/motion-exports.js';
import type { InitOutput as Steppers } from '../generated/steppers-exports.js';
import type { InitOutput as Values } from '../generated/values-exports.js';

export type { Curves, Easing, Fit, Keyframes, Motion, Steppers, Values };
