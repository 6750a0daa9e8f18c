// What a reader finds in a file, and how the references among those values are followed.
import { SpringError } from '../../error.js';

export interface Found {
  /** What a reference to it says. */
  id: string;
  /** Its own name, without the language's `--` or `$`, and with dashes between its groups. */
  name: string;
  /** As CSS would write it. Each reference is made by `referenceTo`. */
  value: string;
  /** The file, the line and the column. */
  place: string;
  description?: string | undefined;
  /** Why it cannot be imported, if the reader knows. */
  problem?: string | undefined;
  /** What is lost in importing it. */
  note?: string | undefined;
  /** What `springfit tokens` made it from. */
  options?: Record<string, string | number> | undefined;
}

/** The character that no value holds. */
const MARK = '\0';
const REFERENCE = /\0([^\0]*)\0/g;
const DEEPEST = 32;
const LONGEST = 1_000_000;

export const referenceTo = (id: string): string => MARK + id + MARK;

export const refuse = (place: string, problem: string): SpringError =>
  new SpringError('invalid-value', 'file', `${place}: ${problem}`);

export interface Resolver {
  /** The value without references, or what one of them names that is not there. */
  resolve(found: Found): string | { missing: string };
  /** What it stands for, if it is one reference and nothing else. */
  aliasOf(found: Found): Found | undefined;
}

export function createResolver(all: Found[]): Resolver {
  const byId = new Map(all.map((found) => [found.id, found]));
  const resolved = new Map<Found, ReturnType<Resolver['resolve']>>();
  const resolve = (found: Found, open: Found[]): ReturnType<Resolver['resolve']> => {
    if (open.includes(found)) {
      const loop = [...open.slice(open.indexOf(found)), found].map(({ id }) => id).join(' > ');
      throw refuse(found.place, `This alias loops: ${loop}. Give one of them a value.`);
    }
    if (open.length > DEEPEST)
      throw refuse(found.place, `Aliases may be ${DEEPEST} deep. Shorten this chain, or end its loop.`);
    let result = resolved.get(found);
    if (result === undefined) {
      let [missing, length]: [{ missing: string } | undefined, number] = [undefined, 0];
      const text = found.value.replace(REFERENCE, (_, id: string) => {
        const other = byId.get(id);
        const value = other ? resolve(other, [...open, found]) : { missing: id };
        if (typeof value !== 'string') missing ??= value;
        length += typeof value === 'string' ? value.length : 0;
        if (length > LONGEST) throw refuse(found.place, 'With its aliases filled in, this is over 1 MB long.');
        return typeof value === 'string' ? value : '';
      });
      result = missing ?? text.trim();
      resolved.set(found, result);
    }
    return result;
  };
  return {
    resolve: (found) => resolve(found, []),
    aliasOf: ({ value }) => (/^\0[^\0]*\0$/.test(value) ? byId.get(value.slice(1, -1)) : undefined),
  };
}
