// The plugin for webpack and Rspack. It adds a loader to just the modules that have a spring, so that all others stay as they were.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Compilation, Compiler, Module, NormalModule } from 'webpack';
import type { BundlerOptions } from '../../config/types.js';
import { MAY_HAVE_CALL } from '../rewrite.js';
import { findRawCalls, findShippedFunctions, RAW_ADVICE } from './output.js';
import { COMPONENT, createTransforms, fileOf, IMPORTS_US, SCRIPT } from './transforms.js';
import type { LoaderOptions } from './webpack-loader.js';

const NAME = 'springfit';
const PREPROCESSED = /\.(s[ac]ss|less|styl(us)?|p(ost)?css)$/;

/** webpack loads a loader with `require`. */
function loaderPath(): string {
  const manifest = createRequire(import.meta.url).resolve('../../../../package.json');
  return join(dirname(manifest), 'pkg/cjs/plugins/bundlers/webpack-loader.js');
}

/** Which of our steps a module needs before its other loaders, and whether it needs one after them. */
function stepsFor(resource: string): [before: LoaderOptions['step'] | false, after: boolean] {
  const file = fileOf(resource);
  if (![SCRIPT, COMPONENT, /\.css$/].some((kind) => kind.test(file))) return [false, false];
  let text: string;
  try {
    text = readFileSync(file, 'utf8');
  } catch {
    // A virtual module has no file. The check of the output still sees it.
    return [false, false];
  }
  if (SCRIPT.test(file)) return [IMPORTS_US.test(text) && 'script', false];
  if (!COMPONENT.test(file)) return [MAY_HAVE_CALL.test(text) && 'stylesheet', false];
  return [MAY_HAVE_CALL.test(text) && 'componentStyles', IMPORTS_US.test(text) && !/[?&]type=style/.test(resource)];
}

const withInner = (module: Module): Module[] => (module as { modules?: Module[] }).modules ?? [module];
const resourceOf = (module: Module): string => fileOf((module as NormalModule).resource ?? '');

function findProblems(compilation: Compilation, checksFunctions: boolean): string[] {
  const inSheets = compilation
    .getAssets()
    .filter(({ name }) => fileOf(name).endsWith('.css'))
    .flatMap(({ name, source }) => findRawCalls(name, source.source().toString()));
  const inScripts = [...compilation.chunks].flatMap((chunk) => {
    const modules = compilation.chunkGraph.getChunkModules(chunk).flatMap(withInner);
    // style-loader puts a stylesheet in a script.
    const raw = modules.filter((module) => {
      const code =
        PREPROCESSED.test(resourceOf(module)) && module.type.startsWith('javascript') && module.originalSource();
      return (
        code &&
        /___CSS_LOADER_EXPORT___\.push[\s\S]*:[^;{}"']*\bspring(-easing|-duration)?\(/i.test(
          code
            .source()
            .toString()
            .replace(/\/\*[\s\S]*?\*\/|"sourcesContent".*/g, ''),
        )
      );
    });
    return [
      ...raw.map((module) => `${resourceOf(module)}: a spring() was not computed. ${RAW_ADVICE}`),
      ...(checksFunctions ? findShippedFunctions([...chunk.files].join(', '), modules.map(resourceOf)) : []),
    ];
  });
  return [...inSheets, ...inScripts];
}

type Use = (step: LoaderOptions['step']) => { loader: string; options: string };

/** A rule would not do: css-loader turns rules off for what `@import` and `composes` reach. */
function addToWebpack(compiler: Compiler, use: Use): void {
  compiler.hooks.compilation.tap(NAME, (compilation) => {
    const { beforeLoaders } = compiler.webpack.NormalModule.getCompilationHooks(compilation);
    beforeLoaders.tap(NAME, (loaders, { resource }) => {
      const [before, after] = stepsFor(resource);
      const others = loaders.filter(({ loader }) => loader !== use('script').loader);
      const all = [...(after ? [use('compiledComponent')] : []), ...others, ...(before ? [use(before)] : [])];
      loaders.splice(0, loaders.length, ...all);
    });
  });
}

/** Rspack has no hook for a module's loaders. So it gets rules, and a request that turns those off gets ours written in. */
function addToRspack(compiler: Compiler, use: Use): void {
  const before = (resource: string): ReturnType<Use>[] => {
    const [step] = stepsFor(resource);
    return step ? [use(step)] : [];
  };
  compiler.options.module.rules.push(
    { enforce: 'pre', use: ({ resource = '' }) => before(resource) },
    { enforce: 'post', use: ({ resource = '' }) => (stepsFor(resource)[1] ? [use('compiledComponent')] : []) },
  );
  compiler.hooks.normalModuleFactory.tap(NAME, (factory) => {
    factory.hooks.beforeResolve.tap(NAME, (data) => {
      const [, loaders, file = ''] = /^(-!.*!)([^!]*\.css)$/.exec(data.request) ?? [];
      // One in a package cannot be read before it is resolved. The loader leaves it as it is, if it has no spring.
      const [ours] = file.startsWith('.') ? before(join(data.context, file)) : [use('stylesheet')];
      if (loaders && ours) data.request = `${loaders}${ours.loader}?${ours.options}!${file}`;
    });
  });
}

export function createPlugin(options: BundlerOptions | undefined): { apply(compiler: object): void } {
  const { isStrict } = createTransforms(options);
  const loader = loaderPath();
  // As text, because other loaders copy it into the requests that they write.
  const use: Use = (step) => ({
    loader,
    options: `settings=${Buffer.from(JSON.stringify({ step, options })).toString('hex')}`,
  });
  return {
    apply(compiler: Compiler): void {
      const { Compilation, WebpackError } = compiler.webpack;
      const { cache } = compiler.options;
      // Rspack's name for a cache on the disk is `persistent`.
      if (cache && /^(filesystem|persistent)$/.test(cache.type))
        Object.assign(cache, {
          version: `${'version' in cache ? cache.version : ''} ${NAME} ${JSON.stringify(options)}`,
        });
      ('rspack' in compiler ? addToRspack : addToWebpack)(compiler, use);
      compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
        compilation.hooks.processAssets.tap({ name: NAME, stage: Compilation.PROCESS_ASSETS_STAGE_REPORT }, () => {
          // A development build shakes no trees.
          for (const problem of findProblems(compilation, isStrict && compiler.options.mode !== 'development'))
            compilation[isStrict ? 'errors' : 'warnings'].push(new WebpackError(`${NAME}: ${problem}`));
        });
      });
    },
  };
}
