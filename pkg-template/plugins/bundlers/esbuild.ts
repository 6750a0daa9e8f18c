// The plugin for esbuild, which has no step between loading a file and compiling it.
import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { BuildResult, OnLoadArgs, OnLoadResult, PartialMessage, Plugin, PluginBuild } from 'esbuild';
import { CssSyntaxError } from 'postcss';
import type { BundlerOptions } from '../../config/types.js';
import { parse } from '../../vendor/scripts.js';
import { MAY_HAVE_CALL } from '../rewrite.js';
import { findRawCalls, findShippedFunctions } from './output.js';
import { type Build, COMPONENT, createTransforms, DEPENDENCY, SCRIPT, type Transforms } from './transforms.js';

const NAME = 'springfit';
const CODE = /^[jt]sx?$/;
const CSS = /^((local|global)-)?css$/;
const ADVICE = 'A browser will drop it. List springfit before the plugin that loads this stylesheet.';
/** How Svelte writes the styles that a component injects. */
const SVELTE_STYLES = /(\bhash: *['"]svelte-\w+['"],\s*code: *)('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")/g;

/** Svelte has scoped each word that is also the name of some keyframes, even inside a call. */
const unscoped = (css: string): string =>
  css.replace(/spring(-easing|-duration)?\([^()]*\)/gi, (call) => call.replace(/\bsvelte-[a-z\d]+-/g, ''));

function computeInjected(code: string, compute: (css: string) => string | undefined): string {
  return code.replace(SVELTE_STYLES, (whole, before: string, literal: string) => {
    const [statement] = parse(`(${literal})`).program.body;
    const node = statement?.type === 'ExpressionStatement' ? statement.expression : undefined;
    const computed = node?.type === 'StringLiteral' && compute(unscoped(node.value));
    return computed ? before + JSON.stringify(computed) : whole;
  });
}

/** The loader that esbuild would choose. The longest ending wins, as `.module.css` does over `.css`. */
function loaderFor(path: string, loaders: Record<string, string> = {}): string {
  const endings = basename(path)
    .split('.')
    .map((_, index, parts) => `.${parts.slice(index + 1).join('.')}`);
  return (
    endings.map((ending) => loaders[ending]).find(Boolean) ??
    /\.[cm]?([jt]sx?)$/.exec(path)?.[1] ??
    (path.endsWith('.css') ? 'css' : '')
  );
}

/** What a plugin, or the disk, gave for a file, with its springs computed. `undefined` if there is nothing to say. */
function transform(transforms: Transforms, { initialOptions }: PluginBuild, args: OnLoadArgs, loaded: OnLoadResult) {
  const { errors = [], warnings = [], watchFiles = [] } = loaded;
  const added = { errors: [...errors], warnings: [...warnings], watchFiles: [...watchFiles] };
  const build: Build = {
    root: initialOptions.absWorkingDir ?? '.',
    isDevelopment: false,
    warn: (text) => added.warnings.push({ text, pluginName: NAME }),
    error: (text) => added.errors.push({ text, pluginName: NAME }),
    watch: (file) => added.watchFiles.push(file),
    watchMissing: (file) => added.watchFiles.push(file),
  };
  const { path } = args;
  const given = typeof loaded.contents === 'string' ? loaded.contents : Buffer.from(loaded.contents ?? '').toString();
  const loader = loaded.loader === 'default' ? loaderFor(path, initialOptions.loader) : (loaded.loader ?? 'js');
  // Import attributes can make text of any file, and a map would become part of it.
  const mayHaveMap = initialOptions.sourcemap && Object.keys(args.with ?? {}).length === 0;
  const mapUrl = (map: string): string =>
    `# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString('base64')}`;
  let contents = given;
  try {
    if (CSS.test(loader) || (path.endsWith('.css') && !CODE.test(loader))) {
      const result = transforms.stylesheet(build, path.includes('svelte') ? unscoped(given) : given, path);
      if (result) contents = result.code + (mayHaveMap && CSS.test(loader) ? `\n/*${mapUrl(result.map)} */` : '');
    } else if (CODE.test(loader) && COMPONENT.test(path)) {
      if (MAY_HAVE_CALL.test(given))
        contents = computeInjected(given, (css) => transforms.stylesheet(build, css, path)?.code);
      contents = transforms.compiledComponent(build, contents, path)?.code ?? contents;
    } else if (CODE.test(loader)) {
      const result = transforms.script(build, given, path, loader);
      if (result) contents = result.code + (mayHaveMap ? `\n//${mapUrl(result.map)}` : '');
    }
  } catch (error) {
    if (!(error instanceof CssSyntaxError)) throw error;
    build.error(error.message);
  }
  const isSame = contents === given && added.errors.length + added.warnings.length === errors.length + warnings.length;
  return isSame ? undefined : { ...loaded, ...added, contents };
}

async function findProblems(
  { initialOptions }: PluginBuild,
  result: BuildResult,
  isStrict: boolean,
): Promise<string[]> {
  const problems: string[] = [];
  for (const [file, { inputs }] of Object.entries(result.metafile?.outputs ?? {})) {
    const path = resolve(initialOptions.absWorkingDir ?? '.', file);
    if (file.endsWith('.css')) {
      // Output that is not written may have no name of its own.
      const kept = result.outputFiles?.find((each) => each.path === path) ?? result.outputFiles?.[0];
      problems.push(...findRawCalls(file, kept?.text ?? (await readFile(path, 'utf8').catch(() => '')), ADVICE));
    } else if (file.endsWith('js') && Object.keys(inputs).some((input) => input.endsWith('.svelte'))) {
      const code =
        result.outputFiles?.find((each) => each.path === path)?.text ?? (await readFile(path, 'utf8').catch(() => ''));
      computeInjected(
        code,
        (css) => void problems.push(...findRawCalls(`${file}, in a Svelte component's styles`, css, ADVICE)),
      );
    }
    const shipped = Object.keys(inputs).filter((input) => inputs[input]?.bytesInOutput);
    if (isStrict)
      problems.push(
        ...findShippedFunctions(
          file,
          shipped.map((input) => `/${input}`),
        ),
      );
  }
  return problems;
}

export function createPlugin(options: BundlerOptions | undefined): { name: string; setup(build: object): void } {
  const transforms = createTransforms(options);
  const loadFromDisk = (build: PluginBuild): void =>
    build.onLoad({ filter: /\.(css|[cm]?[jt]sx?)$/, namespace: 'file' }, async (args) => {
      if (SCRIPT.test(args.path) && DEPENDENCY.test(args.path)) return undefined;
      return transform(transforms, build, args, { contents: await readFile(args.path, 'utf8'), loader: 'default' });
    });

  /** Only one plugin can load a file. So the later ones go first, for this build, and we take what they give. */
  const follow = (plugin: Plugin, isLast: boolean): void => {
    const { setup } = plugin;
    plugin.setup = async (build) => {
      plugin.setup = setup;
      const onLoad: PluginBuild['onLoad'] = (filter, load) =>
        build.onLoad(filter, async (args) => {
          const loaded = await load(args);
          return (loaded?.contents !== undefined && transform(transforms, build, args, loaded)) || loaded;
        });
      await setup({ ...build, onLoad });
      if (isLast) loadFromDisk(build);
    };
  };

  const plugin = {
    name: NAME,
    setup(build: PluginBuild): void {
      const all = build.initialOptions.plugins ?? [];
      const later = all.includes(plugin) ? all.slice(all.indexOf(plugin) + 1) : [];
      for (const each of later) follow(each, each === later.at(-1));
      if (later.length === 0) loadFromDisk(build);

      build.initialOptions.metafile = true;
      build.onEnd(async (result) => {
        const problems = await findProblems(build, result, transforms.isStrict);
        const messages: PartialMessage[] = problems.map((text) => ({ text }));
        return transforms.isStrict ? { errors: messages } : { warnings: messages };
      });
    },
  };
  return plugin;
}
