import { buildSync } from 'esbuild';
import { root } from '../../scripts/lib/shell.mjs';

/** Vue warns unless its bundler sets these. */
const define = {
  __VUE_OPTIONS_API__: 'true',
  __VUE_PROD_DEVTOOLS__: 'false',
  __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
};

/** A script for a page, from a module that may have JSX and types. */
export const bundle = (contents, resolveDir = root, alias = {}) =>
  buildSync({
    stdin: { contents, loader: 'tsx', resolveDir },
    bundle: true,
    jsx: 'automatic',
    define,
    alias,
    write: false,
  }).outputFiles[0].text;
