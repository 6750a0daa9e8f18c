// The *parts* of a property's value, each of which can move on a spring of its own.
import type { TRANSFORM_AXES } from '../../generated/constants/axes.js';
import type { Holder } from '../../generated/types.js';

export type Axes = (typeof TRANSFORM_AXES)[number];
export type Axis = 'x' | 'y' | 'z';

/**
 * `translate` and `scale` are their three axes. For `transform`, the axes are rotations that follow the `whole`. Any other
 * property has only the `whole`.
 */
export type OwnPart = Axis | 'whole';
/** What `flip` shows for a while, and never leaves behind: a term or a factor of an axis, or a value in the whole's place. */
export type PassingPart = 'offsetX' | 'offsetY' | 'overlay';
export type Part = OwnPart | PassingPart;

/** A part that the value lacks is absent or empty. */
export type PartTexts = Partial<Record<Part, string>>;

/** A CSS property, which has one animation for all its parts, or an SVG attribute. */
export interface Animated extends Holder {
  /** Its key in a keyframe. */
  key: string;
  axes?: Axes | undefined;
}

export const AXES: Axis[] = ['x', 'y', 'z'];
export const OWN_PARTS: OwnPart[] = [...AXES, 'whole'];
/** These show or hide an element. */
export const SWITCH = /^(display|(content-)?visibility)$/;

export const isOwn = (part: Part): part is OwnPart => OWN_PARTS.includes(part as OwnPart);

/** Whether it is `translate` or `scale`, whose value is its three axes and nothing else. */
export function hasOnlyAxes(axes: Axes | undefined): axes is Axes {
  return axes !== undefined && axes.property === axes.stem;
}

/** The property whose values one part takes. */
export function holderOf(property: Animated, part: Part): Holder {
  return property.axes && part !== 'whole' ? { kind: 'css', name: property.axes.stem } : property;
}

/** The values of a list that has spaces between them. */
export function itemsOf(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of text.trim()) {
    depth += character === '(' ? 1 : character === ')' ? -1 : 0;
    if (depth > 0 || character.trim()) items[items.length - 1] += character;
    else if (items[items.length - 1]) items.push('');
  }
  return items;
}

export function split({ axes }: Animated, text: string, findsRotations = false): PartTexts {
  if (hasOnlyAxes(axes)) {
    const { neutral, stem } = axes;
    const [x = neutral, y = stem === 'scale' ? x : neutral, z = neutral] = /^(none)?$/i.test(text) ? [] : itemsOf(text);
    return { x, y, z };
  }
  if (!findsRotations) return { whole: text };
  const [items, parts]: [string[], PartTexts] = [itemsOf(text), {}];
  for (const axis of [...AXES].reverse()) {
    const [, letter, angle] = /^rotate(.)\((.*)\)$/.exec(items.at(-1) ?? '') ?? [];
    if (letter === axis.toUpperCase() && items.pop()) parts[axis] = angle;
  }
  return { ...parts, whole: items.join(' ') };
}

export function join({ axes }: Animated, parts: PartTexts): string {
  const { whole = '' } = parts;
  if (hasOnlyAxes(axes)) {
    const { neutral, stem } = axes;
    const withOffset = (own: string = neutral, offset?: string): string =>
      offset && own !== neutral ? `calc(${own} ${stem === 'scale' ? '*' : '+'} ${offset})` : offset || own;
    const [x, y, z = neutral] = [withOffset(parts.x, parts.offsetX), withOffset(parts.y, parts.offsetY), parts.z];
    // A neutral z is left out, so that a flat transform reads as one.
    return z !== neutral ? `${x} ${y} ${z}` : x === y && stem === 'scale' ? x : `${x} ${y}`;
  }
  const rotations = AXES.map((axis) => (parts[axis] ? ` rotate${axis.toUpperCase()}(${parts[axis]})` : '')).join('');
  return rotations ? ((whole === 'none' ? '' : whole) + rotations).trim() : parts.overlay || whole;
}

/** Any value of these but `none` makes an element the frame of its `position: fixed` descendants. */
const CONTAINS_FIXED = /^(translate|scale|rotate|transform|(backdrop-)?filter)$/;
const DOES_NOTHING = [
  /^(translate|rotate|skew|blur|grayscale|hue-rotate|invert|sepia)\w*\((-?[0.]+[a-z%]*[ ,]*)+\)$/i,
  /^(scale|brightness|contrast|opacity|saturate)\w*\(((1|100%)([ ,]+|(?=\))))+\)$/i,
];

/** `none` in the place of a transform or a filter that does nothing. */
export function restingText({ name }: Animated, text: string): string {
  if (!CONTAINS_FIXED.test(name)) return text;
  const functions = /transform|filter/.test(name) ? itemsOf(text) : [`${name}(${text})`];
  return functions.every((each) => DOES_NOTHING.some((pattern) => pattern.test(each))) ? 'none' : text;
}
