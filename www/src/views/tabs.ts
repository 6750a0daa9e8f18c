// Tabs whose indicator is a new element each time, which takes over from the last.
import { flip } from 'springfit/mini';
import { find, html } from '../dom.js';
import type { Editor } from '../state/editor.js';
import { attempt } from '../state/model.js';
import { timingInTile } from './room.js';

const INDICATOR = '#sample-tabs [data-flip-id]';

export function createTabs(editor: Editor): void {
  const tabs = [...find('#sample-tabs').children];
  for (const tab of tabs) {
    const activate = (): void => {
      for (const each of tabs) each.setAttribute('aria-pressed', String(each === tab));
      find(INDICATOR).remove();
      tab.append(html('span', { 'data-flip-id': 'indicator' }));
    };
    tab.addEventListener('click', () => {
      const sizes = { tile: find('.stage:has(#sample-tabs)').clientWidth, piece: tab.clientWidth, count: tabs.length };
      // The user is asking to see it move.
      attempt(() => flip(INDICATOR, timingInTile(editor.model(), sizes), activate, { reducedMotion: false }));
    });
  }
}
