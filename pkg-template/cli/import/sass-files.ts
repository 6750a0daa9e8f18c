// Finds the file that a Sass URL means.
import { statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';

const exists = (file: string): unknown =>
  statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory() && statSync(file, { throwIfNoEntry: false });

/** It looks beside the file `from`, and then among the `given` files, for one whose path ends with the URL. */
export function findSassFile(from: string, url: string, isImport: boolean, given: string[]): string | undefined {
  const path = url.replace(/^(~|pkg:)|\.scss$/g, '');
  const stems = [join(dirname(path), `_${basename(path)}`), path, join(path, '_index'), join(path, 'index')];
  const names = (isImport ? ['.import.scss', '.scss'] : ['.scss']).flatMap((end) => stems.map((stem) => stem + end));
  const isMeant = (file: string): boolean => file !== from && names.some((name) => resolve(file).endsWith(sep + name));
  return names.map((name) => join(dirname(from), name)).find(exists) ?? given.find(isMeant);
}
