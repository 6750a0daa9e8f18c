// Finds the duration that belongs to each easing.
import type { Found, Resolver } from './found.js';
import type { Timed } from './sort.js';

export interface Time {
  milliseconds: number;
  /** Where it came from, for the report. */
  source: string;
  notes: string[];
}

const SAYS_KIND = /^(eas(e|ing)s?|timing|function|fn|curves?|durations?|times?|transitions?|animations?)$/;
/** `duration-100` and `ease-100` are steps of two scales, and have nothing to do with each other. */
const STEP = /\d$|^(\d?x*[sl]|sm|md?|lg)$/;

/** An easing and a duration belong together if their names are the same but for the words that say which is which. */
function pairingKey(name: string): string | undefined {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1-$2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u);
  return STEP.test(words.at(-1) ?? '') ? undefined : words.filter((word) => !SAYS_KIND.test(word)).join('-');
}

/** An easing takes the time in its own value, or else that of its partner by name, or else that of what it is an alias of. */
export function pairDurations(
  easings: Timed[],
  durations: Timed[],
  { aliasOf }: Resolver,
): { times: Map<Found, Time | undefined>; unpaired: Timed[] } {
  const byKey = new Map<string | undefined, Timed[]>();
  for (const duration of durations) {
    const key = pairingKey(duration.found.name);
    const group = byKey.get(key) ?? [];
    group.push(duration);
    if (key !== undefined) byKey.set(key, group);
  }
  for (const [key, group] of byKey) if (new Set(group.map((each) => each.milliseconds)).size > 1) byKey.delete(key);

  const times = new Map<Found, Time | undefined>();
  const paired = new Set<string | undefined>();
  for (const { found, milliseconds } of easings) {
    const key = pairingKey(found.name);
    const [partner] = byKey.get(key) ?? [];
    if (milliseconds !== undefined) times.set(found, { milliseconds, source: 'its own value', notes: [] });
    else if (partner?.milliseconds !== undefined) {
      times.set(found, { milliseconds: partner.milliseconds, source: partner.found.name, notes: partner.notes });
      paired.add(key);
    }
  }
  for (const { found } of easings) {
    const chain: Found[] = [];
    let link: Found | undefined = found;
    for (; link && !times.has(link); link = aliasOf(link)) chain.push(link);
    for (const alias of chain) times.set(alias, link && times.get(link));
  }
  return { times, unpaired: durations.filter(({ found }) => !paired.has(pairingKey(found.name))) };
}
