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

export type { Definition, Description, Imported, NativeSpring, Timing } from '../generated/tools-glue.js';

const tables = new WeakMap<glue.Definition[], glue.NameTable>();

/** A list of names must not change once it has been used. */
export function withNames<Result>(names: glue.Definition[], use: (table: glue.NameTable) => Result): Result {
  return withTools(() => {
    const table = tables.get(names) ?? new glue.NameTable(names);
    tables.set(names, table);
    return use(table);
  });
}

export const describeTiming = (names: glue.Definition[], options: glue.Description): glue.Timing =>
  withNames(names, (table) => table.time(options));

/** `text` is what stands between the brackets of `spring()`. */
export const timeArguments = (names: glue.Definition[], text: string): glue.Timing =>
  withNames(names, (table) => table.timeArguments(text));
