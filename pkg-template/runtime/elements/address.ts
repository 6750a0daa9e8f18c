// Where a name points on an element: a CSS property, some of its axes, or an SVG attribute.
import { SpringError } from '../../error.js';
import { TRANSFORM_AXES } from '../../generated/constants/axes.js';
import { checkSize, type Fields, isObject } from '../../input/objects.js';
import { describe } from '../../input/words.js';
import { createMemo } from '../core/memo.js';
import { members, type StyledElement } from '../dom/elements.js';
import { supports } from '../dom/styles.js';
import { type Animated, AXES, type Axis, hasOnlyAxes, type OwnPart } from './parts.js';

export interface Address {
  property: Animated;
  /** The axis that was named, if any. */
  axis?: Axis | undefined;
  /** The parts that the name covers. */
  parts: OwnPart[];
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

const addresses = /* @__PURE__ */ createMemo<Address | undefined>();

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
    const parts: OwnPart[] = axis ? [axis] : hasOnlyAxes(axes) ? AXES : ['whole'];
    return { property: { kind: 'css', name, key: keyframeKey(name), axes }, axis, parts };
  });
}

/** Whether `name` is an attribute of an SVG element that the CSS property of that name, if any, does not reach. */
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

/** `goal` tells bare path data, which is the attribute `d`, from the CSS property's `path()`. */
export function locate(element: StyledElement, written: string, goal?: unknown): Address {
  checkSize('property', written);
  const address = cssAddress(written);
  if ('ownerSVGElement' in members(element) && isAttribute(element, written, address !== undefined, goal))
    return { property: { kind: 'attribute', name: written, key: written }, parts: ['whole'] };
  if (address) return address;
  const message = `This browser has no CSS property ${describe(written)}. Check the name; x, y and z also work.`;
  throw new SpringError('unknown-property', written, message);
}
