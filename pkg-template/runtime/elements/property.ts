// One property of an element in motion: a track for each part that moves, and a value for each that rests.
import type { Fields } from '../../input/objects.js';
import { type Codec, type TextForm, textOf } from '../core/codec.js';
import type { Track } from '../core/track.js';
import { members, type StyledElement } from '../dom/elements.js';
import { currentStyle } from '../dom/styles.js';
import {
  type Animated,
  type Axis,
  isOwn,
  join,
  OWN_PARTS,
  type Part,
  type PartTexts,
  restingText,
  split,
} from './parts.js';

export interface Place {
  part: Part;
  /** The value as it was written, if that covered this part and others. */
  written?: string | undefined;
  /** What the browser made of a goal such as `auto`, and the codec of the call that asked. */
  measured?: { text: string; codec: Codec } | undefined;
}

export type PartTrack = Track<string, Place, TextForm>;
export type Tracks = Map<Part, PartTrack>;

export class MovingProperty {
  readonly tracks: Tracks = new Map();
  /** The axes that a pointer holds. Their values are among the resting ones. */
  readonly held = new Set<Part>();
  /** The value of each part that has no track, as far as that is known. */
  resting: PartTexts = {};
  private hasReadStyle = false;
  /** The parts that we have brought to rest, each with its track if it arrived. */
  private readonly settled = new Map<Part, PartTrack | undefined>();
  /** Whether a value must stay in the inline style. */
  private keepsInline = false;

  constructor(
    readonly element: StyledElement,
    readonly property: Animated,
  ) {}

  get isIdle(): boolean {
    return this.tracks.size + this.held.size === 0;
  }

  /** The parts that the element has. The style is read once for each spell of motion. `axis` is one that a call names. */
  readResting(axis?: Axis): PartTexts {
    if (this.hasReadStyle) return this.resting;
    const { element, property } = this;
    const { name } = property;
    const text =
      property.kind === 'attribute'
        ? (element.getAttribute(name) ??
          `${(element as unknown as Record<string, { baseVal?: Fields }>)[name]?.baseVal?.value ?? ''}`)
        : currentStyle(element, name);
    const own = split(property, text, axis !== undefined);
    // The inline style of another axis is not this call's to remove.
    const isSet = (part: Part): boolean =>
      part !== axis && !['', 'none', property.axes?.neutral].includes(own[part] ?? '');
    this.keepsInline ||=
      axis !== undefined && members(element).style.getPropertyValue(name) !== '' && OWN_PARTS.some(isSet);
    this.hasReadStyle = true;
    this.resting = { ...own, ...this.resting };
    return this.resting;
  }

  /** A class may have changed the axes that we have not moved. To be called while no animation hides the style. */
  rereadUnmoved(): void {
    const { element, property, resting } = this;
    if (!property.axes || !this.hasReadStyle) return;
    const own = split(property, currentStyle(element, property.name), true);
    for (const part of OWN_PARTS) if (!this.settled.has(part) && !this.held.has(part)) resting[part] = own[part];
  }

  /** One part's value. */
  partAt(part: Part, now: number, tracks = this.tracks): string | undefined {
    const track = tracks.get(part)?.active(now);
    return track ? (track.givenAt(now) ?? textOf(track.at(now))) : this.resting[part];
  }

  /** Whether it leaves anything behind. The passing parts of `flip` do not. */
  get hasSettled(): boolean {
    return this.settled.size > 0;
  }

  /** Writes the value at `now`, or clears the inline style if nothing is to stay there. */
  write(now: number, mustShow: boolean): void {
    const { element, property, settled } = this;
    const written = settled.get('x')?.place.written;
    const isAsWritten =
      written && this.isIdle && [...settled.values()].every((track) => track?.place.written === written);
    const parts: PartTexts = {};
    for (const part of OWN_PARTS) parts[part] = this.partAt(part, now);
    const text = isAsWritten ? written : join(property, parts);
    if (property.kind === 'attribute') element.setAttribute(property.name, text);
    else
      members(element).style.setProperty(
        property.name,
        mustShow ? text : this.keepsInline ? restingText(property, text) : '',
      );
  }

  /** Leaves a part at `text`, and ends whatever moved or held it. Returns whether that changes what the part rests at. */
  rest(part: Part, text: string, hasArrived: boolean): boolean {
    const track = this.tracks.get(part);
    const hasChanged = isOwn(part) && (this.resting[part] !== text || !this.settled.has(part));
    this.drop(part, hasArrived);
    if (isOwn(part)) {
      this.resting[part] = text;
      this.settled.set(part, hasArrived ? track : undefined);
      this.keepsInline ||= !hasArrived || (track?.commit ?? true);
    }
    return hasChanged;
  }

  /** The same, leaving no value. */
  drop(part: Part, hasArrived: boolean): void {
    const track = this.tracks.get(part);
    this.tracks.delete(part);
    this.held.delete(part);
    track?.earlier?.end(false);
    track?.end(hasArrived);
  }
}
