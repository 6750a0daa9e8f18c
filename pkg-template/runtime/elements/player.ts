// One property of an element in motion: its tracks, and the one Web Animation that plays them, unless frames do.
import type { Context } from '../subject.js';
import type { Track } from '../track.js';
import { canAnimate, type StyledElement, timelineTime, withoutTransitions } from './dom.js';
import { type Frames, framesFor, textOf } from './frames.js';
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
    if (track.hasEnded(now)) return track.aim.to;
    return textOf(track.motion, this.context.model.at(track.at(now), this.property.isAttribute).text, part);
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
    const live = tracks.flatMap((track) => (track && !track.hasEnded(now) ? track : []));
    const moving = live
      .map((track) => (track.active(now).hasEnded(now) ? track : track.active(now)))
      .filter(({ motion }) => motion.duration > 0);
    const still = [0, 1, 2, WHOLE].map((part) =>
      moving.some(({ place }) => place.part === part) ? '' : this.partAt(part, now, tracks),
    );
    const playback = ({ rows, offsets: offset, seconds, easing }: Frames, start: number): Playback => {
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
    if (!first) {
      const seconds = Math.max(...live.map(({ start }) => start)) - now;
      return live[0] && playback({ rows: [[], []], seconds, easing: 'linear' }, now);
    }
    // What the browser blends for us can only be played from its beginning.
    const needsBrowser = moving.length === 1 && first.motion.ends !== undefined;
    const start = needsBrowser ? first.start : Math.max(now, Math.min(...moving.map((track) => track.start)));
    const frames = framesFor(
      this.context.model,
      moving.map((track) => [track.motion, track.place.part, start - track.start]),
    );
    return playback(frames, start);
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
      // This brings it up to date. Otherwise Chromium's next read of a style updates every animation, so a loop of
      // calls would take quadratic time.
      animation.effect?.getComputedTiming();
      animation.onfinish = this.context.catchUp;
      animation.oncancel = this.catchUp;
    }
    [this.animation, this.origin, this.moving] = [animation, now, playback?.moving ?? []];
    const handOver = (): void => {
      if (changes) this.write(now);
      if (!old) return;
      old.onfinish = old.oncancel = null;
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
