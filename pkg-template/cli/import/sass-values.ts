// Works out a Sass value from the variables as they stand: text, arithmetic, maps and lookups in them.
import valueParser, { type FunctionNode, type Node } from 'postcss-value-parser';
import { LONGEST, TOO_DEEP, TOO_LONG } from './found.js';
import { writeValue } from './stylesheet.js';
import { isBlank, isQuantity, parseValue, splitAt, termsOf } from './values.js';

export type SassValue = string | Map<string, SassValue> | { problem: string; written?: string };

/** What a value is worked out against. */
export interface Reader {
  read(name: string): SassValue;
  /** Called with the size of each map that is merged. @throws {SpringError} If there have been too many. */
  countCopies(count: number): void;
}

export const VARIABLE = /(?:[a-z_][\w-]*\.)?\$[\p{L}\p{N}_-]+/giu;
export const isOneVariable = (text: string): boolean => text.match(VARIABLE)?.[0] === text;

class Unreadable extends Error {}

function textOf(value: SassValue): string {
  if (typeof value === 'string') return value;
  throw new Unreadable(value instanceof Map ? 'it has a map where text belongs' : value.problem);
}

const unquote = (text: string): string => text.replace(/^(["'])(.*)\1$/s, '$2');

function evaluateCall({ value: name, nodes }: FunctionNode, reader: Reader): SassValue | undefined {
  const items = splitAt(',', nodes).filter((item) => !item.every(isBlank));
  const key = (item: Node[]): string => unquote(textOf(evaluateNodes(item, reader)));
  if (name === '' && nodes.some(({ type, value }) => type === 'div' && value === ':')) {
    const pairs = items.map((item) => splitAt(':', item));
    return new Map(pairs.map(([left = [], right = []]) => [key(left), attempt(right, reader)]));
  }
  const [first = [], ...rest] = items;
  if (/^map[.-]get$/.test(name)) {
    const take = (map: SassValue, item: Node[]): SassValue =>
      map instanceof Map
        ? (map.get(key(item)) ?? 'null')
        : typeof map === 'object'
          ? map
          : { problem: 'it reads a map that is in none of these files' };
    return rest.reduce(take, evaluateNodes(first, reader));
  }
  if (/^map[.-]merge$/.test(name) && items.length === 2) {
    const maps = items.map((item) => evaluateNodes(item, reader));
    if (maps.every((map) => map instanceof Map)) {
      for (const { size } of maps) reader.countCopies(size);
      return new Map(maps.flatMap((map) => [...map]));
    }
  }
  if (/^(string\.)?unquote$/.test(name)) return key(first);
  if (name === 'math.div') return `(${items.map((item) => `(${key(item)})`).join(' / ')})`;
  const takesMap = nodes.some(({ value }) => isOneVariable(value) && reader.read(value) instanceof Map);
  if (name && (takesMap || /^if$|^[a-z_][\w-]*\./i.test(name)))
    throw new Unreadable(`it calls ${name}(), a Sass function that is not run`);
  return name === '' && items.length === 0 ? new Map() : undefined;
}

function evaluateNodes(all: Node[], reader: Reader): SassValue {
  const [only, other] = all.filter((node) => !isBlank(node));
  if (only?.type === 'word' && !other && isOneVariable(only.value)) return reader.read(only.value);
  const called = only?.type === 'function' && !other ? evaluateCall(only, reader) : undefined;
  if (called && typeof called !== 'string') return called;
  let length = 0;
  const fill = (name: string): string => {
    const text = textOf(reader.read(name));
    length += text.length;
    if (length > LONGEST) throw new Unreadable(TOO_LONG);
    return text;
  };
  const writeNode = (node: Node): string | undefined => {
    if (node.type === 'word') return node.value.replace(VARIABLE, fill);
    if (node.type !== 'function') return undefined;
    // The parser takes `$a*(` for a function's name.
    if (node.value.includes('$')) return `${node.value.replace(VARIABLE, fill)}(${writeValue(node.nodes, writeNode)})`;
    const result = evaluateCall(node, reader);
    return result === undefined ? undefined : textOf(result);
  };
  const text = (called ?? writeValue(all, writeNode)).trim();
  // A sum is worked out at once, so that it stays whole inside a product.
  const [term = '', ...more] = text.length < 1000 ? termsOf(parseValue(text) ?? []) : [];
  return more.length === 0 && isQuantity(term) ? term : text;
}

function attempt(nodes: Node[], reader: Reader): SassValue {
  try {
    return evaluateNodes(nodes, reader);
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.message, written: writeValue(nodes) };
    throw error;
  }
}

/** Fills in each `#{…}`, which is all that Sass does in a custom property. */
export function interpolate(text: string, reader: Reader): string {
  return text.replace(/#\{([^{}]*)\}/g, (_, inner: string) => {
    const value = evaluate(inner, reader);
    return typeof value === 'string' ? unquote(value) : `sass(${inner})`;
  });
}

export function evaluate(text: string, reader: Reader): SassValue {
  const nodes = parseValue(interpolate(text, reader));
  return nodes ? attempt(nodes, reader) : { problem: TOO_DEEP };
}

/** The names and the unevaluated values in `($a: 1, $b: 2)`. */
export function pairsOf(text: string): [name: string, value: string][] {
  const [list] = parseValue(text) ?? [];
  return splitAt(',', list?.type === 'function' ? list.nodes : []).flatMap((item) => {
    const [, name, value = ''] = /^\s*(\S+?)\s*:(.*)$/s.exec(valueParser.stringify(item)) ?? [];
    return name ? [[name, value]] : [];
  });
}
