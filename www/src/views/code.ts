import { SpringError } from 'springfit';
import { copyOnClick, find, html } from '../dom.js';
import type { Snippet } from '../snippets/arguments.js';
import { ENGINE_SNIPPETS } from '../snippets/engines.js';
import { followsReducedMotion, WEB_SNIPPETS } from '../snippets/web.js';
import type { View } from '../state/editor.js';
import { relabel } from '../state/fields.js';
import { attempt, type Model } from '../state/model.js';

const SNIPPETS = { ...WEB_SNIPPETS, ...ENGINE_SNIPPETS };

export function createCodePanel(): View {
  const writers = Object.values(SNIPPETS);
  const tabs = Object.keys(SNIPPETS).map((name, index) =>
    html('button', { type: 'button', role: 'tab', id: `tab-${index}`, 'aria-controls': 'panel' }, name),
  );
  const code = find('#panel code');
  let model: Model | undefined;
  let selected = 0;

  function snippet(): Snippet | undefined {
    const written = attempt(() => model && writers[selected]?.(model));
    return written instanceof SpringError ? { code: '', note: relabel(written.message) } : written;
  }

  function select(index: number): void {
    selected = (index + tabs.length) % tabs.length;
    tabs.forEach((tab, place) => {
      tab.setAttribute('aria-selected', String(place === selected));
      tab.tabIndex = place === selected ? 0 : -1;
    });
    find('#panel').setAttribute('aria-labelledby', `tab-${selected}`);
    const shown = snippet();
    code.textContent = shown?.code ?? '';
    find<HTMLButtonElement>('#copy').disabled = !shown?.code;
    const ignoresSetting = model && shown?.code && !followsReducedMotion(tabs[selected]?.textContent ?? '', model);
    const notes = [shown?.note, ignoresSetting && 'As it stands, this plays even under reduced motion.'];
    find('#code-note').textContent = notes.filter(Boolean).join(' ');
  }

  tabs.forEach((tab, index) => {
    tab.addEventListener('click', () => select(index));
    tab.addEventListener('keydown', (event) => {
      const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      select(next);
      tabs[selected]?.focus();
    });
  });
  find('#tabs').append(...tabs);
  copyOnClick(find('#copy'), () => code.textContent ?? '');

  return (state) => {
    model = state.model;
    select(selected);
  };
}
