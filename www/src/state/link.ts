// A link holds the API's options as its query. They are only ever read as text.
import { SpringError } from 'springfit';
import { canonical, fieldFor } from './fields.js';
import { FIRST_OPTIONS, type Model, type Options, solve, solveSpring } from './model.js';

/** An option that was refused. The curve is made without it. */
export interface Mistake {
  name: string;
  text: string;
  message: string;
}

/** What mail and social sites add to a link on its way. */
const TRACKING = /^(utm_|mc_|_hs|_g)|clid$|^(ref|source|si|igshid)$/;

export function linkTo(options: Options): string {
  return new URL(`?${new URLSearchParams(options)}`, location.href).href;
}

/** The curve of all the good values in the address, and what was wrong with the others. */
export function readLink(): { model: Model; mistakes: Mistake[] } {
  const given = new Map([...new URLSearchParams(location.search)].filter(([name]) => !TRACKING.test(name)));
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
