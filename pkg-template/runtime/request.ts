// The arguments of `target`, read and checked.
import { SpringError } from '../error.js';
import type { ColorSpace } from '../generated/types.js';
import { forEachProperty, readCallback, readColorSpace, readFlag, readOptions, wrongType } from '../input/objects.js';
import { readFinite } from '../input/vector.js';
import { describe } from '../input/words.js';
import type { Bounds } from './motion/bounds.js';
import type { CallOptions } from './motion/track.js';
import { readSeconds } from './spring/options.js';
import { type SolvedSpring, solve } from './spring/solve.js';
import type { Codec } from './values/codec.js';

/** What a call says about one property, or about a value inside it. */
export interface Goal {
  name: string;
  spring: SolvedSpring;
  to: unknown;
  from?: unknown;
  velocity?: unknown;
  bounds?: unknown;
}

/** What an entry point of the package can do with values. */
export interface Capabilities {
  codec: Codec;
  /** For an easing that the browser cannot play. */
  withScriptEasing?: ((spring: SolvedSpring) => SolvedSpring) | undefined;
}

export interface Request extends Capabilities, CallOptions {
  goals: Goal[];
  space: ColorSpace | undefined;
  reducedMotion: boolean | undefined;
}

/** In seconds, by a subject's place in a list. */
type Delay = (index: number, count: number) => number;

export const FOR_GOALS = 'For a motion through several goals, give springKeyframes a list of them.';
const BY_PROPERTY = 'an object such as { x: 200 }';
const OPTIONS = [
  'from',
  'velocity',
  'bounds',
  'springs',
  'delay',
  'commit',
  'colorSpace',
  'reducedMotion',
  'onUpdate',
] as const;

export function readRequest(
  { codec, withScriptEasing }: Capabilities,
  spring: SolvedSpring,
  properties: unknown,
  options: unknown,
): Request & { delay: Delay } {
  if (Array.isArray(properties)) throw wrongType('properties', BY_PROPERTY, properties, FOR_GOALS);
  const goals = new Map<string, Goal>();
  forEachProperty('properties', BY_PROPERTY, properties, (name, to) => goals.set(name, { name, to, spring }));
  const given = readOptions('options', options, OPTIONS);
  for (const option of ['springs', 'from', 'velocity', 'bounds'] as const) {
    if (given[option] === undefined) continue;
    forEachProperty(option, BY_PROPERTY, given[option], (name, value) => {
      const goal = goals.get(name);
      if (!goal) {
        const message = `options.${option} has ${describe(name)}, which is not among the properties. Add it there, or remove it.`;
        throw new SpringError('unknown-property', name, message);
      }
      if (option === 'springs') goal.spring = solve(value);
      else if (option === 'from' || !goal.spring.easing) goal[option] = value;
      else throw needsSpring(name, option);
    });
  }
  const { delay = 0 } = given;
  const seconds = (time: unknown): number => (time === 0 ? 0 : readSeconds('delay', time));
  const fixed = typeof delay === 'function' ? 0 : seconds(delay);
  return {
    codec,
    withScriptEasing,
    goals: [...goals.values()],
    space: readColorSpace(given.colorSpace),
    reducedMotion: readFlag('reducedMotion', given.reducedMotion),
    commit: readFlag('commit', given.commit) ?? true,
    onUpdate: readCallback('onUpdate', given.onUpdate),
    delay(index, count) {
      if (typeof delay !== 'function') return fixed;
      // A stagger may well give a few milliseconds, which would otherwise be refused as likely seconds.
      const time: unknown = delay(index, count);
      return seconds(typeof time === 'number' ? `${time}ms` : time);
    },
  };
}

/** A number is in pixels or degrees per second, and a list in the value's own units. */
export function readVelocity({ velocity }: Pick<Goal, 'velocity'>): number | number[] | undefined {
  if (velocity === undefined) return undefined;
  const numbers = readFinite('velocity', velocity);
  return typeof velocity === 'number' ? velocity : numbers;
}

export function readBounds({ name, bounds }: Pick<Goal, 'name' | 'bounds'>): Bounds | undefined {
  if (bounds === undefined) return undefined;
  const [low, high, ...more] = Array.isArray(bounds) ? bounds : [];
  if (typeof low === 'number' && typeof high === 'number' && low <= high && more.length === 0) return [low, high];
  throw wrongType(
    'bounds',
    `the lowest and the highest ${name}, such as [0, 400] or [0, Infinity]`,
    Array.isArray(bounds) ? `${bounds}` : bounds,
  );
}

export function needsSpring(name: string, option: string): SpringError {
  return new SpringError('conflict', option, `${name} has an easing, which takes no ${option}. Give it a spring.`);
}
