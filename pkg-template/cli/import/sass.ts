// Finds the variables of Sass files, by running their assignments in order as Sass does.
import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { AtRule, Container, Declaration } from 'postcss';
import { type Found, referenceTo } from './found.js';
import { evaluate, interpolate, isOneVariable, type SassValue } from './sass-values.js';
import { type CustomProperties, customPropertyOf, parseStylesheet, placeOf } from './stylesheet.js';

interface Variable {
  value: SassValue;
  /** Itself, or each value in its maps. */
  found: Found[];
}

type Variables = Map<string, Variable>;
type Leaf = [path: string, value: Exclude<SassValue, Map<string, SassValue>>];

/** Where statements run. `scopes` goes from the innermost block to the module. */
interface Context {
  file: string;
  scopes: Variables[];
  modules: Map<string, Variables>;
  /** The `@if` or loop around it, whose course is not followed. */
  control?: string;
}

/** To Sass, - and _ are one character. */
const idOf = (name: string): string => name.replaceAll('_', '-');
const CONTROL = /^(if|else|each|for|while)$/;
/** A map that holds itself many times over could have billions. */
const MOST_IN_A_MAP = 10_000;

function findFile(from: string, url: string): string | undefined {
  const path = join(dirname(from), url.replace(/\.scss$/, ''));
  const partial = join(dirname(path), `_${basename(path)}`);
  return [partial, path, join(path, '_index'), join(path, 'index')]
    .map((each) => `${each}.scss`)
    .find(
      (file) =>
        statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory() && statSync(file, { throwIfNoEntry: false }),
    );
}

function flatten(path: string, value: SassValue, leaves: Leaf[]): void {
  if (!(value instanceof Map)) leaves.push([path, value]);
  else if (leaves.length > MOST_IN_A_MAP) leaves.push([path, { problem: `its map has over ${MOST_IN_A_MAP} values` }]);
  else for (const [key, inner] of value) flatten(`${path}-${key}`, inner, leaves);
}

/** The files share their variables, as under `@import`. So a team's own values come first, and `!default` gives way. */
export class SassVariables {
  private readonly globals: Variables = new Map();
  private readonly loaded = new Map<string, Variables>();
  private readonly running = new Set<string>();
  private readonly kept = new Set<Found>();
  private readonly mixins = new Map<string, Declaration[]>();
  private assignments = 0;

  constructor(private readonly properties: CustomProperties) {}

  add(file: string): void {
    this.runFile({ file, scopes: [this.globals], modules: new Map() });
    for (const { found } of this.globals.values()) for (const each of found) this.kept.add(each);
  }

  all(): Found[] {
    return [...this.kept];
  }

  private runFile(context: Context): void {
    const path = resolve(context.file);
    if (this.running.has(path)) return;
    this.running.add(path);
    this.run(parseStylesheet(context.file), context);
    this.running.delete(path);
  }

  private run(block: Container, context: Context): void {
    for (const node of block.nodes ?? []) {
      if (node.type === 'decl' && node.prop.startsWith('$')) this.assign(node, context);
      else if (node.type === 'decl' && customPropertyOf(node)) {
        const prop = interpolate(node.prop, (name) => this.find(name, context)?.value ?? name);
        const declaration = node.assign({ prop });
        this.properties.add(context.file, declaration, interpolate(node.value, this.reader(context)));
      } else if (node.type === 'atrule' && /^(use|forward|import)$/.test(node.name)) this.load(node, context);
      else if (node.type === 'atrule' && CONTROL.test(node.name)) this.run(node, { ...context, control: node.name });
      else if (node.type === 'atrule' && /^(mixin|include)$/.test(node.name)) this.noteMixin(node, context);
      else if (node.type === 'rule' || (node.type === 'atrule' && node.name !== 'function'))
        this.run(node, { ...context, scopes: [new Map(), ...context.scopes] });
    }
  }

  /** A mixin is not run, so a variable that it sets for the whole module is no longer known once it is included. */
  private noteMixin(node: AtRule, context: Context): void {
    const name = idOf(/^(?:[\w-]+\.)?([\w-]*)/.exec(node.params)?.[1] ?? '');
    if (node.name === 'mixin') {
      const assignments: Declaration[] = [];
      node.walkDecls(/^\$/, (each) => void (/!global\b/.test(each.value) && assignments.push(each)));
      this.mixins.set(name, assignments);
      return;
    }
    for (const each of this.mixins.get(name) ?? []) this.assign(each, { ...context, control: 'mixin' });
    this.run(node, { ...context, scopes: [new Map(), ...context.scopes] });
  }

  private find(name: string, { scopes, modules }: Context): Variable | undefined {
    const [own = '', namespace] = name.split('.').reverse();
    const places = namespace ? [modules.get(namespace)] : scopes;
    return places.find((variables) => variables?.has(idOf(own)))?.get(idOf(own));
  }

  /** What is not there yet may be in a file that comes later. */
  private reader(context: Context): (name: string) => SassValue {
    return (name) => this.find(name, context)?.value ?? referenceTo(idOf(name.replace(/^.*\./, '')));
  }

  private assign(declaration: Declaration, context: Context): void {
    const { prop, value: written } = declaration;
    const { scopes, control, file } = context;
    const current = this.find(prop, context);
    if (/!default\b/.test(written) && current && current.value !== 'null') return;
    const text = written.replace(/!(default|global)\b/g, '').trim();
    const value = control
      ? { problem: `it is set under @${control}, which is not followed`, written: text }
      : evaluate(text, this.reader(context));
    const base = isOneVariable(text) ? this.find(text, context) : undefined;
    const variable = this.variable(prop, value, placeOf(file, declaration), base);
    // A block may change the variable of a block around it, but one of the module only with `!global`.
    const local = scopes.slice(0, -1).find((variables) => variables.has(idOf(prop))) ?? scopes[0];
    (/!global\b/.test(written) ? scopes.at(-1) : local)?.set(idOf(prop), variable);
  }

  private variable(name: string, whole: SassValue, place: string, base?: Variable): Variable {
    const leaves: Leaf[] = [];
    flatten(name, whole, leaves);
    const rank = this.assignments++;
    const found = leaves.map(([path, leaf], index): Found => {
      const [value, problem] = typeof leaf === 'string' ? [leaf] : [leaf.written ?? '', leaf.problem];
      return { id: idOf(path), name: path.slice(1), value, problem, place, scope: '', rank, alias: base?.found[index] };
    });
    return { value: whole, found };
  }

  /** A package's module, or one of Sass's own, is not looked for. */
  private load({ name, params }: AtRule, context: Context): void {
    if (name === 'import') {
      for (const [, , url = ''] of params.matchAll(/(["'])(.*?)\1/g)) {
        const file = findFile(context.file, url);
        if (file) this.runFile({ ...context, file });
      }
      return;
    }
    const [, , url = '', alias, settings] =
      /^(["'])(.*?)\1(?:\s+as\s+(\S+))?(?:.*?\bwith\s*(\(.*\)))?/s.exec(params) ?? [];
    const file = findFile(context.file, url);
    if (!file) return;
    let variables = this.loaded.get(resolve(file));
    if (!variables) {
      variables = this.configure(settings, context);
      this.loaded.set(resolve(file), variables);
      this.runFile({ file, scopes: [variables], modules: new Map() });
    }
    if (name === 'use' && alias !== '*')
      context.modules.set(alias ?? basename(url, '.scss').replace(/^_/, ''), variables);
    else {
      const prefix = alias?.replace(/\*$/, '') ?? '';
      for (const [id, variable] of variables) {
        const [own, place = file] = [`$${prefix}${id.slice(1)}`, variable.found[0]?.place];
        context.scopes.at(-1)?.set(own, prefix ? this.variable(own, variable.value, place) : variable);
      }
    }
  }

  /** The variables that `with (…)` sets before a module runs. */
  private configure(settings: string | undefined, context: Context): Variables {
    const quoted = settings?.replace(/(\$[\w-]+)\s*:/g, '"$1":').replace(/!default\b/g, '');
    const given = quoted ? evaluate(quoted, this.reader(context)) : undefined;
    const pairs = given instanceof Map ? [...given] : [];
    return new Map(pairs.map(([name, value]) => [idOf(name), this.variable(name, value, context.file)]));
  }
}
