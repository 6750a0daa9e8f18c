// The spring of a call, solved, or the easing that stands in for it.
import { encodeSpring, solveSpring } from '../../generated/easing.js';
import type { Curve, EncodedSpring, GivenOption } from '../../generated/types.js';
import { isObject } from '../../input/objects.js';
import { readSpring } from '../../input/spring.js';
import { readLinear } from '../../linear.js';
import { type Easing, readEasing } from './easing.js';

/** A spring, solved from rest. */
export interface SolvedSpring {
  options: GivenOption[];
  curve: Curve;
  /** The same for every way of writing this spring. */
  id: string;
  /** Its `linear()` and its duration, once they are needed. */
  encoded?: EncodedSpring;
  /** If there is one, it times the motion, and the spring only lines up the two ends. */
  easing?: Easing;
}

/** A loop of calls has one spring. */
let last: [key: unknown[], spring: SolvedSpring] | undefined;

export function solve(spring: unknown): SolvedSpring {
  if (isObject(spring) && spring.spring === undefined && spring.easing !== undefined) {
    const easing = readEasing(spring);
    return easing.seconds > 0 ? { ...solve('smooth'), easing, id: easing.seconds + easing.css } : instantSpring();
  }
  const { options, spring: copy } = readSpring(spring);
  const key = options.flatMap(({ name }) => [name, copy[name as keyof object]]);
  if (last?.[0].length !== key.length || last[0].some((item, index) => item !== key[index])) {
    const curve = solveSpring({ options });
    last = [key, { options, curve, id: `${curve}` }];
  }
  return last[1];
}

let instant: SolvedSpring | undefined;

/** The spring that arrives at once. */
export function instantSpring(): SolvedSpring {
  instant ??= solve({ duration: 0 });
  return instant;
}

export function encoded(spring: SolvedSpring): EncodedSpring {
  spring.encoded ??= encodeSpring(spring);
  return spring.encoded;
}

/** For a value that flips halfway: a spring that would swing back past halfway becomes a steady way there. */
export function flippingOnce(spring: SolvedSpring): SolvedSpring {
  // No swing back is larger than the overshoot.
  if (spring.easing || encoded(spring).overshoot <= 1.5) return spring;
  const { easing, duration } = encoded(spring);
  const stops = readLinear(easing);
  const { progress = 0 } = stops.find(({ value }) => value >= 0.5) ?? {};
  const swingsBack = stops.some((stop) => stop.progress > progress && stop.value < 0.5);
  return swingsBack ? solve({ easing: 'linear', duration: `${2 * progress * duration}ms` }) : spring;
}
