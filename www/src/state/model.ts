import {
  bounceEasing,
  type FittedSpring,
  fitSpring,
  type LinearEasing,
  linearEasing,
  nearestSpring,
  type SpringCurve,
  type SpringEasing,
  SpringError,
  type SpringOptions,
  type SpringPoint,
  springCurve,
  springEasing,
} from 'springfit';
import { readLinear } from '../../../pkg-template/linear.js';
import { isSpring } from '../../../pkg-template/transitions/timing.js';

/** The API's own options, as the link and the fields hold them. The library reads and checks the text. */
export type Options = Record<string, string>;

export type Kind = 'spring' | 'ball' | 'pasted';

export const FIRST_OPTIONS: Record<Kind, Options> = {
  spring: { overshoot: '1.5', elasticity: '2' },
  ball: { rebound: '0.25', bounces: '3' },
  pasted: { curve: 'M0 0C.05 0 .133333 .06 .166666 .4C.208333 .82 .25 1 1 1' },
};

interface Solved {
  options: Options;
  /** The same as the library takes them, with `clamp` as a boolean. */
  argument: object;
  stops: SpringPoint[];
  /** The range of the motion, which always holds 0 and 1. */
  lowest: number;
  highest: number;
  /** Missing if it would ring for longer than the library allows. The search runs when it is first needed. */
  nearest(keepVelocity?: boolean): FittedSpring | undefined;
}

export interface SpringModel extends Solved {
  kind: 'spring';
  easing: SpringEasing;
  curve: SpringCurve;
  /** The spring in every unit, unless its shape is an overshoot. */
  constant: FittedSpring | undefined;
  /** If `clamp` is on, the spring without it. */
  whole: SpringModel | undefined;
}

export interface CurveModel extends Solved {
  kind: 'ball' | 'pasted';
  easing: LinearEasing;
}

/** All that the page shows about one good curve. */
export type Model = SpringModel | CurveModel;

export function kindOf(options: Options): Kind {
  if ('curve' in options) return 'pasted';
  return 'rebound' in options || 'bounces' in options ? 'ball' : 'spring';
}

/** The result, or the library's objection. */
export function attempt<Result>(work: () => Result): Result | SpringError {
  try {
    return work();
  } catch (error) {
    if (error instanceof SpringError) return error;
    throw error;
  }
}

/** The spring that the fields and the peak's handle describe, whether or not it is clamped. */
export function wholeOf<Given extends Model>(model: Given): Given {
  return ((model.kind === 'spring' && model.whole) || model) as Given;
}

function argumentOf({ clamp, ...options }: Options): object {
  // The library refuses any other text, and says why.
  return clamp === undefined ? options : { ...options, clamp: clamp === 'true' || clamp };
}

function solved(options: Options, easing: string, findNearest: (keepVelocity: boolean) => FittedSpring): Solved {
  const stops = readLinear(easing);
  const values = stops.map(({ value }) => value);
  const known = new Map<boolean, FittedSpring | SpringError>();
  return {
    options,
    argument: argumentOf(options),
    stops,
    lowest: Math.min(0, ...values),
    highest: Math.max(1, ...values),
    nearest(keepVelocity = false) {
      const found = known.get(keepVelocity) ?? attempt(() => findNearest(keepVelocity));
      known.set(keepVelocity, found);
      return found instanceof SpringError ? undefined : found;
    },
  };
}

function constantOf(options: Options): FittedSpring | undefined {
  const fit = 'overshoot' in options || 'elasticity' in options ? undefined : fitSpring(options);
  // A preset may be an overshoot shape too.
  return fit?.deviation === 0 ? fit : undefined;
}

/** @throws {SpringError} */
export function solveSpring(given: Options): SpringModel {
  const { clamp = 'false', ...unclamped } = given;
  const options = clamp === 'false' ? unclamped : given;
  const argument = argumentOf(options);
  const easing = springEasing(argument);
  const whole = clamp === 'false' ? undefined : solveSpring(unclamped);
  return {
    ...solved(options, easing.easing, (keepVelocity) => nearestSpring(argument, { keepVelocity })),
    kind: 'spring',
    easing,
    curve: springCurve(argument),
    whole,
    constant: whole ? whole.constant : constantOf(options),
  };
}

export function solve(options: Options): Model | SpringError {
  const kind = kindOf(options);
  const { curve = '', ...timing } = options;
  return attempt(() => {
    if (kind === 'spring') return solveSpring(options);
    const easing = kind === 'ball' ? bounceEasing(options) : linearEasing(curve, timing);
    const findNearest = (keepVelocity: boolean): FittedSpring =>
      nearestSpring(kind === 'ball' ? options : curve, { duration: `${easing.duration}ms`, keepVelocity });
    return { ...solved(options, easing.easing, findNearest), kind, easing };
  });
}

/** The time of a spring's first peak in milliseconds, if it has one. */
export function peakTimeOf({ turningPoints, duration }: SpringCurve): number | undefined {
  const peak = turningPoints.find(({ value }) => value > 1);
  return peak && peak.progress * duration;
}

/** What `target` plays for a curve. A very fine tolerance would need too many keyframes. */
export function springFor(model: Model): SpringOptions {
  if (model.kind === 'spring') return { ...model.argument, tolerance: undefined };
  const nearest = model.nearest();
  return nearest ? { dampingRatio: nearest.dampingRatio, frequency: nearest.frequency } : { preset: 'smooth' };
}

/** Why `keepVelocity` does nothing for a curve, if that is so. */
export function whyNotKept({ stops }: Model): string | undefined {
  return isSpring(stops) ? undefined : 'keepVelocity() leaves a ball, or a curve with a jump, to the browser.';
}
