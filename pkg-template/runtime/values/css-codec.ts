// The codec of `springfit`, which is the Rust in src/css.
import type { End, Holder, Shape } from '../../generated/types.js';
import * as wasm from '../../generated/values.js';
import { type Aligned, type MotionOptions, velocitiesOf } from '../motion/track.js';
import { type Codec, type Start, type TextForm, textOf } from './codec.js';
import { isPlain, numberCodec, quantityOf, UNLIMITED } from './number-codec.js';

export interface CssForm extends TextForm {
  shape: Shape;
}

/** The three levels of a colour in linear sRGB. */
export type Light = [number, number, number];

function toEnd(end: Start | Light): End {
  if (typeof end === 'string') return { text: end };
  if (Array.isArray(end)) return { light: end };
  const { shape } = end.form as Partial<CssForm>;
  if (shape) return { live: { shape, channels: end.channels } };
  const other = quantityOf(end);
  return other
    ? { liveText: { text: other.value + other.unit, rate: other.velocity + other.unit } }
    : { text: textOf(end) };
}

export function alignInWasm(
  holder: Holder,
  from: Start | Light,
  to: string | Light,
  { name, space = 'oklab', velocity, bounds }: MotionOptions,
): Aligned<CssForm> | undefined {
  const aligned = wasm.alignValues({
    name,
    holder,
    from: toEnd(from),
    to: toEnd(to),
    space,
    velocity: typeof velocity === 'number' ? { speed: velocity } : velocity && { list: velocity },
    hasBounds: bounds !== undefined,
  });
  if (!aligned) return undefined;
  const { shape, isStraight, flips } = aligned;
  const form: CssForm = {
    shape,
    codec: cssCodec,
    isStraight,
    flips,
    render: aligned.isRenderedAsItIs ? undefined : (numbers) => wasm.renderNumbers({ shape, numbers }),
    allow: (spans, tolerance) => wasm.allowNumbers({ shape, spans, tolerance }),
    print: (numbers, allowances = []) => wasm.printNumbers({ shape, numbers, allowances }),
    read(channels) {
      // Only CSS is sure to know `oklab()`.
      const { text, plain } = wasm.readValue({ live: { shape, channels }, isLegacy: holder.kind !== 'css' });
      return plain ? { text, ...plain } : { text, value: text, velocity: velocitiesOf(channels) };
    },
  };
  return { form, from: aligned.from, to: aligned.to };
}

/** Most calls move pixels and degrees that have no limits, for which the wasm need not even start. */
const isSimple = ({ kind, name }: Holder, ...ends: Start[]): boolean =>
  kind === 'css' && UNLIMITED.test(name) && ends.every((end) => isPlain(quantityOf(end)));

export const cssCodec: Codec = {
  name: 'css',
  check: (name, holder, text) =>
    isSimple(holder, text) ? numberCodec.check(name, holder, text) : wasm.checkValue({ name, holder, text }),
  align: (holder, from, to, options) =>
    (isSimple(holder, from, to) && numberCodec.align(holder, from, to, options)) ||
    alignInWasm(holder, from, to, options),
  isWorthResolving: () => true,
};
