import type { Plugin } from 'postcss';
import { findFile } from './config/file.js';
import { settingsLoader } from './config/settings.js';
import type { Config } from './config/types.js';
import { createRewriter } from './plugins/stylesheet.js';

function createPlugin(options?: Config): Plugin {
  const load = settingsLoader(options);
  return {
    postcssPlugin: 'springfit',
    prepare({ messages, opts }) {
      const file = findFile(process.cwd());
      // This comes before any plugin runs, so Tailwind also sees it, and starts afresh when the file changes.
      if (file) messages.push({ type: 'dependency', plugin: 'springfit', file, parent: opts.from });
      const settings = load(file);
      let rewrite: ReturnType<typeof createRewriter> | undefined;
      return {
        Declaration(declaration, { postcss }) {
          rewrite ??= createRewriter(settings, postcss);
          rewrite(declaration);
        },
      };
    },
  };
}

/**
 * Computes `spring()`, `spring-easing()` and `spring-duration()` in stylesheets.
 *
 * @example
 * // postcss.config.js
 * export default { plugins: { 'springfit/postcss': {} } };
 */
const plugin: { (options?: Config): { postcssPlugin: string }; postcss: true } = Object.assign(createPlugin, {
  postcss: true as const,
});

export default plugin;
