// Reads the README and the manual.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

/** The links to a file or a heading that is missing in `folder`, which is a clone or the installed package. */
export function deadLinks(folder) {
  const textOf = (file) => readFileSync(join(folder, file), 'utf8');
  const anchorsOf = (file) =>
    [...textOf(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  return pages.flatMap((file) =>
    [...textOf(file).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const other = path ? join(dirname(file), path) : file;
      return existsSync(join(folder, other)) && (!anchor || anchorsOf(other).includes(anchor))
        ? []
        : `${file}: ${link}`;
    }),
  );
}
