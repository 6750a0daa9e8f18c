// Reads and checks the value of one option, by the table that Rust gives.

import { SpringError } from '../../error.js';
import * as say from '../../generated/constants/messages.js';
import { EXPECTED } from '../../generated/constants/templates.js';
import { FOREIGN_NAMES, OPTION_TABLE, PRESET_TABLE } from '../../generated/constants/twin.js';
import { LEAST_BARE_TIME } from '../../generated/constants/units.js';
import { describe, fill, suggest } from '../../input/words.js';

export type Option = (typeof OPTION_TABLE)[number];
export type Preset = (typeof PRESET_TABLE)[number];

/** Digits or infinity, then an exponent, then a unit. */
const QUANTITY = /^([+-]?(?:\d+(?:\.\d+)?|\.\d+|infinity))(?:(e[+-]?\d+)?\.?) *(%|m?s)?$/;
/** A CSS easing, a Penner name, or SVG. */
const CURVE = /[);]$|^(<|[Mm]0|ease|linear|step)/;

/** Also the no-break, thin and zero-width spaces that come with pasted text. */
const trim = (text: string): string => text.replace(/[\s\u200b]/g, ' ').trim();

/** To 14 digits, which undoes the rounding of a conversion. */
const tidy = (number: number): number => +number.toPrecision(14);

const namesOf = (rows: readonly { name: string }[]): string[] => rows.map(({ name }) => name);

/** The option of a spring that has this name. `value` serves the message alone. */
export function optionNamed(name: string, value: unknown): Option {
  const known = OPTION_TABLE.filter(({ role }) => role !== 'call');
  const option = known.find((each) => each.name === name);
  if (option) return option;
  const [, advice = suggest(name, namesOf(known))] =
    Object.entries(FOREIGN_NAMES).find(([foreign]) => foreign === name) ?? [];
  throw new SpringError('unknown-option', name, `${fill(say.NO_OPTION, describe(name), describe(value))} ${advice}`);
}

function refuse(code: 'invalid-value' | 'out-of-range', { name, wording }: Option, value: unknown, hint = ''): never {
  throw new SpringError(code, name, `${fill(EXPECTED, name, wording, describe(value))} ${hint}`.trim());
}

export function readPreset(option: Option, value: unknown): Preset {
  if (typeof value !== 'string') refuse('invalid-value', option, value);
  const name = trim(value);
  const preset = PRESET_TABLE.find((each) => each.name === name.toLowerCase());
  if (preset) return preset;
  const advice = CURVE.test(name) ? say.FOR_CURVES : suggest(name, namesOf(PRESET_TABLE));
  throw new SpringError(
    'unknown-preset',
    'preset',
    `${fill(say.NO_PRESET, describe(name))} ${advice} ${say.USE_A_TOKEN}`,
  );
}

/** The number in a text, and whether it had a unit. */
function parse(option: Option, text: string): [number, boolean] {
  const [, digits, exponent, unit] = QUANTITY.exec(trim(text).toLowerCase()) ?? [];
  const fits = !unit || option.kind.startsWith(unit === '%' ? 'Peak' : 'Time');
  if (!digits || !fits) refuse('invalid-value', option, text, text.includes(',') ? say.DECIMAL_COMMA : '');
  const number = Number(digits.replace('i', 'I') + (exponent ?? ''));
  // Shifting the text, and not the number, makes "1.1s" exactly 1100 ms.
  if (unit === 's') return [Number(`${digits}${exponent ?? ''}e3`) || number * 1000, true];
  return [unit === '%' ? tidy(1 + number / 100) : number, Boolean(unit)];
}

/** What a user who gave this number, which is out of range, probably meant. */
function adviceFor({ unit, kind }: Option, number: number): string {
  const percent = tidy(number * 100);
  if (kind === 'Peak')
    return number >= 0 && number <= 1 ? fill(say.PAST_THE_TARGET, percent, tidy(1 + number), percent) : '';
  if (unit === 'Swings') return number < 1 ? say.NO_SWING : '';
  const neverSettles = unit === 'Bounce' ? Math.abs(number) >= 1 : /Ratio|Coefficient/.test(unit) && number <= 0;
  return neverSettles ? say.NEVER_SETTLES : '';
}

/** A time comes back in milliseconds, and a flag as 0 or 1. */
export function readNumeric(option: Option, value: unknown): number {
  if (option.kind === 'Flag') return typeof value === 'boolean' ? +value : refuse('invalid-value', option, value);
  const [number, hasUnit] = typeof value === 'string' ? parse(option, value) : [value, false];
  if (typeof number !== 'number' || Number.isNaN(number)) refuse('invalid-value', option, value);
  const needsUnit = option.kind === 'TimeWithUnit' || (option.kind === 'Time' && number < LEAST_BARE_TIME);
  if (needsUnit && !hasUnit && number > 0 && number < Infinity)
    refuse('invalid-value', option, value, fill(say.ADD_THE_UNIT, number, number));
  if (number < option.lowest || number > option.highest)
    refuse('out-of-range', option, value, adviceFor(option, number));
  // Adding 0 turns -0 into 0.
  return number + 0;
}

export function readSeconds(name: 'delay' | 'duration', value: unknown): number {
  return readNumeric(OPTION_TABLE.find((option) => option.name === name) as Option, value) / 1000;
}
