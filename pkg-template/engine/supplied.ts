// The module that the user of `springfit/slim` supplies.
import { SpringError } from '../error.js';
import { BUILD_MARK } from '../generated/build-mark.js';
import { createEngine, type Engine } from './engine.js';
import { fullHost } from './host.js';
import { unavailable } from './wasm.js';

/** The contents of `springfit/springfit.wasm`, or a `WebAssembly.Module` compiled from them. */
export type WasmBytes = ArrayBuffer | ArrayBufferView | object;

/** `WasmBytes`, the file's URL, a `Request` for it or the `Response`. */
export type WasmSource = WasmBytes | string;

let module: WebAssembly.Module | undefined;

/**
 * In `springfit/slim` the build puts this in the place of each module's own.
 * @internal
 */
export const engine: Engine = /* @__PURE__ */ createEngine(fullHost, (imports) => {
  if (module) return new WebAssembly.Instance(module, imports).exports;
  throw new SpringError(
    'not-initialized',
    '',
    'Call init or initSync with springfit/springfit.wasm before using springfit/slim, or import springfit instead.',
  );
});

/** Readies `springfit/slim` at once. Later calls do nothing. */
export function initSync(wasm: WasmBytes): void {
  if (module) return;
  try {
    module = ours(wasm instanceof WebAssembly.Module ? wasm : new WebAssembly.Module(checked(wasm)));
  } catch (cause) {
    throw cause instanceof SpringError ? cause : unavailable(cause);
  }
}

/** Readies `springfit/slim`, fetching the wasm if need be. Later calls do nothing. */
export async function init(source: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  if (module) return;
  let wasm: unknown = await source;
  if (typeof wasm === 'string' || is(wasm, 'URL') || is(wasm, 'Request')) wasm = await fetch(wasm as string);
  if (is(wasm, 'Response')) {
    const response = wasm as Response;
    if (!response.ok) throw notWasm(`status ${response.status} from ${response.url}`);
    wasm = await response.arrayBuffer();
  }
  try {
    initSync(wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(checked(wasm)));
  } catch (cause) {
    throw cause instanceof SpringError ? cause : unavailable(cause);
  }
}

/** `instanceof`, for a class that some environments lack. */
function is(value: unknown, name: 'URL' | 'Request' | 'Response'): boolean {
  return name in globalThis && value instanceof globalThis[name];
}

function checked(wasm: unknown): BufferSource {
  const isBytes = ArrayBuffer.isView(wasm) || Object.prototype.toString.call(wasm) === '[object ArrayBuffer]';
  if (isBytes && WebAssembly.validate(wasm as BufferSource)) return wasm as BufferSource;
  throw notWasm(isBytes ? 'bytes that are not WebAssembly' : typeof wasm);
}

/** A copy of the file can outlast an upgrade of the package. */
function ours(supplied: WebAssembly.Module): WebAssembly.Module {
  if (WebAssembly.Module.exports(supplied).some(({ name }) => name === BUILD_MARK)) return supplied;
  throw notWasm('a module from another build. Copy the file again from the springfit that is installed');
}

function notWasm(received: string): SpringError {
  const message = `wasm must be springfit/springfit.wasm (its bytes, a module or, for init, its URL), but got ${received}.`;
  return new SpringError('invalid-value', 'wasm', message);
}
