// The rules for which options go together: a preset, or at most one *shape* and one *speed*.
import { SpringError } from '../../error.js';
import * as say from '../../generated/constants/messages.js';
import {
  DEFAULT_ELASTICITY,
  DEFAULT_HERTZ,
  DEFAULT_OVERSHOOT,
  DEFAULT_STIFFNESS,
  DEFAULT_TOLERANCE,
  LARGEST_RATIO,
  OPTION_TABLE,
} from '../../generated/constants/twin.js';
import { describe, fill } from '../../input/words.js';
import { type Option, optionNamed, type Preset, readNumeric, readPreset } from './options.js';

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

/** @throws {SpringError} If a number is out of range, or two options do not go together. */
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
