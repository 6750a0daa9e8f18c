// An element in motion: a driver for each of its properties.
import type { Stopped } from '../../api/runtime-types.js';
import { SpringError } from '../../error.js';
import type { Codec } from '../core/codec.js';
import type { Request } from '../core/request.js';
import type { Begin, Context, Probe, Probing, Subject } from '../core/subject.js';
import { replace } from '../core/track.js';
import { writeTracks } from '../core/writing.js';
import { watchContent } from '../dom/content.js';
import type { StyledElement } from '../dom/elements.js';
import { launchHeld } from '../dom/launches.js';
import { locate } from './address.js';
import { AnimationDriver } from './animation-driver.js';
import { CONTENT_SIZE } from './blend.js';
import type { Driver } from './driver.js';
import { createFrameDriver } from './frame-driver.js';
import { isRegistered, readValue } from './given.js';
import { type Call, type Change, type CheckedGoal, planGoal } from './goal.js';
import { findOverlaps, type Longhand, narrowGoals, narrowTrack } from './overlaps.js';
import { type Animated, SWITCH } from './parts.js';
import { MovingProperty, type PartTrack } from './property.js';
import { stopAll } from './stopping.js';

/** For each element, the functions to call when any motion of it begins. */
export const motionListeners = new WeakMap<object, Set<() => void>>();

const idOf = ({ kind, name }: Animated): string => (kind === 'attribute' ? `@${name}` : name);

/** A size is measured once the call's other goals are known to be good, and a switch waits for all the others. */
const turnOf = ({ address, to }: CheckedGoal): number =>
  SWITCH.test(address.property.name) ? 2 : +CONTENT_SIZE.test(to.text);

export class ElementSubject implements Subject {
  readonly drivers = new Map<string, Driver>();
  /** Whether its last motion was stopped or cancelled. */
  private wasStopped = false;
  private stopWatching: (() => void) | undefined;
  private hasContentChanged = false;

  constructor(
    readonly object: StyledElement,
    private readonly context: Context,
  ) {}

  get isIdle(): boolean {
    return this.drivers.size === 0;
  }

  get needsFrames(): boolean {
    for (const driver of this.drivers.values()) if (driver.needsFrames) return true;
    return false;
  }

  *plan(request: Request, delay: number): Probing<Begin> {
    const { object: element, context } = this;
    if (request.onUpdate && !context.isManual) {
      const message = 'onUpdate is for plain objects: an element runs no script per frame. Use a springValue instead.';
      throw new SpringError('conflict', 'onUpdate', message);
    }
    let goals = request.goals.map((goal): CheckedGoal => {
      const address = locate(element, goal.name, goal.to);
      const read = (value: unknown): CheckedGoal['to'] => readValue(request.codec, element, address, goal.name, value);
      return { ...goal, address, to: read(goal.to), from: goal.from === undefined ? undefined : read(goal.from).text };
    });
    const overlaps = this.untangle(goals.map(({ address }) => address.property));
    if (overlaps.size > 0) goals = yield* narrowGoals(element, goals, overlaps);
    goals.sort((a, b) => turnOf(a) - turnOf(b));

    const call: Call = { context, request, delay, allGoals: () => this.keyframesWith(goals) };
    const changes = new Map<string, Change>();
    for (const goal of goals) {
      const { property } = goal.address;
      let change = changes.get(idOf(property));
      if (!change) {
        const isUnregistered =
          property.name.startsWith('--') &&
          !this.drivers.has(property.name) &&
          !(yield* isRegistered(element, property));
        const driver = this.driverFor(property, isUnregistered);
        change = { driver, now: driver.now(), tracks: new Map() };
        changes.set(idOf(property), change);
      }
      yield* planGoal(call, goal, change);
    }
    return this.prepare([...changes.values()], request);
  }

  /** The one that a property has, or a new one. */
  driverFor(property: Animated, isUnregistered = false, origin = 0): Driver {
    const { object: element, context } = this;
    const { kind, name } = property;
    const own = this.drivers.get(idOf(property));
    if (own) return own;
    const state = new MovingProperty(element, property);
    // Chromium ignores a key with -webkit- in a keyframe, and Firefox ignores `display`.
    const needsFrames =
      context.isManual || isUnregistered || kind === 'attribute' || SWITCH.test(name) || name.startsWith('-webkit-');
    return needsFrames ? createFrameDriver(state, context) : new AnimationDriver(state, context, this.review, origin);
  }

  /** Does the rest of what can fail in making these changes. */
  prepare(changes: Change[], request: Pick<Request, 'commit' | 'onUpdate'>): Begin {
    const plays = changes.map(({ driver, now, tracks }) => {
      const old = driver.state.tracks;
      const isNew = [...tracks].some(([part, track]) => track !== old.get(part));
      return isNew ? driver.prepare(old.size > 0 ? new Map([...old, ...tracks]) : tracks, now) : undefined;
    });
    return (completion) => {
      const written = new Map<PartTrack, Driver>();
      changes.forEach(({ driver, now, tracks }, index) => {
        const { state } = driver;
        this.drivers.set(idOf(state.property), driver);
        for (const [part, track] of tracks) {
          const old = state.tracks.get(part);
          // A goal that was only measured afresh is still the goal of the calls that asked for it.
          if (old && old !== track && old.place.measured && old.repeats(track.asked, now)) {
            old.bequeath(track);
            old.end(true);
          }
          replace(old, track);
          state.tracks.set(part, track);
          state.held.delete(part);
          track.attach(request, completion);
          if (plays[index] && driver.kind === 'frames') written.set(track, driver);
        }
        plays[index]?.();
      });
      this.wasStopped = false;
      if (written.size > 0) this.writeFrame(written);
      else this.review();
      for (const listener of motionListeners.get(this.object) ?? []) listener();
    };
  }

  /** Keyframes that hold `goals`, and those of the motions that are under way. */
  private keyframesWith(goals: CheckedGoal[]): Probe['keyframes'] {
    const keyframes: Probe['keyframes'] = {};
    const add = ({ kind, key, axes }: Animated, text?: string): void => {
      if (text && kind === 'css' && !axes && !(key === 'display' && text === 'none')) keyframes[key] = [text, text];
    };
    for (const { state } of this.drivers.values()) add(state.property, state.tracks.get('whole')?.asked.to);
    for (const { address, to } of goals) add(address.property, to.text);
    return keyframes;
  }

  /** Takes apart each motion that overlaps one of these properties. That changes nothing that can be seen. */
  private untangle(properties: Animated[]): Map<string, Longhand[]> {
    const { object: element, drivers } = this;
    const overlaps = findOverlaps(element, [
      ...[...drivers.values()].map(({ state }) => state.property),
      ...properties,
    ]);
    for (const [name, longhands] of overlaps) {
      const whole = drivers.get(name);
      const track = whole?.state.tracks.get('whole');
      if (!whole || !track || longhands[0]?.address.property.name === name) continue;
      const now = whole.now();
      for (const longhand of longhands) {
        const driver = this.driverFor(longhand.address.property, whole.kind === 'frames', now);
        drivers.set(driver.state.property.name, driver);
        driver.state.tracks.set('whole', narrowTrack(element, track, longhand));
        driver.carryOn(now);
      }
      track.earlier?.end(true);
      whole.state.drop('whole', true);
      whole.carryOn(now);
    }
    // What is still to be written under one name is the start of the other.
    if (overlaps.size > 0) launchHeld();
    return overlaps;
  }

  /** The tracks whose goal is a size that was measured from the content, each with the time on its clock. */
  private contentTracks(): [PartTrack, Driver][] {
    const found: [PartTrack, Driver][] = [];
    for (const driver of this.drivers.values()) {
      const track = driver.state.tracks.get('whole');
      if (track?.place.measured && CONTENT_SIZE.test(track.asked.to)) found.push([track, driver]);
    }
    return found;
  }

  /** Not every change of the content can be watched, so a size is also measured when it is about to arrive. */
  remeasure(): Probing<Begin> | undefined {
    if (!this.stopWatching) return undefined;
    const isDue = ([track, driver]: [PartTrack, Driver]): boolean =>
      !track.isWaiting(driver.now()) && (this.hasContentChanged || track.hasEnded(driver.now() + 1e-3));
    const tracks = this.contentTracks()
      .filter(isDue)
      .map(([track]) => track);
    this.hasContentChanged = false;
    const [first] = tracks;
    if (!first?.place.measured) return undefined;
    const goals = tracks.map(({ asked: { name, to, options } }) => ({
      name,
      to,
      spring: options.spring,
      bounds: options.bounds,
    }));
    const { commit, asked } = first;
    return this.plan(
      { codec: first.place.measured.codec, goals, space: asked.options.space, reducedMotion: false, commit },
      0,
    );
  }

  /** To be called when its tracks have changed. */
  readonly review = (): void => {
    const { context } = this;
    for (const [id, driver] of this.drivers) if (driver.isDone) this.drivers.delete(id);
    if (!context.isManual && this.contentTracks().length > 0) {
      this.stopWatching ??= watchContent(this.object, () => {
        this.hasContentChanged = true;
        context.catchUpSoon();
      });
    } else {
      this.stopWatching?.();
      this.stopWatching = undefined;
    }
    context.review(this, !this.wasStopped);
  };

  advance(): void {
    const framed = new Map<PartTrack, Driver>();
    for (const driver of this.drivers.values())
      if (driver.kind === 'frames') for (const track of driver.state.tracks.values()) framed.set(track, driver);
    this.writeFrame(framed);
    this.catchUp();
  }

  private writeFrame(drivers: Map<PartTrack, Driver>): void {
    const now = this.context.now();
    const write = (track: PartTrack): void => drivers.get(track)?.carryOn(now);
    writeTracks(this.context, this, [...drivers.keys()], write, (track, hasArrived) => {
      const driver = drivers.get(track) as Driver;
      driver.state.rest(track.place.part, track.asked.to, hasArrived);
      if (hasArrived) driver.carryOn(now);
      if (driver.isDone) this.drivers.delete(idOf(driver.state.property));
    });
  }

  /** Whether anything is left to move. */
  private get isMoving(): boolean {
    return [...this.drivers.values()].some(({ state }) => !state.isIdle);
  }

  catchUp(): void {
    let wasCancelled = false;
    for (const driver of this.drivers.values()) wasCancelled = !driver.reconcile() || wasCancelled;
    this.wasStopped ||= wasCancelled && !this.isMoving;
    this.review();
  }

  stop(name?: string, codec?: Codec): Stopped {
    const wasMoving = this.isMoving;
    const stopped = name === undefined ? stopAll([...this.drivers.values()], codec) : this.stopProperty(name, codec);
    this.wasStopped ||= wasMoving && !this.isMoving;
    this.review();
    return stopped;
  }

  private stopProperty(name: string, codec?: Codec): Stopped {
    const address = locate(this.object, name);
    const { property } = address;
    const longhands = this.untangle([property]).get(property.name) ?? [];
    const others = longhands.filter((each) => each.address.property.name !== property.name);
    stopAll(
      others.flatMap((each) => this.drivers.get(each.address.property.name) ?? []),
      codec,
    );
    if (others.length > 0) {
      this.wasStopped = !this.isMoving;
      launchHeld();
    }
    return stopAll([this.driverFor(property)], codec, address, name);
  }
}
