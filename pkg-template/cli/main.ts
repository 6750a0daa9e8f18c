#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import {
  type KeyframeOptions,
  type Spring,
  SpringError,
  springCss,
  springEasing,
  springKeyframesCss,
  springSmil,
} from '../index.js';
import { readEnd, readProperties, smilElement } from './ends.js';
import { parseFlags, UsageError } from './flags.js';
import { help } from './help.js';
import { drawPlot } from './plot.js';
import { drawSvg } from './svg.js';

interface Format {
  /** The command's own flags that it reads. */
  takes: string[];
  print(spring: Spring, flags: Map<string, string>): string;
}

const FORMATS = new Map<string, Format>([
  ['easing', { takes: [], print: (spring) => springEasing(spring).css }],
  ['json', { takes: [], print: (spring) => JSON.stringify(springEasing(spring), null, 2) }],
  ['css', { takes: ['name'], print: (spring, flags) => springCss(flags.get('name') ?? 'spring', spring) }],
  ['svg', { takes: [], print: drawSvg }],
  ['keyframes', { takes: ['name', 'from', 'to', 'colorSpace'], print: printKeyframes }],
  ['smil', { takes: ['from', 'to', 'colorSpace'], print: printSmil }],
]);

function keyframeOptions(flags: Map<string, string>): KeyframeOptions {
  return { colorSpace: flags.get('colorSpace') as KeyframeOptions['colorSpace'] };
}

function printKeyframes(spring: Spring, flags: Map<string, string>): string {
  const [from, to] = [readProperties('from', flags), readProperties('to', flags)];
  return springKeyframesCss(flags.get('name') ?? 'spring', from, to, spring, keyframeOptions(flags));
}

function printSmil(spring: Spring, flags: Map<string, string>): string {
  return smilElement(springSmil(readEnd('from', flags), readEnd('to', flags), spring, keyframeOptions(flags)));
}

function run(args: string[]): string {
  const { own, spring } = parseFlags(args);
  if (own.has('help')) return help();
  if (own.has('version'))
    return JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;

  const formatName = own.get('format') ?? 'easing';
  const format = FORMATS.get(formatName.toLowerCase());
  if (!format)
    throw new UsageError(`--format must be one of ${[...FORMATS.keys()].join(', ')}, but got "${formatName}".`);
  for (const flag of own.keys()) {
    const takers = [...FORMATS].filter(([, { takes }]) => takes.includes(flag)).map(([name]) => name);
    if (takers.length > 0 && !format.takes.includes(flag)) {
      throw new UsageError(
        `--${flag.replace('colorSpace', 'color-space')} has no effect without --format ${takers.join(' or ')}.`,
      );
    }
  }

  const text = format.print(spring, own);
  if (own.has('plot')) console.error(drawPlot(spring, process.stderr.columns || 80));
  return text;
}

try {
  console.log(run(process.argv.slice(2)).trimEnd());
} catch (error) {
  if (!(error instanceof SpringError || error instanceof UsageError)) throw error;
  console.error(`springfit: ${error.message}`);
  process.exitCode = 2;
}
