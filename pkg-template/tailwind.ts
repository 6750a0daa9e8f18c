import { findFile } from './config/file.js';
import { type Settings, settingsLoader } from './config/settings.js';
import type { Config } from './config/types.js';
import { timeArguments } from './engine/tools.js';
import { SpringError } from './error.js';
import { presets } from './generated/constants/presets.js';
import { REDUCED_DURATION } from './generated/constants/text.js';
import { header, REDUCED_MOTION, WITHOUT_LINEAR } from './plugins/conditions.js';

type Rule = Record<string, string | Record<string, string>>;

/** The part of Tailwind's plugin interface that this uses. */
interface PluginApi {
  matchUtilities(
    utilities: Record<string, (value: string, extra: { modifier: string | null }) => Rule>,
    options: { values: object; modifiers: 'any' },
  ): void;
  addBase?(rules: Record<string, Record<string, string>>): void;
}

const NUMBER = /^\d*\.?\d+$/;
const DURATION = '--tw-spring-duration';
const DURATIONS = ['transition-duration', '--tw-duration'];

/** Tailwind offers every word in a project that looks like a class, so a bad one is a warning and not a failed build. */
function utility(value: string, modifier: string | null, settings: Settings): Rule {
  // `[1.5]` and `[50%]` are an overshoot, as in the API.
  const shape = NUMBER.test(value.replace(/%$/, '')) ? `overshoot ${value}` : value;
  const more = modifier === 'clamp' ? modifier : `elasticity ${modifier}`;
  const description = modifier === null ? shape : `${shape}, ${more}`;
  try {
    const { duration, easing, fallback } = timeArguments(settings.names, description);
    // Tailwind's `transition-*` utilities read --tw-duration and --tw-ease. With no specificity, `duration-*` always wins.
    return {
      ':where(&)': { '--tw-duration': `var(${DURATION})` },
      [DURATION]: `${duration}ms`,
      '--tw-ease': easing,
      'transition-timing-function': 'var(--tw-ease)',
      'transition-duration': `var(--tw-duration, var(${DURATION}))`,
      ...(settings.fallback && { [header(WITHOUT_LINEAR)]: { '--tw-ease': fallback } }),
      // It must also beat a `duration-*` class. tw-animate-css reads the variable.
      ...(settings.reducedMotion && {
        [header(REDUCED_MOTION)]: Object.fromEntries(DURATIONS.map((name) => [name, `${REDUCED_DURATION} !important`])),
      }),
    };
  } catch (error) {
    if (!(error instanceof SpringError)) throw error;
    console.warn(`springfit: no ease-spring class for "${description}". ${error.message}`);
    return {};
  }
}

function addUtilities(api: PluginApi, options?: Config): void {
  if ('corePlugins' in api) {
    console.warn('springfit: springfit/tailwind needs Tailwind 4. On Tailwind 3, ease-spring-50/2 makes no CSS.');
  }
  const settings = settingsLoader(options)(findFile(process.cwd()));
  // Tailwind keeps its variables from children only once one of its own classes sets them.
  const notInherited = { syntax: '"*"', inherits: 'false' };
  api.addBase?.({
    ...Object.fromEntries(['--tw-ease', '--tw-duration', DURATION].map((name) => [`@property ${name}`, notInherited])),
    // `:where(&)` cannot match a pseudo-element.
    '::before, ::after, ::backdrop': { '--tw-duration': `var(${DURATION})` },
  });
  const values = {
    ...Object.fromEntries([...presets, ...settings.names.map(({ name }) => name)].map((name) => [name, name])),
    // Tailwind's hook for values that are not listed. A mistyped name goes on too, to get its warning.
    __BARE_VALUE__: ({ value }: { value: string }) => (NUMBER.test(value) ? `${value}%` : value),
  };
  api.matchUtilities(
    { 'ease-spring': (value, { modifier }) => utility(value, modifier, settings) },
    { values, modifiers: 'any' },
  );
}

/**
 * Adds `ease-spring-50/2`, `ease-spring-bouncy`, `ease-spring-pop/clamp` and `ease-spring-[bounce_0.3,duration_400ms]` to Tailwind 4.
 *
 * @example
 * `@plugin "springfit/tailwind";`
 */
function plugin(api: PluginApi): void;
function plugin(options?: Config): { handler(api: PluginApi): void };
function plugin(given?: PluginApi | Config): unknown {
  if (given && 'matchUtilities' in given) return addUtilities(given);
  return { handler: (api: PluginApi) => addUtilities(api, given) };
}
// Tailwind's mark for a plugin that takes options.
Object.assign(plugin, { __isOptionsFunction: true });

export default plugin;
