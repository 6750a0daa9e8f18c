// Puts off what a long loop of calls does to the page until the script ends, which is before any frame. A read of a
// style that follows any such change recalculates the style, and each call reads some.
import type { Batch } from './animations.js';
import { canAnimate, isElement } from './elements.js';
import { type Write, writeAll } from './writes.js';

/** For so many subjects of a script a new animation starts at once, and for as many a snap or a stop shows at once. */
const SUBJECTS_AT_ONCE = 8;
/** More launches than this at once are a batch. */
export const FEW = 50;

/** The replacement of one property's animation. Each step is taken for all launches before the next is for any. */
export interface Launcher {
  /** False if it has no animation, or a script has paused or cancelled that. */
  readonly isPlaying: boolean;
  /** Whether a part has come to rest, whose value is yet to be written. */
  readonly mustWrite: boolean;
  /** Cancels the old animation, and gives what is to be written. */
  release(): Write | undefined;
  /** Starts the new animation, if there is one. */
  launch(batch: Batch | undefined): void;
}

const held = new Set<Launcher>();
/** For each subject that this script has started at once, one of its launchers. */
const launched = new Map<unknown, Launcher>();
const written = new Set<unknown>();
let latest: Launcher | undefined;
/** Work that comes before the launches, and may add to them. */
let waiting: (() => void) | undefined;
let isGathering = false;
let awaitsEnd = false;

export function hold(launcher: Launcher): void {
  held.delete(launcher);
  held.add(launcher);
  latest = launcher;
}

export const isHeld = (launcher: Launcher): boolean => held.has(launcher);

export function beforeLaunch(work: () => void): void {
  waiting = work;
}

/** To be called before anything that depends on what the page shows. */
export function launchHeld(): void {
  const work = waiting;
  waiting = undefined;
  work?.();
  if (held.size === 0) return;
  const launchers = [...held];
  held.clear();
  latest = undefined;
  writeAll(launchers.flatMap((launcher) => launcher.release() ?? []));
  const batch = launchers.length > FEW ? new Map() : undefined;
  for (const launcher of launchers) launcher.launch(batch);
}

/** Whether a subject comes after all those that a script may change at once. */
function isLate(subject: unknown, earlier: Set<unknown> | Map<unknown, unknown>): boolean {
  if (isGathering) return true;
  return earlier.size >= SUBJECTS_AT_ONCE && !earlier.has(subject) && (!isElement(subject) || canAnimate(subject));
}

/** Whether a new animation of this subject must wait for the end of the script. */
export function mustWait(subject: unknown): boolean {
  // A script that pauses, cancels or stops each animation in turn must go on finding them.
  for (const [each, launcher] of launched) if (!launcher.isPlaying) launched.delete(each);
  return isLate(subject, launched);
}

function endScript(): void {
  awaitsEnd = false;
  launched.clear();
  written.clear();
  launchHeld();
}

/** Launches what a call has held: now, or when the script ends. */
export function endCall(firstSubject: unknown): void {
  if (!latest || (latest.mustWrite ? isLate(firstSubject, written) : mustWait(firstSubject))) return;
  if (!awaitsEnd) Promise.resolve().then(endScript);
  awaitsEnd = true;
  if (latest.mustWrite) written.add(firstSubject);
  launched.set(firstSubject, latest);
  launchHeld();
}

/** Holds back all the calls that `work` makes, from the first on, until it ends. */
export function together<Result>(work: () => Result): Result {
  const wasGathering = isGathering;
  isGathering = true;
  try {
    return work();
  } finally {
    isGathering = wasGathering;
    if (!wasGathering) launchHeld();
  }
}
