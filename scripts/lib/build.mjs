import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint, isFresh, root } from './shell.mjs';
import { ensurePackages, ensureWasmTools, WASM_BUILDERS } from './toolchain.mjs';

/** Brings pkg up to date, installing whatever that needs. */
export async function build() {
  ensurePackages();
  // The builders import npm packages, so they can be loaded only after the install.
  const wasmStamp = join(root, 'pkg-template', 'generated', '.stamp');
  const wasmPrint = fingerprint(['src', 'Cargo.toml', 'Cargo.lock', ...WASM_BUILDERS]);
  if (!isFresh(wasmStamp, wasmPrint)) {
    ensureWasmTools();
    await (await import('./build-wasm.mjs')).buildWasm();
    writeFileSync(wasmStamp, wasmPrint);
  }
  const jsStamp = join(root, 'pkg', '.stamp');
  const jsPrint = fingerprint([
    'pkg-template',
    'package.json',
    'package-lock.json',
    'scripts/lib/build-js.mjs',
    'scripts/lib/schema.mjs',
  ]);
  if (!isFresh(jsStamp, jsPrint)) {
    await (await import('./build-js.mjs')).buildJs();
    writeFileSync(jsStamp, jsPrint);
  }
}
