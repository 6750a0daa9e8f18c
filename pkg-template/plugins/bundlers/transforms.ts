// What every bundler's plugin does to one file. A file that has no spring in it is left alone.
import { isAbsolute } from 'node:path';
import postcss, { CssSyntaxError, type Root } from 'postcss';
import { searchForFile } from '../../config/file.js';
import { optionsSource, readKeys, readSwitch, type Settings, settingsLoader } from '../../config/settings.js';
import type { BundlerOptions } from '../../config/types.js';
import { MagicString } from '../../vendor/scripts.js';
import { parseScss } from '../../vendor/scss.js';
import { type Module, readModule } from '../fold/calls.js';
import { fold } from '../fold/fold.js';
import { findHiddenPresets } from '../fold/hidden-presets.js';
import { MAY_HAVE_CALL } from '../rewrite.js';
import { createRewriter } from '../stylesheet.js';

/** How a transform talks to its bundler. */
export interface Build {
  /** The project's folder. */
  root: string;
  /** A development build of a component hands every const to its tools, so nothing is sure there. */
  isDevelopment: boolean;
  warn(message: string): void;
  error(message: string): void;
  watch(file: string): void;
  /** For a file whose coming would change the result. */
  watchMissing?(file: string): void;
}

export type Transformed = { code: string; map: string } | undefined;

export interface Transforms {
  isStrict: boolean;
  script(build: Build, code: string, id: string, language?: string): Transformed;
  /** A component's script, once its own plugin has compiled it, so that its template's calls and writes are seen too. */
  compiledComponent(build: Build, code: string, id: string): Transformed;
  stylesheet(build: Build, code: string, id: string): Transformed;
  /** A component's styles, before its own plugin renames words in them or turns them into a script. */
  componentStyles(build: Build, code: string, id: string): Transformed;
  /** The same for one of them, which its plugin has made a module of. */
  stylePart(build: Build, code: string, id: string): Transformed;
}

export const IMPORTS_US = /['"]springfit(\/(js|mini|slim|react))?['"]/;
/** A dependency may use another release of ours. */
export const DEPENDENCY = /[\\/]node_modules[\\/]/;
export const SCRIPT = /^[^?]*\.[cm]?[jt]sx?(\?|$)/;
export const COMPONENT = /^[^?]*\.(vue|svelte)(\?|$)/;
/** A comment or a script may hold what looks like a style element. */
const BLOCKS = /<!--[\s\S]*?-->|<script\b[\s\S]*?<\/script\s*>|(<style\b[^>]*>)([\s\S]*?)<\/style\s*>/g;

export const fileOf = (id: string): string => id.replace(/\?.*/, '');

function finish(edited: MagicString, id: string): Transformed {
  if (!edited.hasChanged()) return undefined;
  const map = edited.generateMap({ hires: 'boundary', source: fileOf(id), includeContent: true });
  return { code: edited.toString(), map: map.toString() };
}

export function createTransforms(options: BundlerOptions | undefined): Transforms {
  const { strict = false, ...config } = readKeys(optionsSource(options), ['strict']);
  const isStrict = readSwitch('strict', strict);
  const load = settingsLoader(config);

  function settingsFor(build: Build): Settings {
    const { file, missing } = searchForFile([process.cwd(), build.root]);
    if (file) build.watch(file);
    for (const each of missing) build.watchMissing?.(each);
    return load(file);
  }

  function foldScript(build: Build, code: string, id: string, language: string, isComponent: boolean): Transformed {
    if (!IMPORTS_US.test(code) || DEPENDENCY.test(id)) return undefined;
    const failsBuild = isStrict && !(isComponent && build.isDevelopment);
    let module: Module;
    try {
      module = readModule(code, language);
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof TypeError || error instanceof RangeError)) throw error;
      const message = `${fileOf(id)}: springfit cannot read this, so its calls run in the page: ${error.message}.`;
      build[failsBuild ? 'error' : 'warn'](message);
      return undefined;
    }
    // A place in a compiled component is not one in its file, so the call is quoted instead.
    const placeOf = (line: number, column: number): string =>
      isComponent
        ? `${fileOf(id)}, at \`${code.split('\n')[line - 1]?.slice(column - 1, column + 59)}\``
        : `${fileOf(id)}:${line}:${column}`;
    for (const { line, column, message } of findHiddenPresets(module, () => settingsFor(build).names))
      build.warn(`${placeOf(line, column)}: ${message}`);
    const { edited, leftovers } = fold(code, module);
    for (const { line, column, message, throws } of leftovers) {
      const advice = throws ? '' : ' Make its arguments constant, or turn strict off.';
      if (failsBuild) build.error(`${placeOf(line, column)}: ${message}${advice}`);
      else if (throws) build.warn(`${placeOf(line, column)}: ${message}`);
    }
    return finish(edited, id);
  }

  /** Whether it changed anything. */
  function compute(build: Build, tree: Root): boolean {
    const before = tree.toString();
    tree.walkDecls(createRewriter(settingsFor(build), postcss));
    return tree.toString() !== before;
  }

  function computeBlock(
    build: Build,
    edited: MagicString,
    id: string,
    language: string,
    [start, end]: [number, number],
  ): void {
    const text = edited.original.slice(start, end);
    if (!MAY_HAVE_CALL.test(text) || !/^(css|p(ost)?css|scss)$/.test(language)) return;
    // With the rest of the file blanked, an error has its place in the file.
    const margin = edited.original.slice(0, start).replace(/[^\n]/g, ' ');
    try {
      const tree = (language === 'scss' ? parseScss : postcss.parse)(margin + text, { from: fileOf(id), map: false });
      if (compute(build, tree)) edited.overwrite(start, end, tree.toString().slice(start));
    } catch (error) {
      // A call that holds a Sass variable is computed later, once Sass has run.
      if (!(error instanceof CssSyntaxError) || language === 'css') throw error;
    }
  }

  return {
    isStrict,
    script: (build, code, id, language = /\.[cm]?([jt]sx?)$/.exec(fileOf(id))?.[1] ?? 'ts') =>
      foldScript(build, code, id, language, false),
    compiledComponent: (build, code, id) =>
      foldScript(build, code, id, /lang[.=]([jt]sx?)\b/.exec(id)?.[1] ?? 'ts', true),
    stylesheet(build, code, id) {
      if (!MAY_HAVE_CALL.test(code)) return undefined;
      const from = isAbsolute(fileOf(id)) ? fileOf(id) : undefined;
      const tree = postcss.parse(code, { from, map: { prev: false } });
      if (!compute(build, tree)) return undefined;
      const { css, map } = tree.toResult({ to: from, map: { inline: false, annotation: false, absolute: false } });
      return { code: css, map: map.toString() };
    },
    componentStyles(build, code, id) {
      if (!MAY_HAVE_CALL.test(code)) return undefined;
      const edited = new MagicString(code);
      for (const { index, 1: tag = '', 2: text = '' } of code.matchAll(BLOCKS)) {
        const language = /\slang=["']?(\w+)/.exec(tag)?.[1] ?? 'css';
        computeBlock(build, edited, id, language, [index + tag.length, index + tag.length + text.length]);
      }
      return finish(edited, id);
    },
    stylePart(build, code, id) {
      const edited = new MagicString(code);
      computeBlock(build, edited, id, /lang\.(\w+)/.exec(id)?.[1] ?? 'css', [0, code.length]);
      return finish(edited, id);
    },
  };
}
