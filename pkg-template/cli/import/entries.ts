// Turns what was found into entries of the configuration.
import { type Imported, withTools } from '../../engine/tools.js';
import { SpringError } from '../../error.js';
import { UsageError } from '../flags.js';
import { createResolver, DEEPEST, type Found } from './found.js';
import { pairDurations, type Time } from './pairing.js';
import { type Sorted, sortFound, type Timed } from './sort.js';
import { readTiming } from './timing.js';

export interface Entry {
  name: string;
  group: 'springs' | 'curves';
  value: Record<string, string | number | boolean>;
  found: Found;
  /** What it became, and its bytes before and after. */
  summary: string;
}

export interface Entries extends Pick<Sorted, 'others' | 'unknown'> {
  entries: Entry[];
  /** Each is a place, a name and a reason. */
  skipped: string[];
  /** The durations that no easing is paired with, each with its name. */
  durations: string[];
}

/** Each entry of a configuration is encoded whenever that is read, which takes a few milliseconds. */
const MOST_ENTRIES = 2000;

const asName = (text: string): string => text.replace(/[^\p{L}\p{N}_-]+/gu, '-');

/** `press-easing` is `press`, as `springfit tokens` adds that word again. In `easing-ease` the last word is the name. */
function shortName({ name, options }: Found): string {
  const rest = name.replace(/[-_](easing|ease|timing-function)$/i, '');
  return options || /(^|[-_])(eas(e|ing)s?|timing|curves?)($|[-_])/i.test(rest) ? name : rest;
}

function summarise(
  { isSpring, deviation, easing, duration }: Imported,
  before: string,
  time: Time | undefined,
): string {
  const near = deviation < 0.1 ? `, ${+(100 * deviation).toFixed(1)}% from a spring` : '';
  const lasts = time ? `${duration} ms from ${time.source}` : `no duration found, so ${duration} ms`;
  return `${isSpring ? 'a spring' : `a curve${near}`}, ${lasts}, ${before.length} bytes to ${easing.length}`;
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
  const { easings, durations, springs, skipped, others, unknown } = sortFound(all, resolver);
  if (easings.length + springs.length > MOST_ENTRIES)
    throw new UsageError(`These files hold over ${MOST_ENTRIES} easings and springs. Give fewer files.`);
  const milliseconds = defaultTime === undefined ? undefined : readDefault(defaultTime, durations);
  const otherwise = milliseconds === undefined ? undefined : { milliseconds, source: '--duration', notes: [] };
  const { times, unpaired } = pairDurations(easings, durations, resolver);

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

  const importer = withTools((tools) => new tools.EasingImporter());
  for (const { found, easing = '', notes } of easings) {
    const time = times.get(found) ?? otherwise;
    add(found, [shortName(found), found.name], () => {
      const imported: Imported = withTools((tools) =>
        found.options
          ? tools.importOptions(Object.entries(found.options))
          : importer.read(easing, time && `${time.milliseconds}ms`),
      );
      return [imported, [summarise(imported, easing, time), ...notes, ...(time?.notes ?? [])]];
    });
  }
  for (const { found, name, options, note } of springs) {
    add(found, [name], () => {
      const imported: Imported = withTools((tools) => tools.importOptions(options));
      return [imported, [`a spring, ${imported.duration} ms`, note]];
    });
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
    durations: unpaired.map(listed),
    others,
    unknown,
  };
}
