// What the flags describe: a spring, a ball or a curve.
import { type Definition, type Description, withNames, withTools } from '../engine/tools.js';
import { listCurveStops } from '../generated/curves.js';
import {
  type Ball,
  type Curve,
  type CurveOptions,
  type FittedSpring,
  type LinearEasing,
  linearEasing,
  nearestSpring,
  type Spring,
  type SpringPoint,
  springCurve,
  springEasing,
  springStops,
} from '../index.js';
import { isBall } from '../input/curve.js';
import { withCurve } from '../input/curve-source.js';
import { type Flags, UsageError } from './flags.js';

export interface Drawing {
  kind: 'spring' | 'curve';
  at(progress: number): number;
  stops: SpringPoint[];
  duration: number;
  lowest: number;
  highest: number;
}

export interface Motion {
  easing(): LinearEasing;
  nearest(): FittedSpring;
  css(name: string): string;
  /** What the keyframe functions take. */
  forKeyframes(): Spring | Ball;
  drawing(): Drawing;
}

function drawSpring(spring: Spring): Drawing {
  const { at, turningPoints, duration } = springCurve(spring);
  const lowest = Math.min(0, ...turningPoints.map(({ value }) => value));
  return { kind: 'spring', at, stops: springStops(spring), duration, lowest, highest: springEasing(spring).overshoot };
}

/** At the size of a picture, a curve is its stops. */
function drawCurve(curve: Curve, options: CurveOptions): Drawing {
  const stops = withCurve(listCurveStops, curve, options);
  const at = (progress: number): number => {
    const index = stops.findLastIndex((stop) => stop.progress <= progress);
    const [from, to] = stops.slice(index) as [SpringPoint, SpringPoint?];
    return to
      ? from.value + ((to.value - from.value) * (progress - from.progress)) / (to.progress - from.progress)
      : from.value;
  };
  const values = stops.map(({ value }) => value);
  return {
    kind: 'curve',
    at,
    stops,
    duration: linearEasing(curve, options).duration,
    lowest: Math.min(0, ...values),
    highest: Math.max(1, ...values),
  };
}

export function readMotion(flags: Flags['spring'], names: Definition[]): Motion {
  const description: Description = withNames(names, (table) => table.expand(Object.entries(flags)));
  const { curve, ...options } = Object.fromEntries(description) as Ball & { curve?: string };
  const css = (name: string): string => withTools((tools) => tools.customProperties(description, name));
  if (curve === undefined && !isBall(options as unknown)) {
    const spring = options as Spring;
    return {
      easing: () => springEasing(spring),
      nearest: () => nearestSpring(spring),
      css,
      forKeyframes: () => spring,
      drawing: () => drawSpring(spring),
    };
  }
  const [source, timing] = curve === undefined ? [options, {}] : [curve, options];
  return {
    easing: () => linearEasing(source, timing),
    nearest: () => nearestSpring(source, { duration: options.duration }),
    css,
    forKeyframes() {
      if (curve === undefined) return options;
      throw new UsageError(
        'Keyframes need a spring or a ball. Give two keyframes of your own the easing that --curve prints.',
      );
    },
    drawing: () => drawCurve(source, timing),
  };
}
