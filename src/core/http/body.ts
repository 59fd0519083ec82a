import express, { type Request } from 'express';
import { Refusal } from '../../games/refusal.js';
import { decodeUtf8 } from '../../utf8.js';

const MAX_BYTES = 64 * 1024;
const LONE_SURROGATE = /\p{Surrogate}/gu;

const readRaw = express.raw({ type: () => true, limit: MAX_BYTES, inflate: false });

const tooLarge = (): Refusal => new Refusal('too-large', 'The body is over 64 KiB. Send less.');

function refusalOf({ status }: { status?: number }): Refusal {
  if (status === 413) return tooLarge();
  if (status === 415) return new Refusal('bad-encoding', 'The body is compressed. Send it as plain JSON.');
  return new Refusal('malformed-json', 'The body was cut off. Send it again.');
}

async function readText(request: Request): Promise<string> {
  // Express would wait for all of the body before it refused.
  if (Number(request.headers['content-length']) > MAX_BYTES) throw tooLarge();
  const error = await new Promise<object | undefined>((resolve) => readRaw(request, request.res!, resolve));
  if (error) throw refusalOf(error);
  // Express passes over a body whose caller has hung up, which must not then be taken for an empty one.
  if (!('body' in request)) throw refusalOf({});
  const text = request.body === undefined ? '' : decodeUtf8(request.body as Buffer);
  if (text === null) throw new Refusal('bad-encoding', 'The body is not UTF-8 text. Save or send it as UTF-8.');
  return text;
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
export async function readJsonBody(request: Request): Promise<unknown> {
  const text = (await readText(request)).trim();
  if (text === '') return {};
  try {
    return JSON.parse(text, /\\ud/i.test(text) ? wholeCharacters : undefined);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('malformed-json', `The body is not JSON. ${likelyCause(text) ?? `${(error as Error).message}.`}`);
  }
}
