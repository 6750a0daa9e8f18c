import { chmodSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { SpringError } from '../error.js';
import { UsageError } from './flags.js';

/** Writes beside the file and then renames, so that a reader finds the old text or the new, and never a part. */
function writeWhole(path: string, text: string): void {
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

export function fail(message: string, status: number): void {
  console.error(`springfit: ${message}`);
  process.exitCode = status;
}

export function write(text: string, file: string | undefined): void {
  const report = (error: NodeJS.ErrnoException): void => {
    // A reader such as `head` may leave once it has enough.
    if (error.code !== 'EPIPE') fail(`Could not write ${file ?? 'the output'}: ${error.message}`, 1);
  };
  try {
    if (file === undefined) process.stdout.on('error', report).write(text);
    else writeWhole(file, text);
  } catch (error) {
    report(error as NodeJS.ErrnoException);
  }
}

/** Runs `work`, and reports a mistake in what it was given. */
export function attempt(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof SpringError || error instanceof UsageError)) throw error;
    fail(error.message, 2);
  }
}
