/**
 * Writes wasm as printable ASCII that gzips nearly as well as the binary does. Base64 splits bytes across characters,
 * which hides repeats from gzip and costs about a third more.
 *
 * Bytes are ranked by how often they occur. The alphabet is the 92 characters from `#`: the first 90 stand for the
 * commonest bytes, and the last two start a pair for the rest. pkg-template/engine/unpack.ts reverses it.
 *
 * @param {Uint8Array} wasm
 * @returns {[byRank: number[], text: string]}
 */
export function packWasm(wasm) {
  const counts = new Array(256).fill(0);
  for (const byte of wasm) counts[byte]++;
  const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const letter = (/** @type {number} */ index) => String.fromCharCode(35 + index);
  const spellings = new Array(256);
  byRank.forEach((byte, rank) => {
    spellings[byte] = rank < 90 ? letter(rank) : letter(90 + Math.floor((rank - 90) / 92)) + letter((rank - 90) % 92);
  });
  return [byRank, Array.from(wasm, (byte) => spellings[byte]).join('')];
}
