// What `#engine` is in `springfit/js`: the same modules, translated to JavaScript.
import { instantiate as curves } from '../generated/curves-js.js';
import { instantiate as easing } from '../generated/easing-js.js';
import { instantiate as fit } from '../generated/fit-js.js';
import { instantiate as keyframes } from '../generated/keyframes-js.js';
import { instantiate as motion } from '../generated/motion-js.js';
import { instantiate as steppers } from '../generated/steppers-js.js';
import { instantiate as values } from '../generated/values-js.js';
import { createEngine } from './engine.js';
import type { Curves, Easing, Fit, Keyframes, Motion, Steppers, Values } from './modules.js';

export const curvesModule = /* @__PURE__ */ createEngine<Curves>(curves);
export const easingModule = /* @__PURE__ */ createEngine<Easing>(easing);
export const fitModule = /* @__PURE__ */ createEngine<Fit>(fit);
export const keyframesModule = /* @__PURE__ */ createEngine<Keyframes>(keyframes);
export const motionModule = /* @__PURE__ */ createEngine<Motion>(motion);
export const steppersModule = /* @__PURE__ */ createEngine<Steppers>(steppers);
export const valuesModule = /* @__PURE__ */ createEngine<Values>(values);
