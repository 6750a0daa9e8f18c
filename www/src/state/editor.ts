// Every way to change the curve. The curve is always a good one: what is refused stays in its field, with a message.
import { SpringError } from 'springfit';
import { fromField, type Name, relabel, spell } from './fields.js';
import { createHistory } from './history.js';
import { type Mistake, readLink } from './link.js';
import { FIRST_OPTIONS, type Kind, type Model, type Options, type SpringModel, solve } from './model.js';
import { reconcile, translate, type Words, withField, wordsOf } from './vocabulary.js';

export interface State {
  model: Model;
  pinned: Model | undefined;
  mistakes: Mistake[];
  note: string;
}

export type View = (state: State) => void;

export interface Peak {
  overshoot: number;
  /** Milliseconds, or undefined to keep the speed as it is. */
  time: number | undefined;
}

export interface Editor {
  model(): Model;
  watch(view: View): void;
  /** Until `finish`, a refused text brings back the curve from before the first of these, not that of a prefix. */
  type(name: Name | 'curve', text: string): void;
  /** Until `finish`, the peak is moved from where it was before the first of these. */
  movePeak(peak: Peak): void;
  finish(): void;
  reword(change: Partial<Words>): void;
  choose(options: Options, note?: string): void;
  chooseKind(kind: Kind): void;
  togglePin(): void;
  canGo(steps: -1 | 1): boolean;
  /** Undoes or redoes. */
  go(steps: -1 | 1): void;
}

/** Changes by one control that follow each other within this time are one step to undo. */
const STEP_MS = 1000;

export function createEditor(): Editor {
  const views: View[] = [];
  const lastOfKind = { ...FIRST_OPTIONS };
  let state: State = { ...readLink(), pinned: undefined, note: '' };
  /** The menus always translate the spring as the user last gave it, so that a round trip loses nothing. */
  let original = state.model;
  let gesture: { control: string; before: Model; hasStep: boolean } | undefined;
  let lastChange = { control: '', time: 0 };

  function show(change: Partial<State>): void {
    lastOfKind[state.model.kind] = state.model.options;
    state = { ...state, mistakes: [], note: '', ...change };
    for (const view of views) view(state);
  }

  const history = createHistory(() => {
    const linked = readLink();
    [original, gesture, lastChange] = [linked.model, undefined, { control: '', time: 0 }];
    show(linked);
  });

  function record({ options }: Model, control = ''): void {
    if (JSON.stringify(options) === JSON.stringify(state.model.options)) return;
    const isRepeat = control !== '' && control === lastChange.control && performance.now() - lastChange.time < STEP_MS;
    history.record(options, !(isRepeat || gesture?.hasStep));
    if (gesture) gesture.hasStep = true;
    lastChange = { control, time: performance.now() };
  }

  function begin(control: string): Model {
    if (gesture?.control !== control) gesture = { control, before: state.model, hasStep: false };
    return gesture.before;
  }

  /** A change that no field is to blame for, so a refusal goes in the note. */
  function apply(options: Options | undefined, note: string, control?: string): void {
    const model = options ? solve(options) : state.model;
    if (model instanceof SpringError) {
      show({ note: relabel(model.message) });
    } else {
      record(model, control);
      show({ model, note });
    }
  }

  function choose(options: Options, note = ''): void {
    gesture = undefined;
    apply(options, note);
    original = state.model;
  }

  return {
    model: () => state.model,
    watch(view) {
      views.push(view);
      view(state);
    },
    type(name, text) {
      const before = begin(name);
      const result = solve(withField(before, name, name === 'curve' ? text : fromField(name, text)));
      const isRefused = result instanceof SpringError;
      original = isRefused ? before : result;
      record(original, name);
      show({ model: original, mistakes: isRefused ? [{ name, text, message: result.message }] : [] });
    },
    movePeak({ overshoot, time }) {
      const before = begin('peak') as SpringModel;
      const speed = time === undefined ? wordsOf(before).speed : 'peakTime';
      const { options, note } = translate(before, { shape: 'overshoot', speed });
      const base = options && solve(options);
      if (!base || base instanceof SpringError) return show({ note });
      // Only a peak has a time.
      const moved = withField(base, 'overshoot', String(Math.max(overshoot, speed === 'peakTime' ? 1.01 : 1)));
      apply({ ...moved, ...(time !== undefined && { peakTime: spell('peakTime', time) }) }, note, 'peak');
      original = state.model;
    },
    finish() {
      gesture = undefined;
    },
    reword(change) {
      if (state.model.kind !== 'spring' || original.kind !== 'spring') return;
      gesture = undefined;
      const { options, note } = translate(original, reconcile(wordsOf(state.model), change));
      apply(options, note);
    },
    choose,
    chooseKind: (kind) => choose(lastOfKind[kind]),
    togglePin: () => show({ ...state, pinned: state.pinned ? undefined : state.model }),
    canGo: history.canGo,
    go: history.go,
  };
}
