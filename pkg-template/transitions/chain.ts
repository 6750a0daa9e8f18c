// A *chain* is the transitions of one property that have interrupted each other. Each change of target is a *step*: a
// copy of its curve, at its full duration. The motion is their sum, which for a constant spring is the retargeted spring.
import { valueAt } from '../linear.js';
import { readNumbers } from './numbers.js';
import type { Timing } from './timing.js';

export type Transition = CSSTransition & { effect: KeyframeEffect };

interface Step extends Timing {
  from: string;
  to: string;
  /** On the timeline, before its delay. */
  time: number;
}

export interface Chain {
  animation: Transition;
  steps: Step[];
  /** When the browser cancelled the animation, once it has said so. */
  cancelled?: number | null;
}

/** In milliseconds. WebKit bends the line between two keyframes, so they must be well under a frame apart. */
const SAMPLE = 5;
const MOST_SAMPLES = 2000;

const endOf = ({ time, delay, duration }: Step): number => time + delay + duration;

/** One number at `time`. `column` has it for the first step's start, and for each step's target. */
function sum(steps: Step[], column: number[], time: number): number {
  return steps.reduce((total, step, index) => {
    const progress = Math.min(1 - (endOf(step) - time) / step.duration, 1);
    const travel = (column[index + 1] as number) - (column[index] as number);
    return progress > 0 ? total + travel * valueAt(step.stops, progress) : total;
  }, column[0] as number);
}

/**
 * Whether the browser starts from where the steps were at about `time`. If not, a script has set the value in between.
 * An overshoot may have been clamped, so only what is between the targets counts.
 */
function isUnbroken(steps: Step[], [start = 0, ...column]: number[], time: number): boolean {
  const [lowest, highest] = [Math.min(...column), Math.max(...column)];
  const inside = (number: number): number => Math.min(Math.max(number, lowest), highest);
  const gaps = [-50, 0, 50].map((offset) => inside(sum(steps, column, time + offset)) - inside(start));
  const slack = (highest - lowest) / 50;
  return Math.min(...gaps) <= slack && Math.max(...gaps) >= -slack;
}

/** What makes `animation` play the steps from `time` on. `start` is the value that the browser would start from. */
function plan(
  animation: Transition,
  key: string,
  start: string,
  steps: Step[],
  time: number,
): (() => void) | undefined {
  const texts = [(steps[0] as Step).from, ...steps.map(({ to }) => to)];
  const numbers = readNumbers(animation.transitionProperty, [start, ...texts]);
  // Firefox may start from a little farther along the old motion, which the new step has no part in.
  if (numbers?.columns.some((column) => !isUnbroken(steps.slice(0, -1), column, time))) return;

  const duration = Math.max(...steps.map(endOf)) - time;
  const count = Math.min(Math.ceil(duration / SAMPLE), MOST_SAMPLES);
  const times = Array.from({ length: count + 1 }, (_, index) => time + (duration * index) / count);
  // Between two values, a *level* goes from 0 at the other to 1 at the target. The browser starts from some level. If
  // it has clamped a number, the others are at another.
  const levels = texts.map((text) => +(text === texts.at(-1)));
  const [level = 1, ...others] = numbers?.columns.flatMap(([own = 0, ...column]) => {
    const [other = 0, target = 0] = [column[levels.indexOf(0)], column.at(-1)];
    return other === target ? [] : (own - other) / (target - other);
  }) ?? [sum(steps, levels, time)];
  const isNear = (other: number): boolean => Math.abs(other - level) < 0.002;
  let easing = 'linear';
  let frames: string[] | undefined;
  // An easing is far cheaper than keyframes. It stretches what is left of the way, which must not be nothing.
  if (new Set(texts).size === 2 && others.every(isNear) && !isNear(1))
    easing = `linear(${times.map((each) => ((sum(steps, levels, each) - level) / (1 - level)).toFixed(4))})`;
  else if (numbers) frames = times.map((each) => numbers.print((column) => sum(steps, column.slice(1), each)));
  else return;
  return () => {
    if (frames) animation.effect.setKeyframes({ [key]: frames });
    animation.effect.updateTiming({ duration, delay: 0, easing });
    animation.startTime = time;
  };
}

/** Carries a chain on with a new transition, or starts one. A transition that interrupts nothing is not touched. */
export function follow(old: Chain | undefined, animation: Transition, timing: Timing, writes: (() => void)[]): Chain {
  const { effect, timeline } = animation;
  const keyframes = effect.getKeyframes();
  // The one key that is not about timing is the property, as keyframes spell it.
  const key = Object.keys(keyframes[0] ?? {}).find((name) => !/^(offset|easing|comp.*(site|Offset))$/.test(name)) ?? '';
  const [from = '', to = ''] = keyframes.map((keyframe) => keyframe[key] as string);
  const time = old?.cancelled ?? Number(timeline?.currentTime);
  // As in CSS, a change cancels a step that is still in its delay.
  const steps = old?.animation.playState === 'idle' ? old.steps.filter((step) => step.time + step.delay < time) : [];
  while (steps[0] && endOf(steps[0]) <= time) steps.shift();
  const step = { ...timing, from: steps.at(-1)?.to ?? from, to, time };
  const write = steps[0] && timing.delay >= 0 && plan(animation, key, from, [...steps, step], time);
  const chain: Chain = { animation, steps: write ? [...steps, step] : [step] };
  if (write) writes.push(write);
  else {
    Object.assign(step, { from, duration: effect.getTiming().duration });
    animation.ready.then(() => (step.time = Number(animation.startTime ?? time)), Boolean);
  }
  animation.addEventListener('cancel', ({ timelineTime }) => (chain.cancelled = timelineTime as number | null));
  return chain;
}
