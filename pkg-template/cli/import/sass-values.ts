// Works out a Sass value from the variables as they stand: text, arithmetic, maps and lookups in them.
import type { FunctionNode, Node } from 'postcss-value-parser';
import { LONGEST, TOO_DEEP, TOO_LONG } from './found.js';
import { writeValue } from './stylesheet.js';
import { isBlank, isQuantity, parseValue, splitAt, termsOf } from './values.js';

export type SassValue = string | Map<string, SassValue> | { problem: string; written?: string };
export type ReadVariable = (name: string) => SassValue;

export const VARIABLE = /(?:[a-z_][\w-]*\.)?\$[\p{L}\p{N}_-]+/giu;
export const isOneVariable = (text: string): boolean => text.match(VARIABLE)?.[0] === text;

class Unreadable extends Error {}

function textOf(value: SassValue): string {
  if (typeof value === 'string') return value;
  throw new Unreadable(value instanceof Map ? 'it has a map where text belongs' : value.problem);
}

const unquote = (text: string): string => text.replace(/^(["'])(.*)\1$/s, '$2');

function evaluateCall({ value: name, nodes }: FunctionNode, read: ReadVariable): SassValue | undefined {
  const items = splitAt(',', nodes).filter((item) => !item.every(isBlank));
  const key = (item: Node[]): string => unquote(textOf(evaluateNodes(item, read)));
  if (name === '' && nodes.some(({ type, value }) => type === 'div' && value === ':')) {
    const pairs = items.map((item) => splitAt(':', item));
    return new Map(pairs.map(([left = [], right = []]) => [key(left), attempt(() => evaluateNodes(right, read))]));
  }
  const [first = [], ...rest] = items;
  if (/^map[.-]get$/.test(name)) {
    const take = (map: SassValue, item: Node[]): SassValue =>
      map instanceof Map
        ? (map.get(key(item)) ?? 'null')
        : { problem: 'it reads a map that is in none of these files' };
    return rest.reduce(take, evaluateNodes(first, read));
  }
  if (/^map[.-]merge$/.test(name) && items.length === 2) {
    const maps = items.map((item) => evaluateNodes(item, read));
    if (maps.every((map) => map instanceof Map)) return new Map(maps.flatMap((map) => [...map]));
  }
  if (/^(string\.)?unquote$/.test(name)) return key(first);
  if (name === 'math.div') return `(${items.map((item) => `(${key(item)})`).join(' / ')})`;
  return name === '' && items.length === 0 ? new Map() : undefined;
}

function evaluateNodes(all: Node[], read: ReadVariable): SassValue {
  const [only, other] = all.filter((node) => !isBlank(node));
  if (only?.type === 'word' && !other && isOneVariable(only.value)) return read(only.value);
  const called = only?.type === 'function' && !other ? evaluateCall(only, read) : undefined;
  if (called && typeof called !== 'string') return called;
  let length = 0;
  const fill = (name: string): string => {
    const text = textOf(read(name));
    length += text.length;
    if (length > LONGEST) throw new Unreadable(TOO_LONG);
    return text;
  };
  const writeNode = (node: Node): string | undefined => {
    if (node.type === 'word') return node.value.replace(VARIABLE, fill);
    if (node.type !== 'function') return undefined;
    // The parser takes `$a*(` for a function's name.
    if (node.value.includes('$')) return `${node.value.replace(VARIABLE, fill)}(${writeValue(node.nodes, writeNode)})`;
    const result = evaluateCall(node, read);
    return result === undefined ? undefined : textOf(result);
  };
  const text = (called ?? writeValue(all, writeNode)).trim();
  // A sum is worked out at once, so that it stays whole inside a product.
  const [term = '', ...more] = text.length < 1000 ? termsOf(parseValue(text) ?? []) : [];
  return more.length === 0 && isQuantity(term) ? term : text;
}

function attempt(work: () => SassValue): SassValue {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.message };
    throw error;
  }
}

/** Fills in each `#{…}`, which is all that Sass does in a custom property. */
export function interpolate(text: string, read: ReadVariable): string {
  return text.replace(/#\{([^{}]*)\}/g, (_, inner: string) => {
    const value = evaluate(inner, read);
    return typeof value === 'string' ? unquote(value) : `sass(${inner})`;
  });
}

export function evaluate(text: string, read: ReadVariable): SassValue {
  const nodes = parseValue(interpolate(text, read));
  return nodes ? attempt(() => evaluateNodes(nodes, read)) : { problem: TOO_DEEP };
}
