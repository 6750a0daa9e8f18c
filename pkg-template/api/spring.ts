import type { presets } from '../generated/constants/presets.js';

/** A named spring of our own, or from SwiftUI, react-spring or Material 3. */
export type PresetName = (typeof presets)[number];

/** A number, or a string that holds one. */
export type Numeric = number | `${number}`;

/** A time with its unit. */
export type TimeWithUnit = `${number}s` | `${number}ms`;

/** Milliseconds, or a string with a unit. A bare number between 0 and 10 is refused, as it was likely seconds. */
export type Time = Numeric | TimeWithUnit;

/**
 * A spring: at most one **shape** and one **speed**. With no shape it is critically damped, and with no speed its
 * frequency is 2 Hz.
 */
export interface SpringOptions {
  /** Shape: the peak as a share of the travel, 1 to 100. `1.5` and `"50%"` both go 50% past the target. Default 1.2. */
  overshoot?: Numeric | `${number}%` | undefined;
  /** Shape, with `overshoot`: how many times the motion turns, 1 to 100. Default 2. */
  elasticity?: Numeric | undefined;
  /** Shape: above 0. Below 1 overshoots, 1 is critical, above 1 is slower. */
  dampingRatio?: Numeric | undefined;
  /** Shape: SwiftUI's bounce, between -1 and 1. */
  bounce?: Numeric | undefined;
  /** Shape: the damping coefficient. With no speed given, `stiffness` is 100. Not with `duration`. */
  damping?: Numeric | undefined;
  /** Shape: react-spring's name for `damping`. */
  friction?: Numeric | undefined;

  /** Speed: the whole animation, from start to rest. */
  duration?: Time | undefined;
  /** Speed: the time of the first peak, which the eye takes for the speed. The spring must have a peak. */
  peakTime?: Time | undefined;
  /** Speed: the undamped frequency in hertz. `Infinity` arrives at once. */
  frequency?: Numeric | undefined;
  /** Speed: one undamped period, which SwiftUI and anime.js call duration. */
  response?: Time | undefined;
  /** Speed: the spring constant. It needs a shape beside it. */
  stiffness?: Numeric | undefined;
  /** Speed: react-spring's name for `stiffness`. */
  tension?: Numeric | undefined;
  /** Speed: Unreal's smoothing time, 2 / ω. It needs a unit. */
  smoothingTime?: TimeWithUnit | 0 | undefined;
  /** Speed: Unreal's half-life, `smoothingTime` × ln 2. It needs a unit. */
  halfLife?: TimeWithUnit | 0 | undefined;

  /** With `stiffness` or `damping` only. Default 1. */
  mass?: Numeric | undefined;
  /** The starting speed toward the target, in whole travels per second. An `overshoot` is still met exactly. */
  relativeVelocity?: Numeric | undefined;
  /** The largest error allowed, as a share of the travel, 0.00001 to 0.05. Default 0.002. */
  tolerance?: Numeric | undefined;
  /** Ends the motion when it first reaches its target, as a fade or an exit should. The other options describe the whole spring. */
  clamp?: boolean | undefined;
  /** A preset to start from. A speed beside it replaces its own. */
  preset?: PresetName | undefined;
}

/** A token from `springfit tokens`, or a result of `springEasing`. */
export interface SpringToken {
  readonly spring: PresetName | SpringOptions;
}

/** A preset's name, options, or a token. */
export type Spring = PresetName | SpringOptions | SpringToken;
