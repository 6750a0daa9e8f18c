// A name as each language must spell it.
import { UsageError } from '../flags.js';

const words = (text: string): Set<string> => new Set(text.split(' '));

export const RESERVED = {
  js: words(
    'Object arguments await break case catch class const continue debugger default delete do else enum eval export extends false finally for function if implements import in instanceof interface let new null package private protected public return static super switch this throw true try typeof undefined var void while with yield',
  ),
  swift: words(
    'Animation Any Protocol Self Type as associatedtype await borrowing break case catch class consuming continue default defer deinit do else enum extension fallthrough false fileprivate for func guard if import in init inout internal is let nil nonisolated open operator precedencegroup private protocol public repeat rethrows return self static struct subscript super switch throw throws true try typealias var where while',
  ),
  kotlin: words(
    'CubicBezierEasing as break class continue do else false for fun hashCode if in interface is null object package return snap spring super this throw toString true try tween typealias typeof val var when while',
  ),
};

/** `card-enter` becomes `cardEnter`, and `default` becomes `default_`. */
export function identifier(name: string, reserved: Set<string>): string {
  const joined = name.replace(/-+(.?)/gu, (_, letter: string) => letter.toUpperCase());
  // Unicode's rule is JavaScript's. Swift and Kotlin also want only letters and digits.
  const isPlain = reserved === RESERVED.js || /^\p{L}[\p{L}\p{Nd}_]*$/u.test(joined);
  if (!isPlain || !/^\p{ID_Start}\p{ID_Continue}*$/u.test(joined))
    throw new UsageError(`The name "${name}" cannot be an identifier. Use letters, the digits 0 to 9, - and _.`);
  return reserved.has(joined) ? `${joined}_` : joined;
}

/** Refuses two names that would be written as one. */
export function checkDistinct(names: string[], spell: (name: string) => string[]): void {
  const owners = new Map<string, string>();
  for (const name of names) {
    for (const spelling of spell(name)) {
      const owner = owners.get(spelling);
      if (owner)
        throw new UsageError(
          `The names "${owner}" and "${name}" would both be ${spelling} in this format. Rename one.`,
        );
      owners.set(spelling, name);
    }
  }
}

/** Each token with its identifier. */
export function named<Token extends { name: string }>(tokens: Token[], reserved: Set<string>): [string, Token][] {
  checkDistinct(
    tokens.map(({ name }) => name),
    (name) => [identifier(name, reserved)],
  );
  return tokens.map((token) => [identifier(token.name, reserved), token]);
}
