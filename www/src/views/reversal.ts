// One CSS toggle, with keepVelocity and without, and where each knob really was.
import { keepVelocity } from 'springfit/transitions';
import { find } from '../dom.js';
import type { View } from '../state/editor.js';
import { whyNotKept } from '../state/model.js';
import { pathOf } from './graph.js';

/** A trace shows this many milliseconds, which is also the width of its viewBox. Its height is 100. */
const SPAN = 2000;

export function createReversal(): View {
  const toggle = find('#reversal');
  const lanes = ['#dropped', '#kept'].map((lane) => ({
    knob: find(`${lane} .knob`),
    trace: find(`${lane} path`),
    points: [] as [time: number, share: number][],
  }));
  let frame = 0;
  let traced = '';
  keepVelocity(find('#kept'));

  // A new observation is reported after the frame's callbacks, and so after keepVelocity's. That is what gets drawn.
  const beforePaint = new ResizeObserver(() => {
    beforePaint.disconnect();
    measure(Number(document.timeline.currentTime));
  });
  function measureNextFrame(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => beforePaint.observe(toggle));
  }

  function measure(now: number): void {
    // Its group of previews may have been hidden since the click.
    if (toggle.clientWidth === 0) return;
    for (const lane of lanes) {
      const [knob, rail] = [lane.knob, lane.knob.parentElement as Element].map((each) =>
        each.getBoundingClientRect(),
      ) as [DOMRect, DOMRect];
      const share = (knob.left - rail.left) / (rail.width - knob.width);
      lane.points = [...lane.points.filter(([time]) => time > now - SPAN), [now, share]];
      const start = lane.points[0]?.[0] ?? now;
      lane.trace.setAttribute('d', pathOf(lane.points.map(([time, level]) => [time - start, 95 - 90 * level])));
    }
    if (lanes.some(({ knob }) => knob.getAnimations().length > 0)) measureNextFrame();
  }
  toggle.addEventListener('click', () => {
    toggle.setAttribute('aria-checked', String(toggle.getAttribute('aria-checked') !== 'true'));
    measureNextFrame();
  });
  return ({ model }) => {
    if (traced !== model.easing.css) {
      cancelAnimationFrame(frame);
      beforePaint.disconnect();
      for (const lane of lanes) {
        lane.points = [];
        lane.trace.removeAttribute('d');
      }
    }
    traced = model.easing.css;
    find('#reversal-caption').textContent = whyNotKept(model) ?? 'Click a few times, quickly. Each line is measured.';
  };
}
