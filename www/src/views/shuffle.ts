// A row of pieces that change places, on flip().
import { flip } from 'springfit/mini';
import { find } from '../dom.js';
import type { Editor } from '../state/editor.js';
import { attempt } from '../state/model.js';
import { timingInTile } from './room.js';

export function createShuffle(editor: Editor): void {
  const row = find('#shuffle');
  /** Every other piece goes to the end, so that each click moves most of them. */
  const shuffle = (): void => row.append(...[...row.children].filter((_, index) => index % 2 === 0));
  row.addEventListener('click', () => {
    const [first, second] = row.children as unknown as [HTMLElement, HTMLElement];
    const sizes = { tile: row.clientHeight, piece: second.offsetTop - first.offsetTop, count: row.children.length };
    // The user is asking to see it move.
    attempt(() => flip(row.children, timingInTile(editor.model(), sizes), shuffle, { reducedMotion: false }));
  });
}
