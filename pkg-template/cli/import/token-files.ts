// Opens files of design tokens, and splits them into layers: whole files, Tokens Studio's sets, or what a resolver lists.
import { dirname, join, resolve } from 'node:path';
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

/** A part of a resolver, and the file that its references are relative to. */
interface Located extends Source {
  file: string;
}

/** Sets that list each other twice could make billions. */
const MOST_SOURCES = 1000;

/** Later sources win, and each modifier is in its default context, or else its first. Other contexts are special cases. */
function resolverLayers(file: string, root: Source): Layer[] {
  const layers: Layer[] = [];
  const files = new Map([[resolve(file), root]]);
  const part = (source: Located, ...path: string[]): Located => ({ ...within(source, ...path), file: source.file });
  let visits = 0;

  /** The keys beside a `$ref` replace those of its target, each as a whole. */
  const follow = (source: Located, reference: string): Located => {
    if (/^[a-z]+:\/\//i.test(reference))
      throw refuse(source.place([]), `Save ${reference} as a file, and refer to that.`);
    const [other] = reference.split('#');
    const file = other ? join(dirname(source.file), other) : source.file;
    const opened = files.get(resolve(file)) ?? open(file);
    files.set(resolve(file), opened);
    const target = part({ ...opened, file }, ...keysOf(reference));
    if (target.value === undefined) throw refuse(source.place([]), `There is nothing at ${reference}.`);
    const { $ref, ...own } = source.value as Fields;
    if (Object.keys(own).length === 0 || Array.isArray(target.value)) return target;
    return {
      value: { ...(target.value as Fields), ...own },
      place: (path) => (`${path[0]}` in own ? source : target).place(path),
      file: 'sources' in own || 'contexts' in own ? source.file : file,
    };
  };

  const visit = (source: Located, context: string | undefined): void => {
    const reference = valueAt(source.value, ['$ref']);
    const contexts = part(source, 'contexts');
    if (typeof reference === 'string') {
      if (visits++ > MOST_SOURCES)
        throw refuse(
          source.place([]),
          `This refers to itself, or the resolver follows over ${MOST_SOURCES} references.`,
        );
      visit(follow(source, reference), context);
    } else if (Array.isArray(source.value)) for (const key of keysIn(source)) visit(part(source, key), context);
    else if (Array.isArray(valueAt(source.value, ['sources']))) visit(part(source, 'sources'), context);
    else if (keysIn(contexts).some((name) => Array.isArray(valueAt(contexts.value, [name])))) {
      const chosen = valueAt(source.value, ['default']) ?? keysIn(contexts)[0];
      if (!keysIn(contexts).includes(`${chosen}`))
        throw refuse(
          source.place(['default']),
          `The default must be one of the contexts: ${keysIn(contexts).join(', ')}.`,
        );
      for (const name of keysIn(contexts)) visit(part(contexts, name), name === `${chosen}` ? context : name);
    } else layers.push(toLayer(source, context ?? '', context ? -1 : layers.length));
  };
  visit(part({ ...root, file }, 'resolutionOrder'), undefined);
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
