/** Reverses scripts/lib/pack-wasm.mjs, which explains the format. */
export function unpack([byRank, text]: readonly [number[], string]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    let rank = text.charCodeAt(index) - 35;
    if (rank >= 90) rank = 90 + (rank - 90) * 92 + text.charCodeAt(++index) - 35;
    bytes[length++] = byRank[rank] as number;
  }
  return bytes.subarray(0, length);
}
