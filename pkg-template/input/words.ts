// The wording of messages. src/base/text.rs quotes and suggests in the same way, and a test holds the two alike.
import { DID_YOU_MEAN, USE_ONE_OF } from '../generated/constants/templates.js';

const LONGEST_QUOTE = 80;

/** Such as `[object Array]`. Unlike `instanceof`, it holds for a value from another frame. */
export const tagOf = (value: unknown): string => Object.prototype.toString.call(value);

/** A user's text in quotes, on one line, and cut if long. */
function quote(text: string): string {
  const characters = [...text.slice(0, 4 * LONGEST_QUOTE)];
  const shown = characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '…' : '');
  return `"${shown.replace(/[^ -~\xa0-\uffff]/g, ' ')}"`;
}

/** A value for a message: `1.5`, `"text"`, `null`, `[object Array]`. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  return value == null || typeof value === 'number' || typeof value === 'boolean' ? `${value}` : tagOf(value);
}

/** Replaces each `{}` with the next of `values`. */
export function fill(template: string, ...values: unknown[]): string {
  return template.replace(/{}/g, () => `${values.shift()}`);
}

/** Levenshtein's distance. */
function editsBetween(left: string, right: string): number {
  let row = Array.from({ length: right.length + 1 }, (_, column) => column);
  for (const from of left) {
    const above = row;
    row = [(above[0] as number) + 1];
    for (let column = 0; column < right.length; column++) {
      const inserted = Math.min(row[column] as number, above[column + 1] as number) + 1;
      row.push(Math.min(inserted, (above[column] as number) + +(from !== right[column])));
    }
  }
  return row[right.length] as number;
}

/** Advice for an unknown name: the known one that it most resembles, or else all of them. */
export function suggest(unknown: string, known: readonly string[]): string {
  // Two slips, or a third of a long name.
  let fewestEdits = Math.min(Math.max(3, Math.floor(Math.min(unknown.length, 15) / 3) + 1), unknown.length);
  let advice = `${fill(USE_ONE_OF, known.join(', '))}.`;
  for (const name of known) {
    const edits = editsBetween(unknown.slice(0, 31).toLowerCase(), name.toLowerCase());
    if (edits < fewestEdits) [fewestEdits, advice] = [edits, fill(DID_YOU_MEAN, name)];
  }
  return advice;
}
