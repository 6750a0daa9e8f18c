import { digits, find, svg } from './dom.js';
import type { Model } from './model.js';

const MARGIN = { left: 48, right: 14, top: 16, bottom: 30 };
const KEY_STEPS: Record<string, number> = {
  ArrowUp: 0.01,
  ArrowRight: 0.01,
  ArrowDown: -0.01,
  ArrowLeft: -0.01,
  PageUp: 0.1,
  PageDown: -0.1,
  Home: -100,
};

/** A path through points given in pixels. */
export function pathOf(points: [number, number][]): string {
  return points.map(([x, y], index) => `${index ? 'L' : 'M'}${x.toFixed(1)} ${y.toFixed(1)}`).join('');
}

export function createGraph(setOvershoot: (overshoot: number) => void): (model: Model) => void {
  const [graph, peak] = [find('#graph'), find('#peak')];
  let model: Model | undefined;
  let [lowest, highest] = [0, 1];
  /** From the pointer to the middle of the handle, while it is held. */
  let grip: number | undefined;

  const height = (): number => graph.clientHeight - MARGIN.top - MARGIN.bottom;
  const width = (): number => graph.clientWidth - MARGIN.left - MARGIN.right;
  const x = (progress: number): number => MARGIN.left + progress * width();
  const y = (value: number): number => MARGIN.top + ((highest - value) / (highest - lowest)) * height();

  function draw(): void {
    if (!model) return;
    const { easing, curve, stops } = model;
    // The scale holds still during a drag, so that the handle stays under the pointer.
    if (grip === undefined) {
      lowest = Math.min(0, ...curve.turningPoints.map(({ value }) => value));
      highest = Math.max(1.5, easing.overshoot + (easing.overshoot - lowest) * 0.2);
    }
    const count = Math.max(1, Math.round(width() / 2));
    const progresses = [
      ...Array.from({ length: count + 1 }, (_, index) => index / count),
      ...curve.turningPoints.map(({ progress }) => progress),
    ];
    const [left, span, top, bottom] = [x(0), width(), y(1), y(0)];
    const line = pathOf(
      progresses
        .sort((a, b) => a - b)
        .map((progress) => [left + progress * span, bottom + (top - bottom) * curve.at(progress)]),
    );
    find('#exact').setAttribute('d', line);
    find('#area').setAttribute('d', `${line}V${bottom}Z`);
    find('#stops').setAttribute(
      'd',
      stops.map(({ progress, value }) => `M${left + progress * span} ${bottom + (top - bottom) * value}h0`).join(''),
    );
    find('#axes').replaceChildren(...axes(easing.duration, easing.overshoot));
    graph.style.setProperty('--left', `${left}px`);
    graph.style.setProperty('--width', `${span}px`);

    const summit = curve.turningPoints.find(({ value }) => value > 1)?.progress ?? 1;
    const percent = `${digits(easing.overshoot * 100, 4)}%`;
    Object.assign(peak.style, { left: `${x(summit)}px`, top: `${Math.max(0, y(easing.overshoot))}px` });
    peak.classList.toggle('late', summit > 0.5);
    peak.setAttribute('aria-valuenow', String(Math.min(100, digits(easing.overshoot, 4))));
    peak.setAttribute('aria-valuetext', `${percent} of the travel`);
    find('#peak span').textContent = `${percent} · drag me`;
  }

  function axes(duration: number, overshoot: number): SVGElement[] {
    const level = (value: number, kind: string): SVGElement =>
      svg('line', { class: kind, x1: x(0), x2: x(1), y1: y(value), y2: y(value) });
    const label = (value: number): SVGElement =>
      svg('text', { x: x(0) - 8, y: y(value) + 4, 'text-anchor': 'end' }, `${value * 100}%`);
    const floor = y(lowest);
    const times = (width() > 420 ? [0, 0.25, 0.5, 0.75, 1] : [0, 0.5, 1]).flatMap((progress) => [
      svg('line', { x1: x(progress), x2: x(progress), y1: MARGIN.top - 8, y2: floor }),
      svg(
        'text',
        { x: x(progress), y: floor + 22, 'text-anchor': progress === 1 ? 'end' : 'middle' },
        `${Math.round(progress * duration)} ms`,
      ),
    ]);
    return [
      ...times,
      level(0, ''),
      level(1, 'target'),
      level(overshoot, 'overshoot'),
      label(1),
      ...(y(0) - y(1) > 14 ? [label(0)] : []),
    ];
  }

  const move = (overshoot: number): void => setOvershoot(Math.min(100, Math.max(1, Math.round(overshoot * 100) / 100)));
  const pointerY = (event: PointerEvent): number => event.clientY - graph.getBoundingClientRect().top;
  peak.addEventListener('pointerdown', (event) => {
    grip = y(model?.easing.overshoot ?? 1) - pointerY(event);
    peak.setPointerCapture(event.pointerId);
  });
  peak.addEventListener('pointermove', (event) => {
    if (grip !== undefined) move(highest - ((pointerY(event) + grip - MARGIN.top) / height()) * (highest - lowest));
  });
  for (const ending of ['pointerup', 'pointercancel']) {
    peak.addEventListener(ending, () => {
      grip = undefined;
      draw();
    });
  }
  peak.addEventListener('keydown', (event) => {
    const step = KEY_STEPS[event.key];
    if (step === undefined || !model) return;
    event.preventDefault();
    move(model.easing.overshoot + step);
  });
  new ResizeObserver(draw).observe(graph);

  return (next) => {
    model = next;
    draw();
  };
}
