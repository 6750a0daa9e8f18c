// Text from a module. It crosses as UTF-16, because Jest's jsdom and React Native have no `TextDecoder`.

/** A call takes only so many arguments. */
const CHUNK = 8192;

export function fromUtf16(units: Uint16Array): string {
  if (units.length > CHUNK)
    return fromUtf16(units.subarray(0, units.length / 2)) + fromUtf16(units.subarray(units.length / 2));
  return Reflect.apply(String.fromCharCode, null, units);
}
