// Notices when an ancestor's class changes. A memoized component does not render for that, so its hook cannot measure first.
import { members, parentOf } from '../runtime/dom.js';

/** The attributes that a parent commonly styles its children by. Setting one of these twice has no other effect. */
const STYLING = /^(class|data-(?!dragging|leaving).*)$/;

function setAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) members(element).removeAttribute(name);
  else members(element).setAttribute(name, value);
}

export interface ClassWatcher {
  /** False while its own render has measured already. */
  needsMeasuring(): boolean;
  /** It is called with the old attributes put back for the moment. */
  measure(): void;
}

/** One observer serves the page, so that it can drop the records of its own changes. */
export class AncestorClasses {
  private readonly watchers = new Map<ClassWatcher, Set<Node>>();
  private readonly observer = new MutationObserver((records) => this.onChange(records));

  /** Returns a function that stops watching. */
  watch(element: Element, watcher: ClassWatcher): () => void {
    const ancestors = new Set<Node>();
    for (let each: Element | undefined = element; each; each = parentOf(each)) {
      ancestors.add(each);
      this.observer.observe(each, { attributeOldValue: true });
    }
    this.watchers.set(watcher, ancestors);
    return () => {
      this.watchers.delete(watcher);
      if (this.watchers.size === 0) this.observer.disconnect();
    };
  }

  private onChange(records: MutationRecord[]): void {
    const changes = records.flatMap(({ target, attributeName: name, oldValue }) => {
      const element = target as Element;
      return name && STYLING.test(name) ? { element, name, oldValue, value: members(element).getAttribute(name) } : [];
    });
    const due = [...this.watchers].filter(
      ([watcher, ancestors]) =>
        changes.some(({ element, oldValue, value }) => oldValue !== value && ancestors.has(element)) &&
        watcher.needsMeasuring(),
    );
    if (due.length === 0) return;
    for (const { element, name, oldValue } of changes.reverse()) setAttribute(element, name, oldValue);
    for (const [watcher] of due) watcher.measure();
    for (const { element, name, value } of changes) setAttribute(element, name, value);
    this.observer.takeRecords();
  }
}
