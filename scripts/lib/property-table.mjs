// Works out from the specs' grammars what the numbers of each CSS property mean.
import { createRequire } from 'node:module';
import { definitionSyntax } from 'css-tree';

/**
 * @typedef {object} Definition
 * @property {string} name
 * @property {string} [syntax]
 * @property {string} [animationType]
 * @property {string} [computedValue]
 * @property {string} [percentages]
 * @property {string} [legacyAliasOf]
 * @property {string[]} [longhands]
 * @typedef {{ kind: string, range: string, afterSlash: boolean }} Terminal
 */

/** @type {{ properties: Definition[], types: Definition[] }} */
const webref = createRequire(import.meta.url)('@webref/css/css.json');
const properties = new Map(webref.properties.map((property) => [property.name, property]));

/** Grammars for the ranges that the specs give only in prose, or that every browser narrows. @type {Record<string, string>} */
const CORRECTIONS = {
  r: '<length-percentage [0,∞]>',
  rx: '<length-percentage [0,∞]>',
  ry: '<length-percentage [0,∞]>',
  'stroke-width': '<length-percentage [0,∞]>',
  'stroke-dasharray': '<length-percentage [0,∞]> | <number [0,∞]>',
  'text-decoration-thickness': '<length-percentage>',
  'stroke-miterlimit': '<number [0,∞]>',
  // A zoom of 0 means 1, so a swing cannot be held there.
  zoom: '<number [1,∞]> | <percentage [1,∞]>',
};

/** @type {Record<string, string>} */
const KINDS = {
  number: 'number',
  integer: 'number',
  length: 'length',
  'length-percentage': 'length',
  percentage: 'percentage',
  flex: 'percentage',
  angle: 'angle',
  color: 'color',
};

/** @type {Record<string, string>} */
const RANGES = {
  '-∞,∞': 'Any',
  '0,∞': 'Positive',
  '0,1': 'Fraction',
  '1,1000': 'Weight',
  'whole -∞,∞': 'Whole',
  'whole 1,∞': 'Count',
};

/**
 * The numbers and colours that a grammar allows outside any function.
 * @param {string | undefined} syntax @param {boolean} afterSlash @param {string[]} path @returns {Terminal[]}
 */
function terminalsOf(syntax, afterSlash = false, path = []) {
  /** @type {(node: import('css-tree').DSNode, afterSlash: boolean) => Terminal[]} */
  const visit = (node, afterSlash) => {
    if (node.type === 'Multiplier') return visit(node.term, afterSlash);
    if (node.type === 'Group') {
      let depth = 0;
      return node.terms.flatMap((term) => {
        if (term.type === 'Function' || (term.type === 'Token' && term.value === '(')) depth++;
        if (term.type === 'Token' && term.value === ')') depth--;
        if (term.type === 'Token' && term.value === '/' && node.combinator === ' ') afterSlash = true;
        return depth > 0 ? [] : visit(term, afterSlash);
      });
    }
    if ((node.type !== 'Type' && node.type !== 'Property') || path.includes(node.type + node.name)) return [];
    const deeper = [...path, node.type + node.name];
    if (node.type === 'Property') return terminalsOf(syntaxOf(node.name), afterSlash, deeper);
    // A ratio blends by its logarithm.
    if (node.name === 'ratio') return [{ kind: 'number', range: 'Unknown', afterSlash }];
    const kind = KINDS[node.name];
    if (!kind) {
      const types = webref.types.filter(({ name }) => name === node.name);
      return types.flatMap((type) => terminalsOf(type.syntax, afterSlash, deeper));
    }
    const ends = node.opts ? `${node.opts.min ?? '-∞'},${node.opts.max ?? '∞'}` : '-∞,∞';
    const range = RANGES[(node.name === 'integer' ? 'whole ' : '') + ends.replace(/^0[a-z%]+/, '0')] ?? 'Unknown';
    return [{ kind, range, afterSlash }];
  };
  return syntax ? visit(definitionSyntax.parse(syntax), afterSlash) : [];
}

/** @param {string} name @returns {string | undefined} */
export function syntaxOf(name) {
  return CORRECTIONS[name] ?? properties.get(name)?.syntax;
}

/** The one range that all of these have. @param {Terminal[]} terminals @returns {string} */
function rangeOf(terminals) {
  const [range = 'Absent', other] = new Set(terminals.map(({ range }) => range));
  return other ? 'Unknown' : range;
}

/** Whether it, or else each of its longhands, is animated in one of these ways. @param {Definition} property @param {RegExp} types */
function hasAnimationType(property, types) {
  const has = (/** @type {Definition | undefined} */ each) => types.test(each?.animationType ?? '');
  return has(property) || Boolean(property.longhands?.every((name) => has(properties.get(name))));
}

/** A Rust string of names, in lines that fit. @param {string[]} names */
function nameList(names) {
  const lines = `${names.join(' ')} `.match(/.{1,108} /g) ?? [];
  return `"${lines.join('\\\n         ').trimEnd()}"`;
}

/** A Rust expression for a property's `Traits`, unless it has nothing to blend. @param {Definition} property */
function traitsOf(property) {
  if (property.legacyAliasOf && property.name.startsWith('-webkit-')) return undefined;
  const isAnimated = !hasAnimationType(property, /^(discrete|not animatable)$/);
  const terminals = isAnimated ? terminalsOf(syntaxOf(property.name)) : [];
  const of = (/** @type {string[]} */ ...kinds) => terminals.filter(({ kind }) => kinds.includes(kind));
  const isOpacity = /opacity$/.test(property.name) || /range \[0, ?1\]/.test(property.computedValue ?? '');
  const isRatio = isOpacity || property.name === 'scale' || /equivalent <number>/.test(property.computedValue ?? '');
  const lengths = of('length', 'percentage');
  // As in `background`, where a size follows a position.
  const hasSize =
    rangeOf(lengths) === 'Unknown' && rangeOf(lengths.filter(({ afterSlash }) => afterSlash)) === 'Positive';
  const flags = Object.entries({
    PIXELS: of('length').length > 0,
    RATIO: isRatio,
    COLOR: of('color').length > 0,
    SHORTHAND: Boolean(property.longhands),
    SIZE_AFTER_SLASH: hasSize,
    ALIAS: properties.get(`-webkit-${property.name}`)?.legacyAliasOf === property.name,
  }).flatMap(([flag, isSet]) => (isSet ? [flag] : []));
  if (terminals.length === 0 && !flags.includes('ALIAS')) return undefined;
  const ranges = [
    isOpacity ? 'Fraction' : rangeOf(of('number')),
    rangeOf(lengths.filter(({ afterSlash }) => !(hasSize && afterSlash))),
    rangeOf(of('angle')),
  ];
  return `Traits::new(${ranges.join(', ')}, ${flags.join(' | ') || 0})`;
}

/** The source of src/css/property_table.rs. @returns {string} */
export function propertyTable() {
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  const sorted = webref.properties.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  for (const property of sorted) {
    const traits = traitsOf(property);
    if (traits) groups.set(traits, [...(groups.get(traits) ?? []), property.name]);
  }
  const rows = [...groups].map(([traits, names]) => `    (\n        ${traits},\n        ${nameList(names)},\n    ),\n`);
  const discrete = sorted.filter((property) => !property.legacyAliasOf && hasAnimationType(property, /^discrete$/));
  return `//! What the numbers of each CSS property mean. \`npm run properties\` writes this from the grammars in @webref/css.

use super::traits::Range::*;
use super::traits::{ALIAS, COLOR, PIXELS, RATIO, SHORTHAND, SIZE_AFTER_SLASH, Traits};

#[rustfmt::skip]
pub(super) const TABLE: [(Traits, &str); ${rows.length}] = [
${rows.join('')}];

/// Every value of these flips, and none blends.
#[rustfmt::skip]
pub(super) const DISCRETE: &str =
        ${nameList(discrete.map(({ name }) => name))};
`;
}
