// The arguments of `drag`, read and checked.
import type { DragOptions } from '../../api/gesture-types.js';
import { readCallback, readFlag, readOptions, wrongType } from '../../input/objects.js';
import { type AxisIndex, isElement, PLANE, type StyledElement, sizeOf } from '../dom.js';
import { type Bounds, clamp } from '../motion/bounds.js';
import { solve } from '../spring/solve.js';

/** In pixels. */
export interface Limits {
  bounds: Bounds;
  snap: number[];
  /** Whether a fling goes no farther than the next snap point. */
  stopsAtNext: boolean;
  /** The most that shows past each bound. */
  overdrag: [number, number];
  /** The bounds and snap points that were given in percent, by their pixels. */
  percentages: Record<number, string>;
}

export interface DragAxis {
  index: AxisIndex;
  /** Reads percentages and functions afresh. @throws {SpringError} If a function gives something wrong. */
  measure(element: Element): Limits;
}

export interface Settings
  extends Pick<DragOptions, 'onStart' | 'onMove' | 'onRelease' | 'reducedMotion' | 'autoScroll' | 'longPress'> {
  spring: unknown;
  axes: DragAxis[];
  handle: StyledElement | undefined;
}

const USUAL_OVERDRAG = 150;
const PERCENTAGE = /^[+-]?(\d*\.)?\d+%$/;

const isLength = (value: unknown): boolean =>
  typeof value === 'string' ? PERCENTAGE.test(value) : typeof value === 'number' && !Number.isNaN(value);

/** Checks the limits. Returns a function that gives them in pixels, for an element of some size. */
function readLimits(name: string, given: unknown): (size: number) => Limits {
  const options = readOptions(name, given === true ? {} : given, ['bounds', 'snap', 'snapStop', 'overdrag']);
  const { bounds = [-Infinity, Infinity], snap = [], snapStop = 'normal', overdrag = USUAL_OVERDRAG } = options;
  const refuse = (option: string, allowed: string, value: unknown): never => {
    throw wrongType(option, allowed, Array.isArray(value) ? `${value}` : value);
  };
  const isPair = (value: unknown): value is Bounds =>
    Array.isArray(value) && value.length === 2 && value.every(isLength);
  // A percentage counts as NaN here, so only what is surely wrong is refused.
  if (!isPair(bounds) || +bounds[0] > +bounds[1])
    return refuse('bounds', `the lowest and the highest ${name}, such as [0, 400] or [0, '100%']`, bounds);
  const isInside = (point: number): boolean =>
    isLength(point) && !(+point < +bounds[0] || +point > +bounds[1] || Math.abs(point) === Infinity);
  if (!Array.isArray(snap) || !snap.every(isInside))
    return refuse('snap', "a list of places inside the bounds, such as [0, '50%']", snap);
  if (snapStop !== 'normal' && snapStop !== 'always') return refuse('snapStop', '"normal" or "always"', snapStop);
  const stretches = Array.isArray(overdrag) ? overdrag : [overdrag, overdrag];
  if (!isPair(stretches) || stretches.some((each) => parseFloat(`${each}`) < 0))
    return refuse('overdrag', 'a distance of 0 or more, or one for each bound, such as [0, 80]', overdrag);

  return (size) => {
    const pixels = (length: number | string): number =>
      typeof length === 'string' ? (parseFloat(length) * size) / 100 : length;
    const [low, high] = bounds.map(pixels) as Bounds;
    const range: Bounds = [low, Math.max(low, high)];
    const inPercent = size > 0 ? [...bounds, ...snap].filter((length) => typeof length === 'string') : [];
    return {
      bounds: range,
      snap: snap.map((point) => clamp(pixels(point), range)),
      stopsAtNext: snapStop === 'always',
      overdrag: stretches.map(pixels) as Bounds,
      percentages: Object.fromEntries(inPercent.map((length) => [pixels(length), length])),
    };
  };
}

function readAxis(index: AxisIndex, given: unknown): DragAxis {
  const name = PLANE[index];
  const fixed = typeof given === 'function' ? undefined : readLimits(name, given);
  return {
    index,
    measure: (element) => (fixed ?? readLimits(name, (given as () => unknown)()))(sizeOf(element)[index]),
  };
}

export function readSettings(spring: unknown, options: unknown): Settings {
  if (solve(spring).easing) throw wrongType('spring', 'a spring, as an easing takes no velocity', spring);
  const given = readOptions('options', options, [
    ...PLANE,
    'handle',
    'autoScroll',
    'longPress',
    'onStart',
    'onMove',
    'onRelease',
    'reducedMotion',
  ]);
  const axes = PLANE.flatMap((name, index) => (given[name] ? readAxis(index as AxisIndex, given[name]) : []));
  if (axes.length === 0) throw wrongType('options', 'an object with an axis, such as { y: true }', options);
  const { handle, longPress } = given;
  // As with other times, a number between 0 and 10 was likely meant as seconds.
  if (
    longPress !== undefined &&
    !(typeof longPress === 'number' && (longPress === 0 || (longPress >= 10 && longPress <= 10_000)))
  )
    throw wrongType('longPress', 'a number of milliseconds from 10 to 10,000, such as 300', longPress);
  if (handle !== undefined && !isElement(handle)) throw wrongType('handle', 'an element', handle);
  return {
    spring,
    axes,
    handle,
    longPress,
    autoScroll: readFlag('autoScroll', given.autoScroll),
    onStart: readCallback('onStart', given.onStart),
    onMove: readCallback('onMove', given.onMove),
    onRelease: readCallback('onRelease', given.onRelease),
    reducedMotion: readFlag('reducedMotion', given.reducedMotion),
  };
}
