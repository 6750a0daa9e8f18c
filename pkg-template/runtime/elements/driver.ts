import type { Part } from './parts.js';
import type { MovingProperty, Tracks } from './property.js';

/** What gets a property's motion on the screen: a Web Animation, or a write in each frame. */
export interface Driver {
  readonly state: MovingProperty;
  readonly kind: 'animation' | 'frames';
  readonly needsFrames: boolean;
  /** Whether nothing moves, and nothing is left to write. */
  readonly isDone: boolean;
  /** Its tracks' clock, in seconds. */
  now(): number;
  /** Does all that can fail in playing `tracks`. The function that it gives starts them, once they are the state's. */
  prepare(tracks: Tracks, now: number): () => void;
  /** Shows the parts that have ended or were stopped, and plays the rest on. */
  carryOn(now: number): void;
  /** Catches up with what the browser has done. False if the motion was cancelled. */
  reconcile(): boolean;
  /** A part's value at `time`, even if only the browser can blend it. */
  blendedAt(part: Part, time: number): string;
}
