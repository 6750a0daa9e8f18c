import { find, html } from '../dom.js';
import type { Editor, View } from '../state/editor.js';
import { describeDeviation, optionsOf } from '../state/vocabulary.js';
import { bindTextField } from './text-field.js';

const EXAMPLES = ['easeOutElastic', 'easeInOutBack', 'cubic-bezier(.34, 1.56, .64, 1)', 'steps(5)'];

/** The field for a pasted curve, and the offer of the spring nearest to it or to a ball. */
export function createPasted(editor: Editor): View {
  const showText = bindTextField(find<HTMLTextAreaElement>('#pasted'), find('#pasted-error'), 'curve', editor);
  const offer = find<HTMLButtonElement>('#use-nearest');
  for (const curve of EXAMPLES) {
    const button = html('button', { type: 'button' }, curve);
    button.addEventListener('click', () => editor.choose({ ...editor.model().options, curve }));
    find('#examples').append(button);
  }
  offer.addEventListener('click', () => {
    const nearest = editor.model().nearest();
    if (!nearest) return;
    const { tolerance } = editor.model().options;
    editor.choose(
      { ...optionsOf(nearest), ...(tolerance && { tolerance }) },
      `This is the nearest spring. It ${describeDeviation(nearest)}.`,
    );
    find('#shape').focus();
  });

  return ({ model, mistakes }) => {
    if (model.kind === 'spring') return;
    const { curve = '' } = model.options;
    showText(
      curve,
      mistakes.find(({ name }) => name === 'curve'),
    );
    const bytes = new Blob([curve]).size;
    find('#bytes').textContent = `${bytes} bytes as pasted, and ${model.easing.easing.length} as linear().`;
    const nearest = model.nearest();
    offer.disabled = !nearest;
    find('#nearest').textContent = nearest
      ? `The nearest spring ${describeDeviation(nearest)}.`
      : 'No spring is near this curve.';
  };
}
