// A row of pieces that change places, on flip().
import { flip } from 'springfit/mini';
import { find } from '../dom.js';
import type { Editor } from '../state/editor.js';
import { attempt, springFor } from '../state/model.js';

export function createShuffle(editor: Editor): void {
  const row = find('#shuffle');
  /** Every other piece goes to the end, so that each click moves most of them. */
  const shuffle = (): void => row.append(...[...row.children].filter((_, index) => index % 2 === 0));
  // The user is asking to see it move.
  row.addEventListener('click', () =>
    attempt(() => flip(row.children, springFor(editor.model()), shuffle, { reducedMotion: false })),
  );
}
