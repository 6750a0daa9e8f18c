// Finds the tokens of DTCG, Style Dictionary and Tokens Studio files, and writes each as CSS.
import { describeTiming } from '../../engine/tools.js';
import { SpringError } from '../../error.js';
import { type Fields, isObject } from '../../input/objects.js';
import { describe } from '../../input/words.js';
import { DEEPEST, type Found, referenceTo, refuse } from './found.js';
import { asTime, readTiming } from './timing.js';
import { type Layer, valueAt } from './token-files.js';
import { pathOf, readToken, type Spot, TokenTree } from './token-tree.js';
import { isQuantity } from './values.js';

/** Tokens Studio has no types for motion, so its users take these. */
const MAY_BE_MOTION =
  /^(cubic-?bezier|duration|time|number|transition|animation|motion|spring|easing|timing(-?function)?|other|text|string|custom.*|)$/i;
/** Groups that extend each other could make billions. */
const MOST_TOKENS = 200_000;
/** Tokens Studio users often leave out the function's name. */
const FOUR_NUMBERS = /^\[?((?:\s*-?[\d.]+\s*,){3}\s*-?[\d.]+\s*)\]?$/;

/** Writes a value of any of the motion types as CSS would. */
function cssWriter(tree: TokenTree, layer: Layer): (value: unknown) => string {
  const open = new Set<unknown>();
  const follow = (path: string[]): string => {
    const [[spot], rest] = tree.find(layer, path);
    const [field = '', ...inner] = rest;
    if (!spot || !/^\$?value$/.test(field)) return referenceTo(path.join('.'));
    if (inner.length === 0) return referenceTo(path.slice(0, -1).join('.'));
    const value = valueAt(readToken(spot.node)?.value, inner);
    if (value === undefined || open.has(value) || open.size > DEEPEST) return referenceTo(path.join('.'));
    open.add(value);
    const css = toCss(value);
    open.delete(value);
    return css;
  };
  const toCss = (value: unknown): string => {
    if (typeof value === 'string')
      return value
        .replace(FOUR_NUMBERS, 'cubic-bezier($1)')
        .replace(/\{[^{}]+\}/g, (alias) => follow(pathOf(alias) ?? []));
    if (Array.isArray(value)) {
      const list = value.map(toCss).join(', ');
      return value.some((item) => isObject(item) && !('$ref' in item)) ? list : `cubic-bezier(${list})`;
    }
    if (!isObject(value)) return `${value}`;
    if ('$ref' in value) return follow(pathOf(value) ?? []);
    if ('unit' in value) return `${toCss(value.value)}${toCss(value.unit)}`;
    const easing = value.timingFunction ?? value.easing ?? value.curve;
    if (easing === undefined) return '{…}';
    const times = value.duration === undefined ? [] : [value.duration, value.delay ?? 0];
    return [...times.map((time) => asTime(toCss(time))), toCss(easing)].join(' ');
  };
  return toCss;
}

/** What our own `dtcg` format knows beyond its Bézier. A `$value` that someone has edited since comes first. */
function readExtension(node: Fields, css: string): Partial<Found> {
  const ours = valueAt(node, ['$extensions', 'springfit']);
  if (!isObject(ours) || typeof ours.easing !== 'string') return {};
  const options = isObject(ours.options) ? (ours.options as Found['options']) : undefined;
  const { milliseconds, easing = '' } = readTiming(css, '') ?? {};
  const points = easing.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
  try {
    const { controlPoints } = describeTiming([], options ? Object.entries(options) : [['curve', ours.easing]]);
    // A design tool may have rounded them.
    if (!controlPoints.every((point, index) => Math.abs(point - Number(points[index])) <= 0.005001))
      return { note: 'its $value was edited, so the curve under $extensions is left out' };
  } catch (error) {
    if (!(error instanceof SpringError)) throw error;
    return { note: 'its $extensions cannot be read, and are left out' };
  }
  if (milliseconds === ours.duration) return { value: `${milliseconds}ms ${ours.easing}`, options };
  return { value: css.replace(easing, ours.easing), note: 'its duration was edited' };
}

/** A theme object has bare values in place of tokens. Four numbers are a curve only if the name says so. */
function readPlainValue(path: string[], value: unknown): string | undefined {
  if (/^(type|description|comment)$/.test(path.at(-1) ?? '')) return undefined;
  const isCurve =
    /eas(e|ing)|curve|bezier/i.test(path.join()) &&
    (typeof value === 'string' || Array.isArray(value)) &&
    FOUR_NUMBERS.test(`${value}`);
  if (isCurve) return `${value}`.replace(FOUR_NUMBERS, 'cubic-bezier($1)');
  return typeof value === 'string' || typeof value === 'number' ? `${value}` : undefined;
}

export function readDesignTokens(layers: Layer[]): Found[] {
  const tree = new TokenTree(layers);
  const all: Found[] = [];
  let visits = 0;
  const visit = (current: Layer, spots: Spot[], path: string[], groupType: unknown): void => {
    const [{ node, layer, path: written }] = spots as [Spot];
    const [{ scope, rank }, place] = [current, (): string => layer.place(written)];
    if (path.length > DEEPEST || visits++ > MOST_TOKENS)
      throw refuse(
        place(),
        `With what they extend, the groups are over ${DEEPEST} deep, or hold over ${MOST_TOKENS} tokens.`,
      );
    const isPointer = spots.length === 1 && typeof node.$ref === 'string';
    const token = isPointer ? { value: node, type: node.$type, description: node.$description } : readToken(node);
    if (!token || path.length === 0) {
      const type = spots.find((spot) => spot.node.$type)?.node.$type ?? groupType;
      for (const key of new Set(spots.flatMap((spot) => Object.keys(spot.node)))) {
        if (key.startsWith('$') && key !== '$root') continue;
        const [child, inner] = [tree.childOf(spots, key), [...path, key]];
        const value = readPlainValue(inner, valueAt(node, [key]));
        if (value !== undefined)
          all.push({
            id: inner.join('.'),
            name: inner.join('-'),
            value,
            place: layer.place([...written, key]),
            scope,
            rank,
          });
        else if (child.length > 0) visit(current, child, inner, type);
      }
      return;
    }
    const { value, type = groupType ?? '', description } = token;
    const toCss = cssWriter(tree, current);
    const add = (words: string[], css: string, problem?: string): unknown =>
      all.push({
        id: words.join('.'),
        name: words.filter((word) => word !== '$root').join('-'),
        value: css,
        place: place(),
        scope,
        rank,
        problem,
        isOtherType: problem !== undefined,
        isTime: /^(duration|time)$/i.test(`${type}`.trim()),
        description: typeof description === 'string' ? description : undefined,
        ...readExtension(node, css),
      });
    if (isObject(value) && 'stiffness' in value)
      for (const [key, part] of Object.entries(value)) add([...path, key], toCss(part));
    else if (MAY_BE_MOTION.test(`${type}`.trim()) || isQuantity(toCss(value))) add(path, toCss(value));
    else add(path, '', `${path.join('.')} has the type ${describe(type)}, which is no duration or easing`);
  };
  for (const layer of layers) visit(layer, [{ layer, path: [], node: layer.value }], [], undefined);
  return all;
}
