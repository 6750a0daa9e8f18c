import { SpringError } from '../error.js';
import { createEngine, type Engine } from './engine.js';
import type { Host } from './host.js';
import { unpack } from './unpack.js';

/** Whether even the empty module is refused: by a security policy, by an edge runtime, or for lack of WebAssembly. */
function isBlocked(): boolean {
  try {
    // WebKit compiles it, and refuses only to start it.
    return !new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])));
  } catch {
    return true;
  }
}

export function unavailable(cause: unknown): SpringError {
  const advice = isBlocked()
    ? "It is blocked here: import springfit/js instead, add 'wasm-unsafe-eval' to the Content-Security-Policy, or make the CSS at build time with springfit/postcss. "
    : '';
  return new SpringError('wasm-unavailable', '', `springfit could not start its WebAssembly. ${advice}(${cause})`, {
    cause,
  });
}

/** Compiles the module on first use. */
export function fromPacked(host: Host, packed: string): Engine {
  let module: WebAssembly.Module | undefined;
  return createEngine(host, (imports) => {
    try {
      module ??= new WebAssembly.Module(unpack(packed));
      return new WebAssembly.Instance(module, imports).exports;
    } catch (cause) {
      throw unavailable(cause);
    }
  });
}
