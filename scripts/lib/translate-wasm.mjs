import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import binaryen from 'binaryen';
import { root, run } from './shell.mjs';
import { readModule } from './shrink-wasm.mjs';

/**
 * Replaces what `pattern` matches, which must be there.
 * @param {string} text @param {RegExp} pattern @param {(...match: string[]) => string} replacement @returns {string}
 */
function rewrite(text, pattern, replacement) {
  if (text.search(pattern) < 0) throw new Error(`wasm2js's output has changed: nothing matches ${pattern}`);
  return text.replace(pattern, replacement);
}

/** Each cast's type, sign, lowest result and highest result. @type {[string, string, bigint, bigint][]} */
const CASTS = [
  ['i32', 's', -(2n ** 31n), 2n ** 31n - 1n],
  ['i32', 'u', 0n, 2n ** 32n - 1n],
  ['i64', 's', -(2n ** 63n), 2n ** 63n - 1n],
];

/**
 * Rust's casts from floats stop at the integer's limits, by instructions that wasm2js lacks. Binaryen's own pass for them
 * gives other results out of range. wasm2js refuses any that this leaves.
 * @param {Uint8Array} wasm @returns {Uint8Array}
 */
function withPlainCasts(wasm) {
  const source = readModule(wasm);
  let text = source.emitText();
  for (const [type, sign, lowest, highest] of CASTS) {
    const cast = `(func $to_${type}_${sign} (param f64) (result ${type})
      (if (f64.ge (local.get 0) (f64.const ${highest})) (then (return (${type}.const ${highest}))))
      (if (f64.ne (local.get 0) (local.get 0)) (then (return (${type}.const 0))))
      (${type}.trunc_f64_${sign} (f64.max (local.get 0) (f64.const ${lowest}))))`;
    text = text.replaceAll(`(${type}.trunc_sat_f64_${sign}`, `(call $to_${type}_${sign}`);
    text = rewrite(text, /\)\s*$/, () => `${cast})`);
  }
  const module = binaryen.parseText(text);
  module.setFeatures(source.getFeatures() & ~binaryen.Features.NontrappingFPToInt);
  const lowered = module.emitBinary();
  for (const each of [source, module]) each.dispose();
  return lowered;
}

/**
 * A module as plain JavaScript, by Binaryen's wasm2js: the body of a function that takes `imports` and returns the exports.
 * @param {Uint8Array} wasm @param {string} folder For the files in between. @returns {string}
 */
export function translate(wasm, folder) {
  const [lowered, translated] = [join(folder, 'lowered.wasm'), join(folder, 'wasm2js.js')];
  writeFileSync(lowered, withPlainCasts(wasm));
  const features = ['--enable-bulk-memory', '--enable-sign-ext', '--enable-call-indirect-overlong'];
  run(process.execPath, [
    join(root, 'node_modules/binaryen/bin/wasm2js'),
    lowered,
    '-Oz',
    ...features,
    '-o',
    translated,
  ]);

  let script = readFileSync(translated, 'utf8');
  // It writes an ES module that starts one instance at once. We start any number, when they are needed.
  script = rewrite(script, /^import \* as host from 'host';/, () => '');
  script = rewrite(script, /var retasmFunc = asmFunc\([\s\S]*/, () => 'return asmFunc(imports);');
  // Most of the data is messages, which base64 would hide from gzip.
  script = rewrite(script, /var base64ReverseLookup[\s\S]*?return uint8Array;\s*\}/, () => {
    return 'function load(at, text) { for (var i = 0; i < text.length; i++) bufferView[at + i] = text.charCodeAt(i); }';
  });
  return rewrite(script, /base64DecodeToExistingUint8Array\(bufferView, (\d+), "(.*)"\)/g, (_, address, data = '') => {
    return `load(${address}, ${JSON.stringify(Buffer.from(data, 'base64').toString('latin1'))})`;
  });
}
