// Says one spring in other words. Every number comes from the library.
import { type FittedSpring, fitSpring, SpringError, springEasing } from 'springfit';
import { digits } from '../dom.js';
import {
  CURVE_NAMES,
  canonical,
  FIELDS,
  type Name,
  SHAPES,
  type Shape,
  SPEEDS,
  type Speed,
  type SpringName,
  spell,
} from './fields.js';
import {
  attempt,
  FIRST_OPTIONS,
  type Model,
  type Options,
  peakTimeOf,
  type SpringModel,
  solveSpring,
  wholeOf,
} from './model.js';
import { withPasted } from './paste.js';

/** In travels. Rounding a field's number moves a curve by less. */
const SAME_MOTION = 0.02;

export interface Words {
  shape: Shape;
  speed: Speed;
}

export function wordsOf({ options, constant }: SpringModel): Words {
  const names = Object.keys(options).map(canonical);
  const shape = SHAPES.find((name) => names.includes(name)) ?? (constant ? 'dampingRatio' : 'overshoot');
  const unsaid = shape === 'damping' ? 'stiffness' : options.preset && !constant ? 'peakTime' : 'frequency';
  return { shape, speed: SPEEDS.find((name) => names.includes(name)) ?? unsaid };
}

/** The fields that go with a shape and a speed. */
function namesFor({ shape, speed }: Words): SpringName[] {
  const elasticity: SpringName[] = shape === 'overshoot' ? ['elasticity'] : [];
  const mass: SpringName[] = shape === 'damping' || speed === 'stiffness' ? ['mass'] : [];
  return [shape, ...elasticity, 'relativeVelocity', speed, ...mass, 'tolerance'];
}

/** The spring's value in every unit. Times are in milliseconds. */
function springReadings(model: SpringModel): Record<SpringName, number> {
  const { options, easing, curve, constant } = wholeOf(model);
  // At a shape's frequency, a constant spring may be too slow to solve. A change of words then says that it differs.
  const alike = constant ?? attempt(() => fitSpring({ frequency: easing.frequency }));
  const units = alike instanceof SpringError ? fitSpring() : alike;
  const mass = constant?.mass ?? Number(options.mass ?? 1);
  // The whole duration is rounded to a millisecond, which moves the peak by a part of one.
  const peakTime = digits(peakTimeOf(curve) ?? easing.duration, options.preset ? 3 : 4);
  const swings = curve.turningPoints.length - ((curve.turningPoints[0]?.value ?? 0) < 0 ? 1 : 0);
  return {
    overshoot: Math.min(easing.overshoot, 100),
    elasticity: Math.min(Math.max(constant?.elasticity ?? swings, 1), 100),
    dampingRatio: units.dampingRatio,
    bounce: units.bounce,
    damping: units.damping,
    relativeVelocity: curve.velocityAt(0),
    peakTime,
    frequency: easing.frequency,
    duration: easing.duration,
    response: units.responseSeconds * 1000,
    stiffness: constant?.stiffness ?? units.stiffness * mass,
    smoothingTime: units.smoothingSeconds * 1000,
    halfLife: units.halfLifeSeconds * 1000,
    mass,
    tolerance: easing.tolerance,
  };
}

/** Where each slider stands. */
export function readings(model: Model): Partial<Record<Name, number>> {
  if (model.kind === 'spring') return springReadings(model);
  return { duration: model.easing.duration, tolerance: model.easing.tolerance };
}

/** What a field holds when its option is left out. */
const DEFAULTS: Options = {
  relativeVelocity: '',
  mass: `${fitSpring().mass}`,
  tolerance: `${springEasing().tolerance}`,
};

/** The text of each field: what the options say, or else what the curve comes to. */
export function fieldsOf(model: Model): Options {
  const given = Object.fromEntries(Object.entries(model.options).map(([name, text]) => [canonical(name), text]));
  const numbers = readings(model);
  const unsaid: Options = { ...DEFAULTS, ...FIRST_OPTIONS.ball };
  // An overshoot shape's duration is rounded, which moves its frequency a hair off the default.
  if (model.kind === 'spring' && !model.constant) unsaid.frequency = String(fitSpring().frequency);
  const names = model.kind === 'spring' ? namesFor(wordsOf(model)) : CURVE_NAMES[model.kind];
  return Object.fromEntries(
    names.map((name) => [name, given[name] ?? unsaid[name] ?? spell(name, numbers[name] ?? 0)]),
  );
}

/** Leaves defaults out, to keep links and code short. */
export function tidy(fields: Options): Options {
  return Object.fromEntries(Object.entries(fields).filter(([name, text]) => DEFAULTS[name] !== text));
}

export function withField(model: Model, name: string, text: string): Options {
  if (name === 'curve') return withPasted(model.options, text);
  return tidy({ ...(model.kind === 'spring' ? fieldsOf(model) : model.options), [name]: text });
}

export function optionsOf({ dampingRatio, frequency }: Pick<FittedSpring, 'dampingRatio' | 'frequency'>): Options {
  return { dampingRatio: spell('dampingRatio', dampingRatio), frequency: spell('frequency', frequency) };
}

export function describeDeviation({ deviation }: FittedSpring): string {
  return `strays by up to ${digits(deviation, 2)} of the travel`;
}

/** A note for each menu that has changed, though it was not the one that the user chose from. */
export function describeMenus(before: Model, after: Model, chosen: Partial<Words> = {}): string {
  if (before.kind !== 'spring' || after.kind !== 'spring') return '';
  const [old, now] = [wordsOf(before), wordsOf(after)];
  const label = (name: Name): string => FIELDS[name].label.toLowerCase();
  return (['shape', 'speed'] as const)
    .filter((menu) => !chosen[menu] && old[menu] !== now[menu])
    .map((menu) => `The ${menu} is now set by ${label(now[menu])}, in place of ${label(old[menu])}.`)
    .join(' ');
}

/** The same options at the spring's own frequency, for a shape that has no peak to time. */
export function withoutPeakTime({ easing }: SpringModel, { peakTime: _, ...options }: Options): Options {
  return { ...options, frequency: spell('frequency', digits(easing.frequency, 3)) };
}

/** If the library refuses the two together, as it does a damping and a duration, the word that was not just chosen gives way. */
export function reconcile(before: Words, change: Partial<Words>): Words {
  const words = { ...before, ...change };
  const tried = attempt(() =>
    springEasing({ [words.shape]: FIELDS[words.shape].standIn, [words.speed]: spell(words.speed, 100) }),
  );
  if (!(tried instanceof SpringError && tried.code === 'conflict')) return words;
  return change.shape ? { ...words, speed: 'stiffness' } : { ...words, shape: 'dampingRatio' };
}

/** The same spring in other words, with a note if it is only the nearest one. With no options, the note says why not. */
export function translate(model: SpringModel, words: Words): { options?: Options; note: string } {
  const own = wordsOf(model);
  if (own.shape === words.shape && own.speed === words.speed) return { options: model.options, note: '' };
  let [source, kept, note] = [model, fieldsOf(model), ''];
  if (!model.constant && words.shape !== 'overshoot') {
    const nearest = model.nearest();
    if (!nearest) return { note: 'The nearest constant spring would ring for over ten minutes.' };
    source = solveSpring(optionsOf(nearest));
    kept = { ...DEFAULTS, tolerance: String(model.easing.tolerance) };
    if (own.speed === 'stiffness' && words.speed === 'stiffness') {
      const { stiffness = '', mass = '' } = fieldsOf(model);
      kept = { ...kept, stiffness, mass };
      source = solveSpring({ dampingRatio: spell('dampingRatio', nearest.dampingRatio), stiffness, mass });
      note =
        'Your stiffness and mass stay, with the damping ratio of the nearest constant spring. It is not the same motion.';
    } else if (!nearest.exact)
      note = `This is the nearest constant spring from rest. It ${describeDeviation(nearest)}.`;
  } else if (model.constant && words.shape === 'overshoot') {
    note = 'This is the nearest overshoot curve, not the same motion.';
  }
  if (source.easing.duration === 0 && (words.shape === 'damping' || words.speed === 'stiffness'))
    return { note: 'A spring that arrives at once has no stiffness or damping. Slow it down first.' };
  if (words.speed === 'peakTime' && peakTimeOf(source.curve) === undefined)
    return { note: 'This spring has no peak to time. Give it some overshoot, or choose another speed.' };
  const numbers = springReadings(source);
  const texts = namesFor(words).map((name) => [name, kept[name] ?? spell(name, numbers[name])]);
  const options = tidy(Object.fromEntries(texts));
  const gap = note ? 0 : largestGap(model, solveSpring(options));
  return {
    options,
    note: gap > SAME_MOTION ? `In these words it is another motion, up to ${digits(gap, 2)} of the travel away.` : note,
  };
}

function largestGap(...springs: [SpringModel, SpringModel]): number {
  const longest = Math.max(...springs.map(({ curve }) => curve.duration));
  const gaps = Array.from({ length: 200 }, (_, step) => {
    const [first = 1, second = 1] = springs.map(({ curve }) =>
      curve.at(Math.min(1, (step / 200) * (longest / curve.duration) || 0)),
    );
    return Math.abs(first - second);
  });
  return Math.max(...gaps);
}
