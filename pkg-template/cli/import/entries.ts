// Turns what was found into entries of the configuration.
import { describeTiming, type Imported, withTools } from '../../engine/tools.js';
import { SpringError } from '../../error.js';
import { UsageError } from '../flags.js';
import { createResolver, DEEPEST, type Found } from './found.js';
import { sortFound, type Timed } from './sort.js';
import { readTiming } from './timing.js';

export interface Entry {
  name: string;
  group: 'springs' | 'curves';
  value: Record<string, string | number | boolean>;
  found: Found;
  /** What it became, and its bytes before and after. */
  summary: string;
}

export interface Entries {
  entries: Entry[];
  /** Each is a place, a name and a reason. */
  skipped: string[];
  /** The durations that no easing is paired with, each with its name. */
  durations: string[];
  /** How many values have nothing to do with motion. */
  others: number;
}

const SAYS_KIND = /^(eas(e|ing)s?|timing|function|fn|curves?|durations?|times?|transitions?|animations?)$/;

/** An easing and a duration belong together if their names are the same but for the words that say which is which. */
function pairingKey(name: string): string {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1-$2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u);
  return words.filter((word) => !SAYS_KIND.test(word)).join('-');
}

const asName = (text: string): string => text.replace(/[^\p{L}\p{N}_-]+/gu, '-');

/** `press-easing` is `press`, as `springfit tokens` adds that word again. In `easing-ease` the last word is the name. */
function shortName({ name, options }: Found): string {
  const rest = name.replace(/[-_](easing|ease|timing-function)$/i, '');
  return options || /(^|[-_])(eas(e|ing)s?|timing|curves?)($|[-_])/i.test(rest) ? name : rest;
}

function summarise({ options, isSpring, deviation }: Imported, before: string, hasTime: boolean): string {
  const { easing, duration } = describeTiming([], options);
  const near = deviation < 0.1 ? `, ${+(100 * deviation).toFixed(1)}% from a spring` : '';
  const time = hasTime ? `${duration} ms` : `no duration found, so ${duration} ms`;
  return `${isSpring ? 'a spring' : `a curve${near}`}, ${time}, ${before.length} bytes to ${easing.length}`;
}

const listed = ({ found, milliseconds }: Timed): string => `${found.name} (${milliseconds} ms)`;

/** What `--duration` says: a time, or the name of one that was found. */
function readDefault(given: string, durations: Timed[]): number | undefined {
  const plain = (name: string): string =>
    name
      .replace(/^(--|\$)|[{}]/g, '')
      .replace(/[._]/g, '-')
      .toLowerCase();
  const named = durations.find(({ found }) => plain(found.name) === plain(given));
  const { milliseconds, number, easing } = named ?? readTiming(given, '') ?? {};
  const time = milliseconds ?? number;
  if (!easing && time !== undefined && time >= 0) return time;
  const choices = durations.length > 0 ? `one of ${durations.map(listed).join(', ')}` : 'a duration in these files';
  throw new UsageError(`--duration must be a time, such as 200ms, or name ${choices}. But it is "${given}".`);
}

/** Makes each alias refer to its base, as far as the configuration lets a chain go. */
function linkAliases(entries: Entry[], bases: Map<Entry, Entry>): void {
  const depths = new Map<Entry, number>();
  for (const entry of entries) {
    const chain: Entry[] = [];
    for (let link: Entry | undefined = entry; link && !depths.has(link); link = bases.get(link)) chain.push(link);
    for (const link of chain.reverse()) {
      const base = bases.get(link);
      const depth = base ? ((depths.get(base) ?? 0) + 1) % DEEPEST : 0;
      depths.set(link, depth);
      if (base && depth > 0) Object.assign(link, { value: { preset: base.name }, summary: `an alias of ${base.name}` });
    }
  }
}

export function toEntries(all: Found[], defaultTime: string | undefined): Entries {
  const resolver = createResolver(all);
  const { easings, durations, springs, skipped, others } = sortFound(all, resolver);
  const otherwise = defaultTime === undefined ? undefined : readDefault(defaultTime, durations);
  const byKey = new Map<string, Timed[]>();
  for (const duration of durations) {
    const key = pairingKey(duration.found.name);
    byKey.set(key, [...(byKey.get(key) ?? []), duration]);
  }

  const [byName, byFound] = [new Map<string, Entry>(), new Map<Found, Entry>()];
  /** It takes the first of `names` that is free. */
  const add = (found: Found, names: string[], make: () => [Imported, summary: (string | undefined)[]]): void => {
    try {
      const [{ options, isSpring }, notes] = make();
      const value = Object.fromEntries(options);
      const holders = names.map((name) => byName.get(asName(name).toLowerCase()));
      if (JSON.stringify(holders[0]?.value) === JSON.stringify(value)) return;
      const name = asName(names[holders.indexOf(undefined)] ?? '');
      if (!name) return void skipped.push([found, `${holders[0]?.found.place} has this name too. Rename one`]);
      withTools((tools) => tools.checkName(name));
      const summary = [...notes, found.note].filter(Boolean).join('; ');
      const entry: Entry = { name, group: isSpring ? 'springs' : 'curves', value, found, summary };
      byName.set(name.toLowerCase(), entry);
      byFound.set(found, entry);
    } catch (error) {
      if (!(error instanceof SpringError)) throw error;
      skipped.push([found, error.message]);
    }
  };

  const unpaired = new Set(durations);
  for (const { found, easing = '', milliseconds, notes } of easings) {
    const candidates = (milliseconds === undefined && byKey.get(pairingKey(found.name))) || [];
    const [partner] = new Set(candidates.map((each) => each.milliseconds)).size === 1 ? candidates : [];
    if (partner) for (const each of candidates) unpaired.delete(each);
    const time = milliseconds ?? partner?.milliseconds ?? otherwise;
    add(found, [shortName(found), found.name], () => {
      const imported: Imported = withTools((tools) =>
        found.options
          ? tools.importOptions(Object.entries(found.options))
          : tools.importEasing(easing, time === undefined ? undefined : `${time}ms`),
      );
      return [imported, [summarise(imported, easing, time !== undefined), ...notes, ...(partner?.notes ?? [])]];
    });
  }
  for (const { found, name, options, note } of springs) {
    add(found, [name], () => [
      withTools((tools) => tools.importOptions(options)),
      [`a spring, ${describeTiming([], options).duration} ms`, note],
    ]);
  }

  const entries = [...byName.values()];
  const bases = new Map<Entry, Entry>();
  for (const entry of entries) {
    const base = byFound.get(resolver.aliasOf(entry.found) ?? entry.found);
    // One with a duration of its own is another motion.
    if (base && base !== entry && JSON.stringify(base.value) === JSON.stringify(entry.value)) bases.set(entry, base);
  }
  linkAliases(entries, bases);
  return {
    entries,
    skipped: skipped.map(([{ place, name }, reason]) => `${place}: ${name}: ${reason}`),
    durations: [...unpaired].map(listed),
    others,
  };
}
