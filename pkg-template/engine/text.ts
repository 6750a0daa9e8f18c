// Text from a module. It crosses as UTF-16, because Jest's jsdom and React Native have no `TextDecoder`.

/** A call takes only so many arguments. */
const CHUNK = 8192;

export function fromUtf16(units: Uint16Array): string {
  if (units.length > CHUNK)
    return fromUtf16(units.subarray(0, units.length / 2)) + fromUtf16(units.subarray(units.length / 2));
  return Reflect.apply(String.fromCharCode, null, units);
}

let quoteInRust: (text: string) => string;

/** Every module can quote, so a message uses one that the program has anyway. Each offers itself as it loads. */
export function quoteWith(offered: typeof quoteInRust): void {
  quoteInRust = offered;
}

/** A user's text for a message: in quotes, on one line, and cut if long. Only its start need cross. */
export function quote(text: string): string {
  return quoteInRust(text.slice(0, CHUNK));
}
