// What the animator asks of an element or a plain object that is in motion.
import type { Stopped } from '../../api/runtime-types.js';
import type { Completion } from './completion.js';
import type { ValueModel } from './motion.js';
import type { Request } from './request.js';

/** A question for the browser: what does this property of this element come to under these keyframes? */
export interface Probe {
  element: Element;
  name: string;
  keyframes: Record<string, [string, string]>;
  /** How far between them. */
  progress?: number;
}

/** Work that pauses for each answer, so that the questions of a whole list can be put together. */
export type Probing<Result> = Generator<Probe, Result, string>;

export interface Context {
  model: ValueModel;
  /** Whether the user steps the clock. */
  isManual: boolean;
  /** In seconds. */
  now(): number;
  /** Whether a user's callback or setter may be running. */
  isWriting: boolean;
  /** Has every subject catch up, as the animations of a list end together. */
  catchUp(): void;
  /** To be called when a subject's tracks have changed. `hasArrived` is false if the last was stopped. */
  review(subject: Subject, hasArrived: boolean): void;
}

export interface Subject {
  readonly object: object;
  readonly isIdle: boolean;
  readonly needsFrames: boolean;
  /** What `completed` waits on. */
  completions?: Completion[];
  /** Reads and checks everything, and changes nothing. The function that it gives starts the motion, and cannot fail. */
  plan(request: Request, delay: number): Probing<(completion: Completion) => void>;
  stop(name: string | undefined): Stopped;
  /** Writes the values of one frame. */
  advance(): void;
  /** Catches up with what the browser has done to its animations. */
  catchUp?(): void;
}

export interface Runtime {
  context: Context;
  target(subject: unknown, spring: unknown, properties: unknown, options: unknown): Promise<boolean>;
  /** Starts each object on its own request, under one promise. */
  start(objects: unknown[], requestFor: (index: number) => Request): Promise<boolean>;
  /** What moves an object, if anything does. */
  moving(object: unknown): Subject | undefined;
  stop(subject: unknown, name: unknown): Stopped | Stopped[];
  completed(subject: unknown): Promise<boolean>;
  advance(): void;
}
