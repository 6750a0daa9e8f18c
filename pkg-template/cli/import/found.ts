// What a reader finds in a file, which value of a name holds, and how references are followed.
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
  /** The selector, set or theme where it holds. Its references look there first. */
  scope: string;
  /** Of the values of one id, the first with the highest rank is the base. Below 0, it does not hold everywhere. */
  rank: number;
  /** What it is another name for, if the reader has filled in its value already. */
  alias?: Found | undefined;
  /** Whether its type says that a bare number is a time. */
  isTime?: boolean;
  /** Whether its type says that it is not about motion. */
  isOtherType?: boolean;
  description?: string | undefined;
  /** Why it cannot be imported, if the reader knows. */
  problem?: string | undefined;
  /** What is lost in importing it. */
  note?: string | undefined;
  /** What `springfit tokens` made it from. */
  options?: Record<string, string | number | boolean> | undefined;
}

/** A reference is an id and perhaps a fallback, between characters that no value holds. */
const [OPEN, OR, CLOSE] = ['\uFDD0', '\uFDD1', '\uFDD2'];
const MARKS = /([\uFDD0-\uFDD2])/;
export const DEEPEST = 32;
export const LONGEST = 1_000_000;
export const TOO_LONG = 'it is over 1 MB long';
export const TOO_DEEP = `it is nested over ${DEEPEST} deep`;
/** The stack has room for it, and no real chain comes near. */
const LONGEST_CHAIN = 256;

export const referenceTo = (id: string, fallback?: string): string =>
  OPEN + id + (fallback === undefined ? '' : OR + fallback) + CLOSE;

export const refuse = (place: string, problem: string): SpringError =>
  new SpringError('invalid-value', 'file', `${place}: ${problem}`);

/** A value without references, or why there is none. */
export type Resolved = string | { problem: string };

export interface Resolver {
  /** The value of its id that is imported. */
  baseOf(found: Found): Found;
  resolve(found: Found): Resolved;
  /** What it stands for, if it is one reference and nothing else. */
  aliasOf(found: Found): Found | undefined;
}

type Part = string | { id: string; fallback?: Part[] };

function partsOf(value: string): Part[] {
  const pieces = value.split(MARKS).reverse();
  const read = (): Part[] => {
    const parts: Part[] = [];
    for (let piece = pieces.pop(); piece !== undefined && piece !== CLOSE; piece = pieces.pop()) {
      if (piece === OPEN) parts.push({ id: pieces.pop() ?? '', ...(pieces.pop() === OR && { fallback: read() }) });
      else if (piece) parts.push(piece);
    }
    return parts;
  };
  return read();
}

export function createResolver(all: Found[]): Resolver {
  const [bases, scoped] = [new Map<string, Found>(), new Map<string, Found>()];
  for (const found of all) {
    if (found.rank > (bases.get(found.id)?.rank ?? -Infinity)) bases.set(found.id, found);
    if (found.rank < 0) scoped.set(found.scope + OR + found.id, found);
  }
  /** A fallback is there for the elements that a special case does not reach. */
  const find = (from: Found, { id, fallback }: Exclude<Part, string>): Found | undefined => {
    const [own, base] = [scoped.get(from.scope + OR + id), bases.get(id)];
    return own ?? (fallback && base && base.rank < 0 ? undefined : base);
  };

  const resolved = new Map<Found, Resolved>();
  const open: Found[] = [];
  const fill = (from: Found, parts: Part[]): Resolved => {
    let text = '';
    for (const part of parts) {
      const value = typeof part === 'string' ? part : follow(from, part);
      if (typeof value !== 'string') return value;
      text += value;
      if (text.length > LONGEST) return { problem: TOO_LONG };
    }
    return text.trim();
  };
  const follow = (from: Found, reference: Exclude<Part, string>): Resolved => {
    const other = find(from, reference);
    if (other) return resolve(other);
    if (reference.fallback) return fill(from, reference.fallback);
    return { problem: `it refers to ${reference.id}, which is in none of these files` };
  };
  const resolve = (found: Found): Resolved => {
    if (open.includes(found)) {
      const loop = [...open.slice(open.indexOf(found)), found].map(({ id }) => id).join(' > ');
      return { problem: `this alias loops: ${loop}. Give one of them a value` };
    }
    if (open.length > LONGEST_CHAIN) return { problem: `it is an alias through over ${LONGEST_CHAIN} others` };
    let result = resolved.get(found);
    if (result === undefined) {
      open.push(found);
      result = found.problem ? { problem: found.problem } : fill(found, partsOf(found.value));
      resolved.set(found, result);
      open.pop();
    }
    return result;
  };
  return {
    baseOf: (found) => bases.get(found.id) ?? found,
    resolve,
    aliasOf(found) {
      const [only, ...more] = partsOf(found.value.trim());
      return found.alias ?? (typeof only === 'object' && more.length === 0 ? find(found, only) : undefined);
    },
  };
}
