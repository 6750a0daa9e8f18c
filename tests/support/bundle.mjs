import { buildSync } from 'esbuild';
import { root } from '../../scripts/lib/shell.mjs';

/** A script for a page, from a module that may have JSX. */
export const bundle = (contents, resolveDir = root) =>
  buildSync({ stdin: { contents, loader: 'jsx', resolveDir }, bundle: true, jsx: 'automatic', write: false })
    .outputFiles[0].text;
