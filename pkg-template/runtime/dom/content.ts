import { members } from './elements.js';

/** Calls `onChange` when what an element holds may have changed in size. Returns a function that ends that. */
export function watchContent(element: Element, onChange: () => void): () => void {
  const measured = new WeakSet<Element>();
  let sizes: ResizeObserver | undefined;
  const watchChildren = (): void => {
    for (const child of members(element).children) {
      sizes ??= new ResizeObserver((entries) => {
        // The first report of each child is only its size as it was.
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
