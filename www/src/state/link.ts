// A link holds the API's options as its query, or as its fragment if they are long. They are only ever read as text.
import { SpringError } from 'springfit';
import { canonical, fieldFor } from './fields.js';
import { FIRST_OPTIONS, type Model, solve, solveSpring } from './model.js';

/** An option that was refused. The curve is made without it. */
export interface Mistake {
  name: string;
  text: string;
  message: string;
}

/** What mail and social sites add to a link on its way. */
const TRACKING = /^(utm_|mc_|_hs|_g)|clid$|^(ref|source|si|igshid)$/;

/** Servers refuse a long query, and never see a fragment. */
const LONGEST_QUERY = 2000;

export function linkTo({ options }: Model, pinned: Model | undefined): string {
  const query = `${new URLSearchParams({ ...options, ...(pinned && { pin: `${new URLSearchParams(pinned.options)}` }) })}`;
  return new URL(query.length > LONGEST_QUERY ? `${location.pathname}#${query}` : `?${query}`, location.href).href;
}

/** The curves of all the good values in a link, and what was wrong with the others. */
export function readLink(link: string): { model: Model; pinned: Model | undefined; mistakes: Mistake[] } {
  const { search, hash } = new URL(link);
  const pairs = [...new URLSearchParams(search), ...new URLSearchParams(hash.includes('=') ? hash.slice(1) : '')];
  const given = new Map(pairs.filter(([name]) => !TRACKING.test(name)));
  const pin = given.get('pin');
  given.delete('pin');
  return { ...readOptions(given), pinned: pin ? readOptions(new Map(new URLSearchParams(pin))).model : undefined };
}

function readOptions(given: Map<string, string>): { model: Model; mistakes: Mistake[] } {
  const mistakes: Mistake[] = [];
  while (given.size > 0) {
    const model = solve(Object.fromEntries(given));
    if (!(model instanceof SpringError)) return { model, mistakes };
    const name = given.has(model.option) ? model.option : ([...given.keys()].at(-1) as string);
    const isFirstRefusal = !mistakes.some((mistake) => mistake.name === canonical(name));
    if (isFirstRefusal) mistakes.push({ name: canonical(name), text: given.get(name) ?? '', message: model.message });
    const standIn = name === 'curve' ? FIRST_OPTIONS.pasted.curve : fieldFor(name)?.standIn;
    if (standIn && isFirstRefusal && model.code !== 'conflict') given.set(name, standIn);
    else given.delete(name);
  }
  return { model: solveSpring(FIRST_OPTIONS.spring), mistakes };
}
