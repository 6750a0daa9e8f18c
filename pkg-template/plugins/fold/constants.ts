// Finds the value of an expression that is surely the same each time that it runs.
import type { Binding, NodePath } from '@babel/traverse';
import type * as Ast from '@babel/types';

/** Thrown when a value cannot be known. */
export class NotConstant {
  constructor(readonly reason: string) {}
}

/** Nodes that only speak of types, or only group. */
const WRAPPER = /^(TS(As|Satisfies|NonNull)Expression|TSTypeAssertion|ParenthesizedExpression)$/;
const GLOBALS = new Map<string, unknown>(Object.entries({ undefined, Infinity, NaN }));
/** Those whose result the standard fixes, which leaves out `**`. */
const OPERATORS: Record<string, (left: number, right: number) => unknown> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
};

const isPrimitive = (value: unknown): boolean => typeof value !== 'object' || value === null;
const isFlat = (value: unknown): boolean => Object.values(value as object).every(isPrimitive);
const child = (path: NodePath, key: string): NodePath => path.get(key) as NodePath;
const children = (path: NodePath, key: string): NodePath[] => path.get(key) as NodePath[];

export const isWrapper = (path: NodePath): boolean => WRAPPER.test(path.type);

/** The expression with the wrappers around it. */
export const outermost = (path: NodePath): NodePath =>
  path.parentPath && isWrapper(path.parentPath) ? outermost(path.parentPath) : path;

function refuse(path: NodePath, problem = 'is not a constant'): never {
  const text = path.node ? path.toString().replace(/\s+/g, ' ') : 'a hole';
  throw new NotConstant(`${text.length > 40 ? `${text.slice(0, 40)}…` : text} ${problem}`);
}

/** Whether a member expression is assigned to, deleted or called, and not only read. */
function isWritten({ key, parentPath }: NodePath): boolean {
  if (key === 'left') return !parentPath?.isBinaryExpression() && !parentPath?.isLogicalExpression();
  if (key === 'value') return Boolean(parentPath?.parentPath?.isObjectPattern());
  const isDeleted = parentPath?.isUnaryExpression({ operator: 'delete' });
  return Boolean(
    isDeleted ||
      key === 'callee' ||
      key === 'tag' ||
      /^(UpdateExpression|ArrayPattern|RestElement)$/.test(`${parentPath?.type}`),
  );
}

export class Constants {
  readonly #values = new Map<Binding, unknown>();
  readonly #beingChecked = new Set<Binding>();

  /**
   * @param onlyReads Whether a call is to a function of ours that neither changes nor keeps its arguments.
   * @param isUnsure Whether a name may mean something that the scopes do not show.
   */
  constructor(
    private readonly onlyReads: (call: NodePath) => boolean,
    private readonly isUnsure: (name: string) => boolean,
  ) {}

  /** The values of arguments, or of an array's elements. */
  list(paths: NodePath[]): unknown[] {
    return paths.flatMap((path) => {
      if (!path.isSpreadElement()) return [this.value(path)];
      const spread = this.value(child(path, 'argument'));
      return Array.isArray(spread) ? spread : refuse(path);
    });
  }

  value(path: NodePath): unknown {
    const { node } = path;
    if (!node) return refuse(path);
    if (isWrapper(path)) return this.value(child(path, 'expression'));
    switch (node.type) {
      case 'NumericLiteral':
      case 'StringLiteral':
      case 'BooleanLiteral':
        return node.value;
      case 'NullLiteral':
        return null;
      case 'Identifier':
        return this.#named(path, node.name);
      case 'TemplateLiteral': {
        const parts = children(path, 'expressions').map((part) => `${this.#primitive(part)}`);
        return node.quasis.map(({ value }, index) => value.cooked + (parts[index] ?? '')).join('');
      }
      case 'UnaryExpression': {
        const sign = { '-': -1, '+': 1 }[node.operator as string] ?? refuse(path);
        return sign * this.#primitive(child(path, 'argument'));
      }
      case 'BinaryExpression': {
        const operate = OPERATORS[node.operator] ?? refuse(path);
        return operate(this.#primitive(child(path, 'left')), this.#primitive(child(path, 'right')));
      }
      case 'ArrayExpression':
        return this.list(children(path, 'elements'));
      case 'ObjectExpression':
        return Object.fromEntries(children(path, 'properties').flatMap((property) => this.#entries(property)));
      case 'MemberExpression': {
        const [object, key] = [this.value(child(path, 'object')), this.#key(path, 'property')];
        return !isPrimitive(object) && Object.hasOwn(object as object, key)
          ? Reflect.get(object as object, key)
          : refuse(path);
      }
      case 'CallExpression': {
        const [literal, ...others] = children(path, 'arguments');
        const freezes = child(path, 'callee').matchesPattern('Object.freeze') && !path.scope.getBinding('Object');
        return freezes && literal && others.length === 0 ? Object.freeze(this.value(literal)) : refuse(path);
      }
      default:
        return refuse(path);
    }
  }

  #primitive(path: NodePath): number {
    const value = this.value(path);
    return isPrimitive(value) ? (value as number) : refuse(path);
  }

  #key(owner: NodePath, field: string): string {
    const key = child(owner, field);
    const { computed } = owner.node as Ast.ObjectProperty;
    return !computed && key.isIdentifier() ? key.node.name : `${this.#primitive(key)}`;
  }

  #entries(property: NodePath): [string, unknown][] {
    if (property.isSpreadElement()) return Object.entries(this.value(child(property, 'argument')) ?? {});
    const key = property.isObjectProperty() ? this.#key(property, 'key') : refuse(property);
    return key === '__proto__' ? refuse(property) : [[key, this.value(child(property, 'value'))]];
  }

  #named(path: NodePath, name: string): unknown {
    const binding = path.scope.getBinding(name);
    if (this.isUnsure(name)) return refuse(path);
    if (!binding) return GLOBALS.has(name) ? GLOBALS.get(name) : refuse(path);
    const declarator = binding.path;
    if (
      binding.kind !== 'const' ||
      !declarator.isVariableDeclarator() ||
      declarator.node.id.type !== 'Identifier' ||
      !declarator.node.init
    )
      return refuse(path, 'is not a const of this file');
    if (!this.#values.has(binding)) {
      // Until its value is known, a const that leads back to itself is refused.
      this.#values.set(binding, NotConstant);
      const initial = this.value(child(declarator, 'init'));
      if (this.#canChange(binding, initial)) refuse(path, 'is changed, exported or passed elsewhere');
      this.#values.set(binding, initial);
    }
    const value = this.#values.get(binding);
    return value === NotConstant ? refuse(path) : value;
  }

  #canChange(binding: Binding, value: unknown): boolean {
    if (isPrimitive(value) || (Object.isFrozen(value) && isFlat(value))) return false;
    if (this.#beingChecked.has(binding) || this.isUnsure('eval')) return true;
    this.#beingChecked.add(binding);
    const isSafe = binding.referencePaths.every((use) => this.#staysSafe(use, value));
    this.#beingChecked.delete(binding);
    return !isSafe;
  }

  /** Whether this use of a value, and all that it flows into, leaves it unchanged. */
  #staysSafe(use: NodePath, value: unknown): boolean {
    const path = outermost(use);
    const parent = path.parentPath as NodePath;
    if (isPrimitive(value) || parent.isTSTypeQuery() || parent.isTSQualifiedName()) return true;
    if (path.listKey === 'arguments') return this.onlyReads(parent);
    try {
      if (parent.isMemberExpression() && path.key === 'object') {
        const key = this.#key(parent, 'property');
        return (
          Object.hasOwn(value as object, key) &&
          !isWritten(outermost(parent)) &&
          this.#staysSafe(parent, Reflect.get(value as object, key))
        );
      }
      if (parent.isVariableDeclarator() && path.key === 'init') {
        const { id } = parent.node;
        if (id.type !== 'Identifier') return isFlat(value);
        const alias = parent.scope.getBinding(id.name);
        return alias?.kind === 'const' && !this.#canChange(alias, value);
      }
      if (parent.isSpreadElement() && isFlat(value)) return true;
      const literal = parent.isArrayExpression() ? parent : (parent.parentPath as NodePath);
      const isPart = parent.isArrayExpression() || (literal.isObjectExpression() && path.key !== 'key');
      return isPart && this.#staysSafe(literal, this.#shape(literal, path, value));
    } catch (error) {
      if (error instanceof NotConstant) return false;
      throw error;
    }
  }

  /** A literal as far as it matters here: where `part` stands in it, with every other part as a primitive. */
  #shape(literal: NodePath, part: NodePath, value: unknown): unknown {
    if (literal.isArrayExpression()) {
      return children(literal, 'elements').map((element) =>
        element.isSpreadElement() ? refuse(element) : element === part && value,
      );
    }
    const entries = children(literal, 'properties').flatMap((property): [string, unknown][] => {
      const isOurs = property === part.parentPath;
      if (property.isSpreadElement()) return isOurs ? Object.entries(value as object) : [];
      const key = property.isObjectProperty() ? this.#key(property, 'key') : refuse(property);
      return isOurs ? [[key, value]] : [];
    });
    return Object.fromEntries(entries);
  }
}
