interface Timed {
  easing: string;
  duration: number;
}

interface Css {
  css: string;
  toString(): string;
}

const TO_STRING: PropertyDescriptor = {
  value(this: Css): string {
    return this.css;
  },
  writable: true,
  configurable: true,
};

/** Adds `css`, and makes that the result's string. `toString` is not enumerable, so the result stays plain data. */
export function asCss<Result extends Timed>(result: Result & Partial<Css>): Result & Css {
  result.css = `${result.duration}ms ${result.easing}`;
  return Object.defineProperty(result, 'toString', TO_STRING) as Result & Css;
}
