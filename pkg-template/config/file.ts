// Finds springfit.config.json, and reads it as people save it.
import { readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { SpringError } from '../error.js';
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from '../vendor/jsonc.js';

export const FILE_NAME = 'springfit.config.json';

/** A configuration that has not been checked. */
export interface Source {
  value: unknown;
  /** Where a key stands, for a message. */
  place(path: string[]): string;
}

const DEEPEST = 32;
const TOO_DEEP = `This is nested over ${DEEPEST} deep.`;

const CURES: Record<string, string> = {
  CommaExpected: 'Add a comma before this.',
  ColonExpected: 'Add a colon after the key.',
  CloseBraceExpected: 'Add the closing }.',
  CloseBracketExpected: 'Add the closing ].',
  EndOfFileExpected: 'Remove what follows the last }.',
  InvalidSymbol: 'Put keys and text in straight double quotes, and write numbers such as 0.5.',
  PropertyNameExpected: 'Write a key in double quotes. A decimal needs a point, not a comma.',
  UnexpectedEndOfComment: 'Close the comment with */.',
  UnexpectedEndOfString: 'Close the text with " on the same line.',
  ValueExpected: 'Write a value here. The least that the file can hold is {}.',
};

/** Looks in each folder in turn, and in those above it. `missing` has the places that came before the file. */
export function searchForFile(folders: string[]): { file: string | undefined; missing: string[] } {
  const missing: string[] = [];
  for (const start of folders) {
    for (let [folder, below] = [resolve(start), '']; folder !== below; [folder, below] = [dirname(folder), folder]) {
      const file = join(folder, FILE_NAME);
      if (statSync(file, { throwIfNoEntry: false })) return { file, missing };
      missing.push(file);
    }
  }
  return { file: undefined, missing };
}

export const findFile = (folder: string): string | undefined => searchForFile([folder]).file;

export function readText(file: string): string {
  try {
    const bytes = readFileSync(file);
    // Windows PowerShell saves UTF-16. The decoder drops a byte-order mark.
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const message = `${file} cannot be read as UTF-8 text: ${(cause as Error).message}`;
    throw new SpringError('invalid-value', 'config', message, { cause });
  }
}

export function parseFile(file: string, text: string): Source {
  const lineStarts = [0, ...[...text.matchAll(/\r\n?|\n/g)].map(({ index, 0: end }) => index + end.length)];
  const at = (offset: number): string => {
    let [line, after] = [0, lineStarts.length];
    while (after - line > 1) {
      const middle = (line + after) >> 1;
      [line, after] = (lineStarts[middle] as number) <= offset ? [middle, after] : [line, middle];
    }
    return `${file}:${line + 1}:${offset - (lineStarts[line] as number) + 1}`;
  };
  const refuse = (offset: number, problem: string): never => {
    throw new SpringError('invalid-value', 'config', `${at(offset)}: ${problem}`);
  };
  const errors: ParseError[] = [];
  let tree: Node;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true }) as Node;
  } catch {
    return refuse(0, TOO_DEEP);
  }
  for (const { error, offset } of errors) {
    refuse(offset, `This is not JSON. ${CURES[printParseErrorCode(error)] ?? 'Remove or escape this character.'}`);
  }
  const offsets = new Map([['[]', tree.offset]]);
  const visit = ({ type, offset, children = [] }: Node, path: (string | number)[]): void => {
    if (path.length > DEEPEST) refuse(offset, TOO_DEEP);
    children.forEach((child, index) => {
      const [key, value] = type === 'object' ? (child.children as [Node, Node]) : [undefined, child];
      const inner = [...path, key?.value ?? index];
      if (offsets.has(JSON.stringify(inner)))
        refuse(child.offset, `${JSON.stringify(key?.value)} is given twice. Keep one.`);
      offsets.set(JSON.stringify(inner), child.offset);
      visit(value, inner);
    });
  };
  visit(tree, []);
  const place = (path: string[]): string => {
    const offset = offsets.get(JSON.stringify(path));
    return offset === undefined ? place(path.slice(0, -1)) : at(offset);
  };
  return { value: getNodeValue(tree), place };
}
