// Starts a module and calls it. Only the generated functions use this.
import { SpringError } from '../error.js';
import type { ERROR_CODES } from '../generated/constants/text.js';
import type { Host, Instance, Item } from './host.js';

/** Lists are flattened. */
export type Argument = Item | readonly Argument[];

/** A value of Rust's that TypeScript only keeps and hands back. */
export type Opaque<Name extends string> = readonly Argument[] & { readonly rustType: Name };

/** Gives the next item of a reply. */
export type Reader = <Value>() => Value;

/**
 * A module keeps nothing between calls, so any instance serves any call. One is taken for a call and put back after it.
 * A user's function that calls us meanwhile gets another, and one that has trapped is never put back.
 */
export interface Engine {
  /** @throws {SpringError} If the export fails. */
  call(name: string, args: Argument[]): Reader;
  /** For an export that takes its numbers directly. */
  take(): Instance;
  /** Gives `result` back. @throws {SpringError} If the instance has a reply left, which is then an error. */
  putBack<Result>(instance: Instance, result: Result): Result;
  /** The memory of the instance that the last call used. */
  buffer(): ArrayBuffer;
}

function flatten(args: readonly Argument[], items: Item[]): Item[] {
  for (const item of args) {
    if (typeof item === 'object') flatten(item, items);
    else items.push(item);
  }
  return items;
}

export function createEngine(host: Host, instantiate: (imports: { host: ReturnType<Host> }) => object): Engine {
  let idle: Instance | undefined;
  const engine: Engine = {
    take() {
      const instance = idle ?? ({ items: [], taken: 0, reply: [] } as Partial<Instance> as Instance);
      if (!idle) instance.exports = instantiate({ host: host(instance) }) as Instance['exports'];
      idle = undefined;
      return instance;
    },
    putBack(instance, result) {
      idle = instance;
      if (instance.reply.length === 0) return result;
      throw new SpringError(...(instance.reply.splice(0) as [(typeof ERROR_CODES)[number], string, string]));
    },
    call(name, args) {
      const instance = engine.take();
      const { reply } = instance;
      instance.items = flatten(args, []);
      instance.taken = 0;
      if ((instance.exports[name] as () => number)()) instance.reply = [];
      instance.items = [];
      let read = 0;
      return engine.putBack(instance, <Value>() => reply[read++] as Value);
    },
    buffer: () => (idle as Instance).exports.memory.buffer,
  };
  return engine;
}

export function readList<Item>(count: number, readItem: () => Item): Item[] {
  const list: Item[] = [];
  while (list.length < count) list.push(readItem());
  return list;
}
