import binaryen from 'binaryen';

const FIRST_LETTER = 32;
const FIRST_PREFIX = 124;
const PER_PREFIX = 86;
/** The unpacker's memory, in pages of 64 KB. Pages that a short text does not touch cost nothing. */
const PAGES = 32;

/**
 * Writes wasm as printable ASCII that gzips nearly as well as the binary does. Base64 splits bytes across characters,
 * which hides repeats from gzip and costs about a third more.
 *
 * The commonest bytes take one letter each, from the space to `{`, and the rest a pair that starts with `|`, `}` or `~`.
 * A common byte that is a letter stands for itself, so that gzip finds the page's own words in the messages. The text
 * starts with a pair for each letter: the mask that gives its byte by exclusive or. `unpacker` reverses it.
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
  const text = [...masks.map((mask) => pairs[mask]), ...Array.from(wasm, (byte) => spellings[byte])].join('');
  if (text.length > PAGES * 65_536) throw new Error(`a packed module has ${text.length} letters: raise PAGES`);
  return text;
}

/**
 * The module that pkg-template/engine/unpack.ts runs. Its loop is run only once, and in JavaScript it would take half
 * of the first call to warm up. It works in place, as no byte is longer than its spelling.
 * `u` takes the length of the text in the memory `m`, and gives that of the bytes.
 * @returns {number[]}
 */
export function unpacker() {
  const nextIndex = '(local.tee $read (i32.add (local.get $read) (i32.const 1)))';
  const module = binaryen.parseText(`(module
    (memory (export "m") ${PAGES})
    (func (export "u") (param $length i32) (result i32) (local $read i32) (local $written i32) (local $code i32)
      (loop $next
        (i32.store8 (local.get $written)
          (if (result i32) (i32.lt_u (local.tee $code (i32.load8_u (local.get $read))) (i32.const ${FIRST_PREFIX}))
            ;; A letter.
            (then (i32.xor (local.get $code) (i32.load8_u (i32.sub (local.get $code) (i32.const ${FIRST_LETTER})))))
            ;; A pair. Only the lowest eight bits are stored.
            (else (i32.sub
              (i32.add (i32.mul (local.get $code) (i32.const ${PER_PREFIX})) (i32.load8_u ${nextIndex}))
              (i32.const ${(FIRST_PREFIX * PER_PREFIX + FIRST_LETTER) % 256})))))
        (local.set $written (i32.add (local.get $written) (i32.const 1)))
        (br_if $next (i32.lt_u ${nextIndex} (local.get $length))))
      (local.get $written)))`);
  const bytes = [...module.emitBinary()];
  module.dispose();
  return bytes;
}
