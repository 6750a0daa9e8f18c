/** What kind of thing went wrong. Later releases may add codes. */
export type SpringErrorCode =
  | 'unknown-option'
  | 'unknown-preset'
  | 'unknown-property'
  | 'invalid-value'
  | 'out-of-range'
  | 'conflict'
  | 'too-long'
  | 'too-many-stops'
  | 'cannot-blend'
  | 'wasm-unavailable'
  | 'not-initialized';

const brand = /* @__PURE__ */ Symbol.for('springfit.SpringError');

/** Bad input. The message gives the option, the value received, what is allowed and how to fix it. */
export class SpringError extends Error {
  override name = 'SpringError';
  /** The kind of mistake. */
  readonly code: SpringErrorCode;
  /** The option, argument or property at fault. Empty if the fault is not in the input. */
  readonly option: string;

  constructor(code: SpringErrorCode, option: string, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.option = option;
    Object.defineProperty(this, brand, { value: true });
  }

  // biome-ignore-start lint/complexity/noThisInStatic: a subclass must keep the ordinary test
  /** A program can load both the ES module and the CommonJS build. Their errors are one kind. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === SpringError ? brand in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
  }
  // biome-ignore-end lint/complexity/noThisInStatic: as above
}
