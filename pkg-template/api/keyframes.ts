import { easingModule, keyframesModule } from '#engine';
import type { Argument, Reply } from '../engine/engine.js';
import { NAME_RULE } from '../generated/vocabulary.js';
import { isBall, readBall } from '../input/curve.js';
import { forEachProperty, isObject, readColorSpace, readCssText, readOptions, wrongType } from '../input/objects.js';
import { readSpring, refuse, solveSpring } from '../input/spring.js';
import type { Ball } from './curves.js';
import { springEasing } from './easing.js';
import type { Spring } from './spring.js';

/** A CSS value. A bare number is pixels for a length and degrees for an angle. */
export type CssValue = string | number;

/** Single axes of a transform. */
export interface TransformAxes {
  /** Moves any element. */
  translateX?: CssValue | undefined;
  translateY?: CssValue | undefined;
  translateZ?: CssValue | undefined;
  scaleX?: CssValue | undefined;
  scaleY?: CssValue | undefined;
  scaleZ?: CssValue | undefined;
  rotateX?: CssValue | undefined;
  rotateY?: CssValue | undefined;
  rotateZ?: CssValue | undefined;
}

/** CSS properties, in camelCase or kebab-case, and their values. */
export type CssProperties = Readonly<Record<string, CssValue | undefined>> &
  Readonly<TransformAxes> & {
    /** SVG's own property, which places a `<rect>` or an `<image>`. To move an HTML element, use `translateX`. */
    readonly x?: CssValue | undefined;
    /** SVG's own property, like `x`. To move an HTML element, use `translateY`. */
    readonly y?: CssValue | undefined;
  };

/** The space in which colours travel in a straight line. */
export type ColorSpace = 'oklab' | 'luv';

export interface KeyframeOptions {
  /** Default `"oklab"`. */
  colorSpace?: ColorSpace | undefined;
}

export interface SpringKeyframe {
  /** The share of the duration, from 0 to 1. */
  offset: number;
  /** From here to the next keyframe. */
  easing: string;
  [property: string]: string | number;
}

/** The two arguments of `element.animate`. */
export interface SpringKeyframes {
  keyframes: SpringKeyframe[];
  options: { duration: number; fill: 'both' };
  /** Whether some pair is left to the browser, as its two ends joined by `linear()`. */
  usesLinear: boolean;
}

/** The attributes of an SVG `<animate>`, or of an `<animateTransform>` if `type` is there. */
export interface SmilAttributes {
  /** There if the ends were objects. */
  attributeName?: string;
  type?: 'translate' | 'scale' | 'rotate' | 'skewX' | 'skewY';
  values: string;
  keyTimes: string;
  keySplines: string;
  calcMode: 'spline';
  dur: string;
  fill: 'freeze';
}

/** Names and values, counted. */
function readDeclarations(argument: string, properties: unknown): Argument {
  const list: Argument[] = [];
  forEachProperty(argument, 'an object of CSS properties, such as { opacity: 0 }', properties, (name, value) =>
    list.push([name, readCssText(name, value)]),
  );
  return [list.length, list];
}

function readRequest(ends: Argument, spring: unknown, options: unknown): Argument {
  const { colorSpace } = readOptions('options', options, ['colorSpace'], refuse);
  const motion = isBall(spring) ? [true, readBall(easingModule, spring)] : [false, solveSpring(readSpring(spring))];
  return [motion, readColorSpace(colorSpace), ends];
}

function plan(from: unknown, to: unknown, spring: unknown, options: unknown, name: Argument): Reply {
  const request = readRequest([readDeclarations('from', from), readDeclarations('to', to)], spring, options);
  const reply = keyframesModule.call('keyframes', [request, '', name]);
  const lacksLinear = reply[0] && !isBall(spring);
  return lacksLinear
    ? keyframesModule.call('keyframes', [request, springEasing(spring as Spring).easing, name])
    : reply;
}

/**
 * Web Animations keyframes that follow a spring or a ball. They need no `linear()`, unless a pair of values is one that
 * only a browser can blend, such as `var()`. The call needs no DOM.
 *
 * @example
 * const { keyframes, options } = springKeyframes({ scale: 0.5 }, { scale: 1 }, { overshoot: 1.5 });
 * element.animate(keyframes, options);
 * @throws {SpringError}
 */
export function springKeyframes(
  from: CssProperties,
  to: CssProperties,
  spring?: Spring | Ball,
  options?: KeyframeOptions,
): SpringKeyframes {
  const reply = plan(from, to, spring, options, false);
  const [usesLinear, duration = 0, count = 0] = reply as number[];
  const keys = ['offset', 'easing', ...reply.slice(3, 3 + count)];
  const keyframes: SpringKeyframe[] = [];
  for (let at = 3 + count; at < reply.length; at += keys.length) {
    const entries = keys.map((key, index) => [key, reply[at + index]]);
    keyframes.push(Object.fromEntries(entries.filter(([, value]) => value !== '')));
  }
  return { keyframes, options: { duration, fill: 'both' }, usesLinear: usesLinear === 1 };
}

/**
 * The same as an `@keyframes` rule. A comment in it gives the duration.
 *
 * @throws {SpringError}
 */
export function springKeyframesCss(
  name: string,
  from: CssProperties,
  to: CssProperties,
  spring?: Spring | Ball,
  options?: KeyframeOptions,
): string {
  if (typeof name !== 'string') throw wrongType('name', NAME_RULE, name);
  return plan(from, to, spring, options, [true, name])[1] as string;
}

/**
 * The same as the attributes of an SVG `<animate>`. The ends are two values, or two objects with one attribute each,
 * which also sets `attributeName` and keeps a radius from going negative.
 *
 * @example
 * springSmil({ r: 10 }, { r: 40 }, 'bouncy');
 * @throws {SpringError}
 */
export function springSmil(
  from: CssValue | CssProperties,
  to: CssValue | CssProperties,
  spring?: Spring | Ball,
  options?: KeyframeOptions,
): SmilAttributes {
  const isBare = !isObject(to);
  const read = (argument: string, end: unknown): Argument =>
    isBare ? [1, 'to', readCssText(argument, end)] : readDeclarations(argument, end);
  const reply = keyframesModule.call('smil', [
    readRequest([read('from', from), read('to', to)], spring, options),
    isBare,
  ]);
  const attributes: Record<string, unknown> = {};
  for (let at = 0; at < reply.length; at += 2) attributes[reply[at] as string] = reply[at + 1];
  return attributes as unknown as SmilAttributes;
}
