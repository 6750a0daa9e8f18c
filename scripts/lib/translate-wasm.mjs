import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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

/**
 * A module as plain JavaScript, by Binaryen's wasm2js: the body of a function that takes `imports` and returns the exports.
 * @param {Uint8Array} wasm @param {string} folder For the files in between. @returns {string}
 */
export function translate(wasm, folder) {
  const [lowered, translated] = [join(folder, 'lowered.wasm'), join(folder, 'wasm2js.js')];
  const module = readModule(wasm);
  module.runPasses(['llvm-nontrapping-fptoint-lowering']);
  writeFileSync(lowered, module.emitBinary());
  module.dispose();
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
