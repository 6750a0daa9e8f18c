// A bottom sheet to fling. Its y is 0 when it is open.
import { drag, target } from 'springfit';
import { find } from '../dom.js';
import type { Editor, View } from '../state/editor.js';
import { attempt, springFor } from '../state/model.js';

/** How much of the closed sheet shows, in pixels. */
const PEEK = 36;
/** A click or a key flings it at this speed, in pixels a second. */
const FLING = 1500;

export function createSheet(editor: Editor): View {
  const [sheet, bounded] = [find('#sheet'), find<HTMLInputElement>('#bounded')];
  const closed = (): number => sheet.offsetHeight - PEEK;
  // With the box unticked only the tile's own edges hold it, so that it stays in sight.
  const bounds = (): number[] => (bounded.checked ? [0, closed()] : [-sheet.offsetTop, closed() + PEEK / 2]);
  const isOpen = (): boolean => sheet.getAttribute('aria-expanded') === 'true';
  const mark = (opens: boolean): void => sheet.setAttribute('aria-expanded', String(opens));
  let undo: (() => void) | undefined;

  function listen(): void {
    undo?.();
    const y = { bounds: bounds(), snap: [0, closed()] };
    undo = drag(sheet, springFor(editor.model()), { y, onRelease: (goals) => mark(goals.y === 0) });
  }
  function settle(velocity: number | undefined): void {
    // The user is asking to see it move.
    const options = { velocity: { y: velocity }, bounds: { y: bounds() }, reducedMotion: false };
    attempt(() => target(sheet, springFor(editor.model()), { y: isOpen() ? 0 : closed() }, options));
  }

  sheet.addEventListener('click', () => {
    mark(!isOpen());
    settle(isOpen() ? -FLING : FLING);
  });
  bounded.addEventListener('change', () => {
    listen();
    if (sheet.getAnimations().length > 0) settle(undefined);
  });
  // WebKit may run this script before the stylesheet has given the sheet its height.
  new ResizeObserver(() => attempt(listen)).observe(sheet);
  return () => void attempt(listen);
}
