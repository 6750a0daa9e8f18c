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

// These mirror the structs of src/names.

/** The names and values of options, in order. */
export type Description = [string, number | string][];

export interface Definition {
  name: string;
  options: Description;
}

export interface Timing {
  isSpring: boolean;
  duration: number;
  easing: string;
  tolerance: number;
  fallback: string;
  controlPoints: number[];
}

export interface NativeSpring {
  responseSeconds: number;
  stiffness: number;
  dampingRatio: number;
  deviation: number;
}

export const describeTiming = (names: Definition[], options: Description): Timing =>
  withTools((tools) => tools.time(names, options));

/** `text` is what stands between the brackets of `spring()`. */
export const timeArguments = (names: Definition[], text: string): Timing =>
  withTools((tools) => tools.timeArguments(names, text));
