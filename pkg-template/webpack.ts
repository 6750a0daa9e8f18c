import type { BundlerOptions } from './config/types.js';
import { createPlugin } from './plugins/bundlers/webpack.js';

/** Computes constant calls and `spring()` when webpack builds, so that the page gets no WebAssembly for them. */
function plugin(options?: BundlerOptions): { apply(compiler: object): void } {
  return createPlugin(options);
}

export default plugin;
