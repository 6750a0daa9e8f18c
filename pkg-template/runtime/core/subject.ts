// A *subject* is what a call moves: an element, a plain object or a spring value. An *animator* keeps those in motion.
import type { Stopped } from '../../api/runtime-types.js';
import type { Codec } from './codec.js';
import type { Completion } from './completion.js';
import type { Request } from './request.js';

/** A question for the browser: what does this property of this element come to under these keyframes? */
export interface Probe {
  element: Element;
  name: string;
  keyframes: Record<string, [string, string]>;
  /** How far between them. */
  progress?: number;
  /** Whether nothing after this question can fail, so that a loop of calls may put it off and ask all its own together. */
  mayWait?: boolean;
}

/** Work that pauses for each answer, so that the questions of a whole list can be put together. */
export type Probing<Result> = Generator<Probe, Result, string>;

/** Starts what was planned. It cannot fail. */
export type Begin = (completion: Completion) => void;

/** What a subject asks of its animator. */
export interface Context {
  /** Whether the user steps the clock. */
  readonly isManual: boolean;
  /** In seconds. */
  now(): number;
  /** Whether a user's callback or setter may be running. */
  isWriting: boolean;
  /** Has every subject catch up with the browser, as the animations of a list end together. */
  catchUp(): void;
  /** Has the same done before the next frame. */
  catchUpSoon(): void;
  /** To be called when a subject's tracks have changed. `hasArrived` is false if the last was stopped. */
  review(subject: Subject, hasArrived: boolean): void;
}

export interface Subject {
  readonly object: object;
  readonly isIdle: boolean;
  readonly needsFrames: boolean;
  /** What `completed` waits on. */
  completions?: Completion[];
  /** Reads and checks everything, and moves nothing. */
  plan(request: Request, delay: number): Probing<Begin>;
  /** A value that is at rest is read by `codec`. */
  stop(name?: string, codec?: Codec): Stopped;
  /** Writes the values of one frame. */
  advance(): void;
  /** Catches up with what the browser has done to its animations. */
  catchUp?(): void;
  /** A plan for those of its goals, such as `auto`, that may have changed since they were measured. */
  remeasure?(): Probing<Begin> | undefined;
}

/** What an entry point of the package brings to a call. */
export interface Abilities {
  codec: Codec;
  /** @throws {SpringError} If it cannot move such a thing. */
  createSubject(object: unknown, context: Context): Subject;
}
