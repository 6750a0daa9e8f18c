// Reverses scripts/lib/pack-wasm.mjs, which explains the format and makes the unpacker.
import { UNPACKER } from '../generated/unpacker.js';

/** Its memory, and the function that unpacks the text in it. */
type Unpacker = { m: WebAssembly.Memory; u(length: number): number };

export function unpack(text: string): Uint8Array<ArrayBuffer> {
  const { m: memory, u: unpackInPlace } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(UNPACKER)))
    .exports as Unpacker;
  const bytes = new Uint8Array(memory.buffer);
  // Jest's jsdom has no `TextEncoder`.
  bytes.set(globalThis.TextEncoder ? new TextEncoder().encode(text) : [...text].map((letter) => letter.charCodeAt(0)));
  // The masks come first.
  return bytes.subarray(92, unpackInPlace(text.length));
}
