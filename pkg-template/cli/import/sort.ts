// Sorts what was found into easings, durations and springs, and says why the rest is left out.
import type { Found, Resolver } from './found.js';
import { type Reading, readBareTime, readTiming } from './timing.js';

export interface Timed extends Reading {
  found: Found;
}

/** A spring that is written as separate numbers. */
export interface Constants {
  name: string;
  found: Found;
  options: [string, number][];
  note: string;
}

export interface Sorted {
  easings: Timed[];
  durations: Timed[];
  springs: Constants[];
  skipped: [found: Found, reason: string][];
  /** How many values have nothing to do with motion. */
  others: number;
  /** How many cannot be worked out, and show no sign of being about motion. */
  unknown: number;
}

const SAYS_MOTION = /eas(e|ing)|motion|spring|duration|transition|animation|timing|curve/i;
const NAMES_EASING = /\bease\b|\blinear\b(?!-)|\b(cubic-bezier|steps)\(/i;
const HAS_TIME = /\dm?s\b/;
const SAYS_TIME = /duration|(^|[-_])time($|[-_])/i;
const CONSTANT = /^(.+?)[-_]?(stiffness|damping(?:[-_]?ratio)?|mass)$/i;
/** At a stiffness of 100, a coefficient of 2 would swing for seconds. No design system means that. */
const LARGEST_RATIO = 2;

function toSpring(name: string, parts: Map<string, [Found, number]>): Constants | string {
  const [[found, stiffness] = [], [, mass] = []] = [parts.get('stiffness'), parts.get('mass')];
  const [, damping] = parts.get('dampingratio') ?? parts.get('damping') ?? [];
  if (!found || stiffness === undefined || damping === undefined)
    return 'a spring needs both a stiffness and a damping';
  if (stiffness <= 1) return 'a stiffness of 1 or less is a share per frame, as in Svelte, and no spring constant';
  const isRatio = parts.has('dampingratio') || damping <= LARGEST_RATIO;
  const options: Constants['options'] = [
    ['stiffness', stiffness],
    [isRatio ? 'dampingRatio' : 'damping', damping],
  ];
  if (mass !== undefined) options.push(['mass', mass]);
  return { name, found, options, note: `its damping of ${damping} is read as a ${isRatio ? 'ratio' : 'coefficient'}` };
}

export function sortFound(all: Found[], { resolve, baseOf, aliasOf }: Resolver): Sorted {
  const sorted: Sorted = { easings: [], durations: [], springs: [], skipped: [], others: 0, unknown: 0 };
  const constants = new Map<string, Map<string, [Found, number]>>();
  const read = (found: Found): Reading | undefined => {
    const value = resolve(found);
    if (typeof value !== 'string') {
      const isWorthSaying =
        SAYS_MOTION.test(found.name) ||
        NAMES_EASING.test(found.value) ||
        HAS_TIME.test(found.value) ||
        /alias/.test(value.problem);
      return isWorthSaying ? { notes: [], problem: value.problem } : undefined;
    }
    const reading = readTiming(value, found.name);
    if (!reading) {
      const isCall = /^[\w.-]*\(/.test(value) && (HAS_TIME.test(value) || value.includes('bezier'));
      return isCall ? { notes: [], problem: `${value.slice(0, 60)} cannot be worked out` } : undefined;
    }
    if (reading.number === undefined || CONSTANT.test(found.name)) return reading;
    return found.isTime || aliasOf(found)?.isTime || SAYS_TIME.test(found.name)
      ? readBareTime(reading.number)
      : undefined;
  };

  for (const found of all) {
    const [reading, base] = [read(found), baseOf(found)];
    if (!reading) sorted[found.isOtherType || typeof resolve(found) === 'string' ? 'others' : 'unknown']++;
    else if (base !== found) {
      const where = found.scope ? ` for ${found.scope}` : '';
      if (resolve(base) !== resolve(found))
        sorted.skipped.push([found, `another value${where}. The one at ${base.place} is taken`]);
    } else if (reading.problem) sorted.skipped.push([found, reading.problem]);
    else if (reading.number !== undefined) {
      const [, name = '', part = ''] = CONSTANT.exec(found.name) ?? [];
      const parts = constants.get(name) ?? new Map();
      constants.set(name, parts.set(part.toLowerCase().replace(/[-_]/, ''), [found, reading.number]));
    } else sorted[reading.easing ? 'easings' : 'durations'].push({ ...reading, found });
  }
  for (const [name, parts] of constants) {
    const spring = toSpring(name, parts);
    if (typeof spring !== 'string') sorted.springs.push(spring);
    else for (const [found] of parts.values()) sorted.skipped.push([found, spring]);
  }
  return sorted;
}
