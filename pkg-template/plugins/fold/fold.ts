// Replaces each call whose arguments are constant with its result.
import type { NodePath } from '@babel/traverse';
import type * as Ast from '@babel/types';
import { SpringError } from '../../error.js';
import { MagicString } from '../../vendor/scripts.js';
import type { Call, Module } from './calls.js';
import { Constants, NotConstant } from './constants.js';

export interface Leftover {
  line: number;
  column: number;
  message: string;
  /** Whether it is sure to throw in the page. */
  throws: boolean;
}

const span = ({ start, end }: Ast.Node): [number, number] => [start as number, end as number];

/** As JavaScript, which unlike JSON has -0 and infinities. It is safe inside an inline script. */
function literal(value: unknown): string {
  if (typeof value === 'number')
    return Number.isFinite(value) ? (Object.is(value, -0) ? '-0' : `${value}`) : `${Math.sign(value) || 0}/0`;
  if (Array.isArray(value)) return `[${value.map(literal)}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value).replaceAll('<', '\\u003c');
  const key = (name: string): string => (name === '__proto__' ? `[${literal(name)}]` : literal(name));
  return `{${Object.entries(value).map(([name, part]) => `${key(name)}:${literal(part)}`)}}`;
}

/** The consts that a call might read before they are set. Its result reads them too, so that it throws as the call did. */
function earlyReads(call: NodePath): string[] {
  const names = new Set<string>();
  call.traverse({
    ReferencedIdentifier({ node, scope, parentPath }) {
      const declared = scope.getBinding(node.name)?.path;
      if (!declared?.isVariableDeclarator() || parentPath.type.startsWith('TSType')) return;
      const isLater = span(declared.node)[1] > span(call.node)[0];
      const isHoisted = call.findParent((path) => path.isFunctionDeclaration() && !declared.isDescendant(path));
      if (isLater || isHoisted || declared.parentPath.parentPath?.isSwitchCase()) names.add(node.name);
    },
  });
  return [...names];
}

export function fold(
  code: string,
  { program, allCalls, isUnsure }: Module,
): { edited: MagicString; leftovers: Leftover[] } {
  const calls = allCalls.filter(({ compute }) => compute);
  const edited = new MagicString(code);
  const leftovers: Leftover[] = [];
  const ourCalls = new Set(calls.map(({ path }) => path.node));
  const constants = new Constants((call) => ourCalls.has(call.node as Ast.CallExpression), isUnsure);
  const folded: Call[] = [];

  // Each result goes through a function. A bare `{` or `[` could join the statement before it, or read as a block.
  const helpers = new Map<string, string>();
  const helper = (kind: string, result: string): string => {
    let name = `__springfit${kind}`;
    while (code.includes(name)) name += '_';
    helpers.set(name, `\nfunction ${name}(result) { return ${result}; }\n`);
    return name;
  };
  const object = program.scope.getBinding('Object') ? '({}).constructor' : 'Object';
  // As api/css-result.ts does it.
  const withToString = `${object}.defineProperty(result, 'toString', { value() { return this.css; }, writable: true, configurable: true })`;

  for (const call of calls) {
    const { path, name, binding } = call;
    try {
      if (isUnsure(binding.identifier.name))
        throw new NotConstant(`${binding.identifier.name} is declared twice in this file`);
      const result = call.compute && Reflect.apply(call.compute, undefined, constants.list(path.get('arguments')));
      const through = Object.hasOwn(Object(result), 'toString')
        ? helper('Css', withToString)
        : helper('Data', 'result');
      edited.overwrite(...span(path.node), `/* @__PURE__ */ ${through}(${[literal(result), ...earlyReads(path)]})`);
      folded.push(call);
    } catch (thrown) {
      const error = thrown instanceof RangeError ? new NotConstant('its constants are nested too deeply') : thrown;
      const throws = error instanceof SpringError;
      if (!throws && !(error instanceof NotConstant)) throw error;
      const { line, column } = (path.node.loc as Ast.SourceLocation).start;
      const message = throws
        ? `${name} will throw here: ${error.message}`
        : `${name} is left to run in the page: ${error.reason}.`;
      leftovers.push({ line, column: column + 1, message, throws });
    }
  }

  // A development server shakes no trees, so it would load what an unused import names.
  for (const declaration of new Set(folded.map(({ binding }) => binding.path.parent as Ast.ImportDeclaration))) {
    const isUsed = declaration.specifiers.some(({ local }) => {
      const binding = program.scope.getBinding(local.name);
      return binding?.references !== folded.filter((call) => call.binding === binding).length;
    });
    if (!isUsed && !isUnsure('eval')) edited.overwrite(...span(declaration), 'export {};');
  }
  for (const source of helpers.values()) edited.append(source);
  return { edited, leftovers };
}
