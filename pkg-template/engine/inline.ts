// What `#engine` is in `springfit`. The modules are in files of their own, so that a bundler can drop any.
// biome-ignore-all assist/source/organizeImports: with motion first, gzip's 32 KB window spans the maths in easing too
import { packed as motion } from '../generated/motion-wasm.js';
import { packed as curves } from '../generated/curves-wasm.js';
import { packed as easing } from '../generated/easing-wasm.js';
import { packed as fit } from '../generated/fit-wasm.js';
import { packed as keyframes } from '../generated/keyframes-wasm.js';
import { packed as steppers } from '../generated/steppers-wasm.js';
import { packed as values } from '../generated/values-wasm.js';
import type { Curves, Easing, Fit, Keyframes, Motion, Steppers, Values } from './modules.js';
import { fromPacked } from './wasm.js';

export const curvesModule = /* @__PURE__ */ fromPacked<Curves>(curves);
export const easingModule = /* @__PURE__ */ fromPacked<Easing>(easing);
export const fitModule = /* @__PURE__ */ fromPacked<Fit>(fit);
export const keyframesModule = /* @__PURE__ */ fromPacked<Keyframes>(keyframes);
export const motionModule = /* @__PURE__ */ fromPacked<Motion>(motion);
export const steppersModule = /* @__PURE__ */ fromPacked<Steppers>(steppers);
export const valuesModule = /* @__PURE__ */ fromPacked<Values>(values);
