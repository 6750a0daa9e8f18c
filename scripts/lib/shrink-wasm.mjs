import binaryen from 'binaryen';

/** Functions that only ever end in a trap. */
const PANICS =
  /panicking::|_fail(ed)?(_rt)?(::|$)|::handle_error|::capacity_overflow|handle_alloc_error|panic_|rust_oom|rust_panic/;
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
 * @returns {Uint8Array}
 */
export function shrink(wasm) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES.reduce((all, feature) => all | binaryen.Features[feature], 0));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(func);
    if (body && /^(core|std|alloc|__rustc)\b/.test(name) && PANICS.test(name)) {
      binaryen.Function.setBody(func, module.unreachable());
    }
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setDebugInfo(Boolean(process.env.SPRINGFIT_WASM_NAMES));
  module.optimize();
  module.optimize();
  module.runPasses(['strip-producers', 'strip-target-features']);
  if (!module.validate()) throw new Error('the optimised wasm is not valid');
  const shrunk = module.emitBinary();
  module.dispose();
  return shrunk;
}
