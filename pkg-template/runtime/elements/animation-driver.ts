// Plays a property through one Web Animation at a time, with no script in each frame.
import { type Start, startAnimation, startNow } from '../dom/animations.js';
import { canAnimate } from '../dom/elements.js';
import { type Batch, hold, isHeld, launchHeld } from '../dom/launches.js';
import { computed } from '../dom/styles.js';
import { timelineTime } from '../dom/timeline.js';
import { withoutTransitions } from '../dom/writes.js';
import type { Driver } from './driver.js';
import { split, WHOLE } from './parts.js';
import { type Playback, planPlayback } from './playback.js';
import type { MovingProperty, PartTrack, Tracks } from './property.js';

/** In seconds, and generous. */
const FRAME = 0.025;

export class AnimationDriver implements Driver {
  readonly kind = 'animation';
  private animation: Animation | undefined;
  /** The document whose timeline plays it. The element may since have moved to another. */
  private page!: Document;
  private moving: PartTrack[] = [];
  /** Its clock's reading at the animation's start. */
  private origin = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly state: MovingProperty,
    private readonly catchUp: () => void,
    private readonly catchUpAll: () => void,
  ) {}

  /** An earlier motion is replaced at the end of a delay, and only a frame is sure to come before that is drawn. */
  get needsFrames(): boolean {
    return this.state.tracks.some((track) => track?.earlier);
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
    const playback = planPlayback(this.state, tracks, now);
    return () => this.play(playback, now, false);
  }

  private play(playback: Playback | undefined, now: number, mustWrite: boolean): void {
    const { state } = this;
    let changes = mustWrite || !playback;
    for (const track of state.tracks) {
      if (track && (!playback || track.hasEnded(now))) changes = state.rest(track, track.asked.to, true) || changes;
    }
    [this.origin, this.moving] = [now, playback?.moving ?? []];
    // WebKit's timeline may have moved on by the time of the launch.
    const start = playback && startNow(state.element, playback);
    hold(this, (batch) => this.launch(start, changes, batch));
    if (changes) launchHeld();

    // An axis that ends well before the others should not keep its promise waiting.
    clearTimeout(this.timer);
    const ends = state.tracks.flatMap((track) => (track ? track.endTime : []));
    const soonest = Math.min(...ends);
    if (ends.some((end) => end > soonest + 2 * FRAME))
      this.timer = setTimeout(this.catchUp, (soonest - now + FRAME) * 1000);
  }

  /** Replaces the animation, within one task so that no frame shows the change. */
  private launch(start: Start | undefined, changes: boolean, batch: Batch | undefined): void {
    const { state, animation: old, origin } = this;
    const { element } = state;
    // Its frame may have been removed while it was held.
    if (start && !canAnimate(element)) {
      this.carryOn(origin);
      this.catchUp();
      return;
    }
    const animation = start && startAnimation(start, batch);
    if (animation) {
      this.page = start.page;
      animation.onfinish = this.catchUpAll;
      animation.oncancel = this.catchUp;
    }
    this.animation = animation;
    const handOver = (): void => {
      if (changes) state.write(origin, false);
      if (!old) return;
      old.onfinish = old.oncancel = null;
      old.cancel();
    };
    if (changes) withoutTransitions(element, handOver);
    else handOver();
  }

  carryOn(now: number): void {
    const { state } = this;
    // What is left was planned once already, so it cannot be too long now.
    this.play(canAnimate(state.element) ? planPlayback(state, state.tracks, now) : undefined, now, true);
  }

  reconcile(): boolean {
    const { state } = this;
    const playState = this.animation?.playState;
    if (!playState || isHeld(this)) return true;
    const isOver = playState === 'finished' || !canAnimate(state.element);
    const now = this.now();
    let isDue = isOver;
    for (const track of state.tracks) {
      if (!track) continue;
      if (playState === 'idle' && !isOver) {
        state.rest(track, '', false);
        continue;
      }
      isDue = track.takeOver(now) || track.hasEnded(now) || isDue;
      if (isOver && this.moving.includes(track)) state.rest(track, track.asked.to, true);
    }
    if (isDue) this.carryOn(now);
    return isOver || playState !== 'idle';
  }

  blendedAt(part: number, time: number): string {
    launchHeld();
    const { animation, state } = this;
    const { property } = state;
    const hasRotations =
      property.name === 'transform' && (part !== WHOLE || state.resting?.slice(0, WHOLE).some(Boolean));
    if (!animation || hasRotations) return state.partAt(part, time);
    const timing = animation.effect?.getTiming() as EffectTiming;
    const ahead = (time - this.now()) * 1000;
    if (ahead) animation.effect?.updateTiming({ delay: Number(timing.delay) - ahead });
    const text = computed(state.element, property.name);
    if (ahead) animation.effect?.updateTiming({ delay: Number(timing.delay) });
    return split(property, text)[part] || state.partAt(part, time);
  }
}
