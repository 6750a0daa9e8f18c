// Reads the README and the manual.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';

export const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const read = (file) => readFileSync(join(root, file), 'utf8');

export const blocksOf = (text, language) =>
  [...text.matchAll(new RegExp(`^\`{3}${language}\\n([^]*?)^\`{3}`, 'gm'))].map(([, code]) => code);

/** The text under each second-level heading. */
export function sectionsOf(file) {
  const sections = read(file).split(/^## /m).slice(1);
  return new Map(sections.map((section) => [section.slice(0, section.indexOf('\n')), section]));
}
