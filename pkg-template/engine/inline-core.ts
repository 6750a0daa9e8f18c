import { createGlue, type Glue } from '../generated/core-glue.js';
import { packed } from '../generated/core-wasm.js';
import { instantiate } from './instantiate.js';
import { unpack } from './unpack.js';

let glue: Glue | undefined;

/** The small module, compiled on first use. */
export function core(): Glue {
  glue ??= instantiate(createGlue, () => unpack(packed));
  return glue;
}
