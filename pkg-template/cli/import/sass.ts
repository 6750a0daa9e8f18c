// Finds the variables of Sass files, by running their assignments in order as Sass does.
import { basename, resolve } from 'node:path';
import type { AtRule, Container, Declaration, Root, Rule } from 'postcss';
import { referenceTo, refuse } from './found.js';
import { findSassFile } from './sass-files.js';
import {
  addSlot,
  exportsOf,
  findSlot,
  idOf,
  type Scope,
  type Slots,
  scopeOf,
  setVariable,
  type Variable,
} from './sass-scope.js';
import { evaluate, interpolate, isOneVariable, pairsOf, type Reader, VARIABLE } from './sass-values.js';
import { type CustomProperties, customPropertyOf, parseStylesheet, placeOf } from './stylesheet.js';

/** Gives the value that replaces a `!default`, once. It comes from `with (…)`, or from the file that has an `@import`. */
type Configuration = (id: string) => Variable | undefined;

/** Where statements run. */
interface Context extends Scope {
  file: string;
  configuration: Configuration;
  /** The `@if`, loop or mixin around it, whose course is not followed. */
  control?: string | undefined;
}

const CONTROL = /^(if|else|each|for|while)$/;
const LOAD = /^(["'])(.*?)\1(?:\s*as\s+(\S+))?(?:\s*(show|hide)\s+(.*?))?(?:\s*\bwith\s*(\(.*\)))?$/s;
/** Files that import each other, and maps that are merged again and again, could take hours. */
const [MOST_LOADS, MOST_COPIES] = [10_000, 2_000_000];

const isAssignment = ({ prop }: Declaration): boolean => /^([\w-]+\.)?\$/.test(prop);
const isSet = (variable: Variable | undefined): variable is Variable => !!variable && variable.value !== 'null';

function takingFrom(values: Map<string, Variable | undefined>, otherwise?: Configuration): Configuration {
  return (id) => {
    if (!values.has(id)) return otherwise?.(id);
    const variable = values.get(id);
    values.set(id, undefined);
    return variable;
  };
}

export class SassRunner {
  /** The variables that each given file has left, with their names. */
  readonly variables: [string, Variable][] = [];
  /** A line for the report on each file that was not found. */
  readonly unread = new Set<string>();
  private readonly globals: Slots = new Map();
  private readonly listed = new Map<string, Variable>();
  /** Names as they were first written. */
  private readonly spellings = new Map<string, string>();
  private readonly parsed = new Map<string, Root>();
  private readonly modules = new Map<string, Slots>();
  private readonly running = new Set<string>();
  private readonly callables = new Map<string, [AtRule, Context][]>();
  private loads = 0;
  private copies = 0;

  constructor(
    private readonly properties: CustomProperties,
    private readonly given: string[],
  ) {}

  /** The files share their variables, as under `@import`. So a team's own values come first, and `!default` gives way. */
  add(file: string): void {
    const { globals } = this;
    const before = new Map([...globals].map(([id, { variable }]) => [id, variable]));
    const context = { ...scopeOf([globals]), file, configuration: takingFrom(new Map(before)) };
    this.runFile(context);
    for (const [id, slot] of [...context.forwarded, ...context.starred])
      if (globals.get(id)?.variable === before.get(id)) globals.set(id, slot);
    for (const [id, { variable }] of globals) {
      if (this.listed.get(id) !== variable) this.variables.push([this.spellings.get(id) ?? id, variable]);
      this.listed.set(id, variable);
    }
  }

  private parse(file: string): Root {
    if (this.loads++ > MOST_LOADS) throw refuse(file, `These files load others over ${MOST_LOADS} times. Give fewer.`);
    const root = this.parsed.get(resolve(file)) ?? parseStylesheet(file);
    this.parsed.set(resolve(file), root);
    return root;
  }

  private runFile(context: Context, root = this.parse(context.file)): void {
    const path = resolve(context.file);
    if (this.running.has(path)) return;
    this.running.add(path);
    this.run(root, context);
    this.running.delete(path);
    // Sass ends a file with `$name: null !default` for each `!global` in it, which can take a configured value.
    root.walkDecls(/^\$/, (each) => {
      if (/!global\b/.test(each.value)) this.assign(each, context, 'null !default');
    });
  }

  private run(block: Container, context: Context): void {
    for (const node of block.nodes ?? []) {
      if (node.type === 'comment') continue;
      if (node.type === 'atrule' && /^(mixin|function)$/.test(node.name)) {
        const name = idOf(/^[\w-]*/.exec(node.params)?.[0] ?? '');
        this.callables.set(name, [...(this.callables.get(name) ?? []), [node, context]]);
        continue;
      }
      if (node.type !== 'rule') this.forgetWhatCallsSet(node, new Set());
      if (node.type === 'decl') this.declare(node, context);
      else if (node.type === 'atrule' && node.name === 'import') this.importAll(node, context);
      else if (node.type === 'atrule' && /^(use|forward)$/.test(node.name)) this.load(node, context);
      else this.runBlock(node, context);
    }
  }

  private runBlock(block: AtRule | Rule, context: Context): void {
    const { name, params } = block.type === 'atrule' ? block : { name: '', params: '' };
    const control = CONTROL.test(name) || name === 'include' ? name : context.control;
    const reachesModule = context.reachesModule && CONTROL.test(name);
    const own = /^(each|for)$/.test(name) ? params.split(/\s(?:in|from)\s/)[0] : params.split(/\busing\b/)[1];
    const variable = { value: { problem: `it is set by @${name}, which is not followed` }, place: context.file };
    const slots: Slots = new Map(own?.match(VARIABLE)?.map((each) => [idOf(each), { variable }]));
    this.run(block, { ...context, control, reachesModule, blocks: [slots, ...context.blocks] });
  }

  /** A mixin or a function is not run. So what it sets outside itself is no longer known once it has been called. */
  private forgetWhatCallsSet(node: AtRule | Declaration, seen: Set<AtRule>): void {
    const text =
      node.type === 'decl'
        ? node.value
        : `${node.name === 'include' ? node.params.replace(/\s|$/, '(') : ''} ${node.params}`;
    for (const [call] of idOf(text).matchAll(/(?<![\w-])[\w-]+(?=\()/g)) {
      // `@forward` may have put a prefix before the name.
      const names = call.split('-').map((_, index, words) => words.slice(index).join('-'));
      for (const [callable, context] of names.flatMap((name) => this.callables.get(name) ?? [])) {
        if (seen.has(callable)) continue;
        seen.add(callable);
        callable.walk((inner) => {
          if (inner.type === 'decl' || inner.type === 'atrule') this.forgetWhatCallsSet(inner, seen);
          if (
            inner.type === 'decl' &&
            isAssignment(inner) &&
            (inner.prop.includes('.') || /!global\b/.test(inner.value))
          )
            this.assign(inner, { ...context, control: callable.name });
        });
      }
    }
  }

  private reader(context: Context, place: string): Reader {
    return {
      read(name) {
        const value = findSlot(context, name)?.variable.value;
        const module = name.includes('.') && context.modules.get(name.replace(/\..*/, ''));
        if (value !== undefined) return value;
        if (typeof module === 'string')
          return { problem: `it refers to ${name}, and ${module} is not among these files` };
        // A name with no namespace may be in a file that comes later.
        return name.includes('.') ? { problem: `it refers to ${name}, which is not defined` } : referenceTo(idOf(name));
      },
      countCopies: (count) => {
        this.copies += count;
        if (this.copies > MOST_COPIES)
          throw refuse(
            place,
            `These files merge maps of over ${MOST_COPIES} values in all. Compile them, and give the CSS.`,
          );
      },
    };
  }

  private declare(declaration: Declaration, context: Context): void {
    if (isAssignment(declaration)) this.assign(declaration, context);
    else if (customPropertyOf(declaration)) {
      const reader = this.reader(context, placeOf(context.file, declaration));
      const read: Reader['read'] = (name) => findSlot(context, name)?.variable.value ?? name;
      const { prop } = declaration;
      declaration.prop = interpolate(prop, { ...reader, read });
      this.properties.add(context.file, declaration, interpolate(declaration.value, reader));
      declaration.prop = prop;
    }
  }

  private assign(declaration: Declaration, context: Context, written = declaration.value): void {
    const { prop } = declaration;
    const { control, file, blocks } = context;
    if (!this.spellings.has(idOf(prop))) this.spellings.set(idOf(prop), prop);
    if (/!default\b/.test(written)) {
      const configured = blocks.length === 1 && !control ? context.configuration(idOf(prop)) : undefined;
      if (isSet(configured)) return void setVariable(context, prop, configured, true);
      if (isSet(findSlot(context, prop)?.variable)) return;
    }
    const [text, place] = [written.replace(/!(default|global)\b/g, '').trim(), placeOf(file, declaration)];
    const value = control
      ? { problem: `it is set under @${control}, which is not followed`, written: text }
      : evaluate(text, this.reader(context, place));
    const base = !control && isOneVariable(text) ? findSlot(context, text)?.variable : undefined;
    setVariable(context, prop, { value, place, base }, /!global\b/.test(written));
  }

  private find(url: string, rule: AtRule, { file }: Context): string | undefined {
    const found = findSassFile(file, url, rule.name === 'import', this.given);
    if (!found && !/^(sass:|https?:|\/\/)|\.css$/.test(url))
      this.unread.add(
        `${placeOf(file, rule)}: ${url}: it is no .scss file beside this one. If it sets a timing, give it too, first`,
      );
    return found;
  }

  private importAll(rule: AtRule, context: Context): void {
    for (const [, , url = ''] of rule.params.matchAll(/(?<!url\()(["'])(.*?)\1/g)) {
      const file = this.find(url, rule, context);
      if (!file) continue;
      const root = this.parse(file);
      const has = (name: string): boolean => root.some((node) => node.type === 'atrule' && node.name === name);
      const inner = { ...context, file };
      if (has('use') || has('forward')) Object.assign(inner, scopeOf(context.blocks, context.reachesModule));
      if (has('forward')) {
        const visible = [...context.blocks].reverse().flatMap((block) => [...block]);
        inner.configuration = takingFrom(new Map(visible.map(([id, { variable }]) => [id, variable])));
      }
      this.runFile(inner, root);
      for (const [id, slot] of inner.forwarded === context.forwarded ? [] : inner.forwarded) {
        context.blocks[0]?.set(id, slot);
        if (context.blocks.length === 1) context.forwarded.set(id, slot);
      }
    }
  }

  private load(rule: AtRule, context: Context): void {
    const [, , url = '', alias, filter, list = '', settings] =
      LOAD.exec(rule.params.replace(/\/\*.*?\*\//gs, ' ').trim()) ?? [];
    const [file, isForward] = [this.find(url, rule, context), rule.name === 'forward'];
    const prefixed = (id: string): string => (isForward && alias ? `$${idOf(alias.slice(0, -1))}${id.slice(1)}` : id);
    const listed = new Set(list.match(VARIABLE)?.map(idOf));
    const isShown = (id: string): boolean => !filter || listed.has(id) === (filter === 'show');

    const outer: Configuration = (id) => (isForward && isShown(id) ? context.configuration(prefixed(id)) : undefined);
    const slots = file && this.runModule(file, this.configure(settings, outer, context, placeOf(context.file, rule)));
    if (!isForward && alias !== '*')
      context.modules.set(alias ?? basename(url).replace(/^(.*:|_)|\..*$/g, ''), slots || url);
    else {
      const visible = isForward ? context.forwarded : context.starred;
      for (const [id, slot] of slots || []) if (isShown(prefixed(id))) addSlot(visible, prefixed(id), slot, isForward);
    }
  }

  /** A module runs once, however often it is loaded. */
  private runModule(file: string, configuration: Configuration): Slots {
    let slots = this.modules.get(resolve(file));
    if (!slots) {
      const context = { ...scopeOf([new Map()]), file, configuration };
      this.runFile(context);
      slots = exportsOf(context);
      this.modules.set(resolve(file), slots);
    }
    return slots;
  }

  /** The values of `with (…)`. Those with `!default` give way to the `outer` ones, which also fill the gaps. */
  private configure(
    settings: string | undefined,
    outer: Configuration,
    context: Context,
    place: string,
  ): Configuration {
    const values = new Map<string, Variable>();
    for (const [name, written] of pairsOf(settings ?? '')) {
      const overriding = /!default\b/.test(written) ? outer(idOf(name)) : undefined;
      const value = evaluate(written.replace(/!default\b/, '').trim(), this.reader(context, place));
      values.set(idOf(name), isSet(overriding) ? overriding : { value, place });
    }
    return takingFrom(values, outer);
  }
}
