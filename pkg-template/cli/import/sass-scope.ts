// Which variable a name means in Sass: blocks, modules, and what `@use`, `@forward` and `@import` make visible.
import type { SassValue } from './sass-values.js';

/** The result of one assignment. */
export interface Variable {
  value: SassValue;
  /** The file, the line and the column. */
  place: string;
  /** The variable that it is a plain copy of. */
  base?: Variable | undefined;
}

/** A module shares its slots with all that use or forward it, so an assignment through any of them changes the one variable. */
export interface Slot {
  variable: Variable;
  isSplit?: boolean;
}

/** By `idOf` the name. */
export type Slots = Map<string, Slot>;

/** To Sass, - and _ are one character. */
export const idOf = (name: string): string => name.replaceAll('_', '-');

/** What one file can see. A file that is imported shares the blocks of the importing one. */
export interface Scope {
  /** From the innermost block to the module. */
  blocks: Slots[];
  /** Whether all of those blocks are `@if`s and loops, in which a plain assignment changes the module's variable. */
  reachesModule: boolean;
  /** By namespace. One that was not found has its URL. */
  modules: Map<string, Slots | string>;
  /** From `@use … as *`. */
  starred: Slots;
  forwarded: Slots;
}

export const scopeOf = (blocks: Slots[], reachesModule = true): Scope => ({
  blocks,
  reachesModule,
  modules: new Map(),
  starred: new Map(),
  forwarded: new Map(),
});

/** `name` may have a namespace. */
export function findSlot({ blocks, modules, starred }: Scope, name: string): Slot | undefined {
  const [own = '', namespace] = name.split('.').reverse();
  const places = namespace ? [modules.get(namespace)] : [...blocks, starred];
  for (const place of places) if (typeof place === 'object' && place.has(idOf(own))) return place.get(idOf(own));
  return undefined;
}

export function setVariable(scope: Scope, name: string, variable: Variable, isGlobal: boolean): void {
  const blocks = isGlobal ? scope.blocks.slice(-1) : scope.blocks;
  const isAtRoot = blocks.length === 1;
  // A block may change the variable of a block around it, but a rule changes one of the module only with `!global`.
  const reached = isAtRoot || scope.reachesModule ? blocks : blocks.slice(0, -1);
  const slot = findSlot({ ...scope, blocks: reached, starred: isAtRoot ? scope.starred : new Map() }, name);
  if (slot) slot.variable = variable;
  else if (!name.includes('.')) blocks[0]?.set(idOf(name), { variable });
}

/** What a module shows to others. If it both has and forwards a name, Sass reads its own variable and assigns the forwarded one. */
export function exportsOf({ blocks, forwarded }: Scope): Slots {
  const slots = new Map(forwarded);
  for (const [id, own] of blocks.at(-1) ?? []) {
    const other = forwarded.get(id);
    if (id.startsWith('$-') || other === own) continue;
    const split = other && {
      get variable() {
        return own.variable;
      },
      set variable(variable) {
        other.variable = variable;
      },
      isSplit: true,
    };
    slots.set(id, split ?? own);
  }
  return slots;
}

/** Adds a module's slot to those that a file uses or forwards. Where a name can mean two variables, Sass's choice is not defined. */
export function addSlot(slots: Slots, id: string, slot: Slot, isForward: boolean): void {
  const other = slots.get(id) ?? slot;
  if (other === slot && !(isForward && slot.isSplit)) return void slots.set(id, slot);
  const { value, place } = slot.variable;
  const written = typeof value === 'string' ? value : '';
  const unknown = { value: { problem: 'two modules give different variables this name', written }, place };
  slots.set(id, {
    get variable() {
      return unknown;
    },
    set variable(_) {
      slot.variable = other.variable = unknown;
    },
  });
}
