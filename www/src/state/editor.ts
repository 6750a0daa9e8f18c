// Every way to change the curve. The curve is always a good one: what is refused stays in its field, with a message.
import { SpringError } from 'springfit';
import { fromField, type Name, relabel, SHAPES, spell } from './fields.js';
import { createHistory } from './history.js';
import { kindIn, linkTo, type Mistake, readLink } from './link.js';
import {
  attempt,
  FIRST_OPTIONS,
  type Kind,
  kindOf,
  type Model,
  type Options,
  type SpringModel,
  solve,
  wholeOf,
} from './model.js';
import { describeMenus, reconcile, translate, type Words, withField, withoutPeakTime, wordsOf } from './vocabulary.js';

export interface State {
  model: Model;
  pinned: Model | undefined;
  mistakes: Mistake[];
  note: string;
}

export type View = (state: State) => void;

/** How a field got its text. */
export type Entry = 'key' | 'paste' | 'slider';

export interface Peak {
  overshoot: number;
  /** Milliseconds, or undefined to keep the speed as it is. */
  time: number | undefined;
}

export interface Editor {
  model(): Model;
  watch(view: View): void;
  /** Until `finish`, these change the curve from before the first of them, and are one step to undo. A paste stands alone. */
  type(name: Name | 'curve', text: string, entry: Entry): void;
  /** Until `finish`, the peak is moved from where it was before the first of these. */
  movePeak(peak: Peak): void;
  finish(): void;
  reword(change: Partial<Words>): void;
  choose(options: Options, note?: string): void;
  chooseKind(kind: Kind): void;
  toggleClamp(): void;
  togglePin(): void;
  link(): string;
  canGo(steps: -1 | 1): boolean;
  /** Undoes or redoes. */
  go(steps: -1 | 1): void;
}

/** Changes by one control that follow each other within this time are one step to undo. */
const STEP_MS = 1000;

/** The library may refuse the spring that other words lead to. */
function tryWords(model: SpringModel, words: Words): ReturnType<typeof translate> {
  const result = attempt(() => translate(wholeOf(model), words));
  return result instanceof SpringError ? { note: relabel(result.message) } : result;
}

export function createEditor(): Editor {
  const views: View[] = [];
  const lastOfKind: Partial<Record<Kind, Options>> = {};
  let state: State = { ...readLink(location.href), note: '' };
  /** The menus always translate the spring as the user last gave it, so that a round trip loses nothing. */
  let original = state.model;
  let gesture: { control: string; before: Model; hasStep: boolean } | undefined;
  let lastChange = { control: '', time: 0 };

  function show(change: Partial<State>): void {
    lastOfKind[state.model.kind] = state.model.options;
    state = { ...state, mistakes: [], note: '', ...change };
    for (const view of views) view(state);
  }

  const history = createHistory((link) => {
    const linked = readLink(link);
    [original, gesture, lastChange] = [linked.model, undefined, { control: '', time: 0 }];
    show(linked);
  });

  // WebKit empties the fields just after it has brought a page back from its cache.
  addEventListener('pageshow', ({ persisted }) => persisted && setTimeout(() => show(state)));

  function record(model: Model, control = ''): void {
    if (JSON.stringify(model.options) === JSON.stringify(state.model.options)) return;
    const isRepeat = control !== '' && control === lastChange.control && performance.now() - lastChange.time < STEP_MS;
    history.record(linkTo(model, state.pinned), !(isRepeat || gesture?.hasStep));
    // A change that was taken back has left no step to go on with.
    const hasStep = model !== gesture?.before;
    if (gesture) gesture.hasStep = hasStep;
    lastChange = { control: hasStep ? control : '', time: performance.now() };
  }

  function begin(control: string): Model {
    if (gesture?.control !== control) gesture = { control, before: state.model, hasStep: false };
    return gesture.before;
  }

  /** Edits describe the whole spring, and leave the Clamp switch as it is. */
  function solveEdit(options: Options): Model | SpringError {
    const { clamp } = state.model.options;
    return solve(clamp && kindOf(options) === 'spring' ? { ...options, clamp } : options);
  }

  /** A change that no field is to blame for, so a refusal goes in the note. */
  function apply(options: Options | undefined, note: string | ((model: Model) => string), control?: string): void {
    const model = options ? solveEdit(options) : state.model;
    if (model instanceof SpringError) {
      show({ note: relabel(model.message) });
    } else {
      record(model, control);
      show({ model, note: typeof note === 'string' ? note : note(model) });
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
    type(name, text, entry) {
      if (entry === 'paste') gesture = undefined;
      const before = entry === 'paste' ? state.model : begin(name);
      const options = withField(before, name, name === 'curve' ? text : fromField(name, text));
      let result = solveEdit(options);
      if (
        result instanceof SpringError &&
        result.option === 'peakTime' &&
        before.kind === 'spring' &&
        SHAPES.some((shape) => shape === name)
      )
        result = solveEdit(withoutPeakTime(wholeOf(before), options));
      if (result instanceof SpringError) {
        // The last good curve stays, but for one case: on the way to a number out of range, such as 130, 1 and 13 were never meant.
        const isOnTheWay = entry === 'key' && name !== 'curve' && result.code === 'out-of-range';
        const model = isOnTheWay ? before : state.model;
        if (model !== state.model) original = model;
        record(model, name);
        return show({ model, mistakes: [{ name, text, message: result.message }] });
      }
      original = result;
      record(result, entry === 'paste' ? '' : name);
      show({ model: result, note: describeMenus(before, result) });
    },
    movePeak({ overshoot, time }) {
      const before = begin('peak') as SpringModel;
      const { speed } = wordsOf(before);
      const { options, note } = tryWords(before, { shape: 'overshoot', speed });
      const base = options && solve(options);
      if (!base || base instanceof SpringError) return show({ note });
      // Only a peak has a time.
      const height = Math.max(overshoot, speed === 'peakTime' ? 1.01 : 1);
      const moved = withField(base, 'overshoot', String(height));
      const { [speed]: _speed, mass: _mass, ...untimed } = moved;
      const timed = time !== undefined && height > 1 ? { ...untimed, peakTime: spell('peakTime', time) } : moved;
      apply(timed, (model) => `${note} ${describeMenus(before, model)}`.trim(), 'peak');
      original = state.model;
    },
    finish() {
      gesture = undefined;
    },
    reword(change) {
      if (state.model.kind !== 'spring' || original.kind !== 'spring') return;
      gesture = undefined;
      const { options, note } = tryWords(original, reconcile(wordsOf(state.model), change));
      const before = state.model;
      apply(options, (model) => `${note} ${describeMenus(before, model, change)}`.trim());
    },
    choose,
    chooseKind(kind) {
      // The steps to undo outlive a reload.
      const link = lastOfKind[kind] ? undefined : history.links().findLast((each) => kindIn(each) === kind);
      choose(lastOfKind[kind] ?? (link ? readLink(link).model.options : FIRST_OPTIONS[kind]));
    },
    toggleClamp() {
      const { options } = wholeOf(state.model);
      const model = solve(state.model.options.clamp ? options : { ...options, clamp: 'true' });
      gesture = undefined;
      if (model instanceof SpringError) return show({ note: relabel(model.message) });
      record(model);
      show({ model });
    },
    togglePin() {
      const pinned = state.pinned ? undefined : state.model;
      history.record(linkTo(state.model, pinned), true);
      [gesture, lastChange] = [undefined, { control: '', time: 0 }];
      show({ ...state, pinned });
    },
    link: () => linkTo(state.model, state.pinned),
    canGo: history.canGo,
    go: history.go,
  };
}
