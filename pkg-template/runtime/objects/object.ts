// Starts and stops the motion of a plain object. Each number, colour or quaternion inside a property is a track.

import type { Stopped } from '../../api/runtime-types.js';
import { SpringError } from '../../error.js';
import { type Fields, isObject, isPlain, wrongType } from '../../input/objects.js';
import { AXES, checkLength, isList, readFinite, readOnly, writeVector } from '../../input/vector.js';
import { describe } from '../../input/words.js';
import { Subject } from '../animator.js';
import { createMotion, findRunning, Track, type TrackGoal, takeOver, timingForDiscreteValue } from '../motion/track.js';
import { type Goal, type Request, readBounds, readVelocity } from '../request.js';
import type { Plan } from '../scheduler.js';
import { withScriptEasing } from '../spring/script-easing.js';
import { clampedIfFade, instantSpring } from '../spring/solve.js';
import { type FieldKind, flag, kindOf, linearColor, type Value, velocityToJs } from './fields.js';

interface Field {
  path: string[];
  /** The path as one string. */
  id: string;
  kind: FieldKind;
}

type FieldTrack = Track<Value, Field>;

/** How deeply a goal may be nested. This also refuses a goal that contains itself. */
const DEEPEST = 32;

function existing(holder: Fields, key: string, name: string): unknown {
  const value = holder[key];
  if (value !== undefined) return value;
  const message = `The subject has no property ${describe(name)}. Check the name, or give it a starting value first.`;
  throw new SpringError('unknown-property', name, message);
}

/** A goal, a start or a velocity for a container, in the container's own form. */
function matching(name: string, current: Fields, value: unknown, depth: number): Fields | undefined {
  if (value === undefined) return undefined;
  const asAxes = (): Fields => writeVector({}, readFinite(name, value));
  const isSequence: boolean = isList(current);
  if (
    isObject(value) &&
    isList(value) === isSequence &&
    depth <= DEEPEST &&
    (!isSequence || value.length === current.length)
  ) {
    // A class such as three.js's Euler has other properties, and keeps its axes behind getters.
    return !isPlain(value) && typeof (value as Fields).x === 'number' ? asAxes() : value;
  }
  if (!isSequence && isList(value) && value.length <= AXES.length) return asAxes();
  throw wrongType(
    name,
    isSequence ? "an array as long as the subject's" : "an object like the subject's, at most 32 deep",
    value,
  );
}

/** Calls `visit` for each value that a goal names in `holder[key]`. A goal's name is the dotted path, for messages. */
function forEachField(
  holder: Fields,
  path: string[],
  goal: Goal,
  visit: (field: Field, current: unknown, goal: Goal) => void,
): void {
  const key = path[path.length - 1] as string;
  const current = existing(holder, key, goal.name);
  const kind = kindOf(key, current, goal.to);
  if (kind) {
    if (Object.isFrozen(isObject(current) ? current : holder)) throw readOnly(goal.name);
    visit({ path, id: JSON.stringify(path), kind }, current, goal);
    return;
  }
  const container = current as Fields;
  const [to = {}, from, velocity] = [goal.to, goal.from, goal.velocity].map((value) =>
    matching(goal.name, container, value, path.length),
  );
  if (goal.bounds !== undefined && !(isObject(goal.bounds) && isList(goal.bounds) === isList(container)))
    throw wrongType('bounds', `nested like ${goal.name}, such as { x: [0, 400] }`, goal.bounds);
  for (const inner of Object.keys(to)) {
    const bounds = (goal.bounds as Fields | undefined)?.[inner];
    const nested = {
      name: `${goal.name}.${inner}`,
      spring: goal.spring,
      to: to[inner],
      from: from?.[inner],
      velocity: velocity?.[inner],
      bounds,
    };
    if (nested.to !== undefined) forEachField(container, [...path, inner], nested, visit);
  }
}

/** A track's value and velocity. At its end the value is exactly what the call gave. */
function stateOf(track: FieldTrack, now: number): [Value, number[]] {
  const { kind } = track.place;
  const [[value, velocity], given] = [kind.at(track.at(now)), track.givenAt(now)];
  const isUsable = given !== undefined && !(kind === linearColor && typeof given === 'string');
  return [isUsable ? given : value, track.isDelayed(now) ? velocity.fill(0) : velocity];
}

export class ObjectSubject extends Subject<Fields> {
  private readonly tracks = new Map<string, FieldTrack>();

  protected get isIdle(): boolean {
    return this.tracks.size === 0;
  }

  *plan(request: Request, delay: number): Plan {
    if (!request.commit)
      throw new SpringError(
        'conflict',
        'commit',
        'commit is for elements: a plain object has no styles to fall back on. Remove it.',
      );
    const now = this.scheduler.now();
    const tracks: FieldTrack[] = [];
    const planField = (field: Field, current: unknown, goal: Goal): void => {
      const { kind } = field;
      const { name } = goal;
      const [own, to] = [kind.read(name, current), kind.read(name, goal.to)];
      const from = goal.from === undefined ? undefined : kind.read(name, goal.from);
      if (typeof own !== 'string' && kind !== linearColor)
        for (const given of [from ?? own, to]) checkLength(name, given as number[], own.length);
      const snaps = request.reducedMotion && !/opacity$/i.test(name) && !kind.fades?.(name, to);
      // Only a browser can play other easings, and an object must move alike in Node.
      const timing = withScriptEasing(goal.spring);
      const spring = snaps
        ? instantSpring()
        : kind === flag
          ? timingForDiscreteValue(timing)
          : clampedIfFade(timing, name, to);
      const trackGoal: TrackGoal<Value> = {
        name,
        to,
        from,
        delay,
        spring,
        space: request.space,
        velocity: readVelocity(goal),
        bounds: readBounds(goal),
        tapers: true,
      };
      const old = this.tracks.get(field.id);
      const [repeated, running] = findRunning(old?.place.kind === kind ? old : undefined, trackGoal, now);
      const live = from === undefined ? running?.at(now + delay) : undefined;
      const plan = (): FieldTrack => {
        const motion = createMotion(kind.align(from ?? own, live, to, trackGoal), trackGoal);
        return new Track(field, trackGoal, motion, now + delay, from ?? own, delay > 0 ? running : undefined);
      };
      tracks.push(repeated ?? plan());
    };
    for (const goal of request.goals) forEachField(this.object, [goal.name], goal, planField);

    return (completion) => {
      const shown: FieldTrack[] = [];
      for (const track of tracks) {
        const old = this.tracks.get(track.place.id);
        takeOver(old, track);
        if (track.isLive) this.tracks.set(track.place.id, track);
        track.addCall(request, completion);
        // A snap or a given start shows at once. All else waits for the next frame.
        if (track !== old && (track.hasEnded(now) || track.goal.from !== undefined)) shown.push(track);
      }
      this.writeTracks(shown);
    };
  }

  advance(): void {
    this.writeTracks([...this.tracks.values()]);
  }

  private writeTracks(tracks: FieldTrack[]): void {
    this.writeFrame(
      tracks,
      (track, now) => this.write(track.place, stateOf(track.shownAt(now), now)[0]),
      (track, hasArrived) => this.retire(track, hasArrived),
    );
  }

  private retire(track: FieldTrack, hasArrived: boolean): void {
    if (this.tracks.get(track.place.id) === track) this.tracks.delete(track.place.id);
    track.earlier?.end(false);
    track.end(hasArrived);
  }

  private write({ path, kind }: Field, value: Value): void {
    // The path is followed each time, in case the user has replaced a vector.
    let holder = this.object;
    for (let depth = 0; depth < path.length - 1; depth++) holder = holder[path[depth] as string] as Fields;
    const key = path[path.length - 1] as string;
    if (kind.fill) kind.fill(holder[key], value);
    else if (!Reflect.set(holder, key, kind.toJs(value))) throw readOnly(key);
  }

  /** The value and velocity of each property, nested as the subject's own. */
  override stop(name?: string): Stopped {
    const { scheduler } = this;
    const now = scheduler.now();
    const tracks = [...this.tracks.values()].filter(({ place }) => name === undefined || name === place.path[0]);
    if (name !== undefined && tracks.length === 0)
      return { [name]: { value: existing(this.object, name, name), velocity: 0 } };
    const stopped: Fields = {};
    for (const track of tracks) this.retire(track, false);
    for (const track of tracks) {
      const { place } = track;
      const [value, velocity] = stateOf(track.shownAt(now), now);
      const [first, ...inner] = place.path as [string, ...string[]];
      setDeep(stopped, [first, 'value', ...inner], place.kind.toJs(value));
      setDeep(stopped, [first, 'velocity', ...inner], velocityToJs(place.kind, velocity));
      // If a setter has called us, it has its value already. Calling it again would never end.
      if (!scheduler.isWriting) scheduler.callUser(() => this.write(place, value));
    }
    this.onTracksChanged(false);
    return stopped as Stopped;
  }
}

/** Makes the containers on the way: an array where the next key is an index. */
function setDeep(holder: Fields, [key, ...rest]: string[], value: unknown): void {
  const own = Object.getOwnPropertyDescriptor(holder, key as string)?.value;
  const next = rest.length === 0 ? value : (own ?? (/^\d/.test(rest[0] as string) ? [] : {}));
  Object.defineProperty(holder, key as string, { value: next, writable: true, enumerable: true, configurable: true });
  if (rest.length > 0) setDeep(next as Fields, rest, value);
}
