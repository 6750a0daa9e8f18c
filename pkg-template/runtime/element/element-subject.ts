// An element as a subject of the animator: it plans a call, and keeps a moving property for each thing that the call names.
import { SpringError } from '../../error.js';
import { wrongType } from '../../input/objects.js';
import { type EntryPoint, Subject } from '../animator.js';
import { isElement, type StyledElement } from '../dom.js';
import type { Measurement } from '../measure.js';
import { type CallOptions, type Completion, takeOver } from '../motion/track.js';
import type { Request } from '../request.js';
import type { Plan } from '../scheduler.js';
import { numberCodec } from '../values/number-codec.js';
import { AnimatedProperty, type Offset } from './animated-property.js';
import { watchContent } from './content-size.js';
import { MovingProperty, type PartTrack } from './moving-property.js';
import { type Call, type Change, type CheckedGoal, checkGoal, isRegistered, planGoal } from './plan.js';
import { CONTENT_SIZE, type Property, SWITCH } from './properties.js';
import { findOverlaps, type Longhand, longhandGoals, longhandTrack } from './shorthands.js';

/** `springfit/mini`, the gestures and React, which need no WebAssembly. */
export const MINI: EntryPoint = {
  codec: numberCodec,
  createSubject(object, scheduler) {
    if (isElement(object)) return new ElementSubject(object, scheduler);
    const hint = 'For a number use springValue, and for a plain object import springfit.';
    throw wrongType('subject', 'an element or a list of elements', object, hint);
  },
};

const idOf = ({ kind, name }: Property): string => (kind === 'attribute' ? `@${name}` : name);

/** The order of planning. A size is measured once the other goals have been checked, and `display` waits for all of them. */
const rankOf = ({ address, to }: CheckedGoal): number =>
  SWITCH.test(address.property.name) ? 2 : +CONTENT_SIZE.test(to.text);

export class ElementSubject extends Subject<StyledElement> {
  /** The properties that are moving. The key of an attribute starts with `@`, and that of an offset with `+`. */
  readonly properties = new Map<string, MovingProperty>();
  /** Called whenever a motion begins. */
  listeners: Set<() => void> | undefined;
  private stopWatchingContent: (() => void) | undefined;
  private hasContentChanged = false;

  protected get isIdle(): boolean {
    return this.properties.size === 0;
  }

  *plan(request: Request, delay: number): Plan {
    const { object: element, scheduler } = this;
    if (request.onUpdate && !scheduler.isManual) {
      const message = 'onUpdate is for plain objects: an element runs no script per frame. Use a springValue instead.';
      throw new SpringError('conflict', 'onUpdate', message);
    }
    let goals = request.goals.map((goal) => checkGoal(request.codec, element, goal));
    const overlaps = this.splitShorthands(goals.map(({ address }) => address.property));
    if (overlaps) goals = yield* longhandGoals(element, goals, overlaps);
    goals.sort((a, b) => rankOf(a) - rankOf(b));

    const call: Call = { scheduler, request, delay, allGoals: () => this.keyframesWith(goals) };
    const changes = new Map<string, Change>();
    for (const goal of goals) {
      const { property } = goal.address;
      const id = idOf(property);
      let change = changes.get(id);
      if (!change) {
        const isNewCustom = id.startsWith('--') && !this.properties.has(id);
        const moving = this.propertyFor(property, isNewCustom && !(yield* isRegistered(scheduler, element, property)));
        change = { moving, now: moving.now(), tracks: new Map() };
        changes.set(id, change);
      }
      yield* planGoal(call, goal, change);
    }
    return this.prepare(changes, request);
  }

  /** The moving property, or a new one that is not yet in `properties`. */
  propertyFor(property: Property, needsFrames = false): MovingProperty {
    const { object: element, scheduler, properties } = this;
    const { kind, name } = property;
    const known = properties.get(idOf(property));
    if (known) return known;
    // Chromium ignores a key with -webkit- in a keyframe, and Firefox ignores `display`.
    if (needsFrames || scheduler.isManual || kind === 'attribute' || SWITCH.test(name) || name.startsWith('-webkit-'))
      return new MovingProperty(element, property, scheduler);
    const animated = new AnimatedProperty(element, property, scheduler);
    animated.findOffset = () => properties.get(`+${name}`) as Offset | undefined;
    return animated;
  }

  /** Does the rest of what can fail in making these changes. The function that it returns makes them. */
  prepare(changes: Map<string, Change>, options: CallOptions): (completion: Completion) => void {
    const plays = new Map<string, () => void>();
    for (const [id, { moving, now, tracks }] of changes) {
      const old = moving.tracks;
      const isNew = [...tracks].some(([part, track]) => track !== old.get(part));
      if (isNew) plays.set(id, moving.prepare(old.size > 0 ? new Map([...old, ...tracks]) : tracks, now));
    }
    return (completion) => {
      const written = new Map<PartTrack, MovingProperty>();
      for (const [id, { moving, now, tracks }] of changes) {
        this.properties.set(id, moving);
        for (const [part, track] of tracks) {
          const old = moving.tracks.get(part);
          // A goal that was only measured again is still the goal of the calls that asked for it.
          if (old && old !== track && old.place.measured && old.alreadyDoes(track.goal, now)) {
            old.forwardCompletionsTo(track);
            old.end(true);
          }
          takeOver(old, track);
          moving.tracks.set(part, track);
          moving.dragged.delete(part);
          track.addCall(options, completion);
          // A motion that only gets a new goal shows the right value already, until the next frame.
          const isRetarget = old?.isDelayed(now) === false && track.goal.from === undefined && !track.hasEnded(now);
          if (moving.writesFrames && track !== old && !isRetarget) written.set(track, moving);
        }
        plays.get(id)?.();
      }
      this.writeTracks(written);
      for (const listener of this.listeners ?? []) listener();
    };
  }

  private writeTracks(tracks: Map<PartTrack, MovingProperty>): void {
    if (tracks.size === 0) return void this.onTracksChanged();
    this.writeFrame(
      tracks.keys(),
      (track, now) => tracks.get(track)?.commitAndReplay(now),
      (track) => tracks.get(track)?.rest(track.place.part, track.goal.to, true),
    );
    this.forgetIdleProperties();
  }

  private forgetIdleProperties(): void {
    for (const [id, { isIdle }] of this.properties) if (isIdle) this.properties.delete(id);
  }

  override onTracksChanged(hasArrived = true): void {
    const { scheduler } = this;
    this.forgetIdleProperties();
    if (!scheduler.isManual && this.contentSizes().length > 0) {
      this.stopWatchingContent ??= watchContent(this.object, () => {
        this.hasContentChanged = true;
        scheduler.catchUpSoon();
      });
    } else {
      this.stopWatchingContent?.();
      this.stopWatchingContent = undefined;
    }
    super.onTracksChanged(
      hasArrived,
      [...this.properties.values()].some(({ needsFrames }) => needsFrames),
    );
  }

  /** The properties that calls have set in motion, without the offsets. */
  ownProperties(): MovingProperty[] {
    return [...this.properties].flatMap(([id, moving]) => (id.startsWith('+') ? [] : moving));
  }

  /** Keyframes that hold `goals`, and the goals of the motions that are under way. */
  private keyframesWith(goals: CheckedGoal[]): Measurement['keyframes'] {
    const keyframes: Measurement['keyframes'] = {};
    const add = ({ kind, key, axes }: Property, text?: string): void => {
      if (text && kind === 'css' && !axes && !(key === 'display' && text === 'none')) keyframes[key] = [text, text];
    };
    for (const { property, tracks } of this.ownProperties()) add(property, tracks.get('whole')?.goal.to);
    for (const { address, to } of goals) add(address.property, to.text);
    return keyframes;
  }

  /** Splits each moving shorthand that overlaps one of these properties. Nothing visible changes. Returns the overlaps, if any. */
  splitShorthands(named: Property[]): Map<string, Longhand[]> | undefined {
    const { object: element, properties } = this;
    const plain = [...this.ownProperties().map(({ property }) => property), ...named].filter(
      ({ kind, name, axes }) => kind === 'css' && !axes && !name.startsWith('--'),
    );
    const overlaps = plain.some(({ name }) => name !== plain[0]?.name) && findOverlaps(element, plain);
    if (!overlaps || overlaps.size === 0) return undefined;
    this.scheduler.run(() => {
      for (const [name, longhands] of overlaps) {
        const shorthand = properties.get(name);
        const track = shorthand?.tracks.get('whole');
        if (!shorthand || !track || longhands[0]?.address.property.name === name) continue;
        const now = shorthand.now();
        for (const longhand of longhands) {
          const moving = this.propertyFor(longhand.address.property, shorthand.writesFrames);
          properties.set(moving.name, moving);
          moving.tracks.set('whole', longhandTrack(element, track, longhand));
          moving.commitAndReplay(now);
        }
        track.earlier?.end(true);
        shorthand.drop('whole', true);
        shorthand.commitAndReplay(now);
        properties.delete(name);
      }
    });
    return overlaps;
  }

  /** The properties whose goal is a size that was measured from the content, each with its track. */
  private contentSizes(): [MovingProperty, PartTrack][] {
    const found: [MovingProperty, PartTrack][] = [];
    for (const moving of this.properties.values()) {
      const track = moving.tracks.get('whole');
      if (track?.place.measured && CONTENT_SIZE.test(track.goal.to)) found.push([moving, track]);
    }
    return found;
  }

  /** Not every change of the content can be watched, so a size is also measured when it is about to arrive. */
  remeasure(): Plan | undefined {
    if (!this.stopWatchingContent) return undefined;
    const tracks = this.contentSizes().flatMap(([moving, track]) =>
      !track.isDelayed(moving.now()) && (this.hasContentChanged || track.hasEnded(moving.now() + 1e-3)) ? track : [],
    );
    this.hasContentChanged = false;
    const [first] = tracks;
    if (!first?.place.measured) return undefined;
    const goals = tracks.map(({ goal: { name, to, spring, bounds } }) => ({ name, to, spring, bounds }));
    const { commit, goal } = first;
    return this.plan({ codec: first.place.measured.codec, goals, space: goal.space, reducedMotion: false, commit }, 0);
  }

  advance(): void {
    const tracks = new Map<PartTrack, MovingProperty>();
    let hasAnimations = false;
    for (const moving of this.properties.values()) {
      if (moving.writesFrames) for (const track of moving.tracks.values()) tracks.set(track, moving);
      else hasAnimations = true;
    }
    if (hasAnimations) this.catchUp();
    this.writeTracks(tracks);
  }

  catchUp(): void {
    let hasArrived = true;
    for (const moving of this.properties.values()) hasArrived = moving.catchUp() && hasArrived;
    this.onTracksChanged(hasArrived);
  }
}
