import { digits, find, html } from '../dom.js';
import type { Editor, View } from '../state/editor.js';
import { FIELDS, type Name, SHAPES, SPEEDS, spell, toField } from '../state/fields.js';
import type { Mistake } from '../state/link.js';
import type { Kind } from '../state/model.js';
import { fieldsOf, readings, wordsOf } from '../state/vocabulary.js';
import { bindTextField } from './text-field.js';

const LOG_STEPS = 50;

export function createControls(editor: Editor): View {
  const shape = createMenu('#shape', SHAPES, (shape) => editor.reword({ shape }));
  const speed = createMenu('#speed', SPEEDS, (speed) => editor.reword({ speed }));
  const rows = (Object.keys(FIELDS) as Name[]).map((name) => ({ name, show: createRow(name, editor) }));
  const kinds = document.querySelectorAll<HTMLInputElement>('[name=kind]');
  for (const radio of kinds) radio.addEventListener('change', () => editor.chooseKind(radio.value as Kind));
  const clamp = find<HTMLInputElement>('#clamp');
  clamp.addEventListener('change', editor.toggleClamp);

  return ({ model, mistakes }) => {
    clamp.checked = 'clamp' in model.options;
    for (const radio of kinds) radio.checked = radio.value === model.kind;
    if (model.kind === 'spring') ({ shape: shape.value, speed: speed.value } = wordsOf(model));
    const [texts, numbers] = [fieldsOf(model), readings(model)];
    for (const { name, show } of rows) {
      const mistake = mistakes.find((mistake) => mistake.name === name);
      show(texts[name], numbers[name] ?? Number(texts[name]), mistake);
    }
    const withoutField = mistakes.filter(({ name }) => !Object.hasOwn(texts, name) && name !== 'curve');
    find('#link-error').textContent = withoutField
      .map(({ message }) => `Part of the link was left out. ${message}`)
      .join('\n');
  };
}

function createMenu<Choice extends Name>(
  selector: string,
  choices: readonly Choice[],
  choose: (choice: Choice) => void,
): HTMLSelectElement {
  const menu = find<HTMLSelectElement>(selector);
  const inPageOrder = (Object.keys(FIELDS) as Choice[]).filter((name) => choices.includes(name));
  menu.append(...inPageOrder.map((value) => html('option', { value }, FIELDS[value].label)));
  menu.addEventListener('change', () => choose(menu.value as Choice));
  return menu;
}

/** An overshoot of 130% is easily taken for a peak of 1.3. */
function describePercent(text: string, peak: number): string {
  return `Read as ${text.trim()} beyond the target, which is a peak of ${digits(peak, 4)}.`;
}

/** A row with no text is hidden. */
type ShowRow = (text: string | undefined, number: number, mistake: Mistake | undefined) => void;

function createRow(name: Name, editor: Editor): ShowRow {
  const { label, unit, group, range, step } = FIELDS[name];
  const [low, high] = range;
  const toSlider = (number: number): number =>
    step ? number : (LOG_STEPS * Math.log(number / low)) / Math.log(high / low);
  const fromSlider = (position: number): number =>
    step ? position : digits(low * (high / low) ** (position / LOG_STEPS), 2);

  const error = html('p', { class: 'error', id: `${name}-error`, role: 'alert' });
  const hint = html('p', { class: 'hint', id: `${name}-hint`, role: 'status' });
  // A text field, so that "50%", "0.5s" and "1,5" work.
  const field = html('input', {
    type: 'text',
    id: name,
    inputmode: 'decimal',
    autocomplete: 'off',
    spellcheck: 'false',
    'aria-describedby': `${hint.id} ${error.id}`,
  });
  const slider = html('input', {
    type: 'range',
    id: `${name}-slider`,
    autocomplete: 'off',
    'aria-label': `${label} slider`,
    min: toSlider(low),
    max: toSlider(high),
    step: step ?? 1,
  });
  const caption = html('label', { for: name }, `${label} `, html('small', {}, unit ?? ''));
  const row = html('div', { class: 'field' }, caption, field, slider, hint, error);
  find(`#${group}-fields`).append(row);

  const showText = bindTextField(field, error, name, editor);
  let isSliding = false;
  // A whole drag is one change, so the spring comes back if the slider does.
  slider.addEventListener('pointerdown', editor.finish);
  slider.addEventListener('input', () => {
    isSliding = true;
    editor.type(name, toField(spell(name, fromSlider(slider.valueAsNumber))), 'slider');
    isSliding = false;
  });

  return (text, number, mistake) => {
    row.hidden = text === undefined;
    if (text === undefined) return;
    showText(toField(text), mistake);
    hint.textContent = name === 'overshoot' && text.includes('%') && !mistake ? describePercent(text, number) : '';
    if (text === '') field.placeholder = String(digits(Math.round(number * 100) / 100, 3));
    // Moving a slider that is in use would fight the user, as its value is rounded.
    if (!isSliding) slider.value = String(toSlider(text && Number.isFinite(Number(text)) ? Number(text) : number));
    slider.setAttribute('aria-valuetext', text || field.placeholder);
  };
}
