// The motion of one element, as the gestures and React see it. They import nothing else from this folder.
import { animator } from '../animator.js';
import { type AxisIndex, inPixels, PLANE, type Point, perAxis, type StyledElement } from '../dom.js';
import { type Aligned, createMotion, Track } from '../motion/track.js';
import type { Channel } from '../motion/trajectory.js';
import type { Plan } from '../scheduler.js';
import type { SolvedSpring } from '../spring/solve.js';
import type { TextForm } from '../values/codec.js';
import type { AnimatedProperty } from './animated-property.js';
import { resolve } from './blend.js';
import { type ElementSubject, MINI } from './element-subject.js';
import { toKeyframes } from './keyframes.js';
import { currentStyle } from './moving-property.js';
import { copyTransitions, OffsetProperty } from './offset-property.js';
import { type Change, isMotionReduced } from './plan.js';
import { type Address, cssAddress, split } from './properties.js';

/** What `flip` can add to: an axis of `translate`, or the whole of another property. */
export type OffsetName = 'x' | 'y' | 'scale' | 'transform' | 'border-radius';

/** Where an axis rests or is heading. */
export interface Destination {
  /** As it was written. */
  text: string;
  pixels: number;
  isMoving: boolean;
}

/** The axes that a pointer drags. */
export interface Hold {
  /** False once a call has taken this axis over. */
  has(index: AxisIndex): boolean;
  /** Shows the dragged axes of this position. It reads no style. */
  show(position: Point): void;
}

const addressOf = (name: string): Address => cssAddress(name) as Address;

/** Any other unit takes the browser to resolve. */
const PIXELS_OR_PERCENT = /\d(px|%)$/;

export class ElementMotion {
  readonly element: StyledElement;

  private constructor(private readonly subject: ElementSubject) {
    this.element = subject.object;
  }

  /** The page then shows all that has been asked of any element, so the caller can measure it. */
  static ofAll(elements: Element[]): ElementMotion[] {
    animator.scheduler.flushPending();
    return animator.find(MINI, elements).map((subject) => new ElementMotion(subject as ElementSubject));
  }

  static of(element: Element): ElementMotion {
    return ElementMotion.ofAll([element])[0] as ElementMotion;
  }

  /** As `target`. */
  to(spring: unknown, goals: object, options: object): void {
    animator.target(MINI, this.element, spring, goals, options);
  }

  get isMotionReduced(): boolean | undefined {
    return isMotionReduced(animator.scheduler, this.element);
  }

  /** Calls `listener` whenever a motion of the element begins. Returns a function that ends that. */
  onChange(listener: () => void): () => void {
    const listeners = this.subject.listeners ?? new Set();
    this.subject.listeners = listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  /** Whether `target`, a drag or `flip` is moving its `translate`. */
  get isTranslating(): boolean {
    return this.subject.properties.has('translate') || this.offsetFor('x') !== undefined;
  }

  private translation(): AnimatedProperty {
    return this.subject.propertyFor(addressOf('x').property) as AnimatedProperty;
  }

  /** Its `x` and `y` in pixels, without the offset of `flip`. */
  position(): Point {
    const moving = this.translation();
    const now = moving.now();
    return perAxis((index) => {
      const text = moving.partAt(PLANE[index], now) ?? '';
      return inPixels(this.element, index, PIXELS_OR_PERCENT.test(text) ? text : moving.readStyle(PLANE[index]));
    });
  }

  /** The velocity of its `x` and `y`. */
  velocity(): Point {
    const moving = this.translation();
    return perAxis((index) => moving.tracks.get(PLANE[index])?.at(moving.now()).channels[0]?.velocity ?? 0);
  }

  destination(index: AxisIndex): Destination {
    const [moving, axis] = [this.translation(), PLANE[index]];
    const track = moving.tracks.get(axis);
    const text = track?.goal.to ?? moving.readResting(axis)[axis] ?? '';
    const length = PIXELS_OR_PERCENT.test(text)
      ? text
      : split(moving.property, animator.scheduler.measure(resolve(this.element, moving.property, text))).x;
    return { text, pixels: inPixels(this.element, index, length), isMoving: track !== undefined };
  }

  /** Pauses its translation. The function that it returns lets that go on, unless a call has replaced it meanwhile. */
  pause(): () => void {
    const paused = [this.translation(), this.offsetFor('x')].flatMap((moving) => {
      if (!moving?.animation) return [];
      const { animation, page } = moving;
      const time = Number(animation.currentTime);
      animation.pause();
      // Setting the time makes a pause take effect at once. Setting the start time does the same for playing.
      animation.currentTime = time;
      return { animation, page, time };
    });
    return () => {
      for (const { animation, page, time } of paused)
        if (animation.playState === 'paused') animation.startTime = animator.scheduler.timelineTime(page) - time;
    };
  }

  /**
   * Takes these axes from whatever moves them, the offset of `flip` included. Other axes go on.
   * @param onLayoutChange Called by `afterLayoutChange` for as long as an axis is held.
   */
  hold(indexes: AxisIndex[], start: Point, onLayoutChange: () => void): Hold {
    const moving = this.translation();
    const replay = (): void => {
      animator.scheduler.run(() => moving.commitAndReplay(moving.now()));
      // A running animation would be handed to the compositor again after each move.
      if (moving.tracks.size === 0) moving.animation?.pause();
    };
    for (const index of indexes) {
      moving.readResting(PLANE[index]);
      moving.rest(PLANE[index], `${start[index]}px`, false);
      moving.dragged.add(PLANE[index]);
    }
    moving.onLayoutChange = onLayoutChange;
    this.subject.properties.set('translate', moving);
    this.removeOffsets(indexes.map((index) => PLANE[index]));
    replay();
    return {
      has: (index) => moving.dragged.has(PLANE[index]),
      show(position) {
        for (const index of indexes) moving.resting[PLANE[index]] = `${position[index]}px`;
        const { animation, playback } = moving;
        if (moving.tracks.size > 0 || !playback || animation?.playState !== 'paused') replay();
        else (animation.effect as KeyframeEffect).setKeyframes(toKeyframes(moving, playback, 0));
      },
    };
  }

  /** Lets a drag put the element back under the pointer. */
  afterLayoutChange(): void {
    const moving = this.subject.properties.get('translate') as AnimatedProperty | undefined;
    if (moving?.dragged.size) moving.onLayoutChange?.();
  }

  private offsetFor(name: OffsetName): OffsetProperty | undefined {
    return this.subject.properties.get(`+${addressOf(name).property.name}`) as OffsetProperty | undefined;
  }

  /** The exact numbers of an offset and their velocities, if it has that offset. */
  offset(name: OffsetName): Channel[] | undefined {
    const moving = this.offsetFor(name);
    return moving?.tracks.get(addressOf(name).axis ?? 'whole')?.at(moving.now()).channels;
  }

  /** The numbers in the CSS value of an offset, as the browser shows it. */
  shownOffset(name: OffsetName): number[] | undefined {
    return this.offsetFor(name)?.shownNumbers(addressOf(name).axis ?? 'whole');
  }

  /** Makes sure that new offsets on these elements hide nothing. Returns whether that has changed what the page shows. */
  static prepareForOffsets(motions: ElementMotion[]): boolean {
    // An offset that replaces the value hides one that the element has been given since.
    const replacing = motions
      .flatMap((motion) => (['x', 'scale', 'transform'] as const).map((name) => motion.offsetFor(name)))
      .filter((offset) => offset?.composite === 'replace') as OffsetProperty[];
    const attaches = replacing.map((offset) => offset.detach());
    const hiding = replacing.filter(({ element, name }) => currentStyle(element, name) !== 'none');
    for (const attach of attaches) attach();
    for (const offset of hiding) offset.makeAdditive();
    copyTransitions(motions.map(({ element }) => element));
    return hiding.length > 0;
  }

  /** Returns whether it had any of them. */
  removeOffsets(names: OffsetName[]): boolean {
    const had = names.filter((name) => this.offset(name));
    animator.scheduler.run(() => {
      for (const name of had) {
        const moving = this.offsetFor(name) as OffsetProperty;
        const now = moving.now();
        moving.drop(addressOf(name).axis ?? 'whole', false);
        moving.commitAndReplay(now);
      }
      this.subject.onTracksChanged();
    });
    return had.length > 0;
  }

  /** Plans offsets that add to whatever else moves the element. An axis that is dragged gets none. */
  *planOffsets(offsets: [OffsetName, Aligned<TextForm>][], spring: SolvedSpring): Plan {
    const { element, subject } = this;
    const changes = new Map<string, Change>();
    for (const [name, values] of offsets) {
      const { property, axis: part = 'whole' as const } = addressOf(name);
      const [id, own] = [`+${property.name}`, subject.properties.get(property.name)];
      if (own?.dragged.has(part)) continue;
      let moving = (changes.get(id)?.moving as OffsetProperty | undefined) ?? this.offsetFor(name);
      if (!moving) {
        moving = new OffsetProperty(
          element,
          part === 'whole' ? { ...property, axes: undefined } : property,
          animator.scheduler,
        );
        if (own || currentStyle(element, property.name) !== 'none') moving.makeAdditive();
      }
      const change = changes.get(id) ?? { moving, now: moving.now(), tracks: new Map() };
      const goal = { name, spring, to: '' };
      // An easing takes over no velocity.
      const from = spring.easing ? values.from.map(({ value }) => ({ value, velocity: 0 })) : values.from;
      change.tracks.set(part, new Track({ part }, goal, createMotion({ ...values, from }, goal), change.now));
      changes.set(id, change);
    }
    return subject.prepare(changes, {});
  }
}
