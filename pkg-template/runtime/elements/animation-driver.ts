// Plays a property through one Web Animation at a time, with no script in each frame.
import type { Context } from '../core/subject.js';
import { type Batch, startAnimation } from '../dom/animations.js';
import { canAnimate, documentOf } from '../dom/elements.js';
import { hold, isHeld, type Launcher, launchHeld } from '../dom/launches.js';
import { computed } from '../dom/styles.js';
import { timelineTime } from '../dom/timeline.js';
import type { Write } from '../dom/writes.js';
import type { Driver } from './driver.js';
import { AXES, type Part, split } from './parts.js';
import { type Playback, planPlayback, toEffect } from './playback.js';
import type { MovingProperty, Tracks } from './property.js';

/** In seconds, and generous. */
const FRAME = 0.025;

export class AnimationDriver implements Driver, Launcher {
  readonly kind = 'animation';
  animation: Animation | undefined;
  playback: Playback | undefined;
  /** The document whose timeline plays it. The element may since have moved to another. */
  page!: Document;
  /** That timeline's reading at the animation's start, in milliseconds. */
  private startTime = 0;
  mustWrite = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /**
   * @param onDone Called once it has written its last value.
   * @param origin Its clock's reading at the animation's start.
   */
  constructor(
    readonly state: MovingProperty,
    private readonly context: Context,
    private readonly onDone: () => void,
    private origin = 0,
  ) {}

  /** An earlier motion is replaced at the end of a delay, and only a frame is sure to come before that is drawn. */
  get needsFrames(): boolean {
    for (const track of this.state.tracks.values()) if (track.earlier) return true;
    return false;
  }

  get isDone(): boolean {
    return this.state.isIdle && !isHeld(this);
  }

  get isPlaying(): boolean {
    return this.animation?.playState === 'running';
  }

  /** The animation's own time, so that pausing or seeking that counts. */
  now(): number {
    const { animation } = this;
    if (!animation || isHeld(this)) return this.origin;
    const { startTime } = animation;
    const isRunning = startTime !== null && this.isPlaying;
    const time = isRunning
      ? (timelineTime(this.page) - Number(startTime)) * animation.playbackRate
      : animation.currentTime;
    return this.origin + Math.max(0, Number(time)) / 1000;
  }

  prepare(tracks: Tracks, now: number): () => void {
    const playback = planPlayback(
      tracks,
      now,
      [...this.state.held].some((part) => !tracks.has(part)),
    );
    return () => this.play(playback, now);
  }

  carryOn(now: number): void {
    const { state } = this;
    this.mustWrite = true;
    // What is left was planned once already, so it cannot be too long now.
    this.play(canAnimate(state.element) ? planPlayback(state.tracks, now, state.held.size > 0) : undefined, now);
  }

  private play(playback: Playback | undefined, now: number): void {
    const { state } = this;
    for (const [part, track] of state.tracks)
      if (!playback || track.hasEnded(now)) this.mustWrite = state.rest(part, track.asked.to, true) || this.mustWrite;
    this.mustWrite ||= !playback;
    this.origin = now;
    this.playback = playback;
    this.page = documentOf(state.element);
    // WebKit's timeline may have moved on by the time of the launch.
    if (playback) this.startTime = timelineTime(this.page);
    hold(this);

    // An axis that ends well before the others should not keep its promise waiting.
    clearTimeout(this.timer);
    const ends = [...state.tracks.values()].map(({ endTime }) => endTime);
    const soonest = Math.min(...ends);
    if (ends.some((end) => end > soonest + 2 * FRAME))
      this.timer = setTimeout(this.context.catchUpSoon, (soonest - now + FRAME) * 1000);
  }

  release(): Write | undefined {
    const { state, animation: old, origin } = this;
    const { element, property } = state;
    // Its frame may have been removed while it was held.
    if (this.playback && !canAnimate(element)) {
      for (const [part, track] of state.tracks) state.rest(part, track.asked.to, true);
      [this.playback, this.mustWrite] = [undefined, true];
    }
    if (old) {
      old.onfinish = old.oncancel = null;
      old.cancel();
    }
    const writes = this.mustWrite && state.hasSettled;
    this.mustWrite = false;
    const read = (): unknown => old && state.rereadUnmoved();
    return writes ? { element, name: property.name, read, write: () => state.write(origin, false) } : undefined;
  }

  launch(batch: Batch | undefined): void {
    const { state, playback, page, startTime: time } = this;
    const effect = playback && toEffect(state, playback, this.origin);
    this.animation = effect && startAnimation({ ...effect, element: state.element, page, time }, batch);
    if (this.animation) this.animation.onfinish = this.animation.oncancel = this.context.catchUp;
    else this.onDone();
  }

  reconcile(): boolean {
    const { state } = this;
    const playState = this.animation?.playState;
    if (!playState || isHeld(this)) return true;
    const isOver = playState === 'finished' || !canAnimate(state.element);
    if (playState === 'idle' && !isOver) {
      for (const part of [...state.tracks.keys(), ...state.held]) state.drop(part, false);
      return false;
    }
    const now = this.now();
    let isDue = isOver;
    for (const [part, track] of state.tracks) {
      isDue = track.takeOver(now) || track.hasEnded(now) || isDue;
      if (isOver && this.playback?.moving.includes(track)) state.rest(part, track.asked.to, true);
    }
    if (isDue) this.carryOn(now);
    return true;
  }

  blendedAt(part: Part, time: number): string {
    launchHeld();
    const { animation, state } = this;
    const { property } = state;
    const own = state.partAt(part, time) ?? '';
    // A computed transform is a matrix, in which the rotations cannot be told from the rest.
    const hasRotations =
      property.name === 'transform' && (part !== 'whole' || AXES.some((axis) => state.partAt(axis, time)));
    if (!animation || hasRotations) return own;
    const delay = Number(animation.effect?.getTiming().delay);
    const ahead = (time - this.now()) * 1000;
    if (ahead) animation.effect?.updateTiming({ delay: delay - ahead });
    const text = computed(state.element, property.name);
    if (ahead) animation.effect?.updateTiming({ delay });
    // An axis is a sum of its own, and the computed one would include the offset of `flip`.
    return (part === 'whole' && split(property, text).whole) || own;
  }
}
