// Finds springfit.config.json, and reads it as people save it.
import { readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { SpringError } from '../error.js';
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from '../vendor/jsonc.js';

export const FILE_NAME = 'springfit.config.json';

/** A configuration that has not been checked. */
export interface Source {
  value: unknown;
  /** Where a key stands, for a message. */
  place(path: string[]): string;
}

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

export function findFile(folder: string): string | undefined {
  const file = join(resolve(folder), FILE_NAME);
  if (statSync(file, { throwIfNoEntry: false })) return file;
  const parent = dirname(resolve(folder));
  return parent === resolve(folder) ? undefined : findFile(parent);
}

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
  const at = (offset: number): string => {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    return `${file}:${lines.length}:${(lines.at(-1) as string).length + 1}`;
  };
  const refuse = (offset: number, problem: string): never => {
    throw new SpringError('invalid-value', 'config', `${at(offset)}: ${problem}`);
  };
  const errors: ParseError[] = [];
  let tree: Node;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true }) as Node;
  } catch {
    return refuse(0, 'This is nested too deeply. A configuration has three levels.');
  }
  for (const { error, offset } of errors) {
    refuse(offset, `This is not JSON. ${CURES[printParseErrorCode(error)] ?? 'Remove or escape this character.'}`);
  }
  const checkKeys = ({ type, children = [] }: Node): void => {
    const seen = new Set<string>();
    for (const [key, value] of type === 'object' ? children.map((property) => property.children as [Node, Node]) : []) {
      if (seen.has(key.value)) refuse(key.offset, `${JSON.stringify(key.value)} is given twice. Keep one.`);
      seen.add(key.value);
      checkKeys(value);
    }
  };
  checkKeys(tree);
  const place = (path: string[]): string => {
    const node = findNodeAtLocation(tree, path);
    return node ? at((node.parent ?? node).offset) : place(path.slice(0, -1));
  };
  return { value: getNodeValue(tree), place };
}
