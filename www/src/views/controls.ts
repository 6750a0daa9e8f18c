import type { SpringError } from 'springfit';
import { digits, find, html } from './dom.js';
import type { Model, Options } from './model.js';
import {
  canonical,
  fieldsOf,
  type Name,
  readings,
  SHAPES,
  type Shape,
  SPEEDS,
  type Speed,
  spell,
  wordsOf,
} from './vocabulary.js';

interface Field {
  label: string;
  unit?: string;
  group: 'shape' | 'speed' | 'output';
  /** The slider's ends. The text field takes any value. */
  range: [number, number];
  /** Without a step the slider is logarithmic. */
  step?: number;
}

const FIELDS: Record<Name, Field> = {
  overshoot: { label: 'Overshoot', unit: '× travel', group: 'shape', range: [1, 3], step: 0.01 },
  elasticity: { label: 'Elasticity', unit: 'turns', group: 'shape', range: [1, 12], step: 0.1 },
  dampingRatio: { label: 'Damping ratio', group: 'shape', range: [0.05, 2], step: 0.01 },
  bounce: { label: 'Bounce', group: 'shape', range: [-0.9, 0.95], step: 0.01 },
  damping: { label: 'Damping', group: 'shape', range: [1, 200] },
  relativeVelocity: { label: 'Launch', unit: 'travels/s', group: 'shape', range: [-30, 30], step: 0.5 },
  frequency: { label: 'Frequency', unit: 'Hz', group: 'speed', range: [0.3, 12] },
  duration: { label: 'Duration', group: 'speed', range: [100, 4000], step: 10 },
  response: { label: 'Response', group: 'speed', range: [50, 2000], step: 10 },
  stiffness: { label: 'Stiffness', group: 'speed', range: [10, 3000] },
  smoothingTime: { label: 'Smoothing time', group: 'speed', range: [20, 800], step: 5 },
  halfLife: { label: 'Half-life', group: 'speed', range: [10, 600], step: 5 },
  mass: { label: 'Mass', group: 'speed', range: [0.1, 10], step: 0.1 },
  tolerance: { label: 'Tolerance', unit: 'of travel', group: 'output', range: [0.0001, 0.05] },
};
const LOG_STEPS = 50;

export interface ControlEvents {
  edit(name: Name, text: string): void;
  reword(change: { shape: Shape } | { speed: Speed }): void;
}

export type ShowControls = (options: Options, model: Model, error?: SpringError) => void;

export function createControls({ edit, reword }: ControlEvents): ShowControls {
  const shape = createMenu('#shape', SHAPES, (shape) => reword({ shape }));
  const speed = createMenu('#speed', SPEEDS, (speed) => reword({ speed }));
  const rows = Object.entries(FIELDS).map(([name, field]) => createRow(name as Name, field, edit));

  return (options, model, error) => {
    ({ shape: shape.value, speed: speed.value } = wordsOf(options));
    const [texts, numbers] = [fieldsOf(options, model), readings(model)];
    const culprit = canonical(error?.option ?? '');
    for (const { name, show } of rows) show(texts[name], numbers[name], name === culprit ? error?.message : undefined);
    find('#link-error').textContent = error && !Object.hasOwn(texts, culprit) ? error.message : '';
  };
}

function createMenu<Choice extends Name>(
  selector: string,
  choices: readonly Choice[],
  choose: (choice: Choice) => void,
): HTMLSelectElement {
  const menu = find<HTMLSelectElement>(selector);
  menu.append(...choices.map((value) => html('option', { value }, FIELDS[value].label)));
  menu.addEventListener('change', () => choose(menu.value as Choice));
  return menu;
}

interface Row {
  name: Name;
  /** A row with no text is hidden. */
  show(text: string | undefined, number: number, message: string | undefined): void;
}

function createRow(
  name: Name,
  { label, unit, group, range: [low, high], step }: Field,
  edit: ControlEvents['edit'],
): Row {
  const toSlider = (number: number): number =>
    step ? number : (LOG_STEPS * Math.log(number / low)) / Math.log(high / low);
  const fromSlider = (position: number): number =>
    step ? position : digits(low * (high / low) ** (position / LOG_STEPS), 2);

  const error = html('p', { class: 'error', id: `${name}-error`, role: 'alert' });
  // A text field, so that "50%" and "0.5s" work, and "1,5" reaches the library's message.
  const field = html('input', {
    type: 'text',
    id: name,
    autocomplete: 'off',
    spellcheck: 'false',
    'aria-describedby': error.id,
  });
  const slider = html('input', {
    type: 'range',
    id: `${name}-slider`,
    'aria-label': `${label} slider`,
    min: toSlider(low),
    max: toSlider(high),
    step: step ?? 1,
  });
  const row = html(
    'div',
    { class: 'field' },
    html('label', { for: name }, `${label} `, html('small', {}, unit ?? '')),
    field,
    slider,
    error,
  );
  find(`#${group}-fields`).append(row);
  field.addEventListener('input', () => edit(name, field.value));
  slider.addEventListener('input', () => edit(name, spell(name, fromSlider(slider.valueAsNumber))));

  return {
    name,
    show(text, number, message) {
      row.hidden = text === undefined;
      if (text === undefined) return;
      if (field.value !== text) field.value = text;
      // Moving a slider that is in use would fight the user, as its value is rounded.
      if (document.activeElement !== slider)
        slider.value = String(toSlider(Number.isFinite(Number(text)) ? Number(text) : number));
      slider.setAttribute('aria-valuetext', text);
      field.setAttribute('aria-invalid', String(message !== undefined));
      error.textContent = message ?? '';
    },
  };
}
