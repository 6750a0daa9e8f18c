// Finds the custom properties and the Sass variables of a stylesheet.
import postcss, { type AtRule, CssSyntaxError, type Declaration, type Node, type Root } from 'postcss';
import valueParser from 'postcss-value-parser';
import { parseScss } from '../../vendor/scss.js';
import { type Found, referenceTo, refuse } from './found.js';

/** To Sass, - and _ are one character. */
const idOf = (name: string): string => (name.startsWith('$') ? name.replaceAll('_', '-') : name);

function parse(file: string, text: string): Root {
  try {
    return (/\.scss$/i.test(file) ? parseScss : postcss.parse)(text, { map: false });
  } catch (error) {
    if (!(error instanceof CssSyntaxError)) throw error;
    throw refuse(`${file}:${error.line}:${error.column}`, `${error.reason}. It must be CSS, or Sass in a .scss file.`);
  }
}

function readValue(written: string): string {
  const { nodes } = valueParser(written.replace(/#\{(\$[\w-]+)\}/g, '$1').replace(/\s*!(default|global)\b/gi, ''));
  return valueParser
    .stringify(nodes, (node) => {
      if (node.type === 'comment') return ' ';
      if (node.type === 'word' && node.value.startsWith('$')) return referenceTo(idOf(node.value));
      const isVar = node.type === 'function' && node.value.toLowerCase() === 'var';
      return isVar ? referenceTo(node.nodes[0]?.value ?? '') : undefined;
    })
    .trim();
}

function atRulesAround(declaration: Declaration): AtRule[] {
  const found: AtRule[] = [];
  for (let node: Node | undefined = declaration.parent; node; node = node.parent) {
    if (node.type === 'atrule') found.push(node as AtRule);
  }
  return found;
}

/** What holds wherever `linear()` works is the real value, and not a special case. */
const isSpecialCase = ({ name, params }: AtRule): boolean =>
  !/^(theme|layer)$/i.test(name) && !(/^supports$/i.test(name) && /^\([^()]*linear\(/i.test(params));

export function readStylesheet(file: string, text: string): Found[] {
  const all: Found[] = [];
  const latest = new Map<string, [index: number, selector: string | undefined]>();
  parse(file, text).walkDecls(/^(--|\$)/, (declaration) => {
    const { prop, value, parent, source } = declaration;
    const around = atRulesAround(declaration);
    const special = around.find(isSpecialCase);
    const name = prop.replace(/^(--|\$)/, '');
    const found: Found = {
      id: special ? '' : idOf(prop),
      // In Tailwind's theme, `ease` is the namespace.
      name: around.some((rule) => /^theme$/i.test(rule.name)) ? name.replace(/^ease-(?=\p{L})/iu, '') : name,
      value: readValue(value),
      place: `${file}:${source?.start?.line}:${source?.start?.column}`,
      problem: special && `it holds only under @${special.name}`,
    };
    // A later value for the same elements wins, as after a fallback. One for other elements is a second meaning.
    const selector = parent && 'selector' in parent ? parent.selector : undefined;
    const [index, earlier] = latest.get(found.id) ?? [];
    if (index !== undefined && earlier === selector) all[index] = found;
    else if (special) all.push(found);
    else latest.set(found.id, [all.push(found) - 1, selector]);
  });
  return all;
}
