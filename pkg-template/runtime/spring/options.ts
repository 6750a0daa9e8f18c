// Reads and checks the options of a spring, by the table that Rust gives. This folder is the twin of src/spec and src/solve.
import { SpringError } from '../../error.js';
import * as say from '../../generated/constants/messages.js';
import { EXPECTED } from '../../generated/constants/templates.js';
import {
  DEFAULT_ELASTICITY,
  DEFAULT_HERTZ,
  DEFAULT_OVERSHOOT,
  DEFAULT_STIFFNESS,
  DEFAULT_TOLERANCE,
  FOREIGN_NAMES,
  LARGEST_RATIO,
  OPTION_TABLE,
  PRESET_TABLE,
} from '../../generated/constants/twin.js';
import { LEAST_BARE_TIME } from '../../generated/constants/units.js';
import { describe, fill, suggest } from '../../input/words.js';

type Option = (typeof OPTION_TABLE)[number];
type Preset = (typeof PRESET_TABLE)[number];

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
function optionNamed(name: string, value: unknown): Option {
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

function readPreset(option: Option, value: unknown): Preset {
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
function readNumeric(option: Option, value: unknown): number {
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

export interface ConstantShape {
  dampingRatio: number;
}

export interface SwingingShape {
  overshoot: number;
  elasticity: number;
}

/** A time is in milliseconds, and omega in radians per second. */
export interface Speed {
  kind: 'instant' | 'duration' | 'peakTime' | 'omega';
  value: number;
}

export interface CheckedSpring {
  shape: ConstantShape | SwingingShape;
  speed: Speed;
  /** In travels per second. */
  velocity: number | undefined;
  tolerance: number;
  clamps: boolean;
  /** The option to name if the motion turns out too slow or too fast. */
  blame: string;
}

type Numbers = Partial<Record<Option['name'], number>>;

const TURN = 2 * Math.PI;

function speedFrom({ unit }: Option, number: number, mass: number): Speed {
  const omegas: Partial<Record<Option['unit'], number>> = {
    Hertz: TURN * number,
    Period: (TURN * 1000) / number,
    Stiffness: Math.sqrt(number / mass),
    SmoothingTime: 2000 / number,
    HalfLife: (2000 * Math.LN2) / number,
  };
  const omega = omegas[unit];
  if (omega !== undefined) return { kind: omega < Infinity ? 'omega' : 'instant', value: omega };
  return { kind: number === 0 ? 'instant' : unit === 'Duration' ? 'duration' : 'peakTime', value: number };
}

const speedOfPreset = (preset: Preset): Speed =>
  'omega' in preset ? { kind: 'omega', value: preset.omega } : { kind: 'peakTime', value: preset.peakTime };

/** A spring is a preset, or at most one shape and one speed. @throws {SpringError} If a number is out of range, or two options do not go together. */
export function checkSpring(options: [name: string, value: unknown][]): CheckedSpring {
  const numbers: Numbers = {};
  let preset: Preset | undefined;
  for (const [name, value] of options) {
    const option = optionNamed(name, value);
    if (option.kind === 'Name') preset = readPreset(option, value);
    else numbers[option.name] = readNumeric(option, value);
  }
  const shown = (name: Option['name']): string[] => [name, describe(numbers[name] ?? preset?.name ?? '')];
  const conflict = (first: Option['name'], second: Option['name'], complaint: string): SpringError =>
    new SpringError('conflict', second, fill(say.TWO_OPTIONS, ...shown(first), ...shown(second), complaint));
  const lonely = (name: Option['name'], advice: string): SpringError =>
    new SpringError('conflict', name, fill(say.ONE_OPTION, ...shown(name), advice));
  const onlyOne = (role: Option['role'], complaint: string): Option | undefined => {
    const [first, ...others] = OPTION_TABLE.filter((option) => option.role === role && option.name in numbers);
    // The overshoot and the elasticity are one shape together.
    const rival = others.find(({ unit }) => unit !== 'Swings');
    if (first && rival) throw conflict(first.name, rival.name, complaint);
    return first;
  };

  const [shapeOption, speedOption] = [onlyOne('shape', say.TWO_SHAPES), onlyOne('speed', say.TWO_SPEEDS)];
  const [hasDamping, hasStiffness] = [shapeOption?.unit === 'Coefficient', speedOption?.unit === 'Stiffness'];
  if (shapeOption && preset) throw conflict('preset', shapeOption.name, say.TWO_SHAPES);
  if (speedOption && hasStiffness && !shapeOption && !preset) throw lonely(speedOption.name, say.NEEDS_SHAPE);
  if (numbers.mass && !hasStiffness && !hasDamping) throw lonely('mass', say.IDLE_MASS);

  const { mass = 1, overshoot = DEFAULT_OVERSHOOT, elasticity = DEFAULT_ELASTICITY } = numbers;
  let speed: Speed = { kind: 'omega', value: hasDamping ? Math.sqrt(DEFAULT_STIFFNESS / mass) : TURN * DEFAULT_HERTZ };
  if (speedOption) speed = speedFrom(speedOption, numbers[speedOption.name] as number, mass);
  else if (preset) speed = speedOfPreset(preset);

  const shapeFrom = ({ name, unit }: Option): CheckedSpring['shape'] => {
    if (unit === 'Swings') return { overshoot, elasticity };
    let dampingRatio = numbers[name] as number;
    if (unit === 'Bounce') dampingRatio = dampingRatio < 0 ? 1 / (1 + dampingRatio) : 1 - dampingRatio;
    if (hasDamping) {
      if (speed.kind !== 'omega' || speed.value === Infinity)
        throw conflict(name, speedOption?.name ?? 'mass', say.NEEDS_FREQUENCY);
      dampingRatio /= 2 * mass * speed.value;
    }
    if (dampingRatio > 0 && dampingRatio <= LARGEST_RATIO) return { dampingRatio };
    throw new SpringError('out-of-range', name, fill(say.WILD_RATIO, ...shown(name), dampingRatio));
  };
  return {
    shape: shapeOption ? shapeFrom(shapeOption) : (preset ?? { dampingRatio: 1 }),
    speed,
    velocity: numbers.relativeVelocity,
    tolerance: numbers.tolerance ?? DEFAULT_TOLERANCE,
    clamps: numbers.clamp === 1,
    blame: (speedOption ?? shapeOption)?.name ?? 'frequency',
  };
}
