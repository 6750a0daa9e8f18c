// Makes a module that ships to pages as small as it can be. Each step checks what it assumes, and throws if that fails.
import binaryen from 'binaryen';
import { addressesIn, constantsOf, stillUsed, withData } from './prune-wasm.mjs';

/** Where the standard library's panics and failed allocations begin. None of them returns. */
const PANIC =
  /^(core|std|alloc|__rustc)\b.*::(panic\w*|\w+_fail(ed)?(_rt)?|handle_(alloc_)?error|capacity_overflow|rust_oom|do_panic::runtime)(::h[0-9a-f]{16})?$/;
const FORMATTING = /\b(core|alloc)\S*::fmt::/;
/** wasm-bindgen adds these for its own glue, which a page's module does not use. wasm2js refuses the first. */
const GLUE_EXPORTS = ['__wbindgen_externrefs', '__wbindgen_start', '__abort_handler', '__instance_terminated'];
const UNUSED_LOW_MEMORY = 1024;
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

/** @param {Uint8Array} wasm @returns {binaryen.Module} */
export function readModule(wasm) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(/** @type {number} */ (FEATURES.map((name) => Features[name]).reduce((all, bit) => all | bit)));
  return module;
}

/** @param {binaryen.Module} module */
function functionsOf(module) {
  return Array.from({ length: module.getNumFunctions() }, (_, index) => {
    const func = module.getFunctionByIndex(index);
    return { func, ...binaryen.getFunctionInfo(func) };
  });
}

/**
 * A panic in wasm formats a message that nothing prints and then traps, and stable Rust cannot leave that formatting
 * out. This makes each panic trap at once, and then removes the formatting, which nothing else may call.
 * @param {binaryen.Module} module One that still has its function names.
 */
export function cutPanics(module) {
  const panics = functionsOf(module).filter(({ name, body }) => body && PANIC.test(name));
  if (panics.length === 0) throw new Error('no panic function was found: have their names changed?');
  for (const { func, name, body } of panics) {
    const text = binaryen.emitText(body);
    if (/\(return\b/.test(text) || !/\(unreachable\)\s*\)*\s*$/.test(text))
      throw new Error(`${name} is no panic: it returns`);
    WasmFunction.setBody(func, module.unreachable());
  }
  for (const { func, name, body } of functionsOf(module)) {
    if (body && FORMATTING.test(name)) WasmFunction.setBody(func, module.unreachable());
  }
  // What the function table keeps alive of the panic machinery is never called, so only direct calls count.
  const bodies = new Map(functionsOf(module).map(({ name, body }) => [name, body]));
  const exported = Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );
  const reached = new Set([
    ...exported.map(({ value }) => value),
    ...[...bodies.keys()].filter((name) => /springfit/.test(name)),
  ]);
  for (const caller of reached) {
    const body = bodies.get(caller);
    for (const [, quoted, bare] of body ? binaryen.emitText(body).matchAll(/\(call \$(?:"(.+)"|([^\s)]+))/g) : []) {
      const callee = quoted ?? bare ?? '';
      if (FORMATTING.test(callee)) {
        throw new Error(
          `${caller} calls ${callee}, which would trap in a page. Use text::fill or number::show instead.`,
        );
      }
      reached.add(callee);
    }
  }
}

/**
 * Checks that the stack holds a frame of every function at once, above the addresses that Binaryen takes to be unused.
 * @param {binaryen.Module} module One that is not yet optimised. @param {number} stack
 */
export function checkStack(module, stack) {
  const FRAME = /\(i32\.sub\s+\(global\.get \$__stack_pointer\)\s+\(i32\.const (\d+)\)/g;
  const frames = [...module.emitText().matchAll(FRAME)];
  if (frames.length === 0) throw new Error('no stack frame was found: has their form changed?');
  const needed = frames.reduce((sum, [, bytes]) => sum + Number(bytes), UNUSED_LOW_MEMORY);
  if (needed > stack) throw new Error(`the module may need ${needed} bytes of stack, but has ${stack}`);
}

/**
 * Runs Binaryen's optimiser, as wasm-opt does.
 * @param {Uint8Array} wasm A module that still has its function names.
 * @param {number} inlines The size up to which a function joins its one caller.
 * @param {number} stack The bytes of its stack.
 * @returns {Uint8Array}
 */
export function shrink(wasm, inlines, stack) {
  const module = readModule(withoutSourcePaths(wasm));
  for (const name of GLUE_EXPORTS) module.removeExport(name);
  const [constants, addresses] = [constantsOf(module), addressesIn(functionsOf(module))];
  cutPanics(module);
  // These passes only remove code. The later ones also fold sums, which could move an address outside its constant.
  for (let round = 0; round < 3; round++) module.runPasses(['remove-unused-module-elements', 'dae', 'vacuum']);
  checkStack(module, stack);
  const used = stillUsed(constants, addresses, addressesIn(functionsOf(module)));
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setOneCallerInlineMaxSize(inlines);
  binaryen.setLowMemoryUnused(true);
  // The data is replaced below. This pass would abort where a segment's name and a part's are the same.
  binaryen.addPassToSkip('memory-packing');
  binaryen.setDebugInfo(Boolean(process.env.SPRINGFIT_WASM_NAMES));
  module.optimize();
  module.runPasses(['gufa-optimizing']);
  module.optimize();
  module.runPasses(['strip-producers', 'strip-target-features']);
  const foreign = functionsOf(module).find((func) => func.module && func.module !== 'host');
  if (foreign) throw new Error(`a page's module may import only from the host, but imports ${foreign.base}`);
  if (!module.validate()) throw new Error('the optimised wasm is not valid');
  const shrunk = withData(module.emitBinary(), used);
  module.dispose();
  return shrunk;
}

/**
 * Blanks the file names that panics would report, which include the builder's home folder.
 * @param {Uint8Array} wasm @returns {Uint8Array}
 */
function withoutSourcePaths(wasm) {
  const paths = /(?:[A-Z]:)?(?:src|library|\/|\\)[\w./\\-]{4,300}\.rs\0/g;
  const text = Buffer.from(wasm).toString('latin1');
  const blanked = text.replace(paths, (path) => '\0'.repeat(path.length));
  if (blanked === text || blanked.includes('.rs\0')) throw new Error('the source paths in the wasm were not all found');
  return Buffer.from(blanked, 'latin1');
}
