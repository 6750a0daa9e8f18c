import { SpringError } from '../error.js';
import { MOST_GOALS, NAME_RULE } from '../generated/constants/text.js';
import { checkOption, solveSpring } from '../generated/easing.js';
import { planKeyframes, planSmil, writeKeyframes } from '../generated/keyframes.js';
import type { KeyframeRequest } from '../generated/types.js';
import { isBall, readBall } from '../input/curve.js';
import {
  checkSize,
  forEachProperty,
  isObject,
  readColorSpace,
  readCssText,
  readOptions,
  wrongType,
} from '../input/objects.js';
import { readGiven, readSpring } from '../input/spring.js';
import type { Ball } from './curves.js';
import { springEasing } from './easing.js';
import type { Spring, Time } from './spring.js';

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
  /** When each of a list of goals is set. By default that is when the step before it first covers 95% of its travel. */
  times?: readonly Time[] | undefined;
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

type Declarations = [name: string, value: string][];

function readDeclarations(argument: string, properties: unknown): Declarations {
  const list: Declarations = [];
  forEachProperty(argument, 'an object of CSS properties, such as { opacity: 0 }', properties, (name, value) => {
    if (Array.isArray(value))
      throw wrongType(name, 'one value', value, 'For several goals, make `to` a list: [{ scale: 2 }, { scale: 1 }].');
    list.push([name, readCssText(name, value)]);
  });
  return list;
}

function readTimes(times: unknown): number[] | undefined {
  if (times === undefined) return undefined;
  if (!Array.isArray(times) || times.length > MOST_GOALS)
    throw wrongType('times', 'a list with a time for each goal, such as [0, 80]', times);
  return Array.from(times, (time) => checkOption({ option: 'times', value: readGiven(time) }));
}

function readRequest(
  read: (argument: string, end: unknown) => Declarations,
  [from, to, spring, options]: [unknown, unknown, unknown?, unknown?],
): KeyframeRequest {
  if (Array.isArray(to) && to.length > MOST_GOALS)
    throw new SpringError('out-of-range', 'to', `to must be from 1 to ${MOST_GOALS} goals, but got ${to.length}.`);
  const [start, goals] = [read('from', from), Array.from(Array.isArray(to) ? to : [to], (goal) => read('to', goal))];
  const { colorSpace, times } = readOptions('options', options, ['colorSpace', 'times']);
  const motion = isBall(spring) ? { ball: readBall(checkOption, spring) } : { spring: solveSpring(readSpring(spring)) };
  return { motion, space: readColorSpace(colorSpace), from: start, goals, times: readTimes(times) };
}

/** A spring's `linear()` is made only once a plan has shown that it is needed. */
function plan<Plan extends { usesLinear: boolean }>(
  [from, to, spring, options]: Parameters<typeof springKeyframes>,
  make: (args: { request: KeyframeRequest; linear: string }) => Plan,
): Plan {
  const request = readRequest(readDeclarations, [from, to, spring, options]);
  const first = make({ request, linear: '' });
  return first.usesLinear && !isBall(spring) ? make({ request, linear: springEasing(spring).easing }) : first;
}

/**
 * Web Animations keyframes that follow a spring or a ball. They need no `linear()`, unless a pair of values is one that
 * only a browser can blend, such as `var()`. The call needs no DOM. `to` may be a list of goals, for a pulse or a shake.
 *
 * @example
 * const { keyframes, options } = springKeyframes({ scale: 0.5 }, { scale: 1 }, { overshoot: 1.5 });
 * element.animate(keyframes, options);
 * @throws {SpringError}
 */
export function springKeyframes(
  from: CssProperties,
  to: CssProperties | readonly CssProperties[],
  spring?: Spring | Ball,
  options?: KeyframeOptions,
): SpringKeyframes {
  const { usesLinear, duration, keys, frames } = plan([from, to, spring, options], planKeyframes);
  const keyframes = frames.map(({ offset, easing, values }) => ({
    offset,
    easing,
    ...Object.fromEntries(values.map((value, index) => [keys[index], value]).filter(([, value]) => value)),
  }));
  return { keyframes, options: { duration, fill: 'both' }, usesLinear };
}

/**
 * The same as an `@keyframes` rule. A comment in it gives the duration.
 *
 * @throws {SpringError}
 */
export function springKeyframesCss(
  name: string,
  from: CssProperties,
  to: CssProperties | readonly CssProperties[],
  spring?: Spring | Ball,
  options?: KeyframeOptions,
): string {
  if (typeof name !== 'string') throw wrongType('name', NAME_RULE, name);
  checkSize('name', name);
  return plan([from, to, spring, options], (args) => writeKeyframes({ ...args, name })).css;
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
  to: CssValue | CssProperties | readonly (CssValue | CssProperties)[],
  spring?: Spring | Ball,
  options?: KeyframeOptions,
): SmilAttributes {
  const isBare = !isObject(Array.isArray(to) ? (to[0] ?? from) : to);
  const read = (argument: string, end: unknown): Declarations =>
    isBare ? [['to', readCssText(argument, end)]] : readDeclarations(argument, end);
  const request = readRequest(read, [from, to, spring, options]);
  return Object.fromEntries(planSmil({ request, isBare })) as object as SmilAttributes;
}
