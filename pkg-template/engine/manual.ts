// What `#engine` is in `springfit/slim`: the full module, which the user supplies, serves as both.
import { SpringError } from '../error.js';
import { createGlue, type Glue } from '../generated/full-glue.js';
import { instantiate, unavailable } from './instantiate.js';

/** The contents of `springfit/springfit.wasm`, or a `WebAssembly.Module` compiled from them. */
export type WasmBytes = ArrayBuffer | ArrayBufferView | object;

/** `WasmBytes`, the file's URL, a `Request` for it or the `Response`. */
export type WasmSource = WasmBytes | string;

let glue: Glue | undefined;

/** @internal */
export function full(): Glue {
  if (glue) return glue;
  throw new SpringError(
    'not-initialized',
    '',
    'Call init or initSync with springfit/springfit.wasm before using springfit/slim, or import springfit instead.',
  );
}

/** @internal */
export const core: () => Glue = full;

/** Readies `springfit/slim` at once. Later calls do nothing. */
export function initSync(wasm: WasmBytes): void {
  glue ??= instantiate(createGlue, () => checked(wasm));
}

/** Readies `springfit/slim`, fetching the wasm if need be. Later calls do nothing. */
export async function init(source: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  if (glue) return;
  let wasm: unknown = await source;
  if (typeof wasm === 'string' || wasm instanceof URL || wasm instanceof Request) wasm = await fetch(wasm);
  if (wasm instanceof Response) {
    if (!wasm.ok) throw notWasm(`status ${wasm.status} from ${wasm.url}`);
    wasm = await wasm.arrayBuffer();
  }
  const module = checked(wasm);
  const fresh = createGlue();
  await fresh.default({ module_or_path: module }).catch((cause: unknown) => {
    throw unavailable(cause);
  });
  glue ??= fresh;
}

function checked(wasm: unknown): BufferSource | WebAssembly.Module {
  if (wasm instanceof WebAssembly.Module) return wasm;
  const isBytes = ArrayBuffer.isView(wasm) || Object.prototype.toString.call(wasm) === '[object ArrayBuffer]';
  if (isBytes && WebAssembly.validate(wasm as BufferSource)) return wasm as BufferSource;
  throw notWasm(isBytes ? 'bytes that are not WebAssembly' : typeof wasm);
}

function notWasm(received: string): SpringError {
  const message = `wasm must be springfit/springfit.wasm (its bytes, a module or, for init, its URL), but got ${received}.`;
  return new SpringError('invalid-value', 'wasm', message);
}
