// The handle on a spring's first peak: up and down for the overshoot, sideways for its time.
import { clamp, digits, find } from '../dom.js';
import type { Editor } from '../state/editor.js';
import { peakTimeOf, type SpringModel } from '../state/model.js';

/** From a time and a value to pixels. */
export interface Scales {
  x(time: number): number;
  y(value: number): number;
}

const KEY_STEPS: Record<string, [overshoot: number, time: number]> = {
  ArrowUp: [0.01, 0],
  ArrowDown: [-0.01, 0],
  PageUp: [0.1, 0],
  PageDown: [-0.1, 0],
  Home: [-100, 0],
  ArrowRight: [0, 10],
  ArrowLeft: [0, -10],
};

export interface PeakHandle {
  isHeld(): boolean;
  place(model: SpringModel, scales: Scales): void;
}

export function createPeak(editor: Editor, onRelease: () => void): PeakHandle {
  const handle = find('#peak');
  /** Where the peak is, and what one pixel is worth. */
  let now = { overshoot: 1, time: 0, perPixelUp: 0, perPixelRight: 0 };
  let grip: { start: typeof now; pointer: PointerEvent; time: number } | undefined;

  function move({ overshoot, time }: typeof now, up: number, later: number | undefined): void {
    editor.movePeak({
      overshoot: clamp(Math.round((overshoot + up) * 100) / 100, 1, 100),
      time: later === undefined ? undefined : Math.max(10, Math.round(time + later)),
    });
  }

  handle.addEventListener('pointerdown', (pointer) => {
    if (pointer.button !== 0 || pointer.ctrlKey || grip) return;
    grip = { start: now, pointer, time: now.time };
    handle.setPointerCapture(pointer.pointerId);
  });
  handle.addEventListener('pointermove', ({ clientX, clientY, pointerId }) => {
    if (pointerId !== grip?.pointer.pointerId) return;
    const [right, up] = [clientX - grip.pointer.clientX, grip.pointer.clientY - clientY];
    if (right === 0 && up === 0) return;
    const later = right * grip.start.perPixelRight;
    grip.time = Math.max(0, grip.start.time + later);
    // At any other speed than a peak time, a change of height would move the peak from under the pointer.
    move(grip.start, up * grip.start.perPixelUp, later);
  });
  for (const ending of ['pointerup', 'pointercancel'] as const) {
    handle.addEventListener(ending, ({ pointerId }) => {
      if (pointerId !== grip?.pointer.pointerId) return;
      grip = undefined;
      editor.finish();
      onRelease();
    });
  }
  handle.addEventListener('keydown', (event) => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    move(now, step[0], step[1] || undefined);
    editor.finish();
  });

  return {
    isHeld: () => grip !== undefined,
    place({ easing: { overshoot, duration }, curve }, { x, y }) {
      const time = peakTimeOf(curve);
      // With no peak, it waits at the end, or slides along the target while it is held.
      now = {
        overshoot,
        time: time ?? grip?.time ?? duration,
        perPixelUp: 1 / (y(0) - y(1)),
        perPixelRight: 1 / (x(1) - x(0)),
      };
      const text = `${digits(overshoot, 4)}${time ? ` at ${Math.round(time)} ms` : ''}`;
      Object.assign(handle.style, { left: `${x(now.time)}px`, top: `${y(overshoot)}px` });
      handle.classList.toggle('late', x(now.time) > (handle.parentElement?.clientWidth ?? 0) / 2);
      handle.setAttribute('aria-valuenow', String(Math.min(100, digits(overshoot, 4))));
      handle.setAttribute('aria-valuetext', `Overshoot ${text}`);
      find('#peak span').textContent = text;
    },
  };
}
