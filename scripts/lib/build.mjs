import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint, isFresh, root } from './shell.mjs';
import { ensurePackages, ensureWasmTools, wasmToolsPrint } from './toolchain.mjs';

/** Brings pkg up to date, installing whatever that needs. A draft is quick to make, and is only for testing. */
export async function build({ isDraft = false } = {}) {
  ensurePackages();
  // The builders import npm packages, so they can be loaded only after the install.
  const generatedIn = (/** @type {string} */ checkout) => join(checkout, 'pkg-template', 'generated');
  const wasmStamp = join(generatedIn(root), '.stamp');
  const wasmPrint = [fingerprint(['src', 'Cargo.toml', 'Cargo.lock']), wasmToolsPrint(), isDraft].join();
  // Another checkout with the same Rust, tools and scripts has made the same modules.
  const lent = generatedIn(process.env.SPRINGFIT_REUSE ?? root);
  if (!isFresh(wasmStamp, wasmPrint) && isFresh(join(lent, '.stamp'), wasmPrint)) {
    rmSync(generatedIn(root), { recursive: true, force: true });
    cpSync(lent, generatedIn(root), { recursive: true });
  }
  if (!isFresh(wasmStamp, wasmPrint)) {
    ensureWasmTools();
    await (await import('./build-wasm.mjs')).buildWasm(isDraft);
    writeFileSync(wasmStamp, wasmPrint);
  }
  const jsStamp = join(root, 'pkg', '.stamp');
  const builders = ['build-js', 'schema', 'vendor'].map((name) => `scripts/lib/${name}.mjs`);
  const jsPrint = fingerprint(['pkg-template', 'package.json', 'package-lock.json', ...builders]);
  if (!isFresh(jsStamp, jsPrint)) {
    await (await import('./build-js.mjs')).buildJs();
    writeFileSync(jsStamp, jsPrint);
  }
}
