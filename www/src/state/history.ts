// The steps to undo, as links. They are kept in the browser's history entry, so Back agrees and they outlive a reload.

/** Browsers limit how often the address may change, so a drag writes it once it pauses this long. */
const PAUSE_MS = 100;
/** Browsers also limit the size of an entry, so the oldest steps go past this many characters. */
const MOST_CHARACTERS = 500_000;

export interface History {
  /** @param isNewStep False for more of the change that made the present step. */
  record(link: string, isNewStep: boolean): void;
  canGo(steps: -1 | 1): boolean;
  go(steps: -1 | 1): void;
}

export function createHistory(restore: (link: string) => void): History {
  const stored = (): { links: string[]; step: number } =>
    history.state?.links?.[history.state.step] === location.href ? history.state : { links: [location.href], step: 0 };
  let { links, step } = stored();
  let timer: number | undefined;

  function write(): void {
    clearTimeout(timer);
    timer = undefined;
    history.replaceState({ links, step }, '', links[step]);
  }
  function writeSoon(): void {
    clearTimeout(timer);
    timer = window.setTimeout(write, PAUSE_MS);
  }
  addEventListener('popstate', () => {
    clearTimeout(timer);
    // An earlier entry does not know of the steps that came after it.
    const entry = stored();
    ({ links, step } = links[entry.step] === location.href ? { links, step: entry.step } : entry);
    write();
    restore(location.href);
  });

  const canGo = (steps: number): boolean => links[step + steps] !== undefined;
  return {
    record(link, isNewStep) {
      if (isNewStep && timer !== undefined) write();
      links = [...links.slice(0, isNewStep ? step + 1 : step), link];
      while (links.length > 2 && links.join('').length > MOST_CHARACTERS) links.shift();
      step = links.length - 1;
      if (isNewStep) history.pushState({ links, step }, '', link);
      else writeSoon();
    },
    canGo,
    go(steps) {
      if (!canGo(steps)) return;
      step += steps;
      writeSoon();
      restore(links[step] as string);
    },
  };
}
