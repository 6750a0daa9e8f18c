// The JavaScript side of src/base/host.rs and src/base/error/hosted.rs.
import { SpringError, type SpringErrorCode } from '../error.js';
import { ERROR_CODES } from '../generated/vocabulary.js';
import { fromUtf8, quote, toUtf8 } from './text.js';

/** Lists are flattened. A string crosses as its length and its UTF-8 bytes. */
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
  /** The last error that the module has started. Each `{}` of the template takes one of the values. */
  error: { code: SpringErrorCode; option: string; template: string; values: Reply };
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
  /** Throws the instance's error, unless the export `succeeded`. */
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
    const bytes = toUtf8(argument);
    numbers.push(bytes.length);
    for (let index = 0; index < bytes.length; index++) numbers.push(bytes.charCodeAt(index));
  } else {
    numbers.push(Number(argument));
  }
  return numbers;
}

export function createEngine<Exports>(instantiate: (imports: { host: object }) => object): Engine<Exports> {
  let idle: Instance<Exports> | undefined;

  const start = (): Instance<Exports> => {
    const read = (at: number, length: number): string =>
      fromUtf8(new Uint8Array(instance.exports.memory.buffer, at >>> 0, length));
    const host = {
      next: () => instance.stack.pop(),
      number: (number: number) => instance.reply.push(number),
      text: (at: number, length: number) => instance.reply.push(read(at, length)),
      print: (number: number) => instance.stack.push(...flatten(`${number}`, []).reverse()),
      parse: (at: number, length: number, exponent: number) =>
        Number(read(at, length) + (exponent ? `e${exponent}` : '')),
      fail(at: number, length: number, code: number) {
        instance.error = { code: ERROR_CODES[code as 0], option: read(at, length), template: '', values: [] };
      },
      word(at: number, length: number, wording: number) {
        const text = read(at, length);
        if (wording) instance.error.values.push(wording > 1 ? quote(text) : text);
        else instance.error.template += text;
      },
      figure: (number: number) => instance.error.values.push(number),
      evaluate: (progress: number) => instance.evaluate?.(progress),
    };
    const instance = { exports: instantiate({ host }) } as Instance<Exports>;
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
      const { code, option, template, values } = instance.error;
      throw new SpringError(
        code,
        option,
        template.replace(/{}/g, () => `${values.shift()}`),
      );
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
