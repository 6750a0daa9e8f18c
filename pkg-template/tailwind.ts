import { withTools } from './engine/tools.js';
import { SpringError } from './error.js';
import { presets } from './generated/vocabulary.js';

type Rule = Record<string, string | Record<string, string>>;

/** The part of Tailwind's plugin interface that this uses. */
interface PluginApi {
  matchUtilities(
    utilities: Record<string, (value: string, extra: { modifier: string | null }) => Rule>,
    options: { values: Record<string, string>; modifiers: 'any' },
  ): void;
}

const NUMBER = /^\d*\.?\d+$/;

/** Tailwind offers every word in a project that looks like a class, so a bad one is a warning and not a failed build. */
function utility(value: string, { modifier }: { modifier: string | null }): Rule {
  // `[1.5]` and `[50%]` are an overshoot, as in the API.
  const shape = NUMBER.test(value.replace(/%$/, '')) ? `overshoot ${value}` : value;
  const description = modifier === null ? shape : `${shape}, elasticity ${modifier}`;
  try {
    const [duration, easing] = withTools((tools) => tools.stylesheetSpring(description));
    // Tailwind's `transition-*` utilities read these two variables. With no specificity, `duration-*` always wins.
    return {
      ':where(&)': { '--tw-duration': `${duration}ms` },
      '--tw-ease': easing,
      'transition-timing-function': 'var(--tw-ease)',
      'transition-duration': 'var(--tw-duration)',
    };
  } catch (error) {
    if (!(error instanceof SpringError)) throw error;
    console.warn(`springfit: no ease-spring class for "${description}". ${error.message}`);
    return {};
  }
}

/**
 * Adds `ease-spring-50/2`, `ease-spring-bouncy` and `ease-spring-[bounce_0.3,duration_400ms]` to Tailwind 4.
 *
 * @example
 * `@plugin "springfit/tailwind";`
 */
function plugin({ matchUtilities }: PluginApi): void {
  const values = {
    ...Object.fromEntries(presets.map((name) => [name, name])),
    // Tailwind's hook for values that are not listed.
    __BARE_VALUE__: (({ value }: { value: string }) => (NUMBER.test(value) ? `${value}%` : undefined)) as never,
  };
  matchUtilities({ 'ease-spring': utility }, { values, modifiers: 'any' });
}

export default plugin;
