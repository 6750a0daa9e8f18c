const FIRST_LETTER = 32;
const FIRST_PREFIX = 124;
const PER_PREFIX = 86;

/**
 * Writes wasm as printable ASCII that gzips nearly as well as the binary does. Base64 splits bytes across characters,
 * which hides repeats from gzip and costs about a third more.
 *
 * The commonest bytes take one letter each, from the space to `{`, and the rest a pair that starts with `|`, `}` or `~`.
 * A common byte that is a letter stands for itself, so that gzip finds the page's own words in the messages. The text
 * starts with a pair for each letter: the mask that gives its byte by exclusive or. pkg-template/engine/unpack.ts
 * reverses it.
 *
 * @param {Uint8Array} wasm
 * @param {Uint8Array} sample What decides the commonest bytes. Modules with one sample spell the code that they share
 *   alike, so a page that has several compresses better.
 * @returns {string}
 */
export function packWasm(wasm, sample = wasm) {
  const counts = new Array(256).fill(0);
  for (const byte of sample) counts[byte]++;
  const codes = Array.from({ length: FIRST_PREFIX - FIRST_LETTER }, (_, index) => FIRST_LETTER + index);
  // These two would need an escape.
  const letters = codes.filter((code) => !'"\\'.includes(String.fromCharCode(code)));
  const common = [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, letters.length);
  const homeless = common.filter((byte) => !letters.includes(byte)).sort((a, b) => a - b);

  const pairs = counts.map((_, byte) =>
    String.fromCharCode(FIRST_PREFIX + Math.floor(byte / PER_PREFIX), FIRST_LETTER + (byte % PER_PREFIX)),
  );
  const spellings = [...pairs];
  const masks = codes.map((code) => {
    if (!letters.includes(code)) return 0;
    const byte = common.includes(code) ? code : /** @type {number} */ (homeless.shift());
    spellings[byte] = String.fromCharCode(code);
    return code ^ byte;
  });
  return [...masks.map((mask) => pairs[mask]), ...Array.from(wasm, (byte) => spellings[byte])].join('');
}
