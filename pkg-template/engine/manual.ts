// What `#engine` is in `springfit/slim`: one module, which the user supplies, serves as all.
import { createEngine } from './engine.js';
import type { Curves, Easing, Fit, Keyframes, Motion, Steppers, Values } from './modules.js';
import { instantiateSupplied } from './supplied.js';

const whole = /* @__PURE__ */ createEngine<Curves & Easing & Fit & Keyframes & Motion & Steppers & Values>(
  instantiateSupplied,
);

export {
  whole as curvesModule,
  whole as easingModule,
  whole as fitModule,
  whole as keyframesModule,
  whole as motionModule,
  whole as steppersModule,
  whole as valuesModule,
};
