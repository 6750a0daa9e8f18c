import {
  type FittedSpring,
  fitSpring,
  type SpringCurve,
  type SpringEasing,
  type SpringPoint,
  springCurve,
  springEasing,
  springStops,
} from 'springfit';

/** The API's own options, as the link and the fields hold them. The library reads and checks the text. */
export type Options = Record<string, string>;

export const FIRST_OPTIONS: Options = { overshoot: '1.5', elasticity: '2' };

/** All that the page shows about one good spring. */
export interface Model {
  options: Options;
  easing: SpringEasing;
  curve: SpringCurve;
  stops: SpringPoint[];
  /** Missing if the nearest constant spring would ring for longer than the library allows. */
  fit: FittedSpring | undefined;
}

/** @throws {SpringError} */
export function solve(options: Options): Model {
  const model = { options, easing: springEasing(options), curve: springCurve(options), stops: springStops(options) };
  try {
    return { ...model, fit: fitSpring(options) };
  } catch {
    return { ...model, fit: undefined };
  }
}

export function readLink(): Options {
  const options = Object.fromEntries(new URLSearchParams(location.search));
  return Object.keys(options).length > 0 ? options : FIRST_OPTIONS;
}

export function linkTo(options: Options): string {
  return new URL(`?${new URLSearchParams(options)}`, location.href).href;
}

let pendingLink: number | undefined;

/** Browsers limit how often the address may change, so a drag writes it once it pauses. */
export function writeLink(options: Options): void {
  clearTimeout(pendingLink);
  pendingLink = window.setTimeout(() => history.replaceState(null, '', linkTo(options)), 100);
}
