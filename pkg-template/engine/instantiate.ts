import { SpringError } from '../error.js';

export function unavailable(cause: unknown): SpringError {
  return new SpringError(
    'wasm-unavailable',
    '',
    "springfit could not start its WebAssembly. If the page has a Content-Security-Policy, add 'wasm-unsafe-eval' to " +
      'its script-src. Or make the CSS at build time, with springfit/postcss or `npx springfit`. Where WebAssembly ' +
      `must be loaded ahead of use, as in edge runtimes, import springfit/slim. (${cause})`,
    { cause },
  );
}

/** Starts a module synchronously. */
export function instantiate<Glue extends { initSync(options: { module: BufferSource | WebAssembly.Module }): unknown }>(
  createGlue: () => Glue,
  source: () => BufferSource | WebAssembly.Module,
): Glue {
  try {
    const glue = createGlue();
    glue.initSync({ module: source() });
    return glue;
  } catch (cause) {
    throw cause instanceof SpringError ? cause : unavailable(cause);
  }
}
