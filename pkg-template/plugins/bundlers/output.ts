// Checks what a build emits, so that no route past the transforms is silent.
import postcss from 'postcss';
import valueParser from 'postcss-value-parser';
import { CALL, MAY_HAVE_CALL } from '../rewrite.js';

/** The package has a file for each group of the functions that the plugin computes. The runtime imports none of them. */
const COMPUTED = /[\\/]pkg[\\/]esm[\\/](?:js[\\/])?api[\\/](easing|stops|fit|curves|keyframes)\.js$/;
const FUNCTIONS: Record<string, string> = {
  easing: 'springEasing',
  stops: 'springStops',
  fit: 'fitSpring, nearestSpring or springCss',
  curves: 'linearEasing or bounceEasing',
  keyframes: 'springKeyframes, springKeyframesCss or springSmil',
};

export const RAW_ADVICE =
  'A browser will drop it. Add springfit/postcss to the PostCSS step that handles this stylesheet.';

/** A message for each `spring()` that is still in a stylesheet. */
export function findRawCalls(file: string, css: string, advice = RAW_ADVICE): string[] {
  if (!MAY_HAVE_CALL.test(css)) return [];
  const messages: string[] = [];
  postcss.parse(css, { map: false }).walkDecls(({ prop, value, parent, source }) => {
    valueParser(value).walk((node) => {
      if (node.type !== 'function' || !CALL.test(node.value)) return;
      const rule = parent && 'selector' in parent ? ` of ${parent.selector}` : '';
      const place = `${file}:${source?.start?.line}:${source?.start?.column}`;
      messages.push(`${place}: ${valueParser.stringify(node)} in the ${prop}${rule} was not computed. ${advice}`);
    });
  });
  return messages;
}

/** For `strict`: a message if these modules, which `file` holds, include a function that the plugin computes. */
export function findShippedFunctions(file: string, modules: string[]): string[] {
  const names = modules.flatMap((path) => FUNCTIONS[COMPUTED.exec(path)?.[1] ?? ''] ?? []);
  if (names.length === 0) return [];
  return [
    `${file} has WebAssembly for ${names.join(', ')}, which strict forbids. Something uses it other than by a call with ` +
      "constant arguments: a Svelte `$:`, a re-export or a dependency may. Compute it into a const in a script's top " +
      'level, import a token instead, or turn strict off.',
  ];
}
