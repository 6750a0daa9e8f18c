// Starts and stops the motion of an element.
import type { Stopped } from '../../api/runtime-types.js';
import { SpringError } from '../../error.js';
import type { CheckedValue } from '../../generated/types.js';
import type { Fields } from '../../input/objects.js';
import type { Manner, Moment, Reading } from '../motion.js';
import { cannotBound, type Goal, instantSpring, type Request, readBounds, readVelocity } from '../request.js';
import type { Context, Probing, Subject } from '../subject.js';
import { type Aim, consult, type Outcome, replace, Track } from '../track.js';
import { writeTracks } from '../writing.js';
import { canAnimate, computed, currentStyle, oncePerTask, type StyledElement } from './dom.js';
import { type Address, type Animated, locate, propertyOfPart, split, WHOLE } from './parts.js';
import { type PartTrack, Player } from './player.js';
import { isRegistered, partsOf, planMotion, readValue } from './values.js';

/** What a call changes about one property. */
interface Change {
  player: Player;
  now: number;
  /** By part, for those that the call names. */
  tracks: Player['tracks'];
  isNew: boolean;
}

/** Opacity and colour still animate under reduced motion. */
const FADES = /(opacity|color|^fill|^stroke)$/;

const idOf = ({ name, isAttribute }: Animated): string => (isAttribute ? `@${name}` : name);

export class ElementSubject implements Subject {
  private readonly players = new Map<string, Player>();

  constructor(
    readonly object: StyledElement,
    private readonly context: Context,
  ) {}

  get isIdle(): boolean {
    return this.players.size === 0;
  }

  get needsFrames(): boolean {
    return [...this.players.values()].some((player) => player.needsFrames);
  }

  *plan(request: Request, delay: number): Probing<(outcome: Outcome) => void> {
    const { object: element, context } = this;
    if (request.onUpdate && !context.isManual) {
      const message = 'onUpdate is for plain objects: an element runs no script per frame. Animate an object instead.';
      throw new SpringError('conflict', 'onUpdate', message);
    }
    const changes = new Map<string, Change>();
    for (const goal of request.goals) {
      const address = locate(context.model, element, goal.name, goal.to);
      const id = idOf(address.property);
      let change = changes.get(id);
      if (!change) {
        const player = this.players.get(id) ?? (yield* this.createPlayer(address.property));
        change = { player, now: player.now(), tracks: [], isNew: false };
        changes.set(id, change);
      }
      yield* this.planGoal(request, goal, address, change, delay);
    }
    const planned = [...changes].map(([id, { player, now, tracks, isNew }]) => {
      const next = [0, 1, 2, WHOLE].map((part) => tracks[part] ?? player.tracks[part]);
      return {
        id,
        player,
        now,
        tracks,
        isNew,
        playback: isNew && !player.isFramed ? player.plan(next, now) : undefined,
      };
    });

    return (outcome) => {
      const written: [Player, PartTrack][] = [];
      for (const { id, player, now, tracks, isNew, playback } of planned) {
        this.players.set(id, player);
        tracks.forEach((track, part) => {
          replace(player.tracks[part], track);
          player.tracks[part] = track;
          track?.serve(request, outcome);
          if (track && isNew && player.isFramed) written.push([player, track]);
        });
        if (isNew && !player.isFramed) player.play(playback, now, false);
      }
      this.writeFrame(written);
    };
  }

  private *createPlayer(property: Animated): Probing<Player> {
    const { object: element, context } = this;
    const { name, isAttribute } = property;
    // Chromium ignores a key with -webkit- in a keyframe.
    const isFramed =
      context.isManual ||
      isAttribute ||
      name.startsWith('-webkit-') ||
      (name.startsWith('--') && !(yield* isRegistered(element, name)));
    return new Player(element, property, isFramed, context, this.catchUp);
  }

  private *planGoal(request: Request, goal: Goal, address: Address, change: Change, delay: number): Probing<void> {
    const { object: element, context } = this;
    const { property, axis, parts } = address;
    const { player, now } = change;
    const read = (value: unknown): CheckedValue => readValue(context.model, element, address, goal.name, value);
    const { text: written, isColor } = read(goal.to);
    const goals = yield* partsOf(element, address, written);
    const starts = goal.from === undefined ? [] : yield* partsOf(element, address, read(goal.from).text);
    const [velocity, bounds] = [readVelocity(goal), readBounds(goal)];
    const isScale = parts.length > 1 && property.name === 'scale';
    if (bounds && parts.length > 1 && !isScale) throw cannotBound(goal.name);

    const isReduced =
      request.reducedMotion ??
      oncePerTask(
        element,
        '@media',
        () => element.ownerDocument.defaultView?.matchMedia?.('(prefers-reduced-motion: reduce)').matches,
      );
    const cannotMove = !context.isManual && !canAnimate(element);
    const spring =
      cannotMove || (isReduced && !isColor && !FADES.test(property.name)) ? instantSpring() : request.spring;
    if (axis !== undefined) this.readResting(player, address);

    for (const part of parts) {
      if (change.tracks[part])
        throw new SpringError('conflict', goal.name, `${goal.name} is given twice, under different names. Keep one.`);
      const rates = [velocity ?? []].flat();
      // One number for `scale` is that of x and y.
      const share = rates[isScale && part === 1 && rates.length === 1 ? 0 : part] ?? 0;
      const aim: Aim<string> = {
        name: parts.length > 1 && !isScale ? ('xyz'[part] as string) : goal.name,
        to: goals[part] as string,
        from: starts[part],
        delay: cannotMove ? 0 : delay,
        manner: {
          name: goal.name,
          spring,
          space: request.space,
          velocity: parts.length > 1 && velocity !== undefined ? share : velocity,
          bounds: isScale && part === 2 ? undefined : bounds,
          tapers: player.isFramed,
        },
      };
      const old = player.tracks[part];
      const [repeated, running] = consult(old, aim, now);
      change.isNew ||= !repeated || repeated !== old;
      if (repeated) {
        change.tracks[part] = repeated;
        continue;
      }
      const start = now + aim.delay;
      const from = aim.from ?? this.startOf(player, address, part, running, start, aim);
      const motion = yield* planMotion(context.model, element, property, part, [from, aim.to], aim.manner);
      const initial = typeof from === 'string' ? from : undefined;
      const place = { part, written: parts.length > 1 ? written : undefined };
      change.tracks[part] = new Track(place, aim, motion, start, initial, aim.delay > 0 ? running : undefined);
    }
  }

  /** Reads the parts that the element has, once for each spell of motion. */
  private readResting(player: Player, { property, axis }: Address): string[] {
    const { object: element } = this;
    const { name, isAttribute, axes } = property;
    if (!player.resting) {
      const inline = element.style.getPropertyValue(name);
      const text = isAttribute
        ? (element.getAttribute(name) ??
          `${(element as unknown as Record<string, { baseVal?: Fields }>)[name]?.baseVal?.value ?? ''}`)
        : currentStyle(element, name);
      player.resting = split(property, text, axis !== undefined);
      // The inline style of another axis is not this call's to remove.
      const isSet = (value: string, part: number): boolean =>
        part !== axis && !['', 'none', axes?.neutral].includes(value);
      player.keepsInline ||= axis !== undefined && inline !== '' && player.resting.some(isSet);
    }
    return player.resting;
  }

  /** Where a part will be at `time`, if a call gives no `from`. */
  private startOf(
    player: Player,
    address: Address,
    part: number,
    running: PartTrack | undefined,
    time: number,
    aim: Aim<string>,
  ): string | Moment {
    const { object: element } = this;
    const { property } = address;
    if (running) return running.motion.ends ? this.askBrowser(player, part, time) : running.at(time);
    // A list of velocities is in the units of the value that `stop` left, which a computed value may not have.
    const inline = Array.isArray(aim.manner.velocity)
      ? split(property, element.style.getPropertyValue(property.name))[part]
      : '';
    const isInlineUsable = inline && element.style.getPropertyValue(property.name) && !player.tracks.some(Boolean);
    const resting = player.tracks[part]?.initial ?? (isInlineUsable ? inline : this.readResting(player, address)[part]);
    // An element outside a document, or a custom property that is not set, has nowhere to start from.
    return (
      resting ||
      (part !== WHOLE && property.axes?.neutral) ||
      (property.axes && player.resting?.some(Boolean) ? 'none' : aim.to)
    );
  }

  /** Only the browser knows where a value that it blends for us is at `time`. */
  private askBrowser(player: Player, part: number, time: number): string {
    const { animation, property } = player;
    if (
      !animation ||
      (property.name === 'transform' && (part !== WHOLE || player.resting?.slice(0, WHOLE).some(Boolean)))
    )
      return player.partAt(part, time);
    const timing = animation.effect?.getTiming() as EffectTiming;
    const ahead = (time - player.now()) * 1000;
    if (ahead) animation.effect?.updateTiming({ delay: Number(timing.delay) - ahead });
    const text = computed(this.object, property.name);
    if (ahead) animation.effect?.updateTiming({ delay: Number(timing.delay) });
    return split(property, text)[part] || player.partAt(part, time);
  }

  advance(): void {
    const framed = [...this.players.values()].filter((player) => player.isFramed);
    this.writeFrame(
      framed.flatMap((player) =>
        player.tracks.flatMap((track): [Player, PartTrack][] => (track ? [[player, track]] : [])),
      ),
    );
    if (this.players.size > framed.length) this.catchUp();
  }

  private writeFrame(entries: [Player, PartTrack][]): void {
    const players = new Map(entries.map(([player, track]) => [track, player]));
    const now = this.context.now();
    this.dropIdlePlayers();
    writeTracks(
      this.context,
      this,
      [...players.keys()],
      (track) => players.get(track)?.write(now),
      (track, hasArrived) => {
        const player = players.get(track) as Player;
        player.rest(track, track.aim.to, hasArrived);
        if (hasArrived) player.write(now);
        this.dropIdlePlayers();
      },
    );
  }

  private dropIdlePlayers(): void {
    for (const [id, player] of this.players) if (player.isIdle) this.players.delete(id);
  }

  readonly catchUp = (): void => {
    let hasArrived = true;
    for (const player of this.players.values()) hasArrived = player.reconcile() && hasArrived;
    this.dropIdlePlayers();
    this.context.review(this, hasArrived);
  };

  stop(name: string | undefined): Stopped {
    const { object: element, context } = this;
    const readings = new Map<string, Reading[]>();
    const note = (label: string, reading: Reading): void =>
      void readings.set(label, [...(readings.get(label) ?? []), reading]);
    const address = name === undefined ? undefined : locate(context.model, element, name);
    const labelOf = (part: number): string =>
      address?.parts.length === 3 && address.property.name === 'translate' ? ('xyz'[part] as string) : (name as string);
    const players = address
      ? [this.players.get(idOf(address.property)) ?? new Player(element, address.property, true, context, this.catchUp)]
      : [...this.players.values()];

    for (const player of players) {
      const { property } = player;
      const now = player.now();
      let hasChanged = false;
      for (const part of address?.parts ?? [0, 1, 2, WHOLE]) {
        const track = player.tracks[part];
        const active = track?.active(now);
        if (active && !active.isWaiting(now) && !active.motion.ends) {
          const reading = context.model.at(active.at(now), property.isAttribute);
          note(address ? labelOf(part) : active.aim.name, reading);
          player.rest(track as PartTrack, reading.text, false);
        } else if (track) {
          const text = active?.isWaiting(now) ? player.partAt(part, now) : this.askBrowser(player, part, now);
          note(address ? labelOf(part) : track.aim.name, this.readStill(property, part, text));
          player.rest(track, text, false);
        } else if (address) {
          note(labelOf(part), this.readStill(property, part, this.readResting(player, address)[part] as string));
        }
        hasChanged ||= track !== undefined;
      }
      if (hasChanged && player.isFramed) player.write(now);
      else if (hasChanged) player.carryOn(now);
    }
    this.dropIdlePlayers();
    context.review(this, false);
    return Object.fromEntries([...readings].map(([label, parts]) => [label, merge(parts)]));
  }

  /** A value that has no velocity. The shorthands are numbers even before anything has set them. */
  private readStill(property: Animated, part: number, written: string): Reading {
    const { model } = this.context;
    const own = propertyOfPart(property, part);
    const text = own.name === 'rotate' && /^(none)?$/.test(written) ? '0deg' : written;
    try {
      const manner: Manner = {
        name: '',
        spring: instantSpring(),
        space: 'oklab',
        velocity: undefined,
        bounds: undefined,
        tapers: false,
      };
      const motion = model.move(own, text, text, manner);
      const reading = motion && model.at({ motion, time: 0 });
      if (reading) return typeof reading.value === 'number' ? reading : { ...reading, text, value: text };
    } catch (error) {
      // A text that we cannot read is still the value.
      if (!(error instanceof SpringError)) throw error;
    }
    return { text, value: text, velocity: [] };
  }
}

/** `scale` has a track for each axis, and is reported as one value. */
function merge([x, y, z]: Reading[]): Stopped[string] {
  const { value, velocity } = x as Reading;
  if (!y || (y.value === value && y.velocity === velocity && (!z || z.value === 1))) return { value, velocity };
  const parts = z && z.value !== 1 ? [x, y, z] : [x, y];
  return { value: parts.map((part) => part?.text).join(' '), velocity: parts.flatMap((part) => part?.velocity) };
}
