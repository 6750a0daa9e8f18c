// Seeded CSS values, generated from the grammars in the specs' data.
import { createRequire } from 'node:module';
import { definitionSyntax } from 'css-tree';

const webref = createRequire(import.meta.url)('@webref/css/css.json');
const index = (list) => new Map(list.filter(({ syntax }) => syntax).map(({ name, syntax }) => [name, syntax]));
const [properties, types] = [index(webref.properties), index([...webref.types, ...webref.functions])];
const parsed = new Map();

export const animatable = webref.properties
  .filter(
    ({ syntax, animationType = '', name }) =>
      syntax &&
      !/^(discrete|not animatable)$/.test(animationType) &&
      !/^(-|all$|animation|transition|container)|timeline/.test(name),
  )
  .map(({ name }) => name);

/** What the `var()`s in generated values stand for. */
export const VARIABLES = '--length: 7px; --number: 2; --angle: 25deg; --color: teal; --percentage: 35%';

export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 8) / 2 ** 24;
  };
}

/** `shape` decides the keywords and functions, and `detail` the numbers. So two values can share a shape. */
export function generate(property, shape, detail) {
  const pick = (random, list) => list[Math.floor(random() * list.length)];
  const numeric = (kind, units, scale, { opts }) => {
    const [least, most] = [
      Math.max(parseFloat(opts?.min ?? -scale), -scale / 3),
      Math.min(parseFloat(opts?.max ?? scale), scale),
    ];
    const number = () =>
      (kind === 'integer' ? Math.round : (exact) => +exact.toFixed(2))(least + (most - least) * detail());
    const roll = detail();
    if (roll < 0.05) return `var(--${kind === 'integer' ? 'number' : kind})`;
    if (roll < 0.1 && kind === 'length')
      return pick(detail, [
        `calc(${number()}px + 1em)`,
        `min(${Math.abs(number())}px, 2em)`,
        'calc((var(--number) * 2px) + 10px)',
      ]);
    if (roll < 0.16 && least <= 0 && kind !== 'angle') return kind === 'percentage' ? '0%' : '0';
    return `${number()}${pick(detail, units)}`;
  };
  const TERMINALS = {
    length: (node) => numeric('length', ['px', 'px', 'pt', 'em'], 30, node),
    percentage: (node) => numeric('percentage', ['%'], 90, node),
    'length-percentage': (node) => TERMINALS[detail() < 0.7 ? 'length' : 'percentage'](node),
    number: (node) => numeric('number', [''], node.opts?.max ? 900 : 3, node),
    integer: (node) => numeric('integer', [''], 9, node),
    angle: (node) => numeric('angle', ['deg'], 80, node),
    flex: (node) => numeric('number', ['fr'], 4, node),
    color: () =>
      pick(detail, [
        'red',
        '#1d4ed8',
        'rgb(20 200 90 / .5)',
        'hsl(50 80% 40%)',
        'transparent',
        'oklch(.6 .1 200)',
        'currentColor',
        'var(--color)',
        'color-mix(in srgb, red, gold)',
      ]),
    zero: () => '0',
    string: () => '"wght"',
    url: () => 'url(#a)',
    'custom-ident': () => 'Gold',
    'dashed-ident': () => '--a',
    'path()': () => `path("M0 0L${TERMINALS.integer({ opts: { min: 1 } }).replace(/var.*/, '3')} 5")`,
  };
  const expand = (syntax, depth) => {
    if (!syntax || depth > 14) throw new RangeError('no grammar');
    if (!parsed.has(syntax)) parsed.set(syntax, definitionSyntax.parse(syntax));
    return visit(parsed.get(syntax), depth + 1);
  };
  const visit = (node, depth) => {
    switch (node.type) {
      case 'Group': {
        const some = () => node.terms.filter(() => shape() < 0.5);
        const chosen = { '|': () => [pick(shape, node.terms)], '||': some }[node.combinator]?.() ?? node.terms;
        return (chosen.length > 0 ? chosen : [node.terms[0]]).map((term) => visit(term, depth)).join(' ');
      }
      case 'Multiplier': {
        const count = node.min + Math.floor(shape() * (Math.min(node.max || 2, node.min + 2) - node.min + 1));
        return Array.from({ length: count }, () => visit(node.term, depth)).join(node.comma ? ', ' : ' ');
      }
      case 'Type':
        return TERMINALS[node.name]?.(node) ?? expand(types.get(node.name), depth);
      case 'Property':
        return expand(properties.get(node.name), depth);
      case 'Function':
        return `${node.name}(`;
      case 'Comma':
        return ',';
      default:
        return node.name ?? node.value?.replace(/^'(.*)'$/, '$1') ?? '';
    }
  };
  try {
    // A comma that separates nothing is left out.
    return expand(properties.get(property), 0)
      .replace(/\s+/g, ' ')
      .replace(/(^|[(,]) ?,|, ?(?=\)|$)/g, '$1')
      .trim();
  } catch (error) {
    if (error instanceof RangeError || error.name === 'SyntaxError') return undefined;
    throw error;
  }
}
