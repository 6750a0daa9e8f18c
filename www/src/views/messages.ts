// Shows the note, and brings a new error into view. Neither may move a control that the pointer holds.
import { find } from '../dom.js';
import type { View } from '../state/editor.js';

export function createMessages(): View {
  const messages = [...document.querySelectorAll<HTMLElement>('#controls :is(.error, .hint)')];
  let isHeld = false;

  function hold(now: boolean): void {
    isHeld = now;
    // A message that goes away keeps its room until the release.
    for (const each of messages) each.style.minHeight = isHeld ? `${each.getBoundingClientRect().height}px` : '';
  }
  addEventListener('pointerdown', ({ target }) => hold(Boolean((target as Element).closest('#peak, [type=range]'))));
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => hold(false));

  /** On a phone, an error may be under the curve or below the fold. */
  function reveal(): void {
    const first = messages.find((each) => each.matches('.error:not(:empty)') && each.getClientRects().length > 0);
    if (!isHeld) first?.scrollIntoView({ block: 'nearest' });
  }
  // WebKit may run this script before the stylesheets have loaded.
  addEventListener('load', reveal);
  find('#dismiss').addEventListener('click', () => find('#note').replaceChildren());

  return ({ mistakes, note }) => {
    if (find('#note').textContent !== note) find('#note').textContent = note;
    if (mistakes.length > 0) reveal();
  };
}
