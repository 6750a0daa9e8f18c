// The configuration file and a plugin's options, joined and checked.
import { type Definition, type Description, describeTiming, withTools } from '../engine/tools.js';
import { SpringError } from '../error.js';
import { BALL_MARKS } from '../generated/constants/options.js';
import { forEachProperty, readOptions, wrongType } from '../input/objects.js';
import { describe } from '../input/words.js';
import { parseFile, readText, type Source } from './file.js';

export interface Settings {
  names: Definition[];
  reducedMotion: boolean;
  fallback: boolean;
}

const GROUPS = ['springs', 'curves'] as const;
const SWITCHES = ['reducedMotion', 'fallback'] as const;

interface Entry extends Definition {
  group: (typeof GROUPS)[number];
  source: Source;
}

/** Adds the place to an error: that of the option at fault, inside `path`. */
function at<Result>(source: Source, path: string[], read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof SpringError)) throw error;
    const within = path.length > 0 ? ` In ${path.map((key) => describe(key).slice(1, -1)).join('.')}:` : '';
    const message = `${source.place([...path, error.option])}:${within} ${error.message}`;
    throw new SpringError(error.code, error.option, message);
  }
}

function readDescription(group: Entry['group'], written: unknown): Description {
  if (typeof written === 'string') return [[group === 'springs' ? 'preset' : 'curve', written]];
  const options: Description = [];
  forEachProperty('it', 'an object of options, or a string', written, (option, value) => {
    if (typeof value !== 'number' && typeof value !== 'string' && typeof value !== 'boolean')
      throw wrongType(option, option === 'clamp' ? 'true or false' : 'a number or a string', value);
    options.push([option, value]);
  });
  return options;
}

/** `others` are keys that the caller reads itself. */
export function readKeys<Other extends string>(source: Source, others: Other[]) {
  const known = [...GROUPS, ...SWITCHES, '$schema' as const, ...others];
  return at(source, [], () => readOptions('the configuration', source.value, known));
}

function readEntries(source: Source, group: Entry['group'], written: unknown = {}): Entry[] {
  const pairs: [string, unknown][] = [];
  at(source, [], () => forEachProperty(group, 'an object of names', written, (...pair) => pairs.push(pair)));
  return pairs.map(([name, value]) =>
    at(source, [group, name], () => {
      withTools((tools) => tools.checkName(name));
      return { name, options: readDescription(group, value), group, source };
    }),
  );
}

function checkEntry({ group, name, options, source }: Entry, names: Definition[]): void {
  at(source, [group, name], () => {
    const isCurve = options.some(([option]) => ['curve', 'preset', ...BALL_MARKS].includes(option));
    if (group === 'curves' && !isCurve)
      throw new SpringError(
        'invalid-value',
        name,
        'A curve needs "curve", or "rebound" or "bounces" for a ball. A spring goes under "springs".',
      );
    if ((describeTiming(names, options).kind === 'spring') !== (group === 'springs'))
      throw new SpringError('conflict', name, `Move this under "${group === 'springs' ? 'curves' : 'springs'}".`);
  });
}

/** A later source comes before an earlier one. */
export function joinSources(sources: Source[]): Settings {
  const settings: Settings = { names: [], reducedMotion: false, fallback: false };
  const entries = new Map<string, Entry>();
  for (const source of sources) {
    const keys = readKeys(source, []);
    for (const key of SWITCHES) {
      const value = keys[key] === undefined ? settings[key] : keys[key];
      settings[key] = at(source, [], () => readSwitch(key, value));
    }
    for (const entry of GROUPS.flatMap((group) => readEntries(source, group, keys[group]))) {
      const earlier = entries.get(entry.name.toLowerCase());
      at(source, [entry.group, entry.name], () => {
        if (earlier?.source === source)
          throw new SpringError(
            'conflict',
            entry.name,
            `${earlier.group}.${earlier.name} has this name too. Rename one.`,
          );
      });
      entries.set(entry.name.toLowerCase(), entry);
    }
  }
  settings.names = [...entries.values()].map(({ name, options }) => ({ name, options }));
  // Those that start from another name go last, so that a fault is reported where it stands.
  const startsFromName = ({ options }: Entry): number => Number(options.some(([option]) => option === 'preset'));
  for (const entry of [...entries.values()].sort((a, b) => startsFromName(a) - startsFromName(b)))
    checkEntry(entry, settings.names);
  return settings;
}

export function readSwitch(key: string, value: unknown): boolean {
  if (typeof value !== 'boolean') throw wrongType(key, 'true or false', value);
  return value;
}

export const optionsSource = (options: unknown): Source => ({
  value: options ?? {},
  place: () => "springfit's options",
});

/** Gives the settings for a file, which it reads each time and checks only when it has changed. */
export function settingsLoader(options?: unknown): (file: string | undefined) => Settings {
  let last: { text: string | undefined; settings: Settings } | undefined;
  return (file) => {
    const text = file && readText(file);
    if (!last || last.text !== text) {
      last = {
        text,
        settings: joinSources([...(file ? [parseFile(file, text as string)] : []), optionsSource(options)]),
      };
    }
    return last.settings;
  };
}
