import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { SpringError } from '../error.js';
import { writeAtomically } from '../vendor/atomic.js';
import { UsageError } from './flags.js';

const IF_THERE = { throwIfNoEntry: false };

/** Where a link leads, though nothing may be there yet. */
const throughLinks = (path: string): string =>
  lstatSync(path, IF_THERE)?.isSymbolicLink()
    ? throughLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)))
    : path;

/** A reader finds the old text or the new, and never a part. */
function writeWhole(path: string, text: string): void {
  const existing = statSync(path, IF_THERE);
  // A device or a pipe must be written to, not replaced.
  if (existing && !existing.isFile()) {
    writeFileSync(path, text);
    return;
  }
  // A rename asks only the folder for leave, and root needs none.
  if (existing && (existing.mode & 0o222) === 0) throw new Error('it is read-only');
  if (existing) accessSync(path, constants.W_OK);
  const file = throughLinks(path);
  mkdirSync(dirname(file), { recursive: true });
  // The library's own write does not notice a disk that fills halfway.
  writeAtomically(file, '', { tmpfileCreated: (draft) => writeFileSync(draft, text) });
}

export function fail(message: string, status: number): void {
  console.error(`springfit: ${message}`);
  process.exitCode = status;
}

/** Refuses an `--out` that is, by any of its names, the file that the command reads. */
export function checkOut(out: string | undefined, read: string | undefined): void {
  const [written, source] = [out, read].map((file) => file && statSync(file, { ...IF_THERE, bigint: true }));
  if (written && source && written.isFile() && written.dev === source.dev && written.ino === source.ino)
    throw new UsageError(`--out would replace ${read}, which this command reads. Name another file.`);
}

/** False if the file could not be written. */
export function write(text: string, file: string | undefined): boolean {
  const report = (error: NodeJS.ErrnoException): void => {
    // A reader such as `head` may leave once it has enough.
    if (error.code !== 'EPIPE') fail(`Could not write ${file ?? 'the output'}: ${error.message}`, 1);
  };
  try {
    if (file === undefined) process.stdout.on('error', report).write(text);
    else writeWhole(file, text);
    return true;
  } catch (error) {
    report(error as NodeJS.ErrnoException);
    return false;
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
