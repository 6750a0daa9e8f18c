import { digits, find, html } from './dom.js';
import type { Model } from './model.js';

export function showFigures({ easing, stops }: Model): void {
  const figures = {
    Duration: `${easing.duration} ms`,
    Frequency: Number.isFinite(easing.frequency) ? `${digits(easing.frequency, 3)} Hz` : '∞',
    'Damping ratio': digits(easing.dampingRatio, 3),
    Stops: stops.length,
    Bytes: easing.easing.length,
    Tolerance: easing.tolerance,
  };
  const items = Object.entries(figures).map(([name, value]) =>
    html('div', {}, html('dt', {}, name), html('dd', {}, String(value))),
  );
  find('#figures').replaceChildren(...items);
}
