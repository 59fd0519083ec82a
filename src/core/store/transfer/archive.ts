// An export is gzipped JSON lines: a heading, the entries with their keys less the prefix, and a count of them.
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type { Entry } from '../drivers/driver.js';
import { flushFolder } from '../folder.js';

const FORMAT = 1;
const MAX_LINE_LENGTH = 64 << 20;
const CHUNK_LENGTH = 1 << 16;

const isText = (value: unknown): boolean => typeof value === 'string';

function isContent(content: Entry['content']): boolean {
  if (content.kind === 'string') return isText(content.value);
  if (!Array.isArray(content.items) || content.items.length === 0) return false;
  switch (content.kind) {
    case 'list':
      return content.items.every(isText);
    case 'hash':
      return content.items.every((item) => item.length === 2 && item.every(isText));
    case 'zset':
      return content.items.every(([member, score]) => isText(member) && isText(score) && !Number.isNaN(Number(score)));
    case 'stream':
      return content.items.every(
        ({ number, previous, text }) => [number, previous].every(Number.isSafeInteger) && isText(text),
      );
    default:
      return false;
  }
}

const isEntry = ({ key, expiresAt = 0, content }: Entry): boolean =>
  /^\{[\w-]+\}:/.test(key) && Number.isSafeInteger(expiresAt) && isContent(content);

/** An export replaces its file, and an import reads it twice, so a pipe or a device will not do. */
function requirePlainFile(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error(`${path} is not a plain file`);
}

async function* textOf(entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  let [text, count] = [`${JSON.stringify({ parlorExport: FORMAT })}\n`, 0];
  for await (const entry of entries) {
    text += `${JSON.stringify(entry)}\n`;
    count++;
    if (text.length < CHUNK_LENGTH) continue;
    yield text;
    text = '';
  }
  yield `${text}${JSON.stringify({ entries: count })}\n`;
}

/** The file appears only when it is whole. It holds players' names and the secrets of seats, so only its owner reads it. */
export async function writeArchive(path: string, entries: AsyncIterable<Entry>): Promise<void> {
  requirePlainFile(path);
  const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await pipeline(textOf(entries), createGzip({ level: 1 }), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, path);
    flushFolder(dirname(path));
  } finally {
    await rm(partial, { force: true });
  }
}

async function* linesOf(path: string): AsyncGenerator<string> {
  const text = createGunzip().setEncoding('utf8');
  // An error reaches the loop below through `text`.
  pipeline(createReadStream(path), text).catch(() => undefined);
  let rest = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (rest.length > MAX_LINE_LENGTH) throw new Error('a line is too long');
    yield* lines;
  }
}

async function* checkedEntries(path: string): AsyncGenerator<Entry> {
  let count = -1;
  let stated: unknown;
  for await (const line of linesOf(path)) {
    const value = JSON.parse(line) as Entry & { parlorExport?: number; entries?: number };
    if (count < 0 && value.parlorExport !== FORMAT)
      throw new Error('its first line is not one that this release knows');
    if (count >= 0 && 'entries' in value) stated = value.entries;
    else if (++count > 0) {
      if (!isEntry(value)) throw new Error(`entry ${count} cannot be read`);
      yield value;
    }
  }
  if (stated !== count) throw new Error('its end is missing');
}

/** Throws, at the latest at the end, unless the file is a whole export. */
export async function* readArchive(path: string): AsyncGenerator<Entry> {
  requirePlainFile(path);
  try {
    yield* checkedEntries(path);
  } catch (error) {
    const { syscall, code, message } = error as NodeJS.ErrnoException;
    throw new Error(syscall ? `${path} cannot be read (${code})` : `${path} is not a whole export: ${message}`);
  }
}
