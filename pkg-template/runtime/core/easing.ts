// A CSS easing with a duration, which `target` takes in place of a spring.
import { toEase } from '../../api/to-ease.js';
import { checkSize, type Fields, readOptions, wrongType } from '../../input/objects.js';
import type { Channel } from '../motion/trajectory.js';
import { readSeconds } from '../spring/options.js';

type Ease = (progress: number) => number;

export interface Easing {
  css: string;
  seconds: number;
  /** Absent if the browser cannot play it, or there is none. */
  inBrowser: Ease | undefined;
  /** Absent unless it is a `linear()`, or a token that has one. */
  asLinear: Ease | undefined;
}

/** Long enough that no browser's rounding of times shows. */
const PROBE_MS = 1e6;

function orNothing(make: () => Ease): Ease | undefined {
  try {
    return make();
  } catch {
    return undefined;
  }
}

function askBrowser(easing: string): Ease {
  const effect = new KeyframeEffect(null, null, { easing, duration: PROBE_MS, fill: 'both' });
  const animation = new Animation(effect, null);
  return (progress) => {
    animation.currentTime = progress * PROBE_MS;
    return effect.getComputedTiming().progress ?? 1;
  };
}

export function readEasing(given: Fields): Easing {
  // A token or a result has more fields, which are no mistakes.
  const { easing: css, duration } = given.css ? given : readOptions('spring', given, ['easing', 'duration']);
  const allowed = "a CSS easing, such as 'ease-out'";
  if (typeof css !== 'string') throw wrongType('easing', allowed, css);
  checkSize('easing', css);
  const seconds = readSeconds('duration', duration);
  const [inBrowser, asLinear] = [
    orNothing(() => askBrowser(css)),
    orNothing(() => toEase(given as { easing: string })),
  ];
  if (!inBrowser && !asLinear && globalThis.KeyframeEffect) throw wrongType('easing', allowed, css);
  return { css, seconds, inBrowser, asLinear };
}

export function needsLinear({ css }: Easing): Error {
  return wrongType('easing', 'a linear() here', css, 'linearEasing converts any other curve.');
}

/** How far along it is after `time` seconds, and how fast that changes. */
export function levelAt({ seconds, inBrowser, asLinear }: Easing, time: number): Channel {
  if (time < 0 || time >= seconds) return { value: time < 0 ? 0 : 1, velocity: 0 };
  const [ease, step] = [(inBrowser ?? asLinear) as Ease, 1e-4];
  const [value, next, later] = [0, 1, 2].map((count) => ease(time / seconds + count * step)) as [
    number,
    number,
    number,
  ];
  // A jump is in one of the two steps at most, and is no velocity.
  const [first, second] = [next - value, later - next];
  return { value, velocity: (Math.abs(first) < Math.abs(second) ? first : second) / step / seconds };
}
