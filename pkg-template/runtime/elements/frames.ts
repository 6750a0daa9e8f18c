// The values and the easing with which one Web Animation plays several tracks.
import { encodeSpring } from '../../generated/easing.js';
import { readSpring } from '../../input/spring.js';
import type { Moment, Motion, ValueModel } from '../core/motion.js';
import { encoded } from '../core/spring.js';
import { supports } from '../values/supports.js';
import { WHOLE } from './parts.js';

/** A motion of one part, and how many seconds of it have passed when the animation starts. */
export type PartMotion = [motion: Motion, part: number, time: number];

export interface Frames {
  /** For each keyframe, the value of each part that moves. */
  rows: string[][];
  /** Absent if the rows are just the two ends. */
  offsets?: number[];
  seconds: number;
  easing: string;
}

const SAMPLES_PER_SECOND = 240;
const MOST_SAMPLES = 5000;

/** The text of a motion whose numbers have been printed as `printed`. */
export function textOf(motion: Motion, printed: string, part: number): string {
  if (motion.kind === 'numbers') return printed;
  const [{ ends }, level] = [motion, Number(printed)];
  // An axis shares its animation, so the browser cannot blend it alone, but it can work out a sum.
  return part === WHOLE ? ends[level < 0.5 ? 0 : 1] : `calc(${ends[0]} * ${1 - level} + ${ends[1]} * ${level})`;
}

/** An easing may jump anywhere, so this goes by the fastest displays and not by a tolerance. */
function sampleEvenly(model: ValueModel, moments: Moment[]): ReturnType<ValueModel['sample']> {
  const seconds = Math.max(...moments.map(({ motion, time }) => motion.duration - time));
  const steps = Math.min(Math.ceil(seconds * SAMPLES_PER_SECOND), MOST_SAMPLES);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const time = seconds * (step / steps);
    const ahead = step < steps ? time : Infinity;
    return { time, values: moments.map((moment) => model.at({ ...moment, time: moment.time + ahead }).text) };
  });
}

function planFrames(model: ValueModel, moving: PartMotion[]): Frames {
  const [[{ spring, kind }, , firstTime]] = moving as [PartMotion];
  const isTogether = moving.every(([motion, , time]) => time === firstTime && motion.spring.id === spring.id);
  const hasLinear = (): boolean => supports('animation-timing-function', 'linear(0, 1)');
  const mayEase = (): unknown =>
    spring.easing ? spring.easing.inBrowser : hasLinear() || (moving.length === 1 && kind === 'level');
  const moments = moving.map(([motion, , time]) => ({ motion, time }));
  const common = isTogether && model.ease(moments);
  if (common && mayEase()) {
    const rows = [-Infinity, Infinity].map((time, end) =>
      moving.map(([motion]) =>
        motion.kind === 'level' ? (motion.ends[end] as string) : model.at({ motion, time }).text,
      ),
    );
    if (spring.easing) return { rows, seconds: spring.easing.seconds, easing: spring.easing.css };
    const { duration, easing } = common.launched ? encodeSpring(readSpring(common.launched)) : encoded(spring);
    return { rows, seconds: duration / 1000, easing: hasLinear() ? easing : model.fallbackEasing(spring) };
  }
  const frames = moments.some(({ motion }) => motion.spring.easing)
    ? sampleEvenly(model, moments)
    : model.sample(moments);
  const seconds = frames[frames.length - 1]?.time ?? 0;
  const rows = frames.map(({ values }) =>
    moving.map(([motion, part], index) => textOf(motion, values[index] ?? '', part)),
  );
  return { rows, offsets: frames.map(({ time }) => time / seconds), seconds, easing: 'linear' };
}

/** The elements of a list that start alike share their motions, and so their frames. */
const latest = new WeakMap<Motion, [moving: unknown[], frames: Frames]>();

export function framesFor(model: ValueModel, moving: PartMotion[]): Frames {
  const asked = moving.flat();
  const first = asked[0] as Motion;
  const [known = [], frames] = latest.get(first) ?? [];
  if (frames && known.length === asked.length && known.every((item, index) => item === asked[index])) return frames;
  const planned = planFrames(model, moving);
  latest.set(first, [asked, planned]);
  return planned;
}
