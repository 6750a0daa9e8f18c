/** A program can make keys up without end, so a full memo starts afresh. */
const MOST = 500;

/** Remembers what `find` gave for a key. The elements of a list mostly ask the same questions. */
export function createMemo<Value>(): (key: string, find: () => Value) => Value {
  const values = new Map<string, Value>();
  return (key, find) => {
    if (!values.has(key)) {
      if (values.size >= MOST) values.clear();
      values.set(key, find());
    }
    return values.get(key) as Value;
  };
}
