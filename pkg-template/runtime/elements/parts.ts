// Where a name points on an element: a CSS property, some of its axes, or an SVG attribute.

import { SpringError } from '../../error.js';
import { TRANSFORM_AXES } from '../../generated/constants/axes.js';
import type { Spelling } from '../../generated/types.js';
import { checkSize, describe, type Fields, isObject } from '../../input/objects.js';
import { createMemo } from '../core/memo.js';
import type { Property, ValueModel } from '../core/motion.js';
import type { StyledElement } from '../dom/elements.js';
import { members } from '../dom/elements.js';
import { supports } from '../values/supports.js';

type Axes = (typeof TRANSFORM_AXES)[number];

/** A property that has one animation, made of one part or several. */
export interface Animated extends Property {
  /** Its key in a keyframe. */
  key: string;
  /** Parts 0 to 2 are then x, y and z. For `transform` they are rotations, and part 3 is all that stands before them. */
  axes: Axes | undefined;
}

export interface Address {
  property: Animated;
  /** The axis that was named, if any. */
  axis: number | undefined;
  /** The parts that the name covers. */
  parts: number[];
}

/** The part that is a whole value. */
export const WHOLE = 3;
/** The x and y that `flip` adds to a translation, or multiplies a scale by, are the parts from this on. */
export const OFFSET = 4;
export const PARTS = [0, 1, 2, 3, 4, 5];
/** These show or hide an element. */
export const SWITCH = /^(display|(content-)?visibility)$/;
const LETTERS = ['X', 'Y', 'Z'];

const spellings = /* @__PURE__ */ createMemo<Spelling>();

/** Whether `name` is an attribute of an SVG element that the CSS property of that name, if any, does not reach. */
function isAttribute(element: StyledElement, name: string, isProperty: boolean, goal: unknown): boolean {
  if (!('ownerSVGElement' in members(element))) return false;
  const fields = element as unknown as Fields;
  if (name === 'd')
    return goal === undefined
      ? element.hasAttribute(name) && !members(element).style.getPropertyValue(name)
      : /^\s*m/i.test(`${goal}`);
  const isOwn = isObject(fields[name]) || isObject(fields[`${name}X`]);
  // CSS reaches the geometry of shapes, but not that of gradients, stops or filters, nor the size of an inner viewport.
  const isViewport =
    /^(use|svg|symbol)$/.test(element.localName) && fields.ownerSVGElement && /^(width|height)$/.test(name);
  return isProperty ? isOwn && (Boolean(isViewport) || !('getBBox' in element)) : isOwn || element.hasAttribute(name);
}

/** `goal` tells bare path data, which is the attribute `d`, from the CSS property's `path()`. */
export function locate(model: ValueModel, element: StyledElement, written: string, goal?: unknown): Address {
  checkSize('property', written);
  let { name, key } = spellings(written, () => model.spell(/^[xyz]$/.test(written) ? `translate-${written}` : written));
  const [, stem, letter = ''] = /^(.+)-([xyz])$/.exec(name) ?? [];
  const named = TRANSFORM_AXES.find((axes) => axes.stem === stem);
  const axes = named ?? TRANSFORM_AXES.find(({ property }) => property === name);
  const isProperty = supports(named?.property ?? name, 'initial');
  if (
    isAttribute(element, written, isProperty && (globalThis.CSS !== undefined || !element.hasAttribute(written)), goal)
  )
    return {
      property: { name: written, key: written, isAttribute: true, axes: undefined },
      axis: undefined,
      parts: [WHOLE],
    };
  if (!isProperty) {
    const message = `This browser has no CSS property ${describe(written)}. Check the name; x, y and z also work.`;
    throw new SpringError('unknown-property', written, message);
  }
  if (axes) name = key = axes.property;
  const axis = named && 'xyz'.indexOf(letter);
  const parts = axis !== undefined ? [axis] : hasOnlyAxes(axes) ? [0, 1, 2] : [WHOLE];
  return { property: { name, key, isAttribute: false, axes }, axis, parts };
}

/** Whether it is `translate` or `scale`, whose value is its three axes and nothing else. */
export function hasOnlyAxes(axes: Axes | undefined): axes is Axes {
  return axes !== undefined && axes.property === axes.stem;
}

/** The property whose values one part takes. */
export function propertyOfPart(property: Animated, part: number): Property {
  return property.axes && part !== WHOLE ? { name: property.axes.stem, isAttribute: false } : property;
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

/** The four parts of a value. A part that it lacks is empty. */
export function split({ axes }: Animated, text: string, findsRotations = false): string[] {
  if (hasOnlyAxes(axes)) {
    const { neutral, stem } = axes;
    const [x = neutral, y = stem === 'scale' ? x : neutral, z = neutral] = /^(none)?$/i.test(text) ? [] : itemsOf(text);
    return [x, y, z, ''];
  }
  const parts = ['', '', '', text];
  if (!findsRotations) return parts;
  const items = itemsOf(text);
  for (const axis of [2, 1, 0]) {
    const [, letter, angle = ''] = /^rotate(.)\((.*)\)$/.exec(items[items.length - 1] ?? '') ?? [];
    if (letter === LETTERS[axis] && items.pop()) parts[axis] = angle;
  }
  parts[WHOLE] = items.join(' ');
  return parts;
}

export function join({ axes }: Animated, [x = '', y = '', z = '', whole = '', offsetX, offsetY]: string[]): string {
  const operator = axes?.stem === 'scale' ? '*' : '+';
  if (offsetX) x = `calc(${x} ${operator} ${offsetX})`;
  if (offsetY) y = `calc(${y} ${operator} ${offsetY})`;
  // A neutral z is left out, so that a flat transform reads as one.
  if (hasOnlyAxes(axes))
    return z !== axes.neutral ? `${x} ${y} ${z}` : x === y && axes.stem === 'scale' ? x : `${x} ${y}`;
  if (!(x || y || z)) return whole;
  const rotations = [x, y, z].map((angle, axis) => angle && ` rotate${LETTERS[axis]}(${angle})`);
  return ((whole === 'none' ? '' : whole) + rotations.join('')).trim();
}
