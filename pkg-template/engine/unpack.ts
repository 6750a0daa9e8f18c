/** Reverses scripts/lib/pack-wasm.mjs, which explains the format. */
export function unpack([masks, text]: readonly [number[], string]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; ) {
    const code = text.charCodeAt(index++);
    bytes[length++] =
      code < 124 ? code ^ (masks[code - 32] as number) : (code - 124) * 86 + text.charCodeAt(index++) - 32;
  }
  return bytes.subarray(0, length);
}
