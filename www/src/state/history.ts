// The steps to undo, as links. They are kept in the page's one history entry, so they outlive a reload and Back leaves the page.

/** Browsers limit how often the address may change, so more of the same change is written once it pauses this long. */
const PAUSE_MS = 100;
/** Browsers also limit the size of an entry, so the oldest steps go past this many characters. */
const MOST_CHARACTERS = 500_000;

export interface History {
  /** @param isNewStep False for more of the change that made the present step. */
  record(link: string, isNewStep: boolean): void;
  links(): string[];
  canGo(steps: -1 | 1): boolean;
  go(steps: -1 | 1): void;
}

function stored(): { links: string[]; step: number } {
  const isOurs = history.state?.links?.[history.state.step] === location.href;
  return isOurs ? history.state : { links: [location.href], step: 0 };
}

export function createHistory(restore: (link: string) => void): History {
  let { links, step } = stored();
  let timer: number | undefined;

  function write(): void {
    clearTimeout(timer);
    history.replaceState({ links, step }, '', links[step]);
  }
  function writeSoon(): void {
    clearTimeout(timer);
    timer = window.setTimeout(write, PAUSE_MS);
  }
  // A link that differs only in its fragment opens without a reload.
  addEventListener('popstate', () => {
    clearTimeout(timer);
    ({ links, step } = stored());
    restore(location.href);
  });

  const canGo = (steps: number): boolean => links[step + steps] !== undefined;
  return {
    record(link, isNewStep) {
      links = [...links.slice(0, isNewStep ? step + 1 : step), link];
      if (!isNewStep && links.at(-2) === link) links.pop();
      while (links.length > 2 && links.join('').length > MOST_CHARACTERS) links.shift();
      step = links.length - 1;
      if (isNewStep) write();
      else writeSoon();
    },
    links: () => links,
    canGo,
    go(steps) {
      if (!canGo(steps)) return;
      step += steps;
      writeSoon();
      restore(links[step] as string);
    },
  };
}
