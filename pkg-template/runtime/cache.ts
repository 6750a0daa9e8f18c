/** A program can make up keys without end, and a key can hold a long path. So a cache is emptied past this size. */
const MOST_CHARACTERS = 50_000;

/** Remembers what `find` gave for a key. The elements of a list mostly ask the same questions. */
export function createCache<Value>(): (key: string, find: () => Value) => Value {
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
