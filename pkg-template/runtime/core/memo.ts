/** A program can make keys up without end, and a value can be a long path, so a memo starts afresh past this. */
const MOST_CHARACTERS = 50_000;

/** Remembers what `find` gave for a key. The elements of a list mostly ask the same questions. */
export function createMemo<Value>(): (key: string, find: () => Value) => Value {
  const values = new Map<string, Value>();
  let characters = 0;
  return (key, find) => {
    if (!values.has(key)) {
      if (characters > MOST_CHARACTERS) {
        values.clear();
        characters = 0;
      }
      characters += key.length;
      values.set(key, find());
    }
    return values.get(key) as Value;
  };
}
