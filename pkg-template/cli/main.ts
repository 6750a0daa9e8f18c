#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { findFile } from '../config/file.js';
import { settingsLoader } from '../config/settings.js';
import { type KeyframeOptions, springKeyframesCss, springSmil } from '../index.js';
import { readEnd, readProperties, smilElement } from './ends.js';
import { choose, type Flags, kebabCase, parseFlags, UsageError } from './flags.js';
import { help } from './help.js';
import { importFiles } from './import/main.js';
import { type Motion, readMotion } from './motion.js';
import { attempt, write } from './output.js';
import { drawPlot } from './plot.js';
import { drawSvg } from './svg.js';
import { writeTokens } from './tokens/main.js';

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

function printMotion({ own, spring }: Flags): string {
  const format = choose(FORMATS, own.get('format') ?? 'easing');
  for (const flag of own.keys()) {
    if (['check', 'watch', 'prefix', 'write'].includes(flag))
      throw new UsageError(`--${flag} is for springfit ${flag === 'write' ? 'import <file>' : 'tokens'}.`);
    const takers = [...FORMATS].filter(([, { takes }]) => takes.includes(flag)).map(([name]) => name);
    if (takers.length > 0 && !format.takes.includes(flag))
      throw new UsageError(`--${kebabCase(flag)} has no effect without --format ${takers.join(' or ')}.`);
  }
  const needsNames = 'preset' in spring || own.has('config');
  const names = needsNames ? settingsLoader()(own.get('config') ?? findFile(process.cwd())).names : [];
  if (spring.preset === 'import' && !names.some(({ name }) => name.toLowerCase() === 'import'))
    throw new UsageError('springfit import needs a file, as in: springfit import easings.css');
  const motion = readMotion(spring, names);
  const text = format.print(motion, own);
  if (own.has('plot')) console.error(drawPlot(motion.drawing(), process.stderr.columns || 80));
  return text;
}

const version = (): string => JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;

function run(flags: Flags): void {
  const { own, command } = flags;
  if (own.has('help')) write(`${help()}\n`, undefined);
  else if (own.has('version')) write(`${version()}\n`, own.get('out'));
  else if (command === 'tokens') writeTokens(flags);
  else if (command === 'import') {
    const imported = importFiles(flags);
    if (imported) write(imported.text, imported.file);
  } else write(`${printMotion(flags).trimEnd()}\n`, own.get('out'));
}

attempt(() => run(parseFlags(process.argv.slice(2))));
