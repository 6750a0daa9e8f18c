// The tools module, which only the command and the plugins load.
import { SpringError, type SpringErrorCode } from '../error.js';
import * as glue from '../generated/tools-glue.js';
import { packed } from '../generated/tools-wasm.js';
import { quoteWith } from './text.js';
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

quoteWith((text) => withTools((tools) => tools.quoteText(text)));

export type { Definition, Description, NativeSpring, Timing } from '../generated/tools-glue.js';

export const describeTiming = (names: glue.Definition[], options: glue.Description): glue.Timing =>
  withTools((tools) => tools.time(names, options));

/** `text` is what stands between the brackets of `spring()`. */
export const timeArguments = (names: glue.Definition[], text: string): glue.Timing =>
  withTools((tools) => tools.timeArguments(names, text));
