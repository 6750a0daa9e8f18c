import type { Editor, Entry } from '../state/editor.js';
import { type Name, relabel } from '../state/fields.js';
import type { Mistake } from '../state/link.js';

/** Half-typed text is not judged: it counts after this pause, on Enter, or when the field is left. */
const TYPING_PAUSE_MS = 500;

export type ShowText = (text: string, mistake: Mistake | undefined) => void;

export function bindTextField(
  field: HTMLInputElement | HTMLTextAreaElement,
  error: HTMLElement,
  name: Name | 'curve',
  editor: Editor,
): ShowText {
  let timer: number | undefined;
  let isOwnChange = false;

  function cancel(): void {
    clearTimeout(timer);
    timer = undefined;
  }
  function send(entry: Entry = 'key'): void {
    cancel();
    isOwnChange = true;
    editor.type(name, field.value, entry);
    isOwnChange = false;
  }
  field.addEventListener('beforeinput', () => {
    // Typing over all of the text is a new entry.
    if (field.value && field.selectionStart === 0 && field.selectionEnd === field.value.length) editor.finish();
  });
  field.addEventListener('input', (event) => {
    const isKey = /^(insertText|insertComposition|delete)/.test((event as InputEvent).inputType ?? '');
    cancel();
    if (isKey) timer = window.setTimeout(() => send(), TYPING_PAUSE_MS);
    else send('paste');
  });
  for (const type of ['focus', 'change', 'blur']) {
    field.addEventListener(type, () => {
      if (timer !== undefined) send();
      editor.finish();
    });
  }

  return (text, mistake) => {
    if (!isOwnChange) {
      cancel();
      field.value = mistake?.text ?? text;
    }
    field.setAttribute('aria-invalid', String(mistake !== undefined));
    error.textContent = mistake ? relabel(mistake.message) : '';
  };
}
