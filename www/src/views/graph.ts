import type { SpringPoint } from 'springfit';
import { find, svg } from '../dom.js';
import type { Editor, State, View } from '../state/editor.js';
import { type Model, wholeOf } from '../state/model.js';
import { createPeak, type Scales } from './peak.js';

const MARGIN = { left: 48, right: 14, top: 16, bottom: 24 };

/** What the axes span. Times are in milliseconds. */
interface Extent {
  lowest: number;
  highest: number;
  duration: number;
}

/** A path through points given in pixels. */
export function pathOf(points: [number, number][]): string {
  return points.map(([x, y], index) => `${index ? 'L' : 'M'}${x.toFixed(1)} ${y.toFixed(1)}`).join('');
}

/** Holds all the curves. With room, a spring's peak can be dragged up and to the right before the axes must grow. */
function extentOf(models: Model[], room: number): Extent {
  const lowest = Math.min(...models.map(({ lowest }) => lowest));
  const highest = Math.max(...models.map(({ highest }) => highest));
  return {
    lowest,
    highest: Math.max(1 + 2.5 * room, highest + (highest - lowest) * room),
    duration: Math.max(1, ...models.map(({ easing }) => easing.duration)) * (1 + room),
  };
}

/** A spring is drawn exactly, and any other curve through its stops. */
function outlineOf(model: Model, count: number): SpringPoint[] {
  if (model.kind !== 'spring') return model.stops;
  const even = Array.from({ length: count + 1 }, (_, index) => index / count);
  return [...even, ...model.curve.turningPoints.map(({ progress }) => progress)]
    .sort((a, b) => a - b)
    .map((progress) => ({ progress, value: model.curve.at(progress) }));
}

/** Multiples of 1, 2 or 5 times a power of ten, at most `count` gaps of them. */
function ticks(end: number, count: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, end / count)));
  const gap = power * ([1, 2, 5].find((multiple) => multiple * power >= end / count) ?? 10);
  return Array.from({ length: Math.floor(end / gap) + 1 }, (_, index) => index * gap);
}

function axes({ x, y }: Scales, { lowest, duration }: Extent, peak: number): SVGElement[] {
  const level = (value: number, kind: string): SVGElement =>
    svg('line', { class: kind, x1: x(0), x2: x(duration), y1: y(value), y2: y(value) });
  const label = (value: number, text: string): SVGElement =>
    svg('text', { x: x(0) - 8, y: y(value) + 4, 'text-anchor': 'end' }, text);
  const times = ticks(duration, (x(duration) - x(0)) / 90).flatMap((time) => [
    svg('line', { x1: x(time), x2: x(time), y1: MARGIN.top - 8, y2: y(lowest) }),
    svg(
      'text',
      { x: x(time), y: y(lowest) + 18, 'text-anchor': x(duration) - x(time) < 16 ? 'end' : 'middle' },
      `${time} ms`,
    ),
  ]);
  return [
    ...times,
    level(0, ''),
    level(1, 'target'),
    ...(peak > 1 ? [level(peak, 'overshoot')] : []),
    label(1, 'target'),
    ...(y(0) - y(1) > 14 ? [label(0, 'start')] : []),
  ];
}

export function createGraph(editor: Editor): View {
  const graph = find('#graph');
  const peak = createPeak(editor, draw);
  let state: State | undefined;
  let atRest: Extent = { lowest: 0, highest: 1, duration: 1 };

  function draw(): void {
    if (!state) return;
    const { model, pinned } = state;
    const whole = wholeOf(model);
    const shown = pinned ? [whole, pinned] : [whole];
    // During a drag the axes stay, so that the handle stays under the pointer. They give way only to a peak above the top.
    if (!peak.isHeld()) atRest = extentOf(shown, model.kind === 'spring' ? 0.2 : 0.02);
    const extent = { ...atRest, highest: Math.max(atRest.highest, whole.highest) };
    const { lowest, highest, duration } = extent;
    const width = graph.clientWidth - MARGIN.left - MARGIN.right;
    const height = graph.clientHeight - MARGIN.top - MARGIN.bottom;
    const x = (time: number): number => MARGIN.left + (time / duration) * width;
    const y = (value: number): number => MARGIN.top + ((highest - value) / (highest - lowest)) * height;
    const place = (of: Model, points: SpringPoint[]): [number, number][] =>
      points.map(({ progress, value }) => [x(progress * of.easing.duration), y(value)]);
    const lineOf = (of: Model): string => pathOf(place(of, outlineOf(of, Math.max(1, Math.round(width / 2)))));

    const line = lineOf(model);
    const dots = place(model, model.stops).map((point) => `${pathOf([point])}h0`);
    find('#exact').setAttribute('d', line);
    find('#area').setAttribute('d', `${line}V${y(0)}H${x(0)}Z`);
    find('#stops').setAttribute('d', dots.join(''));
    find('#whole').setAttribute('d', whole === model ? '' : lineOf(whole));
    find('.legend .whole').hidden = whole === model;
    find('#pinned-line').setAttribute('d', pinned ? lineOf(pinned) : '');
    find('#axes').replaceChildren(...axes({ x, y }, extent, whole.highest));
    graph.style.setProperty('--left', `${x(0)}px`);
    graph.style.setProperty('--width', `${x(model.easing.duration) - x(0)}px`);
    if (whole.kind === 'spring') peak.place(whole, { x, y });
  }
  new ResizeObserver(draw).observe(graph);

  return (next) => {
    state = next;
    draw();
  };
}
