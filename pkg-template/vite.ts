import type { BundlerOptions } from './config/types.js';
import { unplugin } from './plugins/bundler.js';

/** Computes constant calls and `spring()` when Vite builds, so that the page gets no WebAssembly for them. */
function plugin(options?: BundlerOptions): { name: string }[] {
  return unplugin.vite(options);
}

export default plugin;
