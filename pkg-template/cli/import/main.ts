// `springfit import`: from a team's stylesheets and design tokens to entries of the configuration.
import { existsSync } from 'node:fs';
import { FILE_NAME, findFile, parseFile, readText } from '../../config/file.js';
import { joinSources } from '../../config/settings.js';
import { withNames } from '../../engine/tools.js';
import { isObject } from '../../input/objects.js';
import { findNodeAtLocation, type Node, parseTree } from '../../vendor/jsonc.js';
import { checkFlags, type Flags } from '../flags.js';
import { write } from '../output.js';
import { readDesignTokens } from './design-tokens.js';
import { type Entry, toEntries } from './entries.js';
import { type Found, refuse } from './found.js';
import { SassRunner } from './sass.js';
import { toFound } from './sass-found.js';
import { CustomProperties, customPropertyOf, isSass, parseStylesheet } from './stylesheet.js';
import { holdsTokens, readLayers } from './token-files.js';

const GROUPS = ['springs', 'curves'] as const;

function linesOf({ name, value, found }: Entry): string[] {
  const pairs = Object.entries(value).map((pair) => pair.map((part) => JSON.stringify(part)).join(': '));
  const comments = found.description?.split(/[\r\n\u2028\u2029]+/).filter((line) => line.trim()) ?? [];
  return [...comments.map((line) => `// ${line.trim()}`), `${JSON.stringify(name)}: { ${pairs.join(', ')} }`];
}

/** Adds properties, each a list of lines, at the end of the object at `path`. Every byte that was there stays. */
function append(text: string, path: string[], properties: string[][]): string {
  const object = findNodeAtLocation(parseTree(text, [], { allowTrailingComma: true }) as Node, path) as Node;
  const [newline, step] = [/\r?\n/.exec(text)?.[0] ?? '\n', /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '];
  const indent = newline + step.repeat(path.length + 1);
  const [last, closing] = [object.children?.at(-1), object.offset + object.length - 1];
  const end = last ? last.offset + last.length : object.offset + 1;
  const between = text.slice(end, closing);
  const needsComma = last && !between.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '').includes(',');
  const added = properties.map((lines) => indent + lines.join(indent)).join(',');
  const before = text.slice(0, end) + (needsComma ? ',' : '') + between.trimEnd();
  return before + added + newline + step.repeat(path.length) + text.slice(closing);
}

function withEntries(file: string, config: string, entries: Entry[]): string {
  let text = config;
  for (const group of GROUPS) {
    const own = entries.filter((entry) => entry.group === group);
    if (own.length === 0) continue;
    const { value } = parseFile(file, text);
    if (!(isObject(value) && group in value)) text = append(text, [], [[`"${group}": {}`]]);
    text = append(text, [group], own.map(linesOf));
  }
  // What we add must leave a file that `springfit tokens` takes.
  const { names } = joinSources([parseFile(file, text)]);
  for (const { name } of names) withNames(names, (table) => table.expand([['preset', name]]));
  return text;
}

/** Leaves out what the file has already, and refuses to give one of its names another meaning. */
function onlyNew(file: string, config: string, entries: Entry[]): Entry[] {
  const existing = new Map(joinSources([parseFile(file, config)]).names.map((each) => [each.name.toLowerCase(), each]));
  return entries.filter((entry) => {
    const old = existing.get(entry.name.toLowerCase());
    if (!old) return true;
    if (JSON.stringify(Object.fromEntries(old.options)) !== JSON.stringify(entry.value))
      throw refuse(entry.found.place, `${file} already has another "${old.name}". Rename one. Nothing was written.`);
    entry.summary = 'already there';
    return false;
  });
}

function checkFormat(file: string): void {
  if (/\.[cm]?[jt]sx?$/i.test(file))
    throw refuse(file, 'This is a script, and import runs none. Save its theme object as JSON, and give that file.');
  if (/\.sass$/i.test(file))
    throw refuse(
      file,
      'This is indented Sass, which import cannot read. Compile it, and give the CSS, or give a .scss file.',
    );
}

function readFiles(files: string[]): { all: Found[]; unread: string[] } {
  files.forEach(checkFormat);
  const properties = new CustomProperties();
  const sass = new SassRunner(properties, files);
  for (const file of files.filter((each) => !holdsTokens(each))) {
    if (isSass(file)) sass.add(file);
    else parseStylesheet(file).walkDecls((each) => void (customPropertyOf(each) && properties.add(file, each)));
  }
  const tokens = readDesignTokens(files.filter(holdsTokens).flatMap(readLayers));
  return { all: [...toFound(sass.variables), ...properties.all(), ...tokens], unread: [...sass.unread] };
}

const countOf = (count: number, what: string): string[] => (count > 0 ? [`Skipped ${count} more that ${what}.`] : []);

/** It reports on standard error. */
export function importFiles(flags: Flags): void {
  checkFlags(flags, ['write', 'config', 'duration']);
  const { all, unread } = readFiles(flags.files);
  const { entries, skipped, durations, others, unknown } = toEntries(all, flags.spring.duration?.toString());
  const file = flags.own.has('write') ? (flags.own.get('config') ?? findFile(process.cwd()) ?? FILE_NAME) : undefined;
  const config = file && existsSync(file) ? readText(file) : '{}\n';
  const added = onlyNew(file ?? FILE_NAME, config, entries);
  const text = withEntries(file ?? FILE_NAME, config, added);

  const report = [
    ...entries.map(({ name, summary }) => `${name}: ${summary}`),
    ...[...unread, ...skipped].map((line) => `Skipped ${line}`),
    ...countOf(others, `${others > 1 ? 'are' : 'is'} no easing or duration`),
    ...countOf(unknown, 'cannot be worked out, with no sign of motion in the name or the value'),
    ...(durations.length > 0 ? [`Durations that --duration can name: ${durations.join(', ')}`] : []),
  ];
  if (report.length > 0) console.error(report.join('\n'));
  if (entries.length === 0) throw refuse(flags.files.join(', '), 'There is no easing or spring here to import.');
  if (!file) write(text, undefined);
  else if (added.length === 0 || write(text, file)) console.error(`Added ${added.length} to ${file}.`);
}
