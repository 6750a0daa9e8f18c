// The one plugin behind springfit/vite, /rollup, /webpack and /esbuild.
import { isAbsolute } from 'node:path';
import postcss from 'postcss';
import { createUnplugin, type UnpluginContext, type UnpluginOptions } from 'unplugin';
import { findFile } from '../config/file.js';
import { optionsSource, readKeys, readSwitch, settingsLoader } from '../config/settings.js';
import type { BundlerOptions } from '../config/types.js';
import { type Module, readModule } from './fold/calls.js';
import { fold } from './fold/fold.js';
import { MAY_HAVE_CALL } from './rewrite.js';
import { createRewriter } from './stylesheet.js';

/** A dependency may use another release of ours, and Vite's `?raw` and `?url` are text. */
const NOT_CODE = /[\\/]node_modules[\\/]|[?&](raw|url)\b/;
const SCRIPT = /^[^?]*\.[cm]?[jt]sx?(\?|$)/;
/** These are read once their own plugin has compiled them, so that a template's calls and writes are seen too. */
const COMPONENT = /^[^?]*\.(vue|svelte)(\?(?!.*type=style)|$)|\.html\?html-proxy&index=\d+\.js$/;
/** Only Vite has compiled the other languages to CSS by the time that we see them. */
const STYLESHEET = { vite: /\.(css|p(ost)?css|s[ac]ss|less|styl(us)?)(\?|$)/, other: /^[^?]*\.css(\?|$)/ };
const IMPORTS_US = /['"]springfit(\/js)?['"]/;

const fileOf = (id: string): string => id.replace(/\?.*/, '');

export const unplugin = createUnplugin<BundlerOptions | undefined, true>((options, meta) => {
  const { strict = false, ...config } = readKeys(optionsSource(options), ['strict']);
  const isStrict = readSwitch('strict', strict);
  const load = settingsLoader(config);
  let root = meta.framework === 'webpack' ? meta.webpack.compiler.context : '.';
  let isDevServer = false;
  const findConfig = (): string | undefined => findFile(process.cwd()) ?? findFile(root);

  function foldScript(context: UnpluginContext, code: string, id: string, isComponent: boolean) {
    const language = (isComponent ? /lang[.=]([jt]sx?)\b/.exec(id) : /\.[cm]?([jt]sx?)$/.exec(fileOf(id)))?.[1] ?? 'ts';
    // A development server's build of a component hands every const to its tools, so nothing is sure there.
    const failsBuild = isStrict && !(isComponent && isDevServer);
    let module: Module;
    try {
      module = readModule(code, language);
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
      const advice = isComponent ? " List springfit after the framework's plugin." : '';
      context[failsBuild ? 'error' : 'warn'](
        `${fileOf(id)}: springfit cannot read this, so its calls run in the page: ${error.message}.${advice}`,
      );
      return undefined;
    }
    const { edited, leftovers } = fold(code, module);
    for (const { line, column, message, throws } of leftovers) {
      // A place in a compiled component is not one in its file, so the call is quoted instead.
      const place = isComponent
        ? `${fileOf(id)}, at \`${code.split('\n')[line - 1]?.slice(column - 1, column + 59)}\``
        : `${fileOf(id)}:${line}:${column}`;
      if (failsBuild)
        context.error(`${place}: ${message}${throws ? '' : ' Make its arguments constant, or turn strict off.'}`);
      else if (throws) context.warn(`${place}: ${message}`);
    }
    if (!edited.hasChanged()) return undefined;
    return {
      code: edited.toString(),
      map: edited.generateMap({ hires: 'boundary', source: fileOf(id), includeContent: true }),
    };
  }

  const scripts = (name: string, enforce: 'pre' | 'post', include: RegExp): UnpluginOptions => ({
    name,
    enforce,
    transform: {
      filter: { id: { include, exclude: NOT_CODE }, code: IMPORTS_US },
      handler(code, id) {
        return foldScript(this, code, id, include === COMPONENT);
      },
    },
  });

  const stylesheets: UnpluginOptions = {
    name: 'springfit:stylesheets',
    // Vite's own step comes first, as it inlines imports and runs Sass. Elsewhere, later steps turn CSS into scripts.
    enforce: meta.framework === 'vite' ? undefined : 'pre',
    transform: {
      filter: {
        id: { include: STYLESHEET[meta.framework === 'vite' ? 'vite' : 'other'], exclude: /[?&](raw|url)\b/ },
        code: MAY_HAVE_CALL,
      },
      handler(code, id) {
        const file = findConfig();
        if (file) this.addWatchFile(file);
        const from = isAbsolute(fileOf(id)) ? fileOf(id) : undefined;
        const tree = postcss.parse(code, { from, map: { prev: false } });
        tree.walkDecls(createRewriter(load(file), postcss));
        const { css, map } = tree.toResult({ to: from, map: { inline: false, annotation: false, absolute: false } });
        return { code: css, map: map.toString() };
      },
    },
    esbuild: {
      config({ absWorkingDir }) {
        root = absWorkingDir ?? root;
      },
    },
    vite: {
      configResolved(resolved) {
        [root, isDevServer] = [resolved.root, resolved.command === 'serve'];
        // Vite restarts when this changes. Tailwind's plugin keeps its classes until then.
        const file = findConfig();
        if (file) resolved.configFileDependencies.push(file.replaceAll('\\', '/'));
      },
    },
  };

  return [scripts('springfit', 'pre', SCRIPT), scripts('springfit:components', 'post', COMPONENT), stylesheets];
});
