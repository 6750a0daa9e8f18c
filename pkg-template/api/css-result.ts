interface Timed {
  easing: string;
  duration: number;
  css: string;
}

const TO_STRING: PropertyDescriptor = {
  value(this: Timed): string {
    return this.css;
  },
  writable: true,
  configurable: true,
};

/** Fills in `css`, and makes that the result's string. `toString` is not enumerable, so the result stays plain data. */
export function asCss<Result extends Timed>(result: Result): Result {
  result.css = `${result.duration}ms ${result.easing}`;
  return Object.defineProperty(result, 'toString', TO_STRING);
}
