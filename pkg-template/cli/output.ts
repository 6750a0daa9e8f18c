import { chmodSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Writes beside the file and then renames, so that a reader finds the old text or the new, and never a part. */
export function writeWhole(path: string, text: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe must be written to, not replaced.
  if (existing && !existing.isFile()) {
    writeFileSync(path, text);
    return;
  }
  const file = existing ? realpathSync(path) : path;
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, text, { flush: true });
    if (existing) chmodSync(draft, existing.mode);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
