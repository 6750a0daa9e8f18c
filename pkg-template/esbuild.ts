import type { BundlerOptions } from './config/types.js';
import { createPlugin } from './plugins/bundlers/esbuild.js';

/** Computes constant calls and `spring()` when esbuild builds, so that the page gets no WebAssembly for them. */
function plugin(options?: BundlerOptions): { name: string; setup(build: object): void } {
  return createPlugin(options);
}

export default plugin;
