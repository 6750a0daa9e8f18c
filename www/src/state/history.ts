// The steps to undo, as links. They are kept in the browser's history entry, so Back agrees and they outlive a reload.

/** Browsers limit how often the address may change, so a drag writes it once it pauses this long. */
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

/** What an entry of the browser's history holds. */
interface Entry {
  links: string[];
  step: number;
  /** The entries of one visit share this. */
  visit: number;
  /** How many entries of the visit come before it. Undo moves `step`, and not this. */
  depth: number;
}

function stored(): Entry {
  const isOurs = history.state?.visit && history.state.links[history.state.step] === location.href;
  return isOurs ? history.state : { links: [location.href], step: 0, visit: 1 + Math.random(), depth: 0 };
}

export function createHistory(restore: (link: string) => void): History {
  let { links, step, visit, depth } = stored();
  let timer: number | undefined;

  function write(): void {
    clearTimeout(timer);
    timer = undefined;
    history.replaceState({ links, step, visit, depth }, '', links[step]);
  }
  function writeSoon(): void {
    clearTimeout(timer);
    timer = window.setTimeout(write, PAUSE_MS);
  }
  addEventListener('popstate', () => {
    clearTimeout(timer);
    const entry = stored();
    // Back and Forward count from the present step, wherever Undo has put it.
    const next = Math.max(0, step + entry.depth - depth);
    ({ links, step, visit, depth } = entry.visit === visit && next in links ? { ...entry, links, step: next } : entry);
    write();
    restore(location.href);
  });

  write();

  const canGo = (steps: number): boolean => links[step + steps] !== undefined;
  return {
    record(link, isNewStep) {
      if (isNewStep && timer !== undefined) write();
      links = [...links.slice(0, isNewStep ? step + 1 : step), link];
      if (!isNewStep && links.at(-2) === link) links.pop();
      while (links.length > 2 && links.join('').length > MOST_CHARACTERS) links.shift();
      step = links.length - 1;
      if (isNewStep) history.pushState({ links, step, visit, depth: ++depth }, '', link);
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
