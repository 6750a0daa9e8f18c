import { type PresetName, presets, springCurve } from 'springfit';
import { find, html, svg } from './dom.js';
import { pathOf } from './graph.js';
import type { Model } from './model.js';

/** Every thumbnail spans this many milliseconds, so that speeds can be compared. */
const SPAN = 750;

export function createPresets(choose: (preset: PresetName) => void): (model: Model) => void {
  const buttons = presets.map((name) => {
    const { at, duration } = springCurve(name);
    const d = pathOf(Array.from({ length: 61 }, (_, x) => [2 + x, 26 - 19 * at((x / 60) * (SPAN / duration))]));
    const button = html(
      'button',
      { type: 'button', value: name },
      svg('svg', { viewBox: '0 0 64 28', 'aria-hidden': 'true' }, svg('path', { d })),
      name,
    );
    button.addEventListener('click', () => choose(name));
    return button;
  });
  find('#presets').append(...buttons);
  return ({ options }) => {
    for (const button of buttons) button.setAttribute('aria-pressed', String(button.value === options.preset));
  };
}
