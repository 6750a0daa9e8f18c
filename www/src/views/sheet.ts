// A bottom sheet to fling. Its y is 0 when it is open.
import { stop, target } from 'springfit';
import { clamp, find } from '../dom.js';
import type { Editor } from '../state/editor.js';
import { attempt, springFor } from '../state/model.js';

/** How much of the closed sheet shows, in pixels. */
const PEEK = 36;
/** A click or a key flings it at this speed, in pixels a second. */
const FLING = 1500;
/** A release is judged by the moves within this time, and by where they would lead in as long again. */
const RECENT_MS = 100;

export function createSheet(editor: Editor): void {
  const sheet = find('#sheet');
  const closed = (): number => sheet.offsetHeight - PEEK;
  let drag: { grip: number; moves: { y: number; time: number }[] } | undefined;
  let [isOpen, wasDragged] = [false, false];

  function settle(opens: boolean, velocity: number): void {
    isOpen = opens;
    sheet.setAttribute('aria-expanded', String(opens));
    // With the box unticked only the tile's own edges hold it, so that it stays in sight.
    const limits = find<HTMLInputElement>('#bounded').checked ? [0, closed()] : [-sheet.offsetTop, closed() + PEEK / 2];
    const options = { velocity: { y: velocity }, bounds: { y: limits }, reducedMotion: false };
    const spring = springFor(editor.model());
    attempt(() => target(sheet, spring, { y: opens ? 0 : closed() }, options));
  }

  sheet.addEventListener('pointerdown', ({ pointerId, clientY }) => {
    stop(sheet);
    const y = Number.parseFloat(getComputedStyle(sheet).translate.split(' ')[1] ?? '0');
    [drag, wasDragged] = [{ grip: clientY - y, moves: [{ y, time: performance.now() }] }, false];
    sheet.setPointerCapture(pointerId);
  });
  sheet.addEventListener('pointermove', ({ clientY }) => {
    if (!drag) return;
    const y = clamp(clientY - drag.grip, 0, closed());
    wasDragged ||= Math.abs(y - (drag.moves[0]?.y ?? y)) > 3;
    drag.moves.push({ y, time: performance.now() });
    sheet.style.translate = `0 ${y}px`;
  });
  for (const ending of ['pointerup', 'pointercancel']) {
    sheet.addEventListener(ending, () => {
      const last = drag?.moves.at(-1);
      const first = drag?.moves.find(({ time }) => performance.now() - time < RECENT_MS) ?? last;
      drag = undefined;
      if (!first || !last) return;
      if (!wasDragged) return settle(isOpen, 0);
      const perMs = (last.y - first.y) / Math.max(last.time - first.time, 8);
      settle(last.y + perMs * RECENT_MS < closed() / 2, perMs * 1000);
    });
  }
  sheet.addEventListener('click', () => {
    if (!wasDragged) settle(!isOpen, isOpen ? FLING : -FLING);
    wasDragged = false;
  });
}
