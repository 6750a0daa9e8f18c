// Turns what was found into entries of the configuration.
import { describeTiming, type Imported, withTools } from '../../engine/tools.js';
import { SpringError } from '../../error.js';
import { createResolver, type Found, refuse } from './found.js';

export interface Entry {
  name: string;
  group: 'springs' | 'curves';
  value: Record<string, string | number>;
  found: Found;
  /** What it became, and its bytes before and after. */
  summary: string;
}

export interface Entries {
  entries: Entry[];
  /** Each is a place, a name and a reason. */
  skipped: string[];
  /** How many values have nothing to do with motion. */
  others: number;
}

const TIME = /(?:^|\s)([+]?[\d.]+(?:e[+-]?\d+)?m?s)(?=\s|$)/gi;
const EASING = /\b(cubic-bezier|linear|steps)\(|(^|\s)(ease(-in|-out|-in-out)?|linear|step-(start|end))(\s|$)/i;
const SAYS_KIND = /^(eas(e|ing)s?|timing|function|fn|curves?|durations?|times?|transitions?|animations?)$/;

/** An easing and a duration belong together if their names are the same but for the words that say which is which. */
function pairingKey(name: string): string {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1-$2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u);
  return words.filter((word) => !SAYS_KIND.test(word)).join('-');
}

/** `press-easing` is `press`, as `springfit tokens` adds that word again. */
const nameFor = ({ name, options }: Found): string =>
  (options ? name : name.replace(/[-_](easing|ease|timing-function)$/i, '')).replace(/[^\p{L}\p{N}_-]+/gu, '-');

function summarise({ options, isSpring, deviation }: Imported, before: string, hasTime: boolean): string {
  const { easing, duration } = describeTiming([], options);
  const near = deviation < 0.1 ? `, ${+(100 * deviation).toFixed(1)}% from a spring` : '';
  const time = hasTime || isSpring ? `${duration} ms` : `no duration found, so ${duration} ms`;
  const guessed = isSpring && !hasTime ? ' (no duration found)' : '';
  return `${isSpring ? 'a spring' : `a curve${near}`}, ${time}${guessed}, ${before.length} bytes to ${easing.length}`;
}

export function toEntries(all: Found[]): Entries {
  const { resolve, aliasOf } = createResolver(all);
  const result: Entries = { entries: [], skipped: [], others: 0 };
  const skip = (found: Found, reason: string): unknown =>
    result.skipped.push(`${found.place}: ${found.name}: ${reason}`);

  const durations = new Map<string, [Found, string][]>();
  const easings: [Found, string][] = [];
  for (const found of all) {
    const value = resolve(found);
    const isTime = typeof value === 'string' && value !== '' && value.replace(TIME, '') === '';
    const isMotion =
      typeof value === 'string' ? isTime || EASING.test(value) : /eas|motion|spring|duration/i.test(found.name);
    if (!isMotion) result.others++;
    else if (typeof value !== 'string') skip(found, `it refers to ${value.missing}, which is in none of these files`);
    else if (found.problem) skip(found, found.problem);
    else if (!isTime) easings.push([found, value]);
    else durations.set(pairingKey(found.name), [...(durations.get(pairingKey(found.name)) ?? []), [found, value]]);
  }

  const used = new Set<Found>();
  const byName = new Map<string, Entry>();
  const toAlias: [Entry, Found][] = [];
  for (const [found, value] of easings) {
    const [own, ...more] = [...value.matchAll(TIME)].map(([, time]) => time);
    const candidates = own ? [] : (durations.get(pairingKey(found.name)) ?? []);
    const [partner, paired] = new Set(candidates.map(([, time]) => time)).size === 1 ? (candidates[0] ?? []) : [];
    const [name, easing, time] = [nameFor(found), value.replace(TIME, '').trim(), own ?? paired];
    try {
      withTools((tools) => tools.checkName(name));
      const imported: Imported = withTools((tools) =>
        found.options ? tools.importOptions(Object.entries(found.options)) : tools.importEasing(easing, time),
      );
      const notes = [found.note, more[0] && 'its delay is left out'].filter(Boolean);
      const summary = [summarise(imported, easing, time !== undefined), ...notes].join('; ');
      const group = imported.isSpring ? 'springs' : 'curves';
      const entry: Entry = { name, group, value: Object.fromEntries(imported.options), found, summary };
      if (partner) for (const [each] of candidates) used.add(each);
      if (add(byName, entry) && !partner && aliasOf(found)) toAlias.push([entry, aliasOf(found) as Found]);
    } catch (error) {
      if (!(error instanceof SpringError) || error.option === 'file') throw error;
      skip(found, error.message);
    }
  }
  result.entries = [...byName.values()];
  for (const [entry, target] of toAlias) {
    const base = byName.get(nameFor(target).toLowerCase());
    if (base?.found !== target || base === entry) continue;
    // An alias has its base's duration, and so its kind.
    entry.summary = `an alias of ${base.name}`;
    entry.value = { preset: base.name };
  }
  for (const entry of result.entries) {
    const baseOf = ({ value }: Entry) => 'preset' in value && byName.get(`${value.preset}`.toLowerCase());
    for (let base = baseOf(entry); base && !entry.found.options; base = baseOf(base)) entry.group = base.group;
  }
  for (const [found] of [...durations.values()].flat())
    if (!used.has(found)) skip(found, 'a duration that no easing has a name to match');
  return result;
}

/** False if the same entry is there already. */
function add(byName: Map<string, Entry>, entry: Entry): boolean {
  const earlier = byName.get(entry.name.toLowerCase());
  if (earlier && JSON.stringify(earlier.value) !== JSON.stringify(entry.value))
    throw refuse(entry.found.place, `This would be "${entry.name}", as would ${earlier.found.place}. Rename one.`);
  if (!earlier) byName.set(entry.name.toLowerCase(), entry);
  return !earlier;
}
