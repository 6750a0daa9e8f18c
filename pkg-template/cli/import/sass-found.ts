// Turns Sass variables into what the import looks through. A map gives one value for each of its keys.
import { DEEPEST, type Found, refuse, TOO_DEEP } from './found.js';
import { idOf, type Variable } from './sass-scope.js';
import type { SassValue } from './sass-values.js';

/** Maps that hold each other could make billions. */
const MOST_VALUES = 200_000;

/** Of two variables with one name, the later one holds. */
export function toFound(variables: [name: string, variable: Variable][]): Found[] {
  let visits = 0;
  const lists = variables.map(([name, { value: whole, place }], rank) => {
    const list: Found[] = [];
    const visit = (path: string, value: SassValue, depth: number): void => {
      if (visits++ > MOST_VALUES)
        throw refuse(place, `With the maps inside them, these variables hold over ${MOST_VALUES} values. Give fewer.`);
      if (value instanceof Map && depth < DEEPEST) {
        for (const [key, inner] of value) visit(`${path}-${key}`, inner, depth + 1);
        return;
      }
      const leaf = value instanceof Map ? { problem: TOO_DEEP } : value;
      const [text, problem] = typeof leaf === 'string' ? [leaf] : [leaf.written ?? '', leaf.problem];
      list.push({ id: idOf(path), name: path.slice(1), value: text, problem, place, scope: '', rank });
    };
    visit(name, whole, 0);
    return list;
  });
  const byVariable = new Map(variables.map(([, variable], index) => [variable, lists[index]]));
  return variables.flatMap(([, { base }], index) =>
    (lists[index] ?? []).map((found, key) => Object.assign(found, { alias: base && byVariable.get(base)?.[key] })),
  );
}
