// A link holds the API's options as its query, or as its fragment if they are long. They are only ever read as text.
import { SpringError } from 'springfit';
import { canonical, fieldFor } from './fields.js';
import { FIRST_OPTIONS, type Kind, kindOf, type Model, solve, solveSpring } from './model.js';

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
  const pin = pinned && `${new URLSearchParams(pinned.options)}`;
  // A pin that is cut short may still be a curve, so its length goes before it.
  const query = `${new URLSearchParams({ ...options, ...(pin && { pinLength: `${pin.length}`, pin }) })}`;
  return new URL(query.length > LONGEST_QUERY ? `${location.pathname}#${query}` : `?${query}`, location.href).href;
}

function valuesIn(link: string): Map<string, string> {
  const { search, hash } = new URL(link);
  const pairs = [...new URLSearchParams(search), ...new URLSearchParams(hash.includes('=') ? hash.slice(1) : '')];
  return new Map(pairs.filter(([name]) => !TRACKING.test(name)));
}

export const kindIn = (link: string): Kind => kindOf(Object.fromEntries(valuesIn(link)));

/** The curves of all the good values in a link, and what was wrong with the others. A damaged pin is left out whole. */
export function readLink(link: string): { model: Model; pinned: Model | undefined; mistakes: Mistake[] } {
  const given = valuesIn(link);
  const [pin = '', length] = [given.get('pin'), given.get('pinLength')];
  given.delete('pin');
  given.delete('pinLength');
  const { model, mistakes } = readOptions(given);
  const pinned = pin ? solve(Object.fromEntries(new URLSearchParams(pin))) : undefined;
  const isWhole = length === undefined ? !pin.endsWith('.') : +length === pin.length;
  if (isWhole && !(pinned instanceof SpringError)) return { model, pinned, mistakes };
  const damaged = { name: 'pin', text: '', message: 'Its pin is cut short or changed. Copy the whole link again.' };
  return { model, pinned: undefined, mistakes: [...mistakes, damaged] };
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
