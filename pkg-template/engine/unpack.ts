/**
 * Reverses scripts/lib/pack-wasm.mjs, which explains the format.
 */
export function unpack([byRank, text]: readonly [number[], string]): Uint8Array<ArrayBuffer> {
  // Decoding in place is safe: the output never overtakes the input.
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  for (let index = 0; index < bytes.length; index++) {
    let rank = (bytes[index] as number) - 35;
    if (rank >= 90) rank = 90 + (rank - 90) * 92 + (bytes[++index] as number) - 35;
    bytes[length++] = byRank[rank] as number;
  }
  return bytes.subarray(0, length) as Uint8Array<ArrayBuffer>;
}
