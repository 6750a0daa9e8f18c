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
import { attempt, checkOut, write } from './output.js';
import { drawPlot } from './plot.js';
import { drawSvg } from './svg.js';
import { writeTokens } from './tokens/main.js';

interface Format {
  /** The command's own flags that it reads. */
  takes: string[];
  print(motion: Motion, flags: Map<string, string>, goals: string[]): string;
}

const FORMATS = new Map<string, Format>([
  ['easing', { takes: [], print: (motion) => motion.easing().css }],
  ['json', { takes: [], print: (motion) => JSON.stringify(motion.easing(), null, 2) }],
  ['css', { takes: ['name'], print: (motion, flags) => motion.css(flags.get('name') ?? 'spring') }],
  ['svg', { takes: [], print: (motion) => drawSvg(motion.drawing()) }],
  ['keyframes', { takes: ['name', 'from', 'to', 'times', 'colorSpace'], print: printKeyframes }],
  ['smil', { takes: ['from', 'to', 'times', 'colorSpace'], print: printSmil }],
  ['nearest', { takes: [], print: (motion) => JSON.stringify(motion.nearest(), null, 2) }],
]);

function keyframeOptions(flags: Map<string, string>): KeyframeOptions {
  const times = flags
    .get('times')
    ?.trim()
    .split(/\s*[,\s]\s*/);
  return { colorSpace: flags.get('colorSpace'), times } as KeyframeOptions;
}

/** Without any, the reader says that `--to` is missing. */
const readGoals = <Goal>(goals: string[], read: (flag: 'to', given: string | undefined) => Goal): Goal[] =>
  (goals.length > 0 ? goals : [undefined]).map((goal) => read('to', goal));

function printKeyframes(motion: Motion, flags: Map<string, string>, goals: string[]): string {
  const [from, to] = [readProperties('from', flags.get('from')), readGoals(goals, readProperties)];
  return springKeyframesCss(flags.get('name') ?? 'spring', from, to, motion.forKeyframes(), keyframeOptions(flags));
}

function printSmil(motion: Motion, flags: Map<string, string>, goals: string[]): string {
  const [from, to] = [readEnd('from', flags.get('from')), readGoals(goals, readEnd)];
  return smilElement(springSmil(from, to, motion.forKeyframes(), keyframeOptions(flags)));
}

function printMotion({ own, spring, goals }: Flags): string {
  const format = choose(FORMATS, own.get('format') ?? 'easing');
  for (const flag of own.keys()) {
    if (['check', 'watch', 'prefix', 'write'].includes(flag))
      throw new UsageError(`--${flag} is for springfit ${flag === 'write' ? 'import <file>' : 'tokens'}.`);
    const takers = [...FORMATS].filter(([, { takes }]) => takes.includes(flag)).map(([name]) => name);
    if (takers.length > 0 && !format.takes.includes(flag))
      throw new UsageError(`--${kebabCase(flag)} has no effect without --format ${takers.join(' or ')}.`);
  }
  const needsNames = 'preset' in spring || own.has('config');
  const config = own.get('config') ?? findFile(process.cwd());
  checkOut(own.get('out'), config);
  const names = needsNames ? settingsLoader()(config).names : [];
  if (spring.preset === 'import' && !names.some(({ name }) => name.toLowerCase() === 'import'))
    throw new UsageError('springfit import needs a file, as in: springfit import easings.css');
  const motion = readMotion(spring, names);
  const text = format.print(motion, own, goals);
  if (own.has('plot')) console.error(drawPlot(motion.drawing(), process.stderr.columns || 80));
  return text;
}

const version = (): string => JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;

function run(flags: Flags): void {
  const { own, command } = flags;
  if (own.has('help')) write(`${help()}\n`, undefined);
  else if (own.has('version')) write(`${version()}\n`, own.get('out'));
  else if (command === 'tokens') writeTokens(flags);
  else if (command === 'import') importFiles(flags);
  else write(`${printMotion(flags).trimEnd()}\n`, own.get('out'));
}

attempt(() => run(parseFlags(process.argv.slice(2))));
