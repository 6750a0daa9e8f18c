// Says one spring in other words. Every number comes from the library.
import { fitSpring } from 'springfit';
import { digits } from './dom.js';
import type { Model, Options } from './model.js';

export const SHAPES = ['overshoot', 'dampingRatio', 'bounce', 'damping'] as const;
export const SPEEDS = ['frequency', 'duration', 'response', 'stiffness', 'smoothingTime', 'halfLife'] as const;
export type Shape = (typeof SHAPES)[number];
export type Speed = (typeof SPEEDS)[number];
export type Name = Shape | Speed | 'elasticity' | 'relativeVelocity' | 'mass' | 'tolerance';

const ALIASES: Record<string, Name> = { friction: 'damping', tension: 'stiffness' };

export function canonical(name: string): string {
  return Object.hasOwn(ALIASES, name) ? (ALIASES[name] as Name) : name;
}

export function wordsOf(options: Options): { shape: Shape; speed: Speed } {
  const names = Object.keys(options).map(canonical);
  const shape =
    SHAPES.find((name) => names.includes(name)) ?? (names.includes('elasticity') ? 'overshoot' : 'dampingRatio');
  return {
    shape,
    speed: SPEEDS.find((name) => names.includes(name)) ?? (shape === 'damping' ? 'stiffness' : 'frequency'),
  };
}

/** The fields that go with a shape and a speed. */
export function namesFor(shape: Shape, speed: Speed): Name[] {
  const mass: Name[] = shape === 'damping' || speed === 'stiffness' ? ['mass'] : [];
  return [shape, shape === 'overshoot' ? 'elasticity' : 'relativeVelocity', speed, ...mass, 'tolerance'];
}

/** The spring's value in every unit. Times are in milliseconds. */
export function readings({ options, easing, curve, fit }: Model): Record<Name, number> {
  const isSwinging = wordsOf(options).shape === 'overshoot';
  const constant = fit ?? fitSpring();
  // An overshoot shape's own frequency, rather than that of its nearest constant spring.
  const speed = isSwinging ? fitSpring({ frequency: easing.frequency }) : constant;
  const turns = isSwinging ? Number(options.elasticity ?? curve.turningPoints.length) : constant.elasticity;
  return {
    overshoot: Math.min(easing.overshoot, 100),
    elasticity: Math.min(Math.max(turns, 1), 100),
    dampingRatio: constant.dampingRatio,
    bounce: constant.bounce,
    damping: constant.damping,
    relativeVelocity: constant.relativeVelocity,
    frequency: easing.frequency,
    duration: easing.duration,
    response: speed.responseSeconds * 1000,
    stiffness: speed.stiffness * (isSwinging ? constant.mass : 1),
    smoothingTime: speed.smoothingSeconds * 1000,
    halfLife: speed.halfLifeSeconds * 1000,
    mass: constant.mass,
    tolerance: easing.tolerance,
  };
}

export function spell(name: Name, number: number): string {
  const isTime = name === 'duration' || name === 'response' || name === 'smoothingTime' || name === 'halfLife';
  return `${digits(number, 6)}${isTime ? 'ms' : ''}`;
}

const DEFAULTS: Options = { relativeVelocity: '0', mass: '1', tolerance: '0.002' };

/** The text of each field: what `options` says, or else what the last good spring comes to. */
export function fieldsOf(options: Options, model: Model): Options {
  const given = Object.fromEntries(Object.entries(options).map(([name, text]) => [canonical(name), text]));
  const { shape, speed } = wordsOf(options);
  const numbers = readings(model);
  // An overshoot shape's duration is rounded, which moves its frequency a hair off the default.
  if (shape === 'overshoot' && speed === 'frequency') numbers.frequency = fitSpring().frequency;
  return Object.fromEntries(
    namesFor(shape, speed).map((name) => [name, given[name] ?? DEFAULTS[name] ?? spell(name, numbers[name])]),
  );
}

/** Leaves defaults out, to keep links and code short. */
export function tidy(fields: Options): Options {
  return Object.fromEntries(Object.entries(fields).filter(([name, text]) => DEFAULTS[name] !== text));
}

/** The same spring in another vocabulary, with a note if it is only the nearest one. */
export function translate(
  model: Model,
  change: { shape: Shape } | { speed: Speed },
): { options: Options; note: string } {
  const before = wordsOf(model.options);
  let { shape, speed } = { ...before, ...change };
  const numbers = readings(model);
  // Neither a damping coefficient nor a stiffness can say "at once", and a damping coefficient needs a frequency.
  if (numbers.duration === 0 && (shape === 'damping' || speed === 'stiffness')) {
    return {
      options: model.options,
      note: 'A spring that arrives at once has no stiffness or damping. Slow it down first.',
    };
  }
  if (shape === 'damping' && speed === 'duration') {
    if ('shape' in change) speed = 'stiffness';
    else shape = 'dampingRatio';
  }
  const kept = fieldsOf(model.options, model);
  const crosses = (shape === 'overshoot') !== (before.shape === 'overshoot');
  if (crosses && shape !== 'overshoot' && model.fit) numbers.stiffness = model.fit.stiffness;
  const options = tidy(
    Object.fromEntries(namesFor(shape, speed).map((name) => [name, kept[name] ?? spell(name, numbers[name])])),
  );
  const nearest = shape === 'overshoot' ? 'overshoot curve' : 'constant spring';
  return { options, note: crosses ? `This is the nearest ${nearest}, not the same motion.` : '' };
}
