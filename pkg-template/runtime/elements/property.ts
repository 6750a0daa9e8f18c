// One property of an element in motion: a track for each part that moves, and a value for each that rests.

import type { ValueModel } from '../core/motion.js';
import type { Track } from '../core/track.js';
import type { StyledElement } from '../dom/elements.js';
import { members } from '../dom/elements.js';
import { textOf } from './frames.js';
import { type Animated, join, OFFSET, PARTS } from './parts.js';

export interface Part {
  part: number;
  /** The value as it was written, if that covered this part and others. */
  written: string | undefined;
  /** What the browser made of a goal such as `auto`. */
  measured: string | undefined;
}

export type PartTrack = Track<string, Part>;

/** By part. */
export type Tracks = (PartTrack | undefined)[];

export class MovingProperty {
  readonly tracks: Tracks = [];
  /** The value of each part that has no track, once that is needed. */
  resting: string[] | undefined;
  /** The track that last arrived in each part. */
  private readonly arrived: Tracks = [];
  /** Whether a value must stay in the inline style. */
  keepsInline = false;

  constructor(
    readonly element: StyledElement,
    readonly property: Animated,
    readonly model: ValueModel,
  ) {}

  get isIdle(): boolean {
    return !this.tracks.some(Boolean);
  }

  /** One part's value. */
  partAt(part: number, now: number, tracks = this.tracks): string {
    const track = tracks[part]?.active(now);
    if (!track) return this.resting?.[part] ?? '';
    const state = track.stateAt(now);
    if (state.kind !== 'moving') return state.value ?? '';
    return textOf(track.motion, this.model.at(state, this.property.isAttribute).text, part);
  }

  /** Writes the value at `now`, or clears the inline style if nothing is to stay there. */
  write(now: number, mustShow: boolean): void {
    const { element, property, arrived } = this;
    // An offset alone leaves the inline style as it is.
    if (!mustShow && arrived.length === 0) return;
    const written = arrived[0]?.place.written;
    const isAsWritten = written && this.isIdle && [1, 2].every((part) => arrived[part]?.place.written === written);
    const text = isAsWritten
      ? written
      : join(
          property,
          PARTS.slice(0, OFFSET).map((part) => this.partAt(part, now)),
        );
    if (property.isAttribute) element.setAttribute(property.name, text);
    else members(element).style.setProperty(property.name, this.keepsInline || mustShow ? text : '');
  }

  /** Leaves a track's part at `text`. Returns whether that changes what the part rests at. */
  rest(track: PartTrack, text: string, hasArrived: boolean): boolean {
    const { part } = track.place;
    this.resting ??= [];
    const hasChanged = part < OFFSET && this.resting[part] !== text;
    this.tracks[part] = undefined;
    if (part < OFFSET) {
      this.resting[part] = text;
      this.arrived[part] = hasArrived ? track : undefined;
      this.keepsInline ||= track.commit || !hasArrived;
    }
    track.earlier?.end(false);
    track.end(hasArrived);
    return hasChanged;
  }
}
