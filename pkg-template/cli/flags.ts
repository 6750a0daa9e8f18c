/** A mistake in how the command was called. */
export class UsageError extends Error {}

export interface Flags {
  /** Without one, the command prints a motion. */
  command: 'tokens' | 'import' | undefined;
  /** What to import. */
  files: string[];
  /** The command's own flags. A switch has the value ''. */
  own: Map<string, string>;
  /** Each `--to`, which alone may be repeated. */
  goals: string[];
  /** Everything else, in camelCase, for the library to check. */
  spring: Record<string, string | boolean>;
}

const SWITCHES = ['help', 'version', 'plot', 'check', 'watch', 'write'];
const OWN = [...SWITCHES, 'format', 'name', 'from', 'to', 'times', 'colorSpace', 'out', 'config', 'prefix'];
const SHORT: Record<string, string> = { '-h': '--help', '-v': '--version', '-V': '--version' };

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/**
 * Node's `parseArgs` refuses `--bounce -0.2` as ambiguous, and must know every flag in advance. Here an unknown flag
 * goes to the library, whose message suggests the right one.
 */
export function parseFlags(args: string[]): Flags {
  const flags: Flags = { command: undefined, files: [], goals: [], own: new Map(), spring: Object.create(null) };
  const set = (name: string, value: string): void => {
    if (name === 'to') flags.goals.push(value);
    else if (flags.own.has(name) || name in flags.spring) {
      const earlier = flags.own.get(name) ?? flags.spring[name];
      throw new UsageError(`${name} is given twice, as "${earlier}" and "${value}". Keep one.`);
    }
    if (OWN.includes(name)) flags.own.set(name, value);
    else flags.spring[name] = value;
  };

  const rest = args.map((arg) => (Object.hasOwn(SHORT, arg) ? (SHORT[arg] as string) : arg));
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === '--') continue;
    const [, flag, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (flag === undefined) {
      if (flags.spring.preset === 'import' || flags.command === 'import') {
        // With no file after it, `import` is a name like any other.
        delete flags.spring.preset;
        flags.command = 'import';
        flags.files.push(arg);
      } else if (!/^\s*\p{L}/u.test(arg))
        throw new UsageError(`Unexpected "${arg}". Options look like --overshoot 1.5.`);
      else if (arg === 'tokens' && !flags.command) flags.command = 'tokens';
      else set('preset', arg);
      continue;
    }
    const name = flag.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
    if (SWITCHES.includes(name) || name === 'clamp') {
      if (attached !== undefined) throw new UsageError(`--${flag} takes no value.`);
      if (name === 'clamp') flags.spring.clamp = true;
      else flags.own.set(name, '');
      continue;
    }
    const value = attached ?? (/^--[^:]*(=|$)/.test(rest[0] ?? '') ? undefined : rest.shift());
    if (value === undefined) throw new UsageError(`--${flag} needs a value, or is not a flag. See springfit --help.`);
    set(name, value);
  }
  return flags;
}

/** Refuses any flag that a command does not take. */
export function checkFlags({ command, own, spring }: Flags, taken: string[]): void {
  const [other] = [...Object.keys(spring), ...own.keys()].filter((flag) => !taken.includes(flag));
  if (other) throw new UsageError(`springfit ${command} takes --${taken.join(', --')}, but not --${kebabCase(other)}.`);
}

export function choose<Value>(formats: Map<string, Value>, name: string): Value {
  const format = formats.get(name.toLowerCase());
  if (!format) throw new UsageError(`--format must be one of ${[...formats.keys()].join(', ')}, but got "${name}".`);
  return format;
}
