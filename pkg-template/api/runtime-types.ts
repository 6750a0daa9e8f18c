import type { ColorSpace, CssValue, TransformAxes } from './keyframes.js';
import type { Spring, Time } from './spring.js';

/** A spring, or a CSS easing with its duration. A plain object takes only a `linear()` for that. */
export type Timing = Spring | { readonly easing: string; readonly duration: Time };

/** An HTML or SVG element. */
export interface StyledElement {
  nodeType: number;
  style: object;
}

/** Several elements: a selector, a `NodeList`, an `HTMLCollection` or an array. */
export type ElementList = string | (ArrayLike<{ nodeType: number }> & Iterable<unknown>);

/** CSS properties, single axes of transforms, and SVG attributes. A bare number is pixels or degrees. */
export type ElementGoals = Readonly<Record<string, CssValue | undefined>> &
  Readonly<TransformAxes> & {
    /** The same as `translateX`. In keyframes, `x` is SVG's property instead. */
    readonly x?: CssValue | undefined;
    /** The same as `translateY`. */
    readonly y?: CssValue | undefined;
    /** The same as `translateZ`. */
    readonly z?: CssValue | undefined;
  };

/** New values for some of an object's properties, to any depth. */
export type ObjectGoals<Subject> = { readonly [Key in keyof Subject]?: Goal<Subject[Key]> | undefined };

type Goal<Value> = Value extends number
  ? number
  : Value extends string
    ? string
    : Value extends boolean
      ? boolean
      : Value extends ArrayLike<infer Item>
        ? ArrayLike<Goal<Item>>
        : Value extends { isColor: unknown }
          ? string | { r: number; g: number; b: number }
          : Value | ObjectGoals<Value>;

export type Goals<Subject> = Subject extends { nodeType: number } | ElementList ? ElementGoals : ObjectGoals<Subject>;

/**
 * Per second. A number is pixels for a length, or degrees for a CSS angle. A list, as `stop` gives it, is in the value's
 * own units, or radians about each axis for a quaternion.
 */
export type Velocity = number | ArrayLike<Velocity> | object;

/** The lowest and the highest value of a single number, or bounds nested like the goal. Either end may be infinite. */
export type Bounds =
  readonly number[] | { readonly [key: string]: Bounds | undefined } | readonly (Bounds | undefined)[];

export interface TargetOptions<Subject> {
  /** Starting values. Otherwise a moving property carries on, and an idle one is read afresh. */
  from?: Goals<Subject> | undefined;
  /** A gesture's speed, by property. It replaces the velocity that the property has. */
  velocity?: Readonly<Record<string, Velocity | undefined>> | undefined;
  /** By property. The value turns at a bound that it would have passed, and is never clamped. */
  bounds?: Readonly<Record<string, Bounds | undefined>> | undefined;
  /** By property, for those that differ from the rest. */
  springs?: Readonly<Record<string, Timing | undefined>> | undefined;
  /** A time, or a function of an element's place in the list. Until it ends, the earlier motion goes on. */
  delay?: Time | ((index: number, count: number) => Time) | undefined;
  /** For elements: false leaves no inline style behind, so that classes rule again. Default true. */
  commit?: boolean | undefined;
  /** Default `"oklab"`. */
  colorSpace?: ColorSpace | undefined;
  /**
   * Whether movement snaps, while opacity and colour still animate. By default an element follows
   * `prefers-reduced-motion`, and a plain object does not.
   */
  reducedMotion?: boolean | undefined;
  /** For plain objects: called once a frame, after the values are written. */
  onUpdate?: ((subject: Subject) => void) | undefined;
}

/** Where each stopped property was. On an element, `x`, `y`, `z`, `scale`, `rotate` and pixel lengths are numbers. */
// biome-ignore lint/suspicious/noExplicitAny: the type depends on the value that the property had
export type Stopped = Record<string, { value: any; velocity: any }>;
