import { digits, find, html } from '../dom.js';
import type { State } from '../state/editor.js';
import { peakTimeOf, type SpringModel, wholeOf } from '../state/model.js';

function springFigures({ easing, curve, constant }: SpringModel): Record<string, string | number> {
  const peakTime = peakTimeOf(curve);
  return {
    'Peak time': peakTime === undefined ? 'None' : `${Math.round(peakTime)} ms`,
    Frequency: Number.isFinite(easing.frequency) ? `${digits(easing.frequency, 3)} Hz` : '∞',
    // An overshoot shape has another damping ratio for each swing.
    ...(constant ? { 'Damping ratio': digits(constant.dampingRatio, 3) } : { Turns: curve.turningPoints.length }),
  };
}

export function showFigures({ model }: State): void {
  const figures = {
    Duration: `${model.easing.duration} ms`,
    ...(model.kind === 'spring' && springFigures(wholeOf(model))),
    Stops: model.stops.length,
    Bytes: model.easing.easing.length,
  };
  const items = Object.entries(figures).map(([name, value]) =>
    html('div', {}, html('dt', {}, name), html('dd', {}, String(value))),
  );
  find('#figures').replaceChildren(...items);
}
