// Finds the tokens of a DTCG or Tokens Studio file.
import { parseFile } from '../../config/file.js';
import { type Fields, isObject } from '../../input/objects.js';
import { type Found, referenceTo, refuse } from './found.js';

/** Tokens Studio has no types for motion, so its users take these. */
const MAY_BE_MOTION = /^(cubic-?bezier|duration|transition|easing|timing-?function|other|text|string|custom.*|)$/i;

/** A value of any of the motion types, as CSS would write it. */
function toCss(value: unknown): string {
  if (typeof value === 'string') return value.replace(/\{([^{}]+)\}/g, (_, path: string) => referenceTo(path));
  if (Array.isArray(value)) return `cubic-bezier(${value.map(toCss).join(', ')})`;
  if (!isObject(value)) return `${value}`;
  if (typeof value.$ref === 'string')
    return referenceTo(value.$ref.replace(/^#\/|\/\$value$/g, '').replaceAll('/', '.'));
  if ('unit' in value) return `${toCss(value.value)}${value.unit}`;
  return 'timingFunction' in value ? `${toCss(value.duration ?? '')} ${toCss(value.timingFunction)}` : '{…}';
}

/** The name, the value and the type have a `$` in DTCG, and none in Tokens Studio's older files. */
function readToken(node: Fields): { value: unknown; type: unknown; description: unknown } | undefined {
  if ('$value' in node || '$ref' in node)
    return { value: node.$value ?? node, type: node.$type, description: node.$description };
  const isLegacy =
    'value' in node && (typeof node.type === 'string' || !isObject(node.value) || Array.isArray(node.value));
  return isLegacy ? { value: node.value, type: node.type, description: node.description } : undefined;
}

/** What our own `dtcg` format knows beyond its Bézier. */
function readExtension(node: Fields): Partial<Found> {
  const ours = isObject(node.$extensions) && node.$extensions.springfit;
  if (!isObject(ours) || typeof ours.easing !== 'string') return {};
  const options = isObject(ours.options) ? (ours.options as Found['options']) : undefined;
  return { value: `${ours.duration}ms ${ours.easing}`, options };
}

export function readDesignTokens(file: string, text: string): Found[] {
  const { value: tree, place } = parseFile(file, text);
  if (!isObject(tree) || Array.isArray(tree))
    throw refuse(place([]), 'Design tokens are an object of groups and tokens.');
  const all: Found[] = [];
  // Tokens Studio's first level is its sets, which no name or alias includes.
  const skipped = '$themes' in tree || '$metadata' in tree ? 1 : 0;
  const visit = (node: Fields, path: string[], groupType: unknown): void => {
    const token = path.length > skipped && readToken(node);
    if (!token) {
      for (const [key, inner] of Object.entries(node))
        if (isObject(inner) && (!key.startsWith('$') || key === '$root'))
          visit(inner, [...path, key], node.$type ?? groupType);
      return;
    }
    const { value, type = groupType ?? '', description } = token;
    const words = path.slice(skipped);
    // Tokens Studio users often leave out the function's name, and a duration's unit.
    const css = toCss(value).replace(/^\[?((?:\s*-?[\d.]+\s*,){3}\s*-?[\d.]+\s*)\]?$/, 'cubic-bezier($1)');
    const delay = isObject(value) ? toCss(value.delay ?? 0) : '0';
    all.push({
      id: words.join('.'),
      name: words.filter((word) => word !== '$root').join('-'),
      value: MAY_BE_MOTION.test(`${type}`) ? css.replace(/^[\d.]+$/, /duration/i.test(`${type}`) ? '$&ms' : '$&') : '',
      place: place(path),
      description: typeof description === 'string' ? description : undefined,
      note: parseFloat(delay) === 0 ? undefined : 'its delay is left out',
      ...readExtension(node),
    });
  };
  visit(tree, [], undefined);
  return all;
}
