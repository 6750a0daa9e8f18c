// The options that the page has a field for.
import { BALL_OPTIONS, CURVE_OPTIONS } from '../../../pkg-template/generated/constants/options.js';
import { ALIASES, LEAST_BARE_TIME, SHAPES, SPEEDS } from '../../../pkg-template/generated/constants/units.js';
import { digits } from '../dom.js';
import type { Kind } from './model.js';

export { SHAPES, SPEEDS };
export type Shape = (typeof SHAPES)[number];
export type Speed = (typeof SPEEDS)[number];
export type SpringName = Shape | Speed | 'elasticity' | 'relativeVelocity' | 'mass' | 'tolerance';
export type Name = SpringName | 'rebound' | 'bounces';

export interface Field {
  label: string;
  unit?: string;
  group: 'shape' | 'speed' | 'output';
  /** The slider's ends. The text field takes any value. */
  range: [number, number];
  /** Without a step the slider is logarithmic. */
  step?: number;
  /** Stands in for a bad value in a link, where leaving it out would spoil the good ones. */
  standIn?: string;
}

export const FIELDS: Record<Name, Field> = {
  overshoot: { label: 'Overshoot', unit: '× travel', group: 'shape', range: [1, 3], step: 0.01, standIn: '1.5' },
  elasticity: { label: 'Elasticity', unit: 'turns', group: 'shape', range: [1, 12], step: 0.1 },
  dampingRatio: { label: 'Damping ratio', group: 'shape', range: [0.05, 2], step: 0.01, standIn: '0.5' },
  bounce: { label: 'Bounce', group: 'shape', range: [-0.9, 0.95], step: 0.01, standIn: '0.5' },
  damping: { label: 'Damping', group: 'shape', range: [1, 200], standIn: '10' },
  relativeVelocity: { label: 'Starting velocity', unit: 'travels/s', group: 'shape', range: [-30, 30], step: 0.5 },
  rebound: {
    label: 'Rebound',
    unit: '× the hop before',
    group: 'shape',
    range: [0.05, 0.9],
    step: 0.01,
    standIn: '0.25',
  },
  bounces: { label: 'Bounces', group: 'shape', range: [0, 12], step: 1, standIn: '3' },
  peakTime: { label: 'Peak time', unit: 'ms', group: 'speed', range: [40, 1000], step: 5 },
  frequency: { label: 'Frequency', unit: 'Hz', group: 'speed', range: [0.3, 12] },
  duration: { label: 'Duration', unit: 'ms', group: 'speed', range: [100, 4000], step: 10 },
  response: { label: 'Response', unit: 'ms', group: 'speed', range: [50, 2000], step: 10 },
  stiffness: { label: 'Stiffness', group: 'speed', range: [10, 3000], standIn: '100' },
  smoothingTime: { label: 'Smoothing time', unit: 'ms', group: 'speed', range: [20, 800], step: 5 },
  halfLife: { label: 'Half-life', unit: 'ms', group: 'speed', range: [10, 600], step: 5 },
  mass: { label: 'Mass', group: 'speed', range: [0.1, 10], step: 0.1 },
  tolerance: { label: 'Tolerance', unit: 'of travel', group: 'output', range: [0.0001, 0.05] },
};

export const CURVE_NAMES: Record<Exclude<Kind, 'spring'>, readonly Name[]> = {
  ball: BALL_OPTIONS,
  pasted: CURVE_OPTIONS,
};

export function canonical(name: string): string {
  return Object.hasOwn(ALIASES, name) ? ALIASES[name as keyof typeof ALIASES] : name;
}

export function fieldFor(option: string): Field | undefined {
  const name = canonical(option);
  return Object.hasOwn(FIELDS, name) ? FIELDS[name as Name] : undefined;
}

export function spell(name: Name, number: number): string {
  return `${digits(number, 6)}${FIELDS[name].unit === 'ms' ? 'ms' : ''}`;
}

/** A numeric keyboard has no letters, so a field leaves "ms" to its label. */
export function toField(text: string): string {
  return text.endsWith('ms') && Number(text.slice(0, -2)) >= LEAST_BARE_TIME ? text.slice(0, -2) : text;
}

export function fromField(name: Name, typed: string): string {
  // Many phones' keypads have only a comma. In 1,000 it may mean thousands, so the library asks about that one.
  const text = /^\s*[1-9]\d{0,2},\d{3}(?!\d)/.test(typed) ? typed : typed.replace(/^(\s*-?\d*),(?=\d+\D*$)/, '$1.');
  const isBareTime = FIELDS[name].unit === 'ms' && Number(text) >= LEAST_BARE_TIME && Number(text) < Infinity;
  return isBareTime ? `${text.trim()}ms` : text;
}

/** A message of the library's, with each option under its label. What is quoted stays as it is. */
export function relabel(message: string): string {
  // The page takes only text.
  return message.replace('must be a function, ', 'must be ').replace(/"[^"]*"|[A-Za-z]+/g, (word, at: number) => {
    const label = fieldFor(word)?.label ?? word;
    return at === 0 || label === word ? label : label.toLowerCase();
  });
}
