// Finds the custom properties of a stylesheet, and ranks each by where it holds.
import postcss, { type AtRule, CssSyntaxError, type Declaration, type Node, type Root, type Rule } from 'postcss';
import valueParser, { type Node as ValueNode } from 'postcss-value-parser';
import { readText } from '../../config/file.js';
import { parseScss } from '../../vendor/scss.js';
import { type Found, referenceTo, refuse, TOO_DEEP } from './found.js';
import { parseValue } from './values.js';

export const isSass = (file: string): boolean => /\.scss$/i.test(file);

export function parseStylesheet(file: string): Root {
  try {
    return (isSass(file) ? parseScss : postcss.parse)(readText(file), { map: false });
  } catch (error) {
    if (!(error instanceof CssSyntaxError)) throw error;
    throw refuse(`${file}:${error.line}:${error.column}`, `${error.reason}. It must be CSS, or Sass in a .scss file.`);
  }
}

export const placeOf = (file: string, { source }: Node): string =>
  `${file}:${source?.start?.line}:${source?.start?.column}`;

/** For what is no plain CSS. It gives nothing for a node that it leaves as it is. */
export type WriteNode = (node: ValueNode) => string | undefined;

/** The text of a value, with each `var()` as a reference. */
export function writeValue(nodes: ValueNode[], writeOther?: WriteNode): string {
  return valueParser.stringify(nodes, (node) => {
    if (node.type === 'comment') return ' ';
    const call = node.type === 'function' ? node.value.toLowerCase() : '';
    // An image may be megabytes long.
    if (call === 'url') return 'url()';
    if (node.type !== 'function' || call !== 'var') return writeOther?.(node);
    const comma = node.nodes.findIndex(({ type }) => type === 'div');
    const [id, fallback] = comma < 0 ? [node.nodes] : [node.nodes.slice(0, comma), node.nodes.slice(comma + 1)];
    return referenceTo(valueParser.stringify(id).trim(), fallback && writeValue(fallback, writeOther));
  });
}

/** What holds wherever `linear()` works is the real value, and not a special case. */
const isSpecialCase = ({ name, params }: AtRule): boolean =>
  !/^(theme|layer)$/i.test(name) && !(/^supports$/i.test(name) && /^\([^()]*linear\(/i.test(params));

/** The selectors that reach every element, from the least specific. */
const EVERYWHERE = [/^(\*|:where\((html|:root|:host)\))$/i, /^html$/i, /^(html)?(:root|:host)$/i];
const [INITIAL, UNDER_SELECTOR, UNDER_CONDITION] = [0, -1, -2];

/** As the cascade has it: importance, then layers, then specificity. `order` is between 0 and 1, and breaks a tie. */
function rankOf({ important }: Declaration, rules: Rule[], atRules: AtRule[], order: number): number {
  if (/^property$/i.test(`${atRules[0]?.name}`)) return INITIAL;
  if (atRules.some(isSpecialCase)) return UNDER_CONDITION;
  const [rule, outer] = rules;
  const reaches = (pattern: RegExp): boolean => rule?.selectors.some((selector) => pattern.test(selector)) ?? true;
  const specificity = EVERYWHERE.map(reaches).lastIndexOf(true);
  if (outer || specificity < 0) return UNDER_SELECTOR;
  const isLayered = atRules.some(({ name }) => /^(theme|layer)$/i.test(name));
  return (important ? 8 : 0) + (isLayered === !!important ? 4 : 0) + specificity + order;
}

/** The custom property that a declaration sets, if any. The `initial-value` of `@property` sets one too. */
export function customPropertyOf({ prop, parent }: Declaration): string | undefined {
  if (prop.startsWith('--')) return prop;
  const { name, params } = parent as AtRule;
  return /^initial-value$/i.test(prop) && /^property$/i.test(`${name}`) ? params.trim() : undefined;
}

/** Collects the custom properties of all the files, in the order of the cascade. */
export class CustomProperties {
  private readonly byScope = new Map<string, Found>();
  private count = 0;

  add(file: string, declaration: Declaration, value = declaration.value): void {
    const [rules, atRules]: [Rule[], AtRule[]] = [[], []];
    for (let node: Node | undefined = declaration.parent; node; node = node.parent) {
      if (node.type === 'rule') rules.push(node as Rule);
      if (node.type === 'atrule') atRules.push(node as AtRule);
    }
    const conditions = atRules.filter(isSpecialCase).map(({ name, params }) => `@${name} ${params}`.trim());
    const scope = [...conditions, ...rules.map(({ selector }) => selector).reverse()].join(' ').replace(/\s+/g, ' ');
    const rank = rankOf(declaration, rules, atRules, 1 - 1 / (++this.count + 1));
    const [id, nodes] = [customPropertyOf(declaration) as string, parseValue(value)];
    const isTheme = atRules.some(({ name }) => /^theme$/i.test(name));
    // A later value for the same elements wins, as after a fallback.
    if (rank < (this.byScope.get(`${id} ${scope}`)?.rank ?? rank)) return;
    this.byScope.set(`${id} ${scope}`, {
      id,
      // In Tailwind's theme, `ease` is the namespace.
      name: isTheme ? id.slice(2).replace(/^ease-(?=\p{L})/iu, '') : id.slice(2),
      value: nodes ? writeValue(nodes) : '',
      place: placeOf(file, declaration),
      scope,
      rank,
      problem: nodes ? undefined : TOO_DEEP,
      note: rank === UNDER_CONDITION ? `it holds only under ${conditions[0]}` : undefined,
    });
  }

  all(): Found[] {
    return [...this.byScope.values()];
  }
}
