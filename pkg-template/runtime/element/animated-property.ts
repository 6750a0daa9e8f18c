// A property that plays through one Web Animation at a time, with no script in each frame.
import { canAnimate, computed, documentOf, inlineStyle } from '../dom.js';
import { animate, type EffectCache } from '../measure.js';
import { type Playback, planPlayback, toKeyframes } from './keyframes.js';
import { MovingProperty, type Tracks } from './moving-property.js';
import { AXES, PARTS, type Part, SUBSTITUTION, split } from './properties.js';

/** A generous frame, in seconds. */
const FRAME = 0.025;

export type Offset = AnimatedProperty & { replayOnTop(): void };

export class AnimatedProperty extends MovingProperty {
  override readonly writesFrames = false;
  animation: Animation | undefined;
  playback: Playback | undefined;
  /** Whether `playback` waits for the scheduler to start it. */
  private isPending = false;
  /** The time of the tracks at the start of the animation, in seconds. */
  private origin = 0;
  /** The document whose timeline plays the animation. The element may since have moved to another. */
  declare page: Document;
  /** In milliseconds, on that timeline. */
  private startTime = 0;
  composite: CompositeOperation = 'replace';
  /** Set by a drag, which must hear when `flip` has changed the layout. */
  declare onLayoutChange?: () => void;
  /** The offset that `flip` adds to this property, if there is one. */
  findOffset: () => Offset | undefined = () => undefined;

  /** An earlier motion is replaced at the end of a delay. Only a frame callback is sure to come before that is painted. */
  override get needsFrames(): boolean {
    for (const track of this.tracks.values()) if (track.earlier) return true;
    return false;
  }

  get isPlaying(): boolean {
    return this.animation?.playState === 'running';
  }

  /** This goes by the animation's own time, so a script can pause or seek it. */
  override now(): number {
    const { animation } = this;
    if (!animation || this.isPending) return this.origin;
    const { startTime } = animation;
    const time =
      startTime !== null && this.isPlaying
        ? (this.scheduler.timelineTime(this.page) - Number(startTime)) * animation.playbackRate
        : animation.currentTime;
    return this.origin + Math.max(0, Number(time)) / 1000;
  }

  override prepare(tracks: Tracks, now: number): () => void {
    const playback = planPlayback(
      tracks,
      now,
      [...this.dragged].some((part) => !tracks.has(part)),
    );
    return () => this.play(playback, now);
  }

  override commitAndReplay(now: number): void {
    // These tracks were planned once already, so this cannot throw.
    this.play(canAnimate(this.element) ? planPlayback(this.tracks, now, this.dragged.size > 0) : undefined, now);
  }

  private play(playback: Playback | undefined, now: number): void {
    const { scheduler, tracks } = this;
    for (const [part, track] of tracks) if (!playback || track.hasEnded(now)) this.rest(part, track.goal.to, true);
    this.origin = now;
    this.playback = playback;
    this.isPending = true;
    this.page = documentOf(this.element);
    // By the time of a start that has waited, WebKit's timeline may have moved on.
    if (playback) this.startTime = scheduler.timelineTime(this.page);
    scheduler.markChanged(this);
    // The later animation of a property is on top, and an offset must stay there.
    this.findOffset()?.replayOnTop();

    // An axis that ends well before the others should not keep its promise waiting.
    const ends = [...tracks.values()].map(({ endTime }) => endTime);
    const soonest = Math.min(...ends);
    if (ends.some((end) => end > soonest + 2 * FRAME))
      scheduler.catchUpAfter(soonest - now + FRAME, () => this.playback === playback);
  }

  cancel(): void {
    const { animation } = this;
    if (!animation) return;
    animation.onfinish = animation.oncancel = null;
    animation.cancel();
  }

  override start(cache: EffectCache | undefined): void {
    const { element, playback, page, composite } = this;
    this.isPending = false;
    this.animation = undefined;
    // Its iframe may have been removed while it waited.
    if (!playback || !canAnimate(element)) return void (playback && this.scheduler.catchUpSoon());
    const { frames, delay } = playback;
    const timing = {
      duration: frames.seconds * 1000,
      delay: delay * 1000,
      easing: frames.easing,
      fill: 'both',
      composite,
    } as const;
    const animation = animate(element, toKeyframes(this, playback, this.origin), timing, cache);
    if (animation.timeline !== page.timeline) animation.timeline = page.timeline;
    animation.startTime = this.startTime;
    // This brings the animation up to date. Otherwise Chromium updates all animations at the next read of a style.
    if (!cache) animation.effect?.getComputedTiming();
    animation.onfinish = animation.oncancel = this.scheduler.catchUp;
    this.animation = animation;
  }

  override catchUp(): boolean {
    if (this.isPending) return true;
    const playState = this.animation?.playState ?? 'finished';
    const isOver = playState === 'finished' || !canAnimate(this.element);
    if (playState === 'idle' && !isOver) {
      for (const part of [...this.tracks.keys(), ...this.dragged]) this.drop(part, false);
      return false;
    }
    const now = this.now();
    let isDue = isOver;
    for (const [part, track] of this.tracks) {
      isDue = track.endEarlierIfDue(now) || track.hasEnded(now) || isDue;
      if (isOver && this.playback?.moving.includes(track)) this.rest(part, track.goal.to, true);
    }
    if (isDue) this.commitAndReplay(now);
    return true;
  }

  /** Takes the animation off the element, and returns a function that puts it back. */
  detach(): () => void {
    const effect =
      this.animation?.playState === 'idle' ? undefined : (this.animation?.effect as KeyframeEffect | undefined);
    if (effect) effect.target = null;
    return () => {
      if (effect) effect.target = this.element;
    };
  }

  private whileDetached(read: () => string): string {
    const attach = this.detach();
    const text = read();
    attach();
    return text;
  }

  private withoutOffset(read: () => string): string {
    const offset: AnimatedProperty | undefined = this.findOffset();
    return offset ? offset.whileDetached(read) : read();
  }

  override readStyle(part?: Part): string {
    return this.withoutOffset(() => super.readStyle(part));
  }

  protected override readUnanimatedStyle(): string {
    return this.whileDetached(() => this.readStyle());
  }

  protected override rereadOtherAxes(): void {
    if (!this.property.axes || !this.animation) return;
    // The inline value keeps its units.
    const inline = inlineStyle(this.element, this.name);
    const hasAxes = AXES.some((axis) => this.resting[axis] || this.tracks.has(axis));
    const own = split(this.property, inline && !SUBSTITUTION.test(inline) ? inline : this.readStyle(), hasAxes);
    for (const part of PARTS) if (!this.unwritten.has(part) && !this.dragged.has(part)) this.resting[part] = own[part];
  }

  override shownAt(part: Part, time: number): string {
    if (this.isPending) this.scheduler.flushPending();
    const { animation, name } = this;
    const own = this.partAt(part, time) ?? '';
    // A computed transform is a matrix, in which the rotations cannot be told from the rest.
    if (!animation || (name === 'transform' && AXES.some((axis) => this.partAt(axis, time)))) return own;
    const delay = Number(animation.effect?.getTiming().delay);
    const ahead = (time - this.now()) * 1000;
    if (ahead) animation.effect?.updateTiming({ delay: delay - ahead });
    const text = this.withoutOffset(() => computed(this.element, name));
    if (ahead) animation.effect?.updateTiming({ delay });
    return (text && split(this.property, text)[part]) || own;
  }
}
