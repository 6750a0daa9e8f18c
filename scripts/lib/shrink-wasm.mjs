import binaryen from 'binaryen';

/** The standard library's functions that end in a trap, or that format text, which only a panic does. */
const PANICS =
  /^<?(core|std|alloc|__rustc)\b.*(panic|_fail(ed)?(_rt)?(::|$)|handle_(alloc_)?error|capacity_overflow|rust_oom)|\bcore\S*::fmt::/;
/** Binaryen's declarations lack `Function` and some features. */
const { Features, Function: WasmFunction } = /** @type {any} */ (binaryen);
const FEATURES = [
  'MutableGlobals',
  'NontrappingFPToInt',
  'BulkMemory',
  'BulkMemoryOpt',
  'SignExt',
  'ReferenceTypes',
  'Multivalue',
  'CallIndirectOverlong',
];

/**
 * Runs Binaryen's optimiser, as wasm-opt does. First it makes each panic trap at once: a panic in wasm formats a
 * message that nothing prints and then traps, and stable Rust cannot leave that formatting code out.
 *
 * @param {Uint8Array} wasm A module that still has its function names.
 * @param {string[]} [unused] Exports to leave out.
 * @returns {Uint8Array}
 */
export function shrink(wasm, unused = []) {
  const module = binaryen.readBinary(withoutSourcePaths(wasm));
  module.setFeatures(/** @type {number} */ (FEATURES.map((name) => Features[name]).reduce((all, bit) => all | bit)));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(func);
    if (body && PANICS.test(name)) {
      WasmFunction.setBody(func, module.unreachable());
    }
  }
  for (const name of unused) module.removeExport(name);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Inlining large functions saves bytes before gzip, but costs some after it.
  binaryen.setOneCallerInlineMaxSize(40);
  binaryen.setZeroFilledMemory(true);
  binaryen.setDebugInfo(Boolean(process.env.SPRINGFIT_WASM_NAMES));
  module.optimize();
  module.runPasses(['gufa-optimizing']);
  module.optimize();
  module.runPasses(['strip-producers', 'strip-target-features']);
  if (!module.validate()) throw new Error('the optimised wasm is not valid');
  const shrunk = module.emitBinary();
  module.dispose();
  return shrunk;
}

/**
 * Blanks the file names that panics would report, which include the builder's home folder.
 * @param {Uint8Array} wasm @returns {Uint8Array}
 */
function withoutSourcePaths(wasm) {
  const paths = /(?:[A-Z]:)?(?:src|\/|\\)[\w./\\-]{4,300}\.rs\0/g;
  const text = Buffer.from(wasm).toString('latin1');
  return Buffer.from(
    text.replace(paths, (path) => '\0'.repeat(path.length)),
    'latin1',
  );
}

/**
 * Each import's name ends in a hash, which gzip cannot shrink, in both the wasm and its glue. A serial number of the
 * same length keeps the names distinct and the binary valid.
 * @param {Buffer} wasm @param {string} glue @returns {{ wasm: Buffer, glue: string }}
 */
export function withoutHashes(wasm, glue) {
  const hashed = /(__wbg_\w*?_)[0-9a-f]{16}/g;
  const names = /** @type {string[]} */ ([...new Set(glue.match(hashed))]);
  const rename = (/** @type {string} */ text) =>
    text.replace(
      hashed,
      (name, stem) => stem + String(names.filter((other) => other.startsWith(stem)).indexOf(name)).padStart(16, '0'),
    );
  return { wasm: Buffer.from(rename(wasm.toString('latin1')), 'latin1'), glue: rename(glue) };
}
