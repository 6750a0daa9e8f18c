import { createGlue, type Glue } from '../generated/full-glue.js';
import { packed } from '../generated/full-wasm.js';
import { instantiate } from './instantiate.js';
import { unpack } from './unpack.js';

let glue: Glue | undefined;

/** The full module, compiled on first use. */
export function full(): Glue {
  glue ??= instantiate(createGlue, () => unpack(packed));
  return glue;
}
