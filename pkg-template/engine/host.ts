// What a module may ask of JavaScript. src/base/host.rs describes each function.
import { fromUtf16 } from './text.js';

/** A function is the user's ease. */
export type Item = number | boolean | string | ((progress: number) => number);

export interface Instance {
  exports: Record<string, (...numbers: number[]) => number> & { memory: { buffer: ArrayBuffer } };
  /** The arguments of the call that is under way, and how many of them it has taken. */
  items: Item[];
  taken: number;
  /** Empty between calls. */
  reply: unknown[];
}

export type Host = (instance: Instance) => Record<string, (first: number, second: number) => unknown>;

/** Numbers and text, which are all that the smallest modules need. The build gives each the least that will do. */
export const basicHost: Host = (instance) => ({
  take: () => instance.items[instance.taken++],
  slot: () => instance.taken++,
  code: (slot, index) => (instance.items[slot] as string).codePointAt(index) ?? -1,
  print: (number) => instance.items.push(`${number}`) - 1,
  give: (number) => instance.reply.push(number),
  text: (address, length) =>
    instance.reply.push(fromUtf16(new Uint16Array(instance.exports.memory.buffer, address >>> 0, length))),
});

export const fullHost: Host = (instance) => ({
  ...basicHost(instance),
  call: (slot, progress) => (instance.items[slot] as (progress: number) => number)(progress),
  mark: () => instance.reply.length,
  group: (mark) => instance.reply.push(instance.reply.splice(mark)),
  parse: (exponent) => Number(instance.reply.pop() + (exponent ? `e${exponent}` : '')),
});
