import type { BundlerOptions } from './config/types.js';
import { unplugin } from './plugins/bundler.js';

/** Computes constant calls and `spring()` when webpack builds, so that the page gets no WebAssembly for them. */
function plugin(options?: BundlerOptions): { apply(compiler: object): void } {
  return unplugin.webpack(options);
}

export default plugin;
