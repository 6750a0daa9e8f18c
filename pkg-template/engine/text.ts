// Text to and from a module, without `TextEncoder` and `TextDecoder`, which jsdom and some engines lack.

const NOT_ASCII = /[^\0-~]/;

/** A string with one character for each byte of the text's UTF-8. Half of a surrogate pair becomes U+FFFD. */
export function toUtf8(text: string): string {
  return NOT_ASCII.test(text) ? unescape(encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'))) : text;
}

export function fromUtf8(bytes: Uint8Array): string {
  // A call takes only so many arguments.
  const CHUNK = 8192;
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    text += String.fromCharCode.apply(null, bytes.subarray(at, at + CHUNK) as never);
  return NOT_ASCII.test(text) ? decodeURIComponent(escape(text)) : text;
}

/** A user's text for a message: in quotes, on one line, and cut if long. */
export function quote(text: string): string {
  return `"${text.replace(/^(.{80}).+/su, '$1…').replace(/\p{Cc}/gu, ' ')}"`;
}
