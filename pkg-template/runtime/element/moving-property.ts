// One property of an element, from the call that starts it until it is at rest. It has a track for each part that moves.
// This class writes the value in each frame. That serves what Web Animations cannot play, and a clock that the user steps.
import type { Fields } from '../../input/objects.js';
import { canAnimate, computed, inlineStyle, members, NEEDS_LAYOUT, type StyledElement, typedStyle } from '../dom.js';
import type { EffectCache, Measuring } from '../measure.js';
import type { Track } from '../motion/track.js';
import type { PageChange, Scheduler } from '../scheduler.js';
import { type Codec, type TextForm, textOf } from '../values/codec.js';
import { resolve } from './blend.js';
import {
  type Axis,
  isSameValue,
  join,
  PARTS,
  type Part,
  type PartTexts,
  type Property,
  restingText,
  SUBSTITUTION,
  split,
} from './properties.js';

export interface Place {
  part: Part;
  /** The value as the call wrote it, if that covered this part and others. */
  written?: string | undefined;
  /** What the browser made of a goal such as `auto`, and the codec of the call that asked. */
  measured?: { text: string; codec: Codec } | undefined;
}

export type PartTrack = Track<string, Place, TextForm>;
export type Tracks = Map<Part, PartTrack>;

/** The value of a CSS property that a motion starts from. Empty if the browser cannot tell. */
export function currentStyle(element: Element, name: string): string {
  const inline = inlineStyle(element, name);
  // A computed transform is a matrix, which has lost its functions and its whole turns.
  if (name === 'transform' && inline) return inline;
  // For these two, getComputedStyle would force a layout.
  return (/^trans(late|form)$/.test(name) && typedStyle(element, name)) || computed(element, name) || inline;
}

/** The value that the stylesheets give, with `auto` and percentages as they are. There must be no inline value. */
function stylesheetValue(element: StyledElement, { name, key }: Property): string {
  if (!NEEDS_LAYOUT.test(name)) return currentStyle(element, name);
  const typed = typedStyle(element, name);
  if (typed !== undefined || !canAnimate(element) || !members(element).checkVisibility?.()) return typed ?? '';
  // Firefox has no typed values. But at its start, this animation commits the value under it.
  const animation = members(element).animate({ [key]: 'initial' }, 1);
  animation.currentTime = 0;
  animation.commitStyles();
  animation.cancel();
  return members(element).style.removeProperty(name);
}

export class MovingProperty implements PageChange {
  readonly name: string;
  readonly writesFrames: boolean = true;
  readonly tracks: Tracks = new Map();
  /** The axes that a pointer drags. Their values are in `resting`. */
  readonly dragged = new Set<Part>();
  /** The value of each part that has no track, as far as that is known. */
  resting: PartTexts = {};
  private hasReadStyle = false;
  /** The value that the stylesheets gave when the motion began, if there was no inline value to hide it. */
  private styleAtCall: string | undefined;
  /** The parts that we have brought to rest, each with its track if it arrived. */
  private readonly settled = new Map<Part, PartTrack | undefined>();
  /** The settled parts that are not yet in the inline style. */
  protected readonly unwritten = new Set<Part>();
  private mustWrite = false;
  /** False if only calls with `commit: false` have set the property. */
  private commits = false;

  constructor(
    readonly element: StyledElement,
    readonly property: Property,
    readonly scheduler: Scheduler,
  ) {
    this.name = property.name;
  }

  get isIdle(): boolean {
    return this.tracks.size + this.dragged.size === 0;
  }

  get isStart(): boolean {
    return !this.isIdle && !this.mustWrite;
  }

  get needsFrames(): boolean {
    return !this.isIdle;
  }

  /** The time of its tracks, in seconds. */
  now(): number {
    return this.scheduler.now();
  }

  /** Does all that can fail in playing `tracks`. The function that it returns plays them, once they are in `this.tracks`. */
  prepare(_tracks: Tracks, _now: number): () => void {
    return () => {};
  }

  /** Writes the parts that have come to rest, and plays the others on from `now`. */
  commitAndReplay(_now: number): void {
    this.scheduler.markChanged(this);
  }

  /** Catches up with what the browser has done. Returns false if the motion was cancelled. */
  catchUp(): boolean {
    return true;
  }

  /** A part's value at `time` as the browser shows it, for a value that we cannot work out ourselves. */
  shownAt(part: Part, time: number): string {
    const own = this.partAt(part, time) ?? '';
    return this.tracks.get(part)?.motion.form.isRelative ? this.readStyle(part) || own : own;
  }

  /** The computed value, or one part of it. */
  readStyle(part?: Part): string {
    const text = currentStyle(this.element, this.name);
    return part ? (split(this.property, text)[part] ?? '') : text;
  }

  /** The computed value without any animation of ours. `undefined` if our frames have replaced it. */
  protected readUnanimatedStyle(): string | undefined {
    return this.hasReadStyle ? undefined : this.readStyle();
  }

  /** The parts that the element has. The style is read only by the first call. `axis` is one that a call names. */
  readResting(axis?: Axis): PartTexts {
    if (this.hasReadStyle) return this.resting;
    const { element, property, name } = this;
    const isAttribute = property.kind === 'attribute';
    const text = isAttribute
      ? (element.getAttribute(name) ??
        `${(element as unknown as Record<string, { baseVal?: Fields }>)[name]?.baseVal?.value ?? ''}`)
      : (this.readUnanimatedStyle() ?? '');
    const own = split(property, text, axis !== undefined);
    const hasInline = isAttribute || inlineStyle(element, name) !== '';
    // Even with `commit: false`, the inline value of another axis must stay.
    const isSet = (part: Part): boolean =>
      part !== axis && !['', 'none', property.axes?.neutral].includes(own[part] ?? '');
    this.commits ||= axis !== undefined && hasInline && PARTS.some(isSet);
    // A size is read in pixels, which may stand for `auto`.
    if (!hasInline && text && !NEEDS_LAYOUT.test(name)) this.styleAtCall = text;
    this.hasReadStyle = true;
    this.resting = { ...own, ...this.resting };
    return this.resting;
  }

  /** To be called for each new goal. The stylesheets may have changed since an earlier call read them. */
  checkStyleAtCall(part: Part, goal: string): void {
    const { styleAtCall, property } = this;
    if (this.isIdle || !styleAtCall) return;
    // Reading them again is slow, so that is done only if it could matter.
    const mayMatter = isSameValue(property, styleAtCall, join(property, { [part]: goal }), [part]);
    this.styleAtCall = mayMatter && !inlineStyle(this.element, this.name) ? this.readUnanimatedStyle() : undefined;
  }

  partAt(part: Part, now: number): string | undefined {
    const track = this.tracks.get(part)?.shownAt(now);
    return track ? (track.givenAt(now) ?? textOf(track.at(now))) : this.resting[part];
  }

  private valueAt(now: number): string {
    const parts: PartTexts = {};
    for (const part of PARTS) parts[part] = this.partAt(part, now);
    return join(this.property, parts);
  }

  /** Leaves a part at `text`, and ends whatever moved or dragged it. */
  rest(part: Part, text: string, hasArrived: boolean): void {
    const track = this.tracks.get(part);
    this.drop(part, hasArrived);
    // The z of a `scale` arrives at once and changes nothing. That is no reason to write.
    this.mustWrite ||= this.resting[part] !== text;
    this.unwritten.add(part);
    this.resting[part] = text;
    this.settled.set(part, hasArrived ? track : undefined);
    this.commits ||= !hasArrived || track?.commit !== false;
  }

  /** Ends whatever moved or dragged a part, and leaves no value. */
  drop(part: Part, hasArrived: boolean): void {
    const track = this.tracks.get(part);
    this.tracks.delete(part);
    this.dragged.delete(part);
    track?.earlier?.end(false);
    track?.end(hasArrived);
  }

  write(): Measuring<void> | undefined {
    const mustWrite = this.isIdle ? this.settled.size > 0 : this.mustWrite;
    this.mustWrite = false;
    return mustWrite && this.property.kind === 'css' ? this.writeSteps() : undefined;
  }

  /** A class or a script may have changed the other axes while our animation hid them. */
  protected rereadOtherAxes(): void {}

  /** The final value stays inline, unless the stylesheets give that value. Reads and writes are in separate steps. */
  private *writeSteps(): Measuring<void> {
    const { element, property, name, settled, isIdle, styleAtCall } = this;
    const { style } = members(element);
    this.rereadOtherAxes();
    const written = settled.get('x')?.place.written;
    const isAsWritten = written && isIdle && [...settled.values()].every((track) => track?.place.written === written);
    const text = this.commits ? restingText(property, isAsWritten ? written : this.valueAt(this.now())) : '';
    if (text) this.unwritten.clear();
    const inline = inlineStyle(element, name);
    // Under `display: none`, even for a moment, the element's CSS animations would start again.
    const mayHide = name === 'display' && text !== 'none' && !/^(none)?$/.test(inline);
    const mayOmit = isIdle && text && !mayHide && !SUBSTITUTION.test(text) && members(element).isConnected;
    yield;
    if (inline && (mayOmit || !text)) style.removeProperty(name);
    yield;
    const atRest = mayOmit ? stylesheetValue(element, property) : '';
    yield;
    if (!text) return;
    // The value is always written, so that the transition of a `:hover` that applies by now starts from there.
    style.setProperty(name, text);
    // A keyword or a colour must be computed before it can be compared.
    const isComputed = !atRest || property.axes || NEEDS_LAYOUT.test(name) || /^-?[\d.]+(px|deg|%)?$/.test(text);
    const final = isComputed ? text : yield* resolve(element, property, text);
    yield;
    const isAsAtCall = mayOmit && styleAtCall && isSameValue(property, final, styleAtCall, [...settled.keys()]);
    if (isAsAtCall || (atRest && isSameValue(property, final, atRest))) style.removeProperty(name);
  }

  start(_cache: EffectCache | undefined): void {
    const { element, name } = this;
    if (this.property.kind === 'attribute') element.setAttribute(name, this.valueAt(this.now()));
    else if (!this.isIdle) members(element).style.setProperty(name, this.valueAt(this.now()));
  }
}
