import type { Ball, CurveOptions } from '../api/curves.js';
import type { SpringOptions } from '../api/spring.js';

/** What `springfit.config.json` holds. A plugin takes the same as its options, which come before the file's. */
export interface Config {
  $schema?: string | undefined;
  /** Each is options, or a preset or another name. A name hides a preset that is spelt the same. */
  springs?: Record<string, string | (Omit<SpringOptions, 'preset'> & { preset?: string | undefined })> | undefined;
  /** Each is a ball, or an SVG path, a CSS easing or a Penner name. */
  curves?: Record<string, string | Ball | (CurveOptions & { curve: string })> | undefined;
  /** Makes the durations that are written all but 0 under `prefers-reduced-motion`. Default false. */
  reducedMotion?: boolean | undefined;
  /** Adds a `cubic-bezier()` for browsers without `linear()`. Default false. */
  fallback?: boolean | undefined;
}

export interface BundlerOptions extends Config {
  /** Makes it a build error when a call cannot be computed, and so would ship WebAssembly. Default false. */
  strict?: boolean | undefined;
}
