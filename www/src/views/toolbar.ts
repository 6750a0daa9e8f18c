import { find } from '../dom.js';
import type { Editor, View } from '../state/editor.js';

export function createToolbar(editor: Editor): View {
  const [undo, redo, pin] = [find('#undo'), find('#redo'), find('#pin')];
  undo.addEventListener('click', () => editor.go(-1));
  redo.addEventListener('click', () => editor.go(1));
  pin.addEventListener('click', editor.togglePin);
  addEventListener('keydown', (event) => {
    // A text field has an undo of its own.
    const isTyping = (event.target as Element).matches?.('[type=text], textarea');
    const key = event.key.toLowerCase();
    if (isTyping || !['y', 'z'].includes(key) || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    editor.go(event.shiftKey || key === 'y' ? 1 : -1);
  });

  return ({ model, pinned }) => {
    // A disabled button would drop the keyboard's focus at the last step.
    undo.setAttribute('aria-disabled', String(!editor.canGo(-1)));
    redo.setAttribute('aria-disabled', String(!editor.canGo(1)));
    pin.textContent = pinned ? 'Unpin' : 'Pin';
    for (const part of document.querySelectorAll<HTMLElement>('[data-kinds]'))
      part.hidden = !part.dataset.kinds?.includes(model.kind);
    find('main').classList.toggle('has-pin', Boolean(pinned));
  };
}
