// The JavaScript side of src/base/host.rs.
import { SpringError } from '../error.js';
import { ERROR_CODES } from '../generated/vocabulary.js';

/** Lists are flattened. A string crosses as its length and its code points. */
export type Argument = number | boolean | string | readonly Argument[];

/** Numbers, and strings where an export's comment says so. */
export type Reply = (number | string)[];

interface Memory {
  memory: { buffer: ArrayBuffer };
}

export interface Instance<Exports> {
  exports: Exports & Memory;
  /** The arguments that are left, last first. */
  stack: number[];
  reply: Reply;
  evaluate?: ((progress: number) => number) | undefined;
}

/** The exports that take their arguments from the stack. */
type Called<Exports> = { [Name in keyof Exports]: Exports[Name] extends () => number ? Name : never }[keyof Exports];

/**
 * A module keeps nothing between calls, so any instance serves any call. One is taken for a call and put back after it.
 * A user's function that calls us meanwhile gets another, and one that has trapped is never put back.
 */
export interface Engine<Exports> {
  take(): Instance<Exports>;
  /** Throws the error in the instance's reply, unless the export `succeeded`. */
  putBack(instance: Instance<Exports>, succeeded: unknown): void;
  call<Result extends Reply = Reply>(
    name: Called<Exports>,
    args: Argument,
    evaluate?: (progress: number) => number,
  ): Result;
}

function flatten(argument: Argument, numbers: number[]): number[] {
  if (typeof argument === 'object') {
    for (const item of argument) {
      if (typeof item === 'number') numbers.push(item);
      else flatten(item, numbers);
    }
  } else if (typeof argument === 'string') {
    const start = numbers.push(0);
    for (const character of argument) numbers.push(character.codePointAt(0) as number);
    numbers[start - 1] = numbers.length - start;
  } else {
    numbers.push(Number(argument));
  }
  return numbers;
}

/** Decodes UTF-8 without `TextDecoder`, which jsdom and some engines lack. */
function readText({ memory }: Memory, start: number, length: number): string {
  // A call takes only so many arguments.
  const CHUNK = 8192;
  let text = '';
  for (let done = 0; done < length; done += CHUNK) {
    const bytes = new Uint8Array(memory.buffer, (start >>> 0) + done, Math.min(CHUNK, length - done));
    text += String.fromCharCode.apply(null, bytes as never);
  }
  return /[\x80-\xff]/.test(text) ? decodeURIComponent(escape(text)) : text;
}

export function createEngine<Exports>(instantiate: (imports: { host: object }) => object): Engine<Exports> {
  let idle: Instance<Exports> | undefined;

  const start = (): Instance<Exports> => {
    const host = {
      next: () => instance.stack.pop(),
      number: (number: number) => instance.reply.push(number),
      text: (at: number, length: number) => instance.reply.push(readText(instance.exports, at, length)),
      print: (number: number) => instance.stack.push(...flatten(`${number}`, []).reverse()),
      parse: (at: number, length: number) => Number(readText(instance.exports, at, length)),
      evaluate: (progress: number) => instance.evaluate?.(progress),
    };
    const instance: Instance<Exports> = { exports: instantiate({ host }) as never, stack: [], reply: [] };
    return instance;
  };

  const engine: Engine<Exports> = {
    take() {
      const instance = idle ?? start();
      idle = undefined;
      return instance;
    },
    putBack(instance, succeeded) {
      idle = instance;
      if (succeeded) return;
      const [code, option, message] = instance.reply.splice(-3) as unknown as [0, string, string];
      throw new SpringError(ERROR_CODES[code], option, message);
    },
    call(name, args, evaluate) {
      const instance = engine.take();
      const reply: Reply = [];
      instance.stack = flatten(args, []).reverse();
      instance.reply = reply;
      instance.evaluate = evaluate;
      engine.putBack(instance, (instance.exports[name] as () => number)());
      instance.reply = [];
      instance.evaluate = undefined;
      return reply as never;
    },
  };
  return engine;
}
