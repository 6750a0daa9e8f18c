// The properties of an element: what their names stand for, and the *parts* of their values. Each part has a spring of its own.
import { SpringError } from '../../error.js';
import { TRANSFORM_AXES } from '../../generated/constants/axes.js';
import type { Holder } from '../../generated/types.js';
import { checkSize, type Fields, isObject } from '../../input/objects.js';
import { describe } from '../../input/words.js';
import { createCache } from '../cache.js';
import { itemsOf, members, type StyledElement, supports } from '../dom.js';

type Axes = (typeof TRANSFORM_AXES)[number];
export type Axis = 'x' | 'y' | 'z';

/**
 * The parts of `translate` and `scale` are their three axes. `transform` has a `whole`, and after it a rotation about each
 * axis. Any other property has only the `whole`.
 */
export type Part = Axis | 'whole';

/** A part that the value lacks is absent or empty. */
export type PartTexts = Partial<Record<Part, string>>;

/** A CSS property or an SVG attribute. */
export interface Property extends Holder {
  /** Its key in a keyframe. */
  key: string;
  axes?: Axes | undefined;
}

export const AXES: Axis[] = ['x', 'y', 'z'];
export const PARTS: Part[] = [...AXES, 'whole'];
/** These properties show or hide an element. */
export const SWITCH = /^(display|(content-)?visibility)$/;
/** A size that depends on the element's content. */
export const CONTENT_SIZE = /^(auto|\w+-content)$/;
export const SUBSTITUTION = /\b(var|env|attr)\(/i;

/** What a name in a call stands for. */
export interface Address {
  property: Property;
  /** The axis that was named, if any. */
  axis?: Axis | undefined;
  /** The parts that the name covers. */
  parts: Part[];
}

/** In kebab-case, from that or camelCase. */
function cssName(written: string): string {
  if (written.startsWith('--')) return written;
  const isCamel = /^[^-]*[a-z][^-]*$/.test(written);
  const name = (isCamel ? written.replace(/\B[A-Z]/g, '-$&') : written).toLowerCase();
  return name.replace(/^css-(?=float|offset)/, '').replace(/^(?=webkit-|moz-)/, '-');
}

/** In camelCase. `float` and `offset` mean something else in a keyframe. */
function keyframeKey(name: string): string {
  if (name.startsWith('--')) return name;
  return name
    .replace(/^(?=(float|offset)$)/, 'css-')
    .replace(/(?!^)-(.)/g, (_, letter) => letter.toUpperCase())
    .replace('-', '');
}

const addresses = /* @__PURE__ */ createCache<Address | undefined>();

/** `undefined` if this browser has no such property. */
export function cssAddress(written: string): Address | undefined {
  return addresses(written, () => {
    const spelt = cssName(written.trim().replace(/^[xyz]$/, 'translate-$&'));
    const [, stem, letter] = /^(.+)-([xyz])$/.exec(spelt) ?? [];
    const named = TRANSFORM_AXES.find((axes) => axes.stem === stem);
    const axes = named ?? TRANSFORM_AXES.find(({ property }) => property === spelt);
    const name = axes?.property ?? spelt;
    if (!/^(--|-?[a-z])[\w\x80-\uffff-]*$/.test(name) || !supports(name, 'initial')) return undefined;
    const axis = named && (letter as Axis);
    const parts: Part[] = axis ? [axis] : hasOnlyAxes(axes) ? AXES : ['whole'];
    return { property: { kind: 'css', name, key: keyframeKey(name), axes }, axis, parts };
  });
}

/** Whether `name` is an attribute of this SVG element that no CSS property can set. */
function isAttribute(element: StyledElement, name: string, isProperty: boolean, goal: unknown): boolean {
  const fields = element as unknown as Fields;
  if (name === 'd')
    return goal === undefined
      ? element.hasAttribute(name) && !element.style.getPropertyValue(name)
      : /^\s*m/i.test(`${goal}`);
  const isOwn = isObject(fields[name]) || isObject(fields[`${name}X`]);
  // A DOM without `CSS` takes any name for a property.
  if (!isProperty || (!globalThis.CSS && element.hasAttribute(name))) return isOwn || element.hasAttribute(name);
  // CSS reaches the geometry of shapes, but not that of gradients, stops or filters, nor the size of an inner viewport.
  const isViewport =
    /^(use|svg|symbol)$/.test(element.localName) && fields.ownerSVGElement && /^(width|height)$/.test(name);
  return isOwn && (Boolean(isViewport) || !('getBBox' in element));
}

/** `goal` decides what `d` means: bare path data is the attribute, and `path()` is the CSS property. */
export function locate(element: StyledElement, written: string, goal?: unknown): Address {
  checkSize('property', written);
  const address = cssAddress(written);
  if ('ownerSVGElement' in members(element) && isAttribute(element, written, address !== undefined, goal))
    return { property: { kind: 'attribute', name: written, key: written }, parts: ['whole'] };
  if (address) return address;
  const message = `This browser has no CSS property ${describe(written)}. Check the name; x, y and z also work.`;
  throw new SpringError('unknown-property', written, message);
}

/** Whether it is `translate` or `scale`, whose value is three axes and nothing else. */
export function hasOnlyAxes(axes: Axes | undefined): axes is Axes {
  return axes !== undefined && axes.property === axes.stem;
}

/** The property whose syntax one part has. For `rotateX`, that is `rotate`. */
export function holderOf(property: Property, part: Part): Holder {
  return property.axes && part !== 'whole' ? { kind: 'css', name: property.axes.stem } : property;
}

/** With `findsRotations`, the rotations at the end of a `transform` become parts of their own. */
export function split({ axes }: Property, text: string, findsRotations = false): PartTexts {
  if (hasOnlyAxes(axes)) {
    const { neutral, stem } = axes;
    const [x = neutral, y = stem === 'scale' ? x : neutral, z = neutral] = /^(none)?$/i.test(text) ? [] : itemsOf(text);
    return { x, y, z };
  }
  if (!findsRotations || !axes) return { whole: text };
  const [items, parts]: [string[], PartTexts] = [itemsOf(text), {}];
  for (const axis of [...AXES].reverse()) {
    const [, letter, angle] = /^rotate(.)\((.*)\)$/.exec(items.at(-1) ?? '') ?? [];
    if (letter === axis.toUpperCase() && items.pop()) parts[axis] = angle;
  }
  return { ...parts, whole: items.join(' ') };
}

export function join({ axes }: Property, parts: PartTexts): string {
  const { whole = '' } = parts;
  if (hasOnlyAxes(axes)) {
    const { neutral, stem } = axes;
    const { x = neutral, y = neutral, z = neutral } = parts;
    // A neutral z is left out, so that a 2D transform stays 2D.
    return z !== neutral ? `${x} ${y} ${z}` : x === y && stem === 'scale' ? x : `${x} ${y}`;
  }
  const rotations = AXES.map((axis) => (parts[axis] ? ` rotate${axis.toUpperCase()}(${parts[axis]})` : '')).join('');
  return rotations ? ((whole === 'none' ? '' : whole) + rotations).trim() : whole;
}

/** Any value of these but `none` makes an element the containing block of its `position: fixed` descendants. */
const CONTAINS_FIXED = /^(translate|scale|rotate|transform|(backdrop-)?filter)$/;
const DOES_NOTHING = [
  /^(translate|rotate|skew|blur|grayscale|hue-rotate|invert|sepia)\w*\((-?[0.]+[a-z%]*[ ,]*)+\)$/i,
  /^(scale|brightness|contrast|opacity|saturate)\w*\(((1|100%)([ ,]+|(?=\))))+\)$/i,
];

/** `none` in the place of a transform or a filter that does nothing. */
export function restingText({ name }: Property, text: string): string {
  if (!CONTAINS_FIXED.test(name)) return text;
  const functions = /transform|filter/.test(name) ? itemsOf(text) : [`${name}(${text})`];
  return functions.every((each) => DOES_NOTHING.some((pattern) => pattern.test(each))) ? 'none' : text;
}

/** Whether two values have the same text in these parts. In a transform, any zero is the same as `none`. */
export function isSameValue(property: Property, first: string, second: string, parts = PARTS): boolean {
  const [a, b] = [first, second].map((text) => split(property, restingText(property, text), true)) as [
    PartTexts,
    PartTexts,
  ];
  const isNothing = (text = ''): boolean => Boolean(property.axes) && /^(none|-?0[a-z%]*)?$/.test(text);
  return parts.every((part) => a[part] === b[part] || (isNothing(a[part]) && isNothing(b[part])));
}
