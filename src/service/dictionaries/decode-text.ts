import { isUtf8 } from 'node:buffer';
import { localeOf } from '../../games/words/alphabet.js';

const SCRIPT_ENCODINGS: Record<string, string> = { Cyrl: 'windows-1251', Grek: 'windows-1253', Hebr: 'windows-1255' };
const LATIN_ENCODINGS = { 'windows-1250': 'cs hr hu pl ro sk sl', 'windows-1254': 'az tr', 'windows-1257': 'et lt lv' };

/** What Windows saved the language in before UTF-8. */
function legacyEncoding(language: string): string {
  const locale = localeOf(language)?.maximize();
  const latin = Object.entries(LATIN_ENCODINGS).find(([, tags]) => tags.split(' ').includes(locale?.language ?? ''));
  return SCRIPT_ENCODINGS[locale?.script ?? ''] ?? latin?.[0] ?? 'windows-1252';
}

/** With no byte-order mark, UTF-16 shows in its high bytes: from 0 for Latin to 6 for Arabic, none found in text. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const highBytes: [even: number, odd: number] = [0, 0];
  bytes.subarray(0, 4096).forEach((byte, index) => {
    if (byte <= 6) highBytes[index % 2 === 0 ? 0 : 1]++;
  });
  if (Math.max(...highBytes) * 4 <= Math.min(bytes.length, 4096)) return undefined;
  return highBytes[1] > highBytes[0] ? 'utf-16le' : 'utf-16be';
}

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

/** The lines of a text file, in whichever encoding an editor is likely to have saved it. */
export function decodeLines(bytes: Buffer, language: string): string[] {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes).split(LINE_BREAK);
  if (isUtf8(bytes)) return bytes.toString().split(LINE_BREAK);
  // Line by line, since a file that two editors have added to can be in two encodings.
  const legacy = new TextDecoder(legacyEncoding(language));
  return bytes
    .toString('latin1')
    .split(/\r\n|[\n\r]/)
    .map((line) => Buffer.from(line, 'latin1'))
    .map((line) => (isUtf8(line) ? line.toString() : legacy.decode(line)));
}
