// The plugin for Rollup, and for Vite, which takes Rollup's plugins.

import { findFile } from '../../config/file.js';
import type { BundlerOptions } from '../../config/types.js';
import { findRawCalls, findShippedFunctions } from './output.js';
import { type Build, COMPONENT, createTransforms, SCRIPT, type Transformed } from './transforms.js';

// The parts of their interfaces that this uses.
interface Context {
  warn(message: string): void;
  error(message: string): void;
  addWatchFile(file: string): void;
}
type Output =
  | { type: 'asset'; fileName: string; source: string | Uint8Array }
  | { type: 'chunk'; fileName: string; modules: Record<string, { renderedLength: number }> };
interface ViteConfig {
  root: string;
  command: string;
  configFileDependencies: string[];
}

/** Vite's `?raw` and `?url` are text. */
const TEXT = /[?&](raw|url)\b/;
const STYLE_PART = /[?&]type=style/;
/** Scripts that Vite and Astro take out of a page. */
const PAGE_SCRIPT = /\.html\?html-proxy&index=\d+\.js$|\.astro\?astro&type=script/;
/** Only Vite has compiled the other languages to CSS by the time that we see them. */
const STYLESHEET = { vite: /\.(css|p(ost)?css|s[ac]ss|less|styl(us)?)(\?|$)/, rollup: /^[^?]*\.css(\?|$)/ };

export function createPlugins(bundler: 'rollup' | 'vite', options: BundlerOptions | undefined): { name: string }[] {
  const transforms = createTransforms(options);
  const project = { root: '.', isDevelopment: false };

  const step = (
    name: string,
    order: 'pre' | 'post' | undefined,
    run: (build: Build, code: string, id: string) => Transformed,
  ) => ({
    name,
    enforce: order,
    transform: {
      order,
      handler(this: Context, code: string, id: string): Transformed {
        if (TEXT.test(id)) return undefined;
        const [warn, error, watch] = [this.warn, this.error, this.addWatchFile].map((method) => method.bind(this));
        return run({ ...project, warn, error, watch } as Build, code, id);
      },
    },
  });

  const sources = step('springfit', 'pre', (build, code, id) => {
    if (SCRIPT.test(id)) return transforms.script(build, code, id);
    if (!COMPONENT.test(id)) return undefined;
    if (/\.svelte(\?|$)/.test(id)) return STYLE_PART.test(id) ? undefined : transforms.componentStyles(build, code, id);
    // Vue's scope is a hash of the whole file, which it may read from the disk, so that must stay as it is.
    return STYLE_PART.test(id) ? transforms.stylePart(build, code, id) : undefined;
  });
  const components = step('springfit:components', 'post', (build, code, id) =>
    (COMPONENT.test(id) && !STYLE_PART.test(id)) || PAGE_SCRIPT.test(id)
      ? transforms.compiledComponent(build, code, id)
      : undefined,
  );
  // Vite's own step comes first, as it inlines imports and runs Sass. In Rollup, later steps turn CSS into scripts.
  const stylesheets = step('springfit:stylesheets', bundler === 'vite' ? undefined : 'pre', (build, code, id) =>
    STYLESHEET[bundler].test(id) ? transforms.stylesheet(build, code, id) : undefined,
  );

  const checks = {
    name: 'springfit:output',
    generateBundle: {
      order: 'post',
      handler(this: Context, _options: unknown, bundle: Record<string, Output>): void {
        const problems = Object.values(bundle).flatMap((output) => {
          const { fileName } = output;
          if (output.type === 'asset')
            return fileName.endsWith('.css') ? findRawCalls(fileName, Buffer.from(output.source).toString()) : [];
          const rendered = Object.keys(output.modules).filter((id) => output.modules[id]?.renderedLength);
          return transforms.isStrict ? findShippedFunctions(fileName, rendered) : [];
        });
        for (const problem of problems) this[transforms.isStrict ? 'error' : 'warn'](problem);
      },
    },
  };
  const plugins = [sources, components, stylesheets, checks];
  if (bundler === 'rollup') return plugins;

  const setUp = {
    name: 'springfit:vite',
    // A worker is a build of its own, which has none of the page's plugins.
    config: () => ({ worker: { plugins: () => plugins } }),
    configResolved({ root, command, configFileDependencies }: ViteConfig): void {
      Object.assign(project, { root, isDevelopment: command === 'serve' });
      // Vite restarts when this changes. Tailwind's plugin keeps its classes until then.
      const file = findFile(process.cwd()) ?? findFile(root);
      if (file) configFileDependencies.push(file.replaceAll('\\', '/'));
    },
  };
  return [...plugins, setUp];
}
