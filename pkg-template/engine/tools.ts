// The tools module, which only the command and the plugins load.
import { SpringError, type SpringErrorCode } from '../error.js';
import * as glue from '../generated/tools-glue.js';
import { packed } from '../generated/tools-wasm.js';
import { unpack } from './unpack.js';

let isReady = false;

export function withTools<Result>(use: (tools: typeof glue) => Result): Result {
  if (!isReady) glue.initSync({ module: unpack(packed) });
  isReady = true;
  try {
    return use(glue);
  } catch (error) {
    // As src/wasm/tools.rs throws it.
    throw Array.isArray(error) ? new SpringError(...(error as [SpringErrorCode, string, string])) : error;
  }
}
