// What every format of tokens starts from.
import type { Settings } from '../../config/settings.js';
import { type Definition, describeTiming, type NativeSpring, type Timing, withNames } from '../../engine/tools.js';

export interface Token extends Timing {
  name: string;
  /** Without any of the project's names. */
  options(): Record<string, string | number | boolean>;
  native(): NativeSpring;
}

export type Format = (tokens: Token[], settings: Settings) => string[];

export const NOTICE = 'Written by `springfit tokens`. Change springfit.config.json, not this file.';

export const round = (number: number): number => Number(number.toPrecision(6));

export const block = (opening: string, lines: string[], indent = '  '): string[] => [
  `${opening} {`,
  ...lines.map((line) => line && indent + line),
  '}',
];

export function tokensOf(names: Definition[], prefix: string): Token[] {
  return names.map(({ name }) => ({
    name: prefix + name,
    ...describeTiming(names, [['preset', name]]),
    options: () => Object.fromEntries(withNames(names, (table) => table.expand([['preset', name]]))),
    native: () => withNames(names, (table) => table.nativeSpring([['preset', name]])),
  }));
}
