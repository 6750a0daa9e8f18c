// A CSS easing with a duration, which `target` takes in place of a spring.
import { checkSize, type Fields, readOptions, wrongType } from '../../input/objects.js';
import { readSeconds } from './options.js';

type Ease = (progress: number) => number;

export interface Easing {
  css: string;
  seconds: number;
  /** The easing as the browser evaluates it. Absent if the browser cannot play it, or there is no browser. */
  inBrowser: Ease | undefined;
  /** The easing as we evaluate it, once `withScriptEasing` has read it from `given`. */
  inScript?: Ease;
  given: Fields;
}

/** Long enough that no browser's rounding of times shows. */
const PROBE_MS = 1e6;

function askBrowser(easing: string): Ease | undefined {
  try {
    const effect = new KeyframeEffect(null, null, { easing, duration: PROBE_MS, fill: 'both' });
    const animation = new Animation(effect, null);
    return (progress) => {
      animation.currentTime = progress * PROBE_MS;
      return effect.getComputedTiming().progress ?? 1;
    };
  } catch {
    return undefined;
  }
}

export function readEasing(given: Fields): Easing {
  // A token or a result has more fields, which must not be refused as unknown options.
  const { easing: css, duration } = given.css ? given : readOptions('spring', given, ['easing', 'duration']);
  const allowed = "a CSS easing, such as 'ease-out'";
  if (typeof css !== 'string') throw wrongType('easing', allowed, css);
  checkSize('easing', css);
  const seconds = readSeconds('duration', duration);
  const inBrowser = askBrowser(css);
  // An old browser has no linear(), which we can evaluate ourselves.
  if (!inBrowser && globalThis.KeyframeEffect && !css.includes('linear(')) throw wrongType('easing', allowed, css);
  return { css, seconds, inBrowser, given };
}

/** The easing's output after `time` seconds, and its rate of change. */
export function levelAt({ seconds, inBrowser, inScript }: Easing, time: number): { value: number; velocity: number } {
  if (time < 0 || time >= seconds) return { value: time < 0 ? 0 : 1, velocity: 0 };
  const [ease, step] = [(inBrowser ?? inScript) as Ease, 1e-4];
  const [value, next, later] = [0, 1, 2].map((count) => ease(time / seconds + count * step)) as [
    number,
    number,
    number,
  ];
  // A jump in the easing must not count as velocity. It is in one of the two steps at most, so the smaller one is taken.
  const [first, second] = [next - value, later - next];
  return { value, velocity: (Math.abs(first) < Math.abs(second) ? first : second) / step / seconds };
}
