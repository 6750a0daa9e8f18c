// Finds the curve in what people copy: a design tool's four numbers, Tailwind's classes, or a whole stylesheet.
import { linearEasing } from 'springfit';
import { attempt, type Options } from './model.js';

function fromNumbers(text: string): string | undefined {
  const numbers = text
    .trim()
    .replace(/^[[(]\s*|\s*[\])]$/g, '')
    .split(/\s*,\s*|\s+/);
  const isBezier = numbers.length === 4 && numbers.every((number) => /^-?[\d.]+$/.test(number));
  return isBezier ? `cubic-bezier(${numbers.join(', ')})` : undefined;
}

function fromClasses(text: string): string | undefined {
  const easings = [...text.matchAll(/\bease-\[([^[\]\s]+)\]/g)].map(([, easing = '']) => easing.replaceAll('_', ' '));
  const [, milliseconds, time = ''] = /\bduration-(?:([\d.]+)|\[([\d.]+m?s)\])/.exec(text) ?? [];
  const duration = milliseconds ? `${milliseconds}ms` : time;
  return easings.map((easing) => `${duration} ${easing}`.trim()).join(', ') || undefined;
}

/** The rules that hold in this browser for every user, so none in `@media`. */
function stylesIn(rules: CSSRuleList): CSSStyleDeclaration[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSSupportsRule) return CSS.supports(rule.conditionText) ? stylesIn(rule.cssRules) : [];
    return rule instanceof CSSStyleRule ? [rule.style] : [];
  });
}

function fromStylesheet(text: string): string | undefined {
  if (!text.includes('{') || text.trimStart().startsWith('<')) return undefined;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  const styles = stylesIn(sheet.cssRules);
  const declared = new Map(styles.flatMap((style) => [...style].map((name) => [name, style.getPropertyValue(name)])));
  const used = styles.flatMap(({ transition, animation }) => [transition, animation]).filter(Boolean);
  const tokens = [...declared]
    .filter(([name]) => /^--.*-easing$/.test(name))
    .map(([name, easing]) => `${declared.get(name.replace(/easing$/, 'duration')) ?? ''} ${easing}`);
  const timings = (used.length > 0 ? used : tokens).join(', ');
  return timings.replace(/var\((--[\w-]+)\)/g, (call, name: string) => declared.get(name) ?? call) || undefined;
}

/** Whether the library takes a duration from a pasted text. One that equals the default shows once it is changed. */
function hasTime(curve: string): boolean {
  const [own, changed] = [curve, curve.replace(/\d(?=m?s\b)/gi, '$&1')].map((text) =>
    attempt(() => linearEasing(text).duration),
  );
  return [own, changed].some((time) => typeof time === 'number' && time !== linearEasing('linear').duration);
}

/** The library reads every other form, and refuses several easings that differ. */
export function withPasted(options: Options, text: string): Options {
  const curve = fromNumbers(text) ?? fromStylesheet(text) ?? fromClasses(text) ?? text;
  // A pasted easing may bring its own duration, which the field must not overrule unasked.
  const { duration: _, ...untimed } = options;
  return { ...(hasTime(curve) ? untimed : options), curve };
}
