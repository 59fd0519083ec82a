const DECODER = new TextDecoder('utf-8', { fatal: true });
// eslint-disable-next-line no-control-regex
const NOT_TEXT = /[\0-\x08]/;

/** The text without its byte-order mark, or `null` if the bytes are not UTF-8 text. */
export function decodeUtf8(bytes: Uint8Array): string | null {
  try {
    const text = DECODER.decode(bytes);
    return NOT_TEXT.test(text) ? null : text;
  } catch {
    return null;
  }
}
