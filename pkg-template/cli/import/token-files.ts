// Opens files of design tokens, and splits them into layers: whole files, Tokens Studio's sets, or what a resolver lists.
import { dirname, join } from 'node:path';
import { parseFile, readText, type Source } from '../../config/file.js';
import { type Fields, isObject } from '../../input/objects.js';
import { parseJson5 } from '../../vendor/json5.js';
import { DEEPEST, refuse } from './found.js';

export interface Layer extends Source {
  value: Fields;
  /** As in `Found`. */
  scope: string;
  rank: number;
}

export const holdsTokens = (file: string): boolean => /\.(json[c5]?|tokens)$/i.test(file);

/** The parser keeps no places, so a token is named by its path. */
function readJson5(file: string): Source {
  const text = readText(file);
  try {
    const { value } = parseFile(file, JSON.stringify(parseJson5(text)));
    return { value, place: (path) => `${file} at ${path.join('.') || 'the top'}` };
  } catch (error) {
    if (error instanceof RangeError) throw refuse(file, `This is nested over ${DEEPEST} deep.`);
    if (!(error instanceof SyntaxError)) throw error;
    const { lineNumber, columnNumber, message } = error as SyntaxError & { lineNumber: number; columnNumber: number };
    throw refuse(`${file}:${lineNumber}:${columnNumber}`, `This is not ${message.replace(/ at [\d:]+$/, '')}.`);
  }
}

const open = (file: string): Source => (/\.json5$/i.test(file) ? readJson5(file) : parseFile(file, readText(file)));

/** The keys of a JSON Pointer, which is what follows the `#`. */
export const keysOf = (reference: string): string[] =>
  reference
    .replace(/^[^#]*#?/, '')
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('%20', ' ').replaceAll('~1', '/').replaceAll('~0', '~'));

export const valueAt = (value: unknown, path: string[]): unknown =>
  path.reduce((outer, key) => (isObject(outer) && Object.hasOwn(outer, key) ? outer[key] : undefined), value);

const within = (source: Source, ...path: string[]): Source => ({
  value: valueAt(source.value, path),
  place: (inner) => source.place([...path, ...inner]),
});

const keysIn = ({ value }: Source): string[] => (isObject(value) ? Object.keys(value) : []);

function toLayer({ value, place }: Source, scope: string, rank: number): Layer {
  if (!isObject(value) || Array.isArray(value))
    throw refuse(place([]), 'Design tokens are an object of groups and tokens.');
  return { value, place, scope, rank };
}

/** Later sources win, and each modifier is in its default context, or else its first. Other contexts are special cases. */
function resolverLayers(file: string, root: Source): Layer[] {
  const layers: Layer[] = [];
  const seen = new Set<string>();
  const visit = (source: Source, context: string | undefined): void => {
    const reference = valueAt(source.value, ['$ref']);
    const contexts = within(source, 'contexts');
    if (typeof reference === 'string') {
      if (seen.has(`${context} ${reference}`)) return;
      seen.add(`${context} ${reference}`);
      const [other] = reference.split('#');
      if (/^[a-z]+:\/\//i.test(reference))
        throw refuse(source.place([]), `Save ${reference} as a file, and refer to that.`);
      const target = within(other ? open(join(dirname(file), other)) : root, ...keysOf(reference));
      if (target.value === undefined) throw refuse(source.place([]), `There is nothing at ${reference}.`);
      visit(target, context);
    } else if (Array.isArray(source.value)) for (const key of keysIn(source)) visit(within(source, key), context);
    else if (Array.isArray(valueAt(source.value, ['sources']))) visit(within(source, 'sources'), context);
    else if (keysIn(contexts).some((name) => Array.isArray(valueAt(contexts.value, [name])))) {
      const chosen = valueAt(source.value, ['default']) ?? keysIn(contexts)[0];
      for (const name of keysIn(contexts)) visit(within(contexts, name), name === chosen ? context : name);
    } else layers.push(toLayer(source, context ?? '', context ? -1 : layers.length));
  };
  visit(within(root, 'resolutionOrder'), undefined);
  return layers;
}

/** Where two files or sets have one name, the first is the base, and the other is a theme. */
export function readLayers(file: string): Layer[] {
  const root = open(file);
  const { value } = toLayer(root, file, -1);
  if (Array.isArray(value.resolutionOrder)) return resolverLayers(file, root);
  if (!('$themes' in value || '$metadata' in value)) return [toLayer(root, file, -1)];
  // Tokens Studio's first level is its sets, which no name or alias includes.
  const order = valueAt(value, ['$metadata', 'tokenSetOrder']);
  const sets = new Set<string>([...(Array.isArray(order) ? order : []), ...Object.keys(value)]);
  return [...sets]
    .filter((set) => isObject(value[set]) && !set.startsWith('$'))
    .map((set) => toLayer(within(root, set), set, -1));
}
