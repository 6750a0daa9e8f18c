// Removes the data that only panics used: their messages, locations and tables of digits.
import binaryen from 'binaryen';

/** Keeps each constant in a segment of its own, which tells where it ends. */
export const LINKER_FLAG = '--no-merge-data-segments';
const [DATA, DATA_COUNT] = [11, 12];

/** @typedef {{ start: number, bytes: Buffer }} Constant */

/** @param {binaryen.Module} module @returns {Constant[]} */
export function constantsOf(module) {
  // Binaryen's declarations lack these.
  const untyped = /** @type {any} */ (module);
  return Array.from({ length: untyped.getNumDataSegments() }, (_, index) => {
    const { offset, data, passive } = untyped.getDataSegmentInfo(untyped.getDataSegmentByIndex(index));
    if (passive) throw new Error('the wasm has a passive data segment, which has no address');
    return { start: offset, bytes: Buffer.from(data) };
  });
}

/** Every number in the code that could be an address. @param {{ body: number }[]} functions @returns {Set<number>} */
export function addressesIn(functions) {
  const addresses = new Set();
  for (const { body } of functions) {
    const text = body ? binaryen.emitText(body) : '';
    for (const [, number] of text.matchAll(/(?:i32\.const |offset=)(\d+)/g)) addresses.add(Number(number));
  }
  return addresses;
}

/** @param {Constant} constant @returns {number[]} Every aligned word, as any may be an address. */
function wordsOf({ start, bytes }) {
  const first = -start & 3;
  return Array.from({ length: Math.max(0, bytes.length - first) >> 2 }, (_, at) => bytes.readUInt32LE(first + 4 * at));
}

/**
 * The constants that may still be read. One goes only if its start was named, and now nothing names any place in
 * it. So a table that is reached from outside its bounds, as `TABLE[byte - 48]` is, stays.
 * @param {Constant[]} constants
 * @param {Set<number>} before The addresses in the code with its panics. @param {Set<number>} after Those without.
 * @returns {Constant[]}
 */
export function stillUsed(constants, before, after) {
  const named = new Set([...before, ...constants.flatMap(wordsOf)]);
  const live = new Set(constants.filter(({ start }) => !named.has(start)));
  const addresses = new Set([...after, ...[...live].flatMap(wordsOf)]);
  for (const address of addresses) {
    for (const constant of constants) {
      const isInside = address >= constant.start && address < constant.start + constant.bytes.length;
      if (!isInside || live.has(constant)) continue;
      live.add(constant);
      for (const word of wordsOf(constant)) addresses.add(word);
    }
  }
  return constants.filter((constant) => live.has(constant));
}

/** A number as LEB128, in a form that reads the same signed or not. @param {number} number @returns {number[]} */
function leb(number) {
  return number < 64 ? [number] : [128 | (number & 127), ...leb(number >> 7)];
}

/** A module whose data is these constants, as one segment. @param {Uint8Array} wasm @param {Constant[]} constants */
export function withData(wasm, constants) {
  const written = constants.filter(({ bytes }) => bytes.some(Boolean));
  const first = Math.min(...written.map(({ start }) => start));
  const memory = Buffer.alloc(Math.max(...written.map(({ start, bytes }) => start + bytes.length)) - first);
  for (const { start, bytes } of written) memory.set(bytes, start - first);
  // One active segment, at `i32.const first; end`.
  const data = [1, 0, 0x41, ...leb(first), 0x0b, ...leb(memory.length), ...memory];

  const parts = [wasm.subarray(0, 8)];
  for (let at = 8; at < wasm.length; ) {
    const [start, id] = [at++, wasm[at - 1]];
    let length = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = wasm[at++] ?? 0;
      length |= (byte & 127) << shift;
    }
    at += length;
    if (id === DATA) parts.push(Uint8Array.from([DATA, ...leb(data.length), ...data]));
    else if (id !== DATA_COUNT) parts.push(wasm.subarray(start, at));
  }
  return Buffer.concat(parts);
}
