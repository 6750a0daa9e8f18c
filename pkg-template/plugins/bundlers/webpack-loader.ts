// Runs one transform on a module. webpack.ts adds it where it is needed.
import type { LoaderContext } from 'webpack';
import type { BundlerOptions } from '../../config/types.js';
import { type Build, createTransforms, type Transforms } from './transforms.js';

export interface LoaderOptions {
  step: Exclude<keyof Transforms, 'isStrict'>;
  options: BundlerOptions | undefined;
}

/** By the text of their options, so that a configuration is checked once. */
const made = new Map<string, Transforms>();

export default function loader(this: LoaderContext<{ settings: string }>, code: string, map?: string): void {
  const { step, options }: LoaderOptions = JSON.parse(Buffer.from(this.getOptions().settings, 'hex').toString());
  const key = JSON.stringify(options ?? {});
  const transforms = made.get(key) ?? createTransforms(options);
  made.set(key, transforms);
  const build: Build = {
    root: this.rootContext,
    isDevelopment: this.mode !== 'production',
    warn: (message) => this.emitWarning(new Error(message)),
    error: (message) => this.emitError(new Error(message)),
    watch: (file) => this.addDependency(file),
    watchMissing: (file) => this.addMissingDependency(file),
  };
  const result = transforms[step](build, code, this.resource);
  // An earlier loader's map stays. It is right but for the lines that we changed.
  this.callback(null, result?.code ?? code, map ?? (result && this.sourceMap ? JSON.parse(result.map) : undefined));
}
