// Brings a new message or note into view, which on a phone may be under the curve or below the fold.
import { find } from '../dom.js';
import type { View } from '../state/editor.js';

export function createMessages(): View {
  let shown = '';

  function reveal(): void {
    const messages = [...document.querySelectorAll('#controls .error, #note')];
    const first = messages.find((message) => message.textContent && message.getClientRects().length > 0);
    // Scrolling would take the peak from under the pointer.
    if (!find('#peak').classList.contains('held')) first?.scrollIntoView({ block: 'nearest' });
  }
  // WebKit may run this script before the stylesheets have loaded.
  addEventListener('load', reveal);

  return ({ mistakes, note }) => {
    const now = JSON.stringify([mistakes, note]);
    if (now !== shown || mistakes.length > 0) reveal();
    shown = now;
  };
}
