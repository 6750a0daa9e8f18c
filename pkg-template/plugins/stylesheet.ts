// Computes the calls in a PostCSS tree, and adds the rules for reduced motion and for browsers without `linear()`.
import type { AtRule, ChildNode, Container, Declaration, Node, Postcss } from 'postcss';
import type { Settings } from '../config/settings.js';
import { type Timing, timeArguments } from '../engine/tools.js';
import { conditions, type Variant } from './conditions.js';
import { CallError, MAY_HAVE_CALL, rewriteValue } from './rewrite.js';

const EXACT: Variant = { reducedMotion: false, fallback: false };

/** PostCSS keeps a value's comments apart, and prints them only while the value is unchanged. */
const writtenValue = ({ raws, value }: Declaration): string => (raws.value?.value === value ? raws.value.raw : value);

const isAtRule = (node: Node | undefined, name: RegExp): node is AtRule =>
  node?.type === 'atrule' && name.test((node as AtRule).name);

function isWithin(node: Node | undefined, test: (ancestor: Node) => boolean): boolean {
  for (let each = node; each; each = each.parent as Node | undefined) if (test(each)) return true;
  return false;
}

/** Tailwind uses these as timing functions. It may have turned `@theme` into a rule before we run. */
function isTailwindEasing(declaration: Declaration): boolean {
  const { prop } = declaration;
  if (/^--(tw-ease|([a-z]+-)?default-transition-timing-function)$/.test(prop)) return true;
  if (!/^--([a-z]+-)?ease-/.test(prop)) return false;
  const isTheme = (node: Node): boolean =>
    isAtRule(node, /^theme$/) || (isAtRule(node, /^layer$/) && node.params === 'theme');
  const isUsedAsEasing = (): boolean =>
    declaration.root().walkDecls('--tw-ease', ({ value }) => (value === `var(${prop})` ? false : undefined)) === false;
  return isWithin(declaration, isTheme) || isUsedAsEasing();
}

/** Whether a later declaration of one property can override an earlier one of the other. */
function overlap(first: string, second: string): boolean {
  const family = (property: string): string =>
    /^(?:-[a-z]+-)?(transition|animation)/i.exec(property)?.[1]?.toLowerCase() ?? property;
  return family(first) === family(second) || second === 'all';
}

/** The declarations on either side of this one, up to a nested rule. */
function runAround(declaration: Declaration): Declaration[] {
  const beside = (step: 'prev' | 'next'): Declaration[] => {
    const found: Declaration[] = [];
    for (let node = declaration[step](); node?.type === 'decl' || node?.type === 'comment'; node = node[step]()) {
      if (node.type === 'decl') found.push(node);
    }
    return found;
  };
  return [...beside('prev').reverse(), declaration, ...beside('next')];
}

export function createRewriter(settings: Settings, postcss: Postcss): (declaration: Declaration) => void {
  const solved = new Map<string, Timing>();
  const solve = (text: string): Timing => {
    if (!solved.has(text)) solved.set(text, timeArguments(settings.names, text));
    return solved.get(text) as Timing;
  };

  const compute = (declaration: Declaration, variant: Variant): string => {
    const { prop, raws } = declaration;
    const written = writtenValue(declaration);
    if (!MAY_HAVE_CALL.test(written)) return written;
    try {
      return rewriteValue(prop, written, { solve, variant, takesEasingAlone: isTailwindEasing(declaration) });
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      const offset = prop.length + (raws.between ?? ':').length;
      throw declaration.error(error.message, { index: offset + error.start, endIndex: offset + error.end });
    }
  };

  /** The declarations that a variant changes, and those that overrode them and so must again. */
  const copiesFor = (run: Declaration[], variant: Variant): Declaration[] => {
    const copies: Declaration[] = [];
    for (const declaration of run) {
      const value = compute(declaration, variant);
      const differs = (['reducedMotion', 'fallback'] as const).every(
        (key) => !variant[key] || value !== compute(declaration, { ...variant, [key]: false }),
      );
      if (differs || copies.some(({ prop }) => overlap(prop, declaration.prop)))
        copies.push(declaration.clone({ value }));
    }
    return copies;
  };

  const addVariants = (run: Declaration[]): void => {
    const parent = run[0]?.parent as Container;
    if (isWithin(parent, (node) => isAtRule(node, /keyframes$/i))) {
      // No condition can stand here, but a browser skips a declaration that it cannot read.
      if (settings.fallback) parent.prepend(copiesFor(run, { ...EXACT, fallback: true }));
      return;
    }
    if (parent.type === 'root') return;
    const isTheme = isAtRule(parent, /^theme$/);
    const isFlat = parent.type === 'rule' && parent.every(({ type }) => type === 'decl' || type === 'comment');
    const rules = conditions(settings).flatMap(({ variant, atRules }) => {
      let nodes: ChildNode[] = copiesFor(
        run.filter(({ prop }) => !/^[$@]/.test(prop)),
        variant,
      );
      if (nodes.length === 0) return [];
      if (isTheme) nodes = [postcss.rule({ selector: ':root, :host' }).append(nodes)];
      else if (isFlat) nodes = [parent.clone({ nodes: [] }).append(nodes) as ChildNode];
      return atRules.reduceRight((inner, [name, params]) => [postcss.atRule({ name, params }).append(inner)], nodes);
    });
    if (rules.length > 0) (isTheme || isFlat ? parent : (run.at(-1) as Declaration)).after(rules);
  };

  return (declaration) => {
    const written = writtenValue(declaration);
    if (!MAY_HAVE_CALL.test(written) || compute(declaration, EXACT) === written) return;
    const run = settings.reducedMotion || settings.fallback ? runAround(declaration) : [declaration];
    const values = run.map((each) => compute(each, EXACT));
    addVariants(run);
    run.forEach((each, index) => {
      if (values[index] !== writtenValue(each)) each.value = values[index] as string;
    });
  };
}
