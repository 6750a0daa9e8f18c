/**
 * Call it before the package's first use. It returns a function that gives the size of all wasm memories made since.
 * It refers to nothing outside itself, so that it can also run in a page.
 */
export function watchWasmMemory() {
  const instances = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      // The unpacker, which has no imports, is dropped after use.
      if (args[1]) instances.push(this);
    }
  };
  globalThis.wasmBytes = () => {
    if (instances.length === 0) throw new Error('no wasm module was seen');
    return instances.reduce((sum, { exports }) => sum + exports.memory.buffer.byteLength, 0);
  };
  return globalThis.wasmBytes;
}
