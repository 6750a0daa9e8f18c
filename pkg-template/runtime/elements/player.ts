// One property of an element in motion: its tracks, and the one Web Animation that plays them, unless frames do.
import { easingModule } from '#engine';
import { readSpring } from '../../input/spring.js';
import type { Moment, Motion, ValueModel } from '../motion.js';
import type { Context } from '../subject.js';
import type { Track } from '../track.js';
import { canAnimate, type StyledElement, supports, timelineTime, withoutTransitions } from './dom.js';
import { type Animated, join, WHOLE } from './parts.js';

export interface Part {
  part: number;
  /** The value as it was written, if that covered this part and others. */
  written: string | undefined;
}

export type PartTrack = Track<string, Part>;

/** The arguments of `element.animate`, and the tracks that they play. */
export interface Playback {
  keyframes: PropertyIndexedKeyframes;
  timing: KeyframeAnimationOptions;
  moving: PartTrack[];
}

/** In seconds, and generous. */
const FRAME = 0.025;

/** The text of a motion whose numbers have been printed as `printed`. */
function textOf({ ends, print }: Motion, printed: string | number, part: number): string {
  if (!ends) return typeof printed === 'number' && print ? print(printed) : `${printed}`;
  const level = Number(printed);
  // An axis shares its animation, so the browser cannot blend it alone, but it can work out a sum.
  return part === WHOLE ? ends[level < 0.5 ? 0 : 1] : `calc(${ends[0]} * ${1 - level} + ${ends[1]} * ${level})`;
}

export function textAt(model: ValueModel, moment: Moment, part: number, isAttribute?: boolean): string {
  const { text } = model.at(moment, isAttribute);
  return textOf(moment.motion, text, part);
}

export class Player {
  readonly tracks: (PartTrack | undefined)[] = [];
  /** The value of each part that has no track, once that is needed. */
  resting: string[] | undefined;
  /** The track that last arrived in each part. */
  private readonly arrived: (PartTrack | undefined)[] = [];
  /** Whether a value must stay in the inline style. */
  keepsInline = false;
  animation: Animation | undefined;
  private moving: PartTrack[] = [];
  /** Its clock's reading at the animation's start. */
  private origin = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** @param isFramed Whether its values are written in each frame. */
  constructor(
    readonly element: StyledElement,
    readonly property: Animated,
    readonly isFramed: boolean,
    private readonly context: Context,
    private readonly catchUp: () => void,
  ) {}

  get isIdle(): boolean {
    return !this.tracks.some(Boolean);
  }

  /** An earlier motion is replaced at the end of a delay, and only a frame is sure to come before that is drawn. */
  get needsFrames(): boolean {
    return this.tracks.some((track) => track && (this.isFramed || track.earlier));
  }

  /** Its tracks' clock, in seconds: the animation's own time, so that pausing or seeking that counts. */
  now(): number {
    const { animation } = this;
    if (!animation) return this.isFramed ? this.context.now() : this.origin;
    const { startTime } = animation;
    const isRunning = startTime !== null && animation.playState === 'running';
    const time = isRunning
      ? (timelineTime(this.element) - Number(startTime)) * animation.playbackRate
      : animation.currentTime;
    return this.origin + Math.max(0, Number(time)) / 1000;
  }

  /** One part's value. */
  partAt(part: number, now: number, tracks = this.tracks): string {
    const track = tracks[part]?.active(now);
    if (!track) return this.resting?.[part] ?? '';
    if (track.isWaiting(now)) return track.initial ?? '';
    return track.hasEnded(now)
      ? track.aim.to
      : textAt(this.context.model, track.at(now), part, this.property.isAttribute);
  }

  /** Writes the value at `now`, or clears the inline style if nothing is to stay there. */
  write(now: number): void {
    const { element, property, arrived } = this;
    const written = arrived[0]?.place.written;
    const isAsWritten = written && this.isIdle && [1, 2].every((part) => arrived[part]?.place.written === written);
    const text = isAsWritten
      ? written
      : join(
          property,
          [0, 1, 2, WHOLE].map((part) => this.partAt(part, now)),
        );
    if (property.isAttribute) element.setAttribute(property.name, text);
    else element.style.setProperty(property.name, this.keepsInline || (this.isFramed && !this.isIdle) ? text : '');
  }

  /** Leaves a track's part at `text`. Returns whether that changes what the part rests at. */
  rest(track: PartTrack, text: string, hasArrived: boolean): boolean {
    const { part } = track.place;
    this.resting ??= [];
    const hasChanged = this.resting[part] !== text;
    this.resting[part] = text;
    this.tracks[part] = undefined;
    this.arrived[part] = hasArrived ? track : undefined;
    this.keepsInline ||= track.commit || !hasArrived;
    track.earlier?.end(false);
    track.end(hasArrived);
    return hasChanged;
  }

  /** The animation that would play `tracks` from `now` on, or `undefined` if there is nothing to wait for. */
  plan(tracks: Player['tracks'], now: number): Playback | undefined {
    const { model } = this.context;
    const live = tracks.flatMap((track) => (track && !track.hasEnded(now) ? track : []));
    const moving = live
      .map((track) => (track.active(now).hasEnded(now) ? track : track.active(now)))
      .filter(({ motion }) => motion.duration > 0);
    const still = [0, 1, 2, WHOLE].map((part) =>
      moving.some(({ place }) => place.part === part) ? '' : this.partAt(part, now, tracks),
    );
    const playback = (
      rows: string[][],
      offset: number[] | undefined,
      seconds: number,
      easing: string,
      start: number,
    ): Playback => {
      const values = rows.map((row) => {
        moving.forEach(({ place }, index) => {
          still[place.part] = row[index] as string;
        });
        return join(this.property, still);
      });
      const timing = { duration: seconds * 1000, delay: (start - now) * 1000, easing, fill: 'both' as const };
      return { keyframes: { [this.property.key]: values, ...(offset && { offset }) }, timing, moving };
    };
    const [first] = moving;
    // A snap that is still to come needs a clock.
    if (!first)
      return live[0] && playback([[], []], undefined, Math.max(...live.map(({ start }) => start)) - now, 'linear', now);

    const { spring } = first.motion;
    const isTogether = moving.every(({ start, motion }) => start === first.start && motion.spring.id === spring.id);
    const needsBrowser = isTogether && moving.length === 1 && first.motion.ends !== undefined;
    const start = needsBrowser ? first.start : Math.max(now, Math.min(...moving.map((track) => track.start)));
    const hasLinear = supports('animation-timing-function', 'linear(0, 1)');
    const parts = moving.map((track) => [track.motion.spring.curve, track.motion.packed, start - track.start]);
    const reply = model.engine.call('play', [needsBrowser || (isTogether && hasLinear), parts.length, parts]);
    const [kind, dampingRatio, frequency, relativeVelocity, tolerance] = reply as number[];
    if (kind !== 2) {
      const options = kind ? readSpring({ dampingRatio, frequency, relativeVelocity, tolerance }) : spring.options;
      const encoded = (!kind && spring.easing) || easingModule.call('easing', [options, false]);
      if (!kind) spring.easing = encoded;
      const rows = [0, 1].map((end) =>
        moving.map(({ motion }) => motion.ends?.[end] ?? model.at({ motion, time: end && Infinity }).text),
      );
      const easing = hasLinear ? (encoded[0] as string) : model.fallbackEasing(spring);
      return playback(rows, undefined, (encoded[1] as number) / 1000, easing, start);
    }
    const width = moving.length + 1;
    const duration = reply[reply.length - width] as number;
    const rows: string[][] = [];
    const offsets: number[] = [];
    for (let at = 1; at < reply.length; at += width) {
      offsets.push((reply[at] as number) / duration);
      rows.push(moving.map(({ motion, place }, index) => textOf(motion, reply[at + 1 + index] as string, place.part)));
    }
    return playback(rows, offsets, duration, 'linear', start);
  }

  /** Replaces the animation, within one task so that no frame shows the change. */
  play(playback: Playback | undefined, now: number, mustWrite: boolean): void {
    const { element, animation: old } = this;
    let changes = mustWrite || !playback;
    for (const track of this.tracks) {
      if (track && (!playback || track.hasEnded(now))) changes = this.rest(track, track.aim.to, true) || changes;
    }
    const animation = playback && element.animate(playback.keyframes, playback.timing);
    if (animation) {
      animation.startTime = timelineTime(element);
      animation.onfinish = animation.oncancel = this.catchUp;
    }
    [this.animation, this.origin, this.moving] = [animation, now, playback?.moving ?? []];
    const handOver = (): void => {
      if (changes) this.write(now);
      if (!old) return;
      old.oncancel = null;
      old.cancel();
    };
    if (changes) withoutTransitions(element, handOver);
    else handOver();

    // An axis that ends well before the others should not keep its promise waiting.
    clearTimeout(this.timer);
    const ends = this.tracks.flatMap((track) => (track ? track.endTime : []));
    const soonest = Math.min(...ends);
    if (ends.some((end) => end > soonest + 2 * FRAME))
      this.timer = setTimeout(this.catchUp, (soonest - now + FRAME) * 1000);
  }

  /** Writes the parts that have ended or were stopped, and plays the rest on. */
  carryOn(now: number): void {
    // What is left was planned once already, so it cannot be too long now.
    this.play(canAnimate(this.element) ? this.plan(this.tracks, now) : undefined, now, true);
  }

  /** Catches up with an animation that has finished, was cancelled or can never finish. False if it was cancelled. */
  reconcile(): boolean {
    const state = this.animation?.playState;
    if (!state) return true;
    const isOver = state === 'finished' || !canAnimate(this.element);
    const now = this.now();
    let isDue = isOver;
    for (const track of this.tracks) {
      if (!track) continue;
      if (state === 'idle' && !isOver) {
        this.rest(track, '', false);
        continue;
      }
      isDue = track.takeOver(now) || track.hasEnded(now) || isDue;
      if (isOver && this.moving.includes(track)) this.rest(track, track.aim.to, true);
    }
    if (isDue) this.carryOn(now);
    return isOver || state !== 'idle';
  }
}
