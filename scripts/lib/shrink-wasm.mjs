// Makes a module that ships to pages as small as it can be. Each step checks what it assumes, and throws if that fails.
import binaryen from 'binaryen';

/** Where the standard library's panics and failed allocations begin. None of them returns. */
const PANIC =
  /^(core|std|alloc|__rustc)\b.*::(panic\w*|\w+_fail(ed)?(_rt)?|handle_(alloc_)?error|capacity_overflow|rust_oom|do_panic::runtime)(::h[0-9a-f]{16})?$/;
const FORMATTING = /\b(core|alloc)\S*::fmt::/;
/** The linker exports these addresses, which nothing reads. */
const LINKER_EXPORTS = ['__data_end', '__heap_base'];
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

/** The functions that this code calls by name. @param {number | undefined} body @returns {string[]} */
function calleesOf(body) {
  const calls = body ? binaryen.emitText(body).matchAll(/\(call \$(?:"(.+)"|([^\s)]+))/g) : [];
  return [...calls].map(([, quoted, bare]) => quoted ?? bare ?? '');
}

/**
 * A panic in wasm formats a message that nothing prints and then traps, and stable Rust cannot leave that formatting
 * out. This makes each panic trap at once, and then removes the formatting, which nothing else may call.
 * @param {binaryen.Module} module One that still has its function names.
 * @param {boolean} [mayLackFormatting] For a module none of whose panics has a number in its message.
 */
export function cutPanics(module, mayLackFormatting = false) {
  const panics = functionsOf(module).filter(({ name, body }) => body && PANIC.test(name));
  if (panics.length === 0) throw new Error('no panic function was found: have their names changed?');
  for (const { func, name, body } of panics) {
    const text = binaryen.emitText(body);
    if (/\(return\b/.test(text) || !/\(unreachable\)\s*\)*\s*$/.test(text))
      throw new Error(`${name} is no panic: it returns`);
    WasmFunction.setBody(func, module.unreachable());
  }
  const formatting = functionsOf(module).filter(({ name, body }) => body && FORMATTING.test(name));
  if (formatting.length === 0 && !mayLackFormatting)
    throw new Error('no formatting function was found: have their names changed?');
  for (const { func } of formatting) WasmFunction.setBody(func, module.unreachable());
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
    for (const callee of calleesOf(bodies.get(caller))) {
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
  const frames = functionsOf(module).flatMap(({ name, body }) => {
    const text = body ? binaryen.emitText(body) : '';
    const sizes = [...text.matchAll(FRAME)].map(([, bytes]) => Number(bytes));
    if (sizes.length !== text.split('(global.get $__stack_pointer)').length - 1)
      throw new Error(`${name} uses the stack in a way that the build cannot measure`);
    return sizes;
  });
  if (frames.length === 0) throw new Error('no stack frame was found: has their form changed?');
  const needed = frames.reduce((sum, bytes) => sum + bytes, UNUSED_LOW_MEMORY);
  if (needed > stack) throw new Error(`the module may need ${needed} bytes of stack, but has ${stack}`);
}

/**
 * Runs Binaryen's optimiser, as wasm-opt does.
 * @param {Uint8Array} wasm A module that still has its function names.
 * @param {import('./build-wasm.mjs').Profile} profile
 * @returns {Uint8Array}
 */
export function shrink(wasm, { inlines, stack, mayLackFormatting }) {
  const module = readModule(wasm);
  for (const name of LINKER_EXPORTS) module.removeExport(name);
  cutPanics(module, mayLackFormatting);
  module.runPasses(['remove-unused-module-elements']);
  checkStack(module, stack);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setOneCallerInlineMaxSize(inlines);
  binaryen.setLowMemoryUnused(true);
  binaryen.setDebugInfo(Boolean(process.env.SPRINGFIT_WASM_NAMES));
  module.optimize();
  module.runPasses(['gufa-optimizing']);
  module.optimize();
  module.optimize();
  module.runPasses(['strip-producers', 'strip-target-features']);
  const foreign = functionsOf(module).find((func) => func.module && func.module !== 'host');
  if (foreign) throw new Error(`a page's module may import only from the host, but imports ${foreign.base}`);
  if (!module.validate()) throw new Error('the optimised wasm is not valid');
  const shrunk = module.emitBinary();
  module.dispose();
  return shrunk;
}

/** Exports the memory again under a name that tells the build. @param {Uint8Array} wasm @param {string} mark */
export function withMark(wasm, mark) {
  const module = readModule(wasm);
  module.addMemoryExport(binaryen.getExportInfo(module.getExport('memory')).value, mark);
  const marked = module.emitBinary();
  module.dispose();
  return marked;
}
