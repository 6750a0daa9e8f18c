// What a value says about motion: an easing, a duration, or both in a whole `transition` or `animation`.
import { TOO_DEEP } from './found.js';
import { isBlank, isQuantity, parseValue, splitAt, termsOf } from './values.js';

export interface Reading {
  easing?: string | undefined;
  milliseconds?: number | undefined;
  /** If it is a number and nothing else. */
  number?: number;
  notes: string[];
  problem?: string;
}

const EASING = /^((cubic-bezier|linear|steps)\(|(ease(-in|-out|-in-out)?|linear|step-(start|end))$)/i;
const TIME = /^([+-]?[\d.]+(?:e[+-]?\d+)?)(m?s)$/i;
const MAY_BE_MOTION = /ease|linear|step|bezier|[\d.]m?s\b|time\(|^[\d\s.+*/()-]+$|^calc\(/i;
const SAYS_SHORTHAND = /transition|animation|motion/i;
/** What else an item may hold: a property, the name of an animation, a keyword or a count. Sass's operators are none of these. */
const NAME_OR_COUNT = /^(?!(and|or|not)$)([\p{L}_-][\p{L}\p{N}_-]*|[\d.]+|["'].*)$/u;
const MARKED_TIME = /^time\((.*)\)$/s;

/** Marks a value as a time, though it may be a bare number. */
export const asTime = (value: string): string => `time(${value})`;

/** No motion is under 10 ms long, so a smaller number is in seconds. */
export function readBareTime(number: number): Reading {
  const isSeconds = number > 0 && number < 10;
  const notes = isSeconds ? [`${number} has no unit, and is read as seconds`] : [];
  return { milliseconds: isSeconds ? toMilliseconds(number, 's') : number, notes };
}

const toMilliseconds = (number: number, unit: string): number =>
  +(unit.toLowerCase() === 's' ? 1000 * number : number).toPrecision(10);

function readTime(term: string): Reading | undefined {
  const [, marked] = MARKED_TIME.exec(term) ?? [];
  const text = marked === undefined ? term : termsOf(parseValue(marked) ?? []).join(' ');
  if (marked && Number.isFinite(+text)) return readBareTime(+text);
  const [, number, unit = ''] = TIME.exec(text) ?? [];
  return number ? { milliseconds: toMilliseconds(+number, unit), notes: [] } : undefined;
}

function readItem(terms: string[], isShorthand: boolean): Reading | undefined {
  const times = terms.map(readTime);
  const [duration, delay] = times.filter((time) => time !== undefined);
  const easing = terms.find((term) => EASING.test(term));
  const rest = terms.filter((term, index) => term !== easing && !times[index]);
  if (!easing && rest.length === 0) return duration;
  const unknown = rest.find((term) => !NAME_OR_COUNT.test(term));
  const mayHaveTime = duration || rest.length === 0 || /\(|\dm?s\b/.test(unknown ?? '');
  // Otherwise it is prose, or the name of a font.
  if (!(easing && mayHaveTime) && !(isShorthand && (easing || duration))) return undefined;
  if (unknown) return { notes: [], problem: `${unknown.replace(MARKED_TIME, '$1').slice(0, 60)} cannot be worked out` };
  const notes = [...(duration?.notes ?? []), ...(delay?.milliseconds ? ['its delay is left out'] : [])];
  return { easing: easing ?? 'ease', milliseconds: duration?.milliseconds, notes };
}

/** Nothing if the value is not about motion. */
export function readTiming(value: string, name: string): Reading | undefined {
  if (!MAY_BE_MOTION.test(value)) return undefined;
  const nodes = parseValue(value)?.filter((node) => !isBlank(node));
  if (!nodes) return { notes: [], problem: TOO_DEEP };
  if (nodes.length === 1 && nodes[0]?.type === 'string') return readTiming(nodes[0].value, name);
  const items = splitAt(',', nodes).map(termsOf);
  const [only = '', ...more] = items.flat();
  if (more.length === 0 && isQuantity(only) && Number.isFinite(+only)) return { number: +only, notes: [] };
  const readings = items.flatMap((terms) => readItem(terms, SAYS_SHORTHAND.test(name)) ?? []);
  const timings = readings.map(({ easing, milliseconds }) =>
    `${milliseconds} ${easing}`.replace(/\s/g, '').toLowerCase(),
  );
  if (new Set(timings).size > 1) return { notes: [], problem: 'its items have different timings' };
  const [first] = readings;
  const notes = [...new Set(readings.flatMap((reading) => reading.notes))];
  return readings.find(({ problem }) => problem) ?? (first && { ...first, notes });
}
