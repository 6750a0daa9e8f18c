/** Reverses scripts/lib/pack-wasm.mjs, which explains the format. */
export function unpack(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; ) {
    const code = text.charCodeAt(index++);
    bytes[length++] =
      code < 124 ? code ^ (bytes[code - 32] as number) : (code - 124) * 86 + text.charCodeAt(index++) - 32;
  }
  // The masks come first.
  return bytes.subarray(92, length);
}
