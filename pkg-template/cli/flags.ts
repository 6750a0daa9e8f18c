/** A mistake in how the command was called. */
export class UsageError extends Error {}

export interface Flags {
  /** Whether the command is `springfit tokens`. */
  isTokens: boolean;
  /** The command's own flags. A switch has the value ''. */
  own: Map<string, string>;
  /** Everything else, in camelCase, for the library to check. */
  spring: Record<string, string>;
}

const SWITCHES = ['help', 'version', 'plot'];
const OWN = [...SWITCHES, 'format', 'name', 'from', 'to', 'colorSpace', 'out', 'config'];
const SHORT: Record<string, string> = { '-h': '--help', '-v': '--version', '-V': '--version' };

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/**
 * Node's `parseArgs` refuses `--bounce -0.2` as ambiguous, and must know every flag in advance. Here an unknown flag
 * goes to the library, whose message suggests the right one.
 */
export function parseFlags(args: string[]): Flags {
  const flags: Flags = { isTokens: false, own: new Map(), spring: Object.create(null) };
  const set = (name: string, value: string): void => {
    if (flags.own.has(name) || name in flags.spring) {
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
      if (!/^\s*\p{L}/u.test(arg)) throw new UsageError(`Unexpected "${arg}". Options look like --overshoot 1.5.`);
      if (arg === 'tokens' && !flags.isTokens) flags.isTokens = true;
      else set('preset', arg);
      continue;
    }
    const name = flag.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
    if (SWITCHES.includes(name)) {
      if (attached !== undefined) throw new UsageError(`--${flag} takes no value.`);
      flags.own.set(name, '');
      continue;
    }
    const value = attached ?? (/^--[^:]*(=|$)/.test(rest[0] ?? '') ? undefined : rest.shift());
    if (value === undefined) throw new UsageError(`--${flag} needs a value, or is not a flag. See springfit --help.`);
    set(name, value);
  }
  return flags;
}
