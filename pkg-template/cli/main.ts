#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { FILE_NAME, findFile } from '../config/file.js';
import { type Settings, settingsLoader } from '../config/settings.js';
import { type KeyframeOptions, SpringError, springKeyframesCss, springSmil } from '../index.js';
import { readEnd, readProperties, smilElement } from './ends.js';
import { type Flags, kebabCase, parseFlags, UsageError } from './flags.js';
import { help } from './help.js';
import { type Motion, readMotion } from './motion.js';
import { writeWhole } from './output.js';
import { drawPlot } from './plot.js';
import { drawSvg } from './svg.js';
import { TOKEN_FORMATS, tokensOf } from './tokens/formats.js';

interface Format {
  /** The command's own flags that it reads. */
  takes: string[];
  print(motion: Motion, flags: Map<string, string>): string;
}

const FORMATS = new Map<string, Format>([
  ['easing', { takes: [], print: (motion) => motion.easing().css }],
  ['json', { takes: [], print: (motion) => JSON.stringify(motion.easing(), null, 2) }],
  ['css', { takes: ['name'], print: (motion, flags) => motion.css(flags.get('name') ?? 'spring') }],
  ['svg', { takes: [], print: (motion) => drawSvg(motion.drawing()) }],
  ['keyframes', { takes: ['name', 'from', 'to', 'colorSpace'], print: printKeyframes }],
  ['smil', { takes: ['from', 'to', 'colorSpace'], print: printSmil }],
  ['nearest', { takes: [], print: (motion) => JSON.stringify(motion.nearest(), null, 2) }],
]);

function keyframeOptions(flags: Map<string, string>): KeyframeOptions {
  return { colorSpace: flags.get('colorSpace') as KeyframeOptions['colorSpace'] };
}

function printKeyframes(motion: Motion, flags: Map<string, string>): string {
  const [from, to] = [readProperties('from', flags), readProperties('to', flags)];
  return springKeyframesCss(flags.get('name') ?? 'spring', from, to, motion.forKeyframes(), keyframeOptions(flags));
}

function printSmil(motion: Motion, flags: Map<string, string>): string {
  return smilElement(
    springSmil(readEnd('from', flags), readEnd('to', flags), motion.forKeyframes(), keyframeOptions(flags)),
  );
}

function choose<Value>(formats: Map<string, Value>, name: string): Value {
  const format = formats.get(name.toLowerCase());
  if (!format) throw new UsageError(`--format must be one of ${[...formats.keys()].join(', ')}, but got "${name}".`);
  return format;
}

const loadSettings = (own: Flags['own']): Settings => settingsLoader()(own.get('config') ?? findFile(process.cwd()));

function printTokens({ own, spring }: Flags): string {
  const [other] = [...Object.keys(spring), ...own.keys()].filter((flag) => !['format', 'out', 'config'].includes(flag));
  if (other)
    throw new UsageError(`springfit tokens takes --format, --out and --config, but not --${kebabCase(other)}.`);
  const format = choose(TOKEN_FORMATS, own.get('format') ?? 'css');
  const settings = loadSettings(own);
  if (settings.names.length === 0)
    throw new UsageError(
      `There are no names to write. Put them in ${FILE_NAME}, as in { "springs": { "press": "nudge" } }.`,
    );
  return format(tokensOf(settings.names), settings).join('\n');
}

function printMotion({ own, spring }: Flags): string {
  const format = choose(FORMATS, own.get('format') ?? 'easing');
  for (const flag of own.keys()) {
    const takers = [...FORMATS].filter(([, { takes }]) => takes.includes(flag)).map(([name]) => name);
    if (takers.length > 0 && !format.takes.includes(flag))
      throw new UsageError(`--${kebabCase(flag)} has no effect without --format ${takers.join(' or ')}.`);
  }
  const motion = readMotion(spring, 'preset' in spring || own.has('config') ? loadSettings(own).names : []);
  const text = format.print(motion, own);
  if (own.has('plot')) console.error(drawPlot(motion.drawing(), process.stderr.columns || 80));
  return text;
}

function print(flags: Flags): string {
  if (flags.own.has('help')) return help();
  if (flags.own.has('version'))
    return JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;
  return flags.isTokens ? printTokens(flags) : printMotion(flags);
}

function fail(message: string, status: number): void {
  console.error(`springfit: ${message}`);
  process.exitCode = status;
}

function write(text: string, file: string | undefined): void {
  const report = (error: NodeJS.ErrnoException): void => {
    // A reader such as `head` may leave once it has enough.
    if (error.code !== 'EPIPE') fail(`Could not write ${file ?? 'the output'}: ${error.message}`, 1);
  };
  try {
    if (file === undefined) process.stdout.on('error', report).write(text);
    else writeWhole(file, text);
  } catch (error) {
    report(error as NodeJS.ErrnoException);
  }
}

try {
  const flags = parseFlags(process.argv.slice(2));
  write(`${print(flags).trimEnd()}\n`, flags.own.has('help') ? undefined : flags.own.get('out'));
} catch (error) {
  if (!(error instanceof SpringError || error instanceof UsageError)) throw error;
  fail(error.message, 2);
}
