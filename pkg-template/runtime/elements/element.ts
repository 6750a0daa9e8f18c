// An element in motion: a driver for each of its properties.
import type { Stopped } from '../../api/runtime-types.js';
import { SpringError } from '../../error.js';
import type { Completion } from '../core/completion.js';
import type { Request } from '../core/request.js';
import type { Context, Probe, Probing, Subject } from '../core/subject.js';
import { replace } from '../core/track.js';
import { writeTracks } from '../core/writing.js';
import type { StyledElement } from '../dom/elements.js';
import { AnimationDriver } from './animation-driver.js';
import type { Driver } from './driver.js';
import { createFrameDriver } from './frame-driver.js';
import { type Call, type Change, planGoal } from './goal.js';
import { type Animated, locate, PARTS, SWITCH } from './parts.js';
import { MovingProperty, type PartTrack } from './property.js';
import { stopAll } from './stopping.js';
import { isRegistered, readValue } from './values.js';

const idOf = ({ name, isAttribute }: Animated): string => (isAttribute ? `@${name}` : name);

export class ElementSubject implements Subject {
  readonly drivers = new Map<string, Driver>();

  constructor(
    readonly object: StyledElement,
    private readonly context: Context,
  ) {}

  get isIdle(): boolean {
    return this.drivers.size === 0;
  }

  get needsFrames(): boolean {
    return [...this.drivers.values()].some((driver) => driver.needsFrames);
  }

  *plan(request: Request, delay: number): Probing<(completion: Completion) => void> {
    const { object: element, context } = this;
    if (request.onUpdate && !context.isManual) {
      const message = 'onUpdate is for plain objects: an element runs no script per frame. Animate an object instead.';
      throw new SpringError('conflict', 'onUpdate', message);
    }
    const changes = new Map<string, Change>();
    const goals = request.goals.map((goal) => ({ goal, address: locate(context.model, element, goal.name, goal.to) }));
    // These wait for the others.
    goals.sort((a, b) => +SWITCH.test(a.address.property.name) - +SWITCH.test(b.address.property.name));
    const finalState = (): Probe['keyframes'] => {
      const keyframes: Probe['keyframes'] = {};
      for (const { goal, address } of goals) {
        const { key, axes, isAttribute } = address.property;
        const { text } = readValue(context.model, element, address, goal.name, goal.to);
        if (!axes && !isAttribute && !(key === 'display' && text === 'none')) keyframes[key] = [text, text];
      }
      return keyframes;
    };
    const call: Call = { context, request, delay, longest: undefined, finalState };
    for (const { goal, address } of goals) {
      const id = idOf(address.property);
      let change = changes.get(id);
      if (!change) {
        const driver = this.drivers.get(id) ?? (yield* this.createDriver(address.property));
        change = { driver, now: driver.now(), tracks: [], isNew: false };
        changes.set(id, change);
      }
      yield* planGoal(call, goal, address, change);
    }
    const planned = [...changes].map(([id, { driver, now, tracks, isNew }]) => {
      const next = PARTS.map((part) => tracks[part] ?? driver.state.tracks[part]);
      return { id, driver, tracks, start: isNew ? driver.prepare(next, now) : undefined };
    });

    return (completion) => {
      const written = new Map<PartTrack, Driver>();
      for (const { id, driver, tracks, start } of planned) {
        this.drivers.set(id, driver);
        tracks.forEach((track, part) => {
          replace(driver.state.tracks[part], track);
          driver.state.tracks[part] = track;
          track?.attach(request, completion);
          if (track && start && driver.kind === 'frames') written.set(track, driver);
        });
        start?.();
      }
      this.writeFrame(written);
    };
  }

  private *createDriver(property: Animated): Probing<Driver> {
    const { object: element, context } = this;
    const { name, isAttribute } = property;
    const state = new MovingProperty(element, property, context.model);
    // Chromium ignores a key with -webkit- in a keyframe, and Firefox ignores `display`.
    const needsFrames =
      context.isManual ||
      isAttribute ||
      SWITCH.test(name) ||
      name.startsWith('-webkit-') ||
      (name.startsWith('--') && !(yield* isRegistered(element, name)));
    return needsFrames ? createFrameDriver(state, context) : new AnimationDriver(state, this.catchUp, context.catchUp);
  }

  advance(): void {
    const all = [...this.drivers.values()];
    const framed = all.filter(({ kind }) => kind === 'frames');
    const drivers = new Map<PartTrack, Driver>();
    for (const driver of framed) for (const track of driver.state.tracks) if (track) drivers.set(track, driver);
    this.writeFrame(drivers);
    if (all.length > framed.length) this.catchUp();
  }

  private writeFrame(drivers: Map<PartTrack, Driver>): void {
    const now = this.context.now();
    this.dropIdleDrivers();
    writeTracks(
      this.context,
      this,
      [...drivers.keys()],
      (track) => drivers.get(track)?.carryOn(now),
      (track, hasArrived) => {
        const driver = drivers.get(track) as Driver;
        driver.state.rest(track, track.asked.to, hasArrived);
        if (hasArrived) driver.carryOn(now);
        this.dropIdleDrivers();
      },
    );
  }

  private dropIdleDrivers(): void {
    for (const [id, { state }] of this.drivers) if (state.isIdle) this.drivers.delete(id);
  }

  readonly catchUp = (): void => {
    let hasArrived = true;
    for (const driver of this.drivers.values()) hasArrived = driver.reconcile() && hasArrived;
    this.dropIdleDrivers();
    this.context.review(this, hasArrived);
  };

  stop(name: string | undefined): Stopped {
    const { object: element, context } = this;
    const address = name === undefined ? undefined : locate(context.model, element, name);
    const driverOf = (property: Animated): Driver =>
      this.drivers.get(idOf(property)) ??
      createFrameDriver(new MovingProperty(element, property, context.model), context);
    const stopped = stopAll(address ? [driverOf(address.property)] : [...this.drivers.values()], address, name);
    this.dropIdleDrivers();
    context.review(this, false);
    return stopped;
  }
}
