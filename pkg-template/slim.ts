export { init, initSync, type WasmBytes, type WasmSource } from './engine/manual.js';
export * from './index.js';
