import type { BundlerOptions } from './config/types.js';
import { createPlugins } from './plugins/bundlers/rollup.js';

/** Computes constant calls and `spring()` when Rollup builds, so that the page gets no WebAssembly for them. */
function plugin(options?: BundlerOptions): { name: string }[] {
  return createPlugins('rollup', options);
}

export default plugin;
