// Tabs whose indicator is a new element each time, which takes over from the last.
import { flip } from 'springfit/mini';
import { find, html } from '../dom.js';
import type { Editor } from '../state/editor.js';
import { attempt, springFor } from '../state/model.js';

const INDICATOR = '#sample-tabs [data-flip-id]';

export function createTabs(editor: Editor): void {
  const tabs = [...find('#sample-tabs').children];
  for (const tab of tabs) {
    const activate = (): void => {
      for (const each of tabs) each.setAttribute('aria-pressed', String(each === tab));
      find(INDICATOR).remove();
      tab.append(html('span', { 'data-flip-id': 'indicator' }));
    };
    // The user is asking to see it move.
    tab.addEventListener('click', () =>
      attempt(() => flip(INDICATOR, springFor(editor.model()), activate, { reducedMotion: false })),
    );
  }
}
