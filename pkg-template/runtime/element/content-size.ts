import { members } from '../dom.js';

/** Calls `onChange` when an element's content may have changed in size. Returns a function that stops watching. */
export function watchContent(element: Element, onChange: () => void): () => void {
  const measured = new WeakSet<Element>();
  let sizes: ResizeObserver | undefined;
  const watchChildren = (): void => {
    for (const child of members(element).children) {
      sizes ??= new ResizeObserver((entries) => {
        // The observer reports each child once at the start, with no change.
        if (entries.some(({ target }) => measured.has(target))) onChange();
        for (const { target } of entries) measured.add(target);
      });
      if (!measured.has(child)) sizes.observe(child, { box: 'border-box' });
    }
  };
  const nodes = new MutationObserver(() => {
    watchChildren();
    onChange();
  });
  nodes.observe(element, { childList: true, characterData: true, subtree: true });
  watchChildren();
  return () => {
    nodes.disconnect();
    sizes?.disconnect();
  };
}
