export { init, initSync, type WasmBytes, type WasmSource } from './engine/supplied.js';
export * from './index.js';
