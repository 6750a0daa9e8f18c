import { Children, Component, createElement, Fragment, isValidElement, type ReactElement, type ReactNode } from 'react';
import { SpringError } from '../error.js';
import { wrongType } from '../input/objects.js';
import { members, type StyledElement } from '../runtime/dom.js';
import { type Departure, depart } from './departures.js';
import { allElements, childrenOf, type Fiber, fiberOf, topElements } from './fibers.js';
import { type Spot, spotOf } from './popping.js';
import { type ExitControls, FirstRender, registry } from './registry.js';

export interface PresenceProps {
  children?: ReactNode;
  /** `pop` takes a leaving child out of the flow at once. `wait` shows a new child once the old one has left. */
  mode?: 'pop' | 'wait' | undefined;
  /** False skips the entrance of the children of the first render. */
  initial?: boolean | undefined;
}

/** Children by their keys, in order. */
type Entries = Map<string, ReactNode>;

interface State {
  shown: Entries;
  /** The keys of the shown entries that are no longer children. */
  leaving: Set<string>;
}

type Spots = Map<StyledElement, Spot>;

const NEEDS_REACT =
  "Presence needs React 18 or 19, as it reads React's own tree. In Preact, await target for the exit, and then remove the child.";
const ORDINARY = { skipsEntrance: false };

/** The children, with fragments opened up. Each is wrapped, because React then gives even a portal a key. */
function flatten(children: ReactNode, prefix = ''): [string, ReactNode][] {
  const wrappers =
    Children.map(children, (child) => (child === null ? null : createElement(Fragment, null, child))) ?? [];
  return wrappers.flatMap(({ key, props }) => {
    const { children: child } = props as PresenceProps;
    const isFragment = isValidElement<PresenceProps>(child) && child.type === Fragment && !('ref' in child.props);
    return isFragment ? flatten(child.props.children, prefix + key) : [[prefix + key, child]];
  });
}

/** A child that has been removed stays right after the one that it followed. So it comes before any new child there. */
function merge(shown: Entries, present: Entries): Entries {
  const first: [string, ReactNode][] = [];
  const goneAfter = new Map<string, typeof first>();
  let gone = first;
  for (const entry of shown) {
    if (present.has(entry[0])) {
      gone = [];
      goneAfter.set(entry[0], gone);
    } else gone.push(entry);
  }
  return new Map([...first, ...[...present].flatMap((entry) => [entry, ...(goneAfter.get(entry[0]) ?? [])])]);
}

/** This is a class, because only a class can measure between a render and its changes to the DOM. */
class Stage extends Component<PresenceProps, State> {
  override state: State = { shown: new Map(), leaving: new Set() };
  private readonly departures = new Map<string, Departure>();
  private readonly firstRender = { skipsEntrance: this.props.initial === false };
  private firstKeys: Set<string> | undefined;

  static getDerivedStateFromProps({ children, mode }: PresenceProps, { shown }: State): State {
    const present = new Map(flatten(children));
    const leaving = new Set([...shown.keys()].filter((key) => !present.has(key)));
    if (mode === 'wait' && leaving.size > 0) for (const key of present.keys()) if (!shown.has(key)) present.delete(key);
    return { shown: merge(shown, present), leaving };
  }

  override render(): ReactNode {
    return [...this.state.shown].map(([key, child]) => {
      const value = !this.firstKeys || this.firstKeys.has(key) ? this.firstRender : ORDINARY;
      return createElement(FirstRender.Provider, { key, value }, child);
    });
  }

  private exitsIn(fiber: Fiber | undefined): ExitControls[] {
    return allElements(fiber, Stage).flatMap((element) => [...(registry().exits.get(element) ?? [])]);
  }

  /** The fibers of the children that have begun to leave in this commit. */
  private newlyLeaving(): Fiber[] {
    return childrenOf(fiberOf(this)).filter(
      ({ key }) => this.state.leaving.has(`${key}`) && !this.departures.has(`${key}`),
    );
  }

  override componentDidMount(): void {
    if (!fiberOf(this)) throw new SpringError('conflict', 'Presence', NEEDS_REACT);
    // Suspense calls this again when it shows what it had hidden.
    if (this.firstKeys) return void this.catchUp(new Map());
    this.firstKeys = new Set(this.state.shown.keys());
    // A hook that is called above this has started its entrance already. A portal's content mounts just after this.
    if (this.firstRender.skipsEntrance) for (const controls of this.exitsIn(fiberOf(this))) controls.skipEntrance();
    queueMicrotask(() => (this.firstRender.skipsEntrance = false));
  }

  override getSnapshotBeforeUpdate(_: PresenceProps, before: State): Spots {
    const outline = ({ shown, leaving }: State): string => JSON.stringify([[...shown.keys()], [...leaving]]);
    const spots: Spots = new Map();
    if (outline(before) === outline(this.state)) return spots;
    const parents = new Set(topElements(fiberOf(this)?.alternate).map((element) => members(element).parentNode));
    for (const parent of parents) if (parent) registry().beforeChildrenChange.get(parent)?.();
    const turns = ({ key }: Fiber): boolean => before.leaving.has(`${key}`) !== this.state.leaving.has(`${key}`);
    for (const fiber of childrenOf(fiberOf(this)).filter(turns))
      for (const element of allElements(fiber)) registry().beforeLeavingChanges.get(element)?.();
    for (const element of this.props.mode === 'pop' ? this.newlyLeaving().flatMap((fiber) => topElements(fiber)) : []) {
      const spot = spotOf(element);
      if (spot) spots.set(element, spot);
    }
    return spots;
  }

  override componentDidUpdate(_props: PresenceProps, _state: State, spots: Spots): void {
    this.catchUp(spots);
  }

  private catchUp(spots: Spots): void {
    const { departures, state } = this;
    for (const [key, departure] of departures) {
      if (state.leaving.has(key)) continue;
      departures.delete(key);
      if (state.shown.has(key)) departure.comeBack();
    }
    const keys = [...state.leaving].filter((key) => !departures.has(key));
    if (keys.length === 0) return;
    const fibers = new Map(this.newlyLeaving().map((fiber) => [fiber.key, fiber]));
    const leavers = keys.map((key) => ({
      elements: topElements(fibers.get(key), true),
      exits: this.exitsIn(fibers.get(key)),
    }));
    depart(leavers, spots).forEach((departure, index) => {
      const key = keys[index] as string;
      departures.set(key, departure);
      departure.ended.then(() => {
        if (departures.get(key) !== departure) return;
        this.setState(({ shown, leaving }) =>
          leaving.has(key) ? { shown: new Map([...shown].filter(([each]) => each !== key)) } : null,
        );
      });
    });
  }
}

/**
 * Keeps a removed child until its `exit`, or the CSS transition that `[data-leaving]` starts, has ended.
 *
 * @example
 * <Presence>{items.map((item) => <Row key={item.id} />)}</Presence>
 */
export function Presence(props: PresenceProps): ReactElement {
  const { mode } = props;
  if (mode !== undefined && mode !== 'pop' && mode !== 'wait') throw wrongType('mode', '"pop" or "wait"', mode);
  return createElement(Stage, props);
}
