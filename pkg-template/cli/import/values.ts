// Parses a CSS value, and works out the arithmetic in it.
import valueParser, { type Node } from 'postcss-value-parser';
import { calc } from '../../vendor/calc.js';
import { DEEPEST } from './found.js';

const nestsWithin = (nodes: Node[], depth: number): boolean =>
  nodes.every((node) => node.type !== 'function' || (depth > 0 && nestsWithin(node.nodes, depth - 1)));

/** Nothing if it is nested too deep. */
export function parseValue(text: string): Node[] | undefined {
  const { nodes } = valueParser(text);
  return nestsWithin(nodes, DEEPEST) ? nodes : undefined;
}

export const isBlank = (node: Node): boolean => node.type === 'space' || node.type === 'comment';

export function splitAt(divider: string, nodes: Node[]): Node[][] {
  const parts: Node[][] = [[]];
  for (const node of nodes) {
    if (node.type === 'div' && node.value === divider) parts.push([]);
    else parts.at(-1)?.push(node);
  }
  return parts;
}

const QUANTITY = /^[+-]?[\d.]+(e[+-]?\d+)?[a-z%]*$/i;
export const isQuantity = (term: string): boolean => QUANTITY.test(term);

/** The terms of one item of a list. Sass and Tokens Studio write sums with no `calc()`, and each sum is one term. */
export function termsOf(nodes: Node[]): string[] {
  const terms: string[] = [];
  let isOpen = false;
  for (const node of nodes.filter((each) => !isBlank(each))) {
    const text = valueParser.stringify(node).trim();
    terms.push(isOpen || /^([*/]|[+-]$)/.test(text) ? `${terms.pop() ?? ''} ${text}` : text);
    isOpen = /([*/]|^[+-])$/.test(text);
  }
  return terms.map((term) => {
    if (!/[(*/ ]/.test(term) || /^(linear|url)\(|^["']/i.test(term) || term.length > 10_000) return term;
    const worked = calc(`calc(${term})`, { toCanonicalUnits: true });
    return isQuantity(worked) ? worked : term;
  });
}
