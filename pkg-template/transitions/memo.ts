export type Memo = <Answer>(question: unknown[], find: () => Answer) => Answer;

/** The elements of a list mostly ask the same. This remembers an answer by the items of its question, in a tree of maps. */
export function createMemo(): Memo {
  const root = new Map();
  return (question, find) => {
    let node = root;
    for (const item of question) node = node.get(item) ?? node.set(item, new Map()).get(item);
    return (node.has(root) ? node : node.set(root, find())).get(root);
  };
}
