// One curve's options, as each language writes them.
import { digits } from '../dom.js';
import { type Model, wholeOf } from '../state/model.js';

export interface Snippet {
  /** Empty if the tab has none for this curve. The note then says why. */
  code: string;
  note?: string;
}

export type Writer = (model: Model) => Snippet;

/** All but a pasted curve. The library has accepted each, so it is a number, perhaps with a unit, a preset's name or `true`. */
function entries({ options }: Model): [string, string][] {
  return Object.entries(options)
    .filter(([name]) => name !== 'curve')
    .map(([name, text]) => [name, text.replace(/[\s\u200b]/g, '')]);
}

/** The options as data, with numbers as numbers. */
export function values(model: Model): Record<string, string | number | boolean> {
  return Object.fromEntries(
    entries(model).map(([name, text]) => [name, name === 'clamp' || (Number.isFinite(+text) ? +text : text)]),
  );
}

/** The preset's name, if that is all there is. */
export function presetOf(model: Model): string | undefined {
  const [first, ...others] = entries(model);
  return first?.[0] === 'preset' && others.length === 0 ? first[1].toLowerCase() : undefined;
}

/** A string that is safe in a `<script>` too. */
export function javaScriptString(text: string): string {
  return /^[\w .,%()+-]*$/.test(text) ? `'${text}'` : JSON.stringify(text).replaceAll('<', '\\u003c');
}

export function javaScriptArgument(model: Model): string {
  const preset = presetOf(model);
  if (preset) return javaScriptString(preset);
  const list = Object.entries(values(model)).map(
    ([name, value]) => `${name}: ${typeof value === 'string' ? javaScriptString(value) : value}`,
  );
  return list.length > 0 ? `{ ${list.join(', ')} }` : '';
}

export function stylesheetArguments(model: Model): string {
  const kebab = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return entries(model)
    .map(([name, text]) => ({ preset: text, clamp: name })[name] ?? `${kebab(name)} ${text}`)
    .join(', ');
}

export function tailwindClasses(model: Model): string {
  const bracketed = (text: string): string => `[${text.replaceAll(', ', ',').replaceAll(' ', '_')}]`;
  if (model.kind === 'pasted') return `duration-${model.easing.duration} ease-${bracketed(model.easing.easing)}`;
  const preset = presetOf(wholeOf(model));
  if (preset) return `ease-spring-${preset}${model.options.clamp ? '/clamp' : ''}`;
  const { overshoot, elasticity = 2, frequency = 2, ...others } = values(model);
  if (model.kind === 'spring' && overshoot && frequency === 2 && Object.keys(others).length === 0) {
    const short = `${digits(model.easing.overshoot * 100 - 100, 8)}/${elasticity}`;
    if (!short.includes('e')) return `ease-spring-${short}`;
  }
  return `ease-spring-${bracketed(stylesheetArguments(model))}`;
}
