import { presets, springCurve } from 'springfit';
import { find, html, svg } from '../dom.js';
import type { Editor, View } from '../state/editor.js';
import { pathOf } from './graph.js';

/** Every thumbnail spans this many milliseconds, so that speeds can be compared. */
const SPAN = 750;
/** Our own shapes lead. */
const FIRST = ['nudge', 'pop', 'jelly'] as const;

export function createPresets(editor: Editor): View {
  const buttons = [...new Set([...FIRST, ...presets])].map((name) => {
    const { at, duration } = springCurve(name);
    const d = pathOf(Array.from({ length: 61 }, (_, x) => [2 + x, 26 - 19 * at((x / 60) * (SPAN / duration))]));
    const button = html(
      'button',
      { type: 'button', value: name },
      svg('svg', { viewBox: '0 0 64 28', 'aria-hidden': 'true' }, svg('path', { d })),
      name,
    );
    button.addEventListener('click', () => {
      const { tolerance } = editor.model().options;
      editor.choose({ preset: name, ...(tolerance && { tolerance }) });
    });
    return button;
  });
  find('#presets').append(...buttons);
  return ({ model: { options } }) => {
    for (const button of buttons) button.setAttribute('aria-pressed', String(button.value === options.preset));
  };
}
