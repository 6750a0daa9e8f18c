// Finds the calls to springfit's pure functions in a module.
import type { ParserPlugin } from '@babel/parser';
import type { Binding, NodePath } from '@babel/traverse';
import type * as Ast from '@babel/types';
import {
  bounceEasing,
  fitSpring,
  linearEasing,
  nearestSpring,
  springCss,
  springEasing,
  springKeyframes,
  springKeyframesCss,
  springSmil,
  springStops,
} from '../../index.js';
import { parse, traverse } from '../../vendor/scripts.js';
import { outermost } from './constants.js';

/** They give plain data, and read nothing but their arguments. */
export const PURE = new Map<string, (...args: never[]) => unknown>(
  Object.entries({
    bounceEasing,
    fitSpring,
    linearEasing,
    nearestSpring,
    springCss,
    springEasing,
    springKeyframes,
    springKeyframesCss,
    springSmil,
    springStops,
  }),
);

/** springfit/slim is not here: until `init`, its calls throw. */
const FOLDED_SOURCE = /^springfit(\/js)?$/;
const ANY_SOURCE = /^springfit(\/|$)/;

export interface Call {
  path: NodePath<Ast.CallExpression>;
  name: string;
  /** Absent if it cannot be done ahead. */
  compute: ((...args: never[]) => unknown) | undefined;
  /** The import that it goes through. */
  binding: Binding;
}

export interface Module {
  program: NodePath<Ast.Program>;
  /** To any function of ours. */
  allCalls: Call[];
  /** Whether a name may mean something that the scopes do not show, or for `eval`, whether it is used. */
  isUnsure(name: string): boolean;
}

function parseModule(code: string, language: string): Ast.File {
  const plugins: ParserPlugin[] = [
    'decoratorAutoAccessors',
    'deprecatedImportAssert',
    'deferredImportEvaluation',
    'sourcePhaseImports',
  ];
  if (language.includes('ts')) plugins.push('typescript');
  if (language !== 'ts') plugins.push('jsx');
  const parseWith = (decorators: ParserPlugin): Ast.File =>
    parse(code, { sourceType: 'module', plugins: [...plugins, decorators], createParenthesizedExpressions: true });
  // Neither kind of decorators includes the other: one may follow `export`, and the other stand on a parameter.
  try {
    return parseWith('decorators');
  } catch {
    return parseWith('decorators-legacy');
  }
}

const nameOf = (node: Ast.Node): string | undefined =>
  node.type === 'StringLiteral' ? node.value : (node as Ast.Identifier).name;

/** Vue compiles a template's `name` to `unref(name)`, which gives a function back as it is. */
function throughUnref(use: NodePath): NodePath {
  const call = use.parentPath;
  if (use.listKey !== 'arguments' || use.key !== 0 || !call?.isCallExpression()) return use;
  return (call.get('callee') as NodePath).referencesImport('vue', 'unref') ? call : use;
}

function callsThrough(specifier: NodePath<Ast.ImportDeclaration['specifiers'][number]>): Call[] {
  const binding = specifier.scope.getBinding(specifier.node.local.name);
  return (binding?.referencePaths ?? []).flatMap((use) => {
    let callee = outermost(throughUnref(use));
    let name = specifier.isImportSpecifier() ? nameOf(specifier.node.imported) : undefined;
    const member = callee.parentPath;
    if (specifier.isImportNamespaceSpecifier() && member?.isMemberExpression() && callee.key === 'object') {
      const { computed, property } = member.node;
      name = computed && property.type !== 'StringLiteral' ? undefined : nameOf(property);
      callee = outermost(member);
    }
    const path = callee.parentPath;
    const isCall = callee.key === 'callee' && path?.isCallExpression();
    const compute = FOLDED_SOURCE.test((specifier.parent as Ast.ImportDeclaration).source.value)
      ? PURE.get(name ?? '')
      : undefined;
    return binding && name && isCall ? [{ path, name, compute, binding }] : [];
  });
}

/** @throws {SyntaxError} */
export function readModule(code: string, language: string): Module {
  let program!: NodePath<Ast.Program>;
  const unsure = new Set<string>();
  traverse(parseModule(code, language), {
    Program(path) {
      program = path;
    },
    enter({ node, parent }) {
      // Babel's scopes do not hold all that TypeScript can declare.
      if (/^TS(Enum|Module|ImportEquals)Declaration$|^TSEnumMember$/.test(node.type))
        unsure.add(`${nameOf((node as Ast.TSEnumMember).id)}`);
      if (node.type === 'TSParameterProperty')
        unsure.add(`${nameOf((node.parameter as Ast.AssignmentPattern).left ?? node.parameter)}`);
      if (node.type === 'ExportNamedDeclaration' && parent.type === 'TSModuleBlock' && node.declaration) {
        const { declarations = [node.declaration] } = node.declaration as Ast.VariableDeclaration;
        for (const { id } of declarations as Ast.VariableDeclarator[]) unsure.add(`${nameOf(id)}`);
      }
    },
  });
  if (program.scope.hasGlobal('eval')) unsure.add('eval');
  const imports = program.get('body').filter((path) => path.isImportDeclaration());
  const ours = imports.filter(({ node }) => ANY_SOURCE.test(node.source.value) && node.importKind !== 'type');
  const allCalls = ours.flatMap((declaration) => declaration.get('specifiers')).flatMap(callsThrough);
  return { program, allCalls, isUnsure: (name) => unsure.has(name) };
}
