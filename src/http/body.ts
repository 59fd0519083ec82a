import type { IncomingMessage } from 'node:http';
import { Refusal } from '../games/refusal.js';

const MAX_BYTES = 64 * 1024;

const UTF_8 = new TextDecoder('utf-8', { fatal: true });
const UTF_16LE = new TextDecoder('utf-16le', { fatal: true });
const LONE_SURROGATE = /\p{Surrogate}/gu;

const tooLarge = (): Refusal => new Refusal('too-large', 'The body is over 64 KiB. Send less.');

function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;
    request.on('data', (chunk: Buffer) => {
      length += chunk.length;
      if (length > MAX_BYTES) reject(tooLarge());
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks)));
    request.on('error', () => reject(new Refusal('malformed-json', 'The body was cut off. Send it again.')));
  });
}

function decode(bytes: Buffer): string {
  try {
    if (bytes[0] === 0xff && bytes[1] === 0xfe) return UTF_16LE.decode(bytes);
    if (bytes[0] === 0xfe && bytes[1] === 0xff) return UTF_16LE.decode(Buffer.from(bytes).swap16());
    // JSON text never holds a zero byte, and UTF-16 without its mark is full of them.
    if (!bytes.includes(0)) return UTF_8.decode(bytes);
  } catch {
    // Refused below.
  }
  throw new Refusal(
    'bad-encoding',
    'The body is not UTF-8, or UTF-16 with a byte-order mark. Save or send it as UTF-8.',
  );
}

function likelyCause(text: string): string | undefined {
  const SHELL = 'Escape the double quotes (\\"), or put the JSON in a file and send it with -d @file.json.';
  if (/^'.*'$/s.test(text)) return `It is wrapped in single quotes, which cmd.exe does not remove. ${SHELL}`;
  if (/^'?\{\s*[a-z]\w*\s*:/i.test(text) && !text.includes('"'))
    return `Its quotes are missing: a Windows shell strips them. ${SHELL}`;
  if (/[{,]\s*[“”„«]/.test(text)) return 'It has typographic quotes. Use straight ones (").';
  if (/[{,]\s*'/.test(text)) return 'It has single quotes. JSON needs double ones (").';
  if (/^\{\s*\\"/.test(text)) return 'Its quotes still have their backslashes. Inside single quotes, leave those out.';
  if (/,\s*[}\]]/.test(text)) return 'It has a comma before a closing bracket. Remove that.';
  if (/^\w+=/.test(text)) return 'It looks like a form. Send JSON, such as {"move":"h8"}.';
  return undefined;
}

/** Half of a surrogate pair cannot be stored as UTF-8, and two ids that differ only in one would become the same. */
function wholeCharacters(key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const mended = value.replace(LONE_SURROGATE, '\ufffd');
  if (mended === value || key === 'name' || key === 'text') return mended;
  throw new Refusal('bad-encoding', 'A string holds half of a surrogate pair. Send whole characters.');
}

/** JSON whatever the Content-Type says, since plain `curl -d` calls it a form. */
export async function readJsonBody(request: IncomingMessage): Promise<unknown> {
  const { 'content-encoding': compression = 'identity', 'content-length': length } = request.headers;
  if (compression !== 'identity') throw new Refusal('bad-encoding', 'The body is compressed. Send it as plain JSON.');
  if (Number(length) > MAX_BYTES) throw tooLarge();
  const text = decode(await readBytes(request)).trim();
  if (text === '') return {};
  try {
    return JSON.parse(text, /\\ud/i.test(text) ? wholeCharacters : undefined);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('malformed-json', `The body is not JSON. ${likelyCause(text) ?? `${(error as Error).message}.`}`);
  }
}
