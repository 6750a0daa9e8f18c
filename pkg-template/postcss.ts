import type { Declaration } from 'postcss';
import { CallError, MAY_HAVE_CALL, rewriteValue } from './plugins/rewrite.js';

function rewriteDeclaration(declaration: Declaration): void {
  // PostCSS keeps a value's comments apart, and prints them only while the value is unchanged.
  const { raws, prop, value } = declaration;
  const written = raws.value?.value === value ? raws.value.raw : value;
  if (!MAY_HAVE_CALL.test(written)) return;
  try {
    const rewritten = rewriteValue(prop, written);
    if (rewritten !== written) declaration.value = rewritten;
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    const offset = prop.length + (raws.between ?? ':').length;
    throw declaration.error(error.message, { index: offset + error.start, endIndex: offset + error.end });
  }
}

/**
 * Computes `spring()`, `spring-easing()` and `spring-duration()` in stylesheets.
 *
 * @example
 * // postcss.config.js
 * export default { plugins: { 'springfit/postcss': {} } };
 */
const plugin: { (): { postcssPlugin: string }; postcss: true } = Object.assign(
  () => ({ postcssPlugin: 'springfit', Declaration: rewriteDeclaration }),
  { postcss: true as const },
);

export default plugin;
