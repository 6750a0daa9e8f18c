// A bottom sheet with snap points, a backdrop and content that scrolls. Its y is 0 when it is fully open.
import { drag, target } from 'springfit/mini';
import { find } from '../dom.js';
import type { Editor, View } from '../state/editor.js';
import { attempt, springFor } from '../state/model.js';

/** In pixels. The stylesheet has the sheet's height, and starts it at the last of these. */
const [OPEN, HALF, CLOSED] = [0, 66, 132];
const POINTS = [OPEN, HALF, CLOSED];
/** With the box unticked only the tile's own edges hold it, so that it stays in sight. */
const EDGES = [-44, CLOSED + 18];
/** A click flings it at this speed, in pixels a second. */
const FLING = 1500;

export function createSheet(editor: Editor): View {
  const [sheet, grip, backdrop] = [find('#sheet'), find('#grip'), find('#backdrop')];
  const bounded = find<HTMLInputElement>('#bounded');
  const bounds = (): number[] => (bounded.checked ? [OPEN, CLOSED] : EDGES);
  let goal = CLOSED;
  let undo: (() => void) | undefined;

  function mark(y: number): void {
    goal = y;
    grip.setAttribute('aria-expanded', String(y !== CLOSED));
    find('#sheet-content').inert = y === CLOSED;
  }
  // Here and below, the user is asking to see it move.
  function listen(): void {
    undo?.();
    undo = drag(sheet, springFor(editor.model()), {
      y: { bounds: bounds(), snap: POINTS, overdrag: 0 },
      onMove: ({ y = CLOSED }) => backdrop.style.setProperty('opacity', String(1 - y / CLOSED)),
      onRelease: ({ y = CLOSED }) => mark(y),
      reducedMotion: false,
    });
  }
  function moveTo(y: number, velocity?: number): void {
    mark(y);
    const options = { velocity: { y: velocity }, bounds: { y: bounds() }, reducedMotion: false };
    attempt(() => target(sheet, springFor(editor.model()), { y }, options));
  }

  grip.addEventListener('click', () => (goal === CLOSED ? moveTo(OPEN, -FLING) : moveTo(CLOSED, FLING)));
  grip.addEventListener('keydown', (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(POINTS[POINTS.indexOf(goal) + step] ?? goal);
  });
  backdrop.addEventListener('click', () => moveTo(CLOSED));
  bounded.addEventListener('change', () => {
    attempt(listen);
    if (sheet.getAnimations().length > 0) moveTo(goal);
  });
  mark(CLOSED);
  return () => void attempt(listen);
}
