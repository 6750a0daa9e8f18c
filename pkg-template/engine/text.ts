// Text to and from a module. jsdom and some engines have no `TextEncoder` and no `TextDecoder`.

/** A string with one character for each byte of the text's UTF-8. Half of a surrogate pair becomes U+FFFD. */
export function toUtf8(text: string): string {
  return /[^\0-~]/.test(text) ? unescape(encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'))) : text;
}

let decoder: TextDecoder | undefined;

export function fromUtf8(bytes: Uint8Array): string {
  // Where there is one, it is six times as quick.
  if (globalThis.TextDecoder) {
    decoder ??= new TextDecoder('utf-8', { ignoreBOM: true });
    return decoder.decode(bytes);
  }
  // A call takes only so many arguments.
  const CHUNK = 8192;
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK) text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return decodeURIComponent(escape(text));
}

/** A user's text for a message: in quotes, on one line, and cut if long. */
export function quote(text: string): string {
  return `"${text.replace(/^(.{80}).+/su, '$1…').replace(/\p{Cc}/gu, ' ')}"`;
}
