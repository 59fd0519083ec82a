import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { GameModule } from '../../games/module.js';
import { decodeUtf8 } from '../../utf8.js';
import { MessageError, Messages, type MessageFile, type MessageTable } from '../render/messages/index.js';

const BUILT_IN_DIR = fileURLToPath(new URL('../render/messages', import.meta.url));
const FEATURES_DIR = fileURLToPath(new URL('../../features', import.meta.url));
const LARGEST_FILE = 1 << 20;
const JSON_FILE = /^([^.].*)\.json$/i;
/** In JSON that is flat and of strings alone. */
const PAIR = /("(?:[^"\\]|\\.)*")\s*:\s*"(?:[^"\\]|\\.)*"/g;

const jsonFilesIn = (dir: string): string[] =>
  readdirSync(dir)
    .filter((name) => JSON_FILE.test(name))
    .sort();

function builtInTables(): { locale: string; table: MessageTable }[] {
  const folders = readdirSync(BUILT_IN_DIR, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const core = folders.flatMap(({ name: locale }) =>
    jsonFilesIn(join(BUILT_IN_DIR, locale)).map((name) => [locale, join(BUILT_IN_DIR, locale, name)] as const),
  );
  const features = readdirSync(FEATURES_DIR)
    .map((feature) => join(FEATURES_DIR, feature, 'messages'))
    .filter(existsSync)
    .flatMap((dir) => jsonFilesIn(dir).map((name) => [basename(name, '.json'), join(dir, name)] as const));
  return [...core, ...features].map(([locale, path]) => ({
    locale,
    table: JSON.parse(readFileSync(path, 'utf8')) as MessageTable,
  }));
}

function readText(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > LARGEST_FILE)
    throw new MessageError(`${path}: it must be a file of up to 1 MiB.`);
  const text = decodeUtf8(readFileSync(path));
  if (text === null) throw new MessageError(`${path}: it must be saved as UTF-8.`);
  return text;
}

function parse(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message.replace(/\s+/g, ' ');
    const position = /position (\d+)/.exec(reason)?.[1];
    const before = text.slice(0, Number(position ?? 0));
    const key = [...before.matchAll(/^\s*("[^"\n]{1,100}")\s*:/gm)].at(-1)?.[1];
    const where = position ? ` on line ${before.split('\n').length}${key ? `, after ${key}` : ''}` : '';
    throw new MessageError(`${path}: it is not JSON${where} (${reason}).`);
  }
}

function readFile(dir: string, name: string): MessageFile {
  const source = join(dir, name);
  const text = readText(source);
  const table = parse(source, text);
  // JSON.parse would silently keep the last of them.
  if (Object.values(table ?? {}).every((value) => typeof value === 'string' && !Array.isArray(table))) {
    const seen = new Set<string>();
    for (const [, key] of text.matchAll(PAIR)) {
      if (seen.has(key!)) throw new MessageError(`${source}: ${key} is there twice.`);
      seen.add(key!);
    }
  }
  return { source, locale: JSON_FILE.exec(name)![1]!, table };
}

function operatorFiles(dir: string): MessageFile[] {
  try {
    return jsonFilesIn(dir).map((name) => readFile(dir, name));
  } catch (error) {
    if (error instanceof MessageError) throw error;
    throw new MessageError((error as Error).message);
  }
}

/** Throws a `MessageError` that names the file and the key at fault. */
export function loadMessages(catalog: { modules: readonly GameModule[] }, messagesDir?: string | null): Messages {
  return new Messages(builtInTables(), catalog.modules, messagesDir ? operatorFiles(messagesDir) : []);
}
