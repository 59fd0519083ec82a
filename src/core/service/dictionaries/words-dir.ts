import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Alphabet } from '../../../games/words/alphabet.js';
import { LONGEST_WORD } from '../../../games/words/entry.js';
import { readSpelling, tidyWord } from '../../../games/words/spelling.js';
import { decodeUtf8 } from '../../../utf8.js';
import { readColumns } from './columns.js';
import { splitCounts } from './counts.js';
import { LIST_KINDS, type ListKind, type OperatorLists, type WordCounts } from './operator-lists.js';

// Notepad adds a second `.txt` where extensions are hidden.
const FILE_NAME = new RegExp(`^([a-z][a-z0-9_-]{1,19})\\.(${LIST_KINDS.join('|')})(?:\\.txt){1,2}$`);
const COMMENT = /(#|\/\/|^\s*;).*/;
const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
const SEPARATOR = /[,;\t|]/;
/** Without the `u` flag a surrogate is matched alone, and the games hold a letter in one UTF-16 unit. */
const SURROGATE = /[\ud800-\udfff]/;
const LETTERS = /^\p{L}[\p{L}\p{M}]*$/u;
const WARNINGS_A_FILE = 5;

const causeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error);

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (cause) {
    throw new Error(`${path} cannot be read (${causeOf(cause)}). Make it a text file that the service may read.`, {
      cause,
    });
  }
}

function readLines(path: string): string[] {
  const text = decodeUtf8(readBytes(path));
  if (text === null)
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8, or from a spreadsheet as "CSV UTF-8".`);
  return text.split(LINE_BREAK);
}

/** Without an `alphabet`, any letters will do. */
function readWordFile(path: string, language: string, alphabet: Alphabet | undefined, warnings: string[]): WordCounts {
  const read = (field: string): string => (alphabet ? readSpelling(field, alphabet).word : tidyWord(field, language));
  const spells = (word: string): boolean => alphabet?.spells(word) ?? (LETTERS.test(word) && !SURROGATE.test(word));
  const words: WordCounts = new Map();
  const skipped: string[] = [];
  const given = readLines(path).map((line) => line.replace(COMMENT, ''));
  const { lines, headings } = readColumns(given);
  for (const at of headings.slice(0, WARNINGS_A_FILE))
    warnings.push(
      `${path}, line ${at + 1}: ${JSON.stringify(given[at]!.slice(0, LONGEST_WORD))} is skipped as a heading or total.`,
    );
  splitCounts(lines).forEach(({ text, count }, index) => {
    for (const field of text.split(SEPARATOR)) {
      const word = read(field);
      if (word.length >= 2 && word.length <= LONGEST_WORD && spells(word))
        words.set(word, (words.get(word) ?? 0) + count);
      else if (word !== '') skipped.push(`line ${index + 1}: ${JSON.stringify(field.trim().slice(0, LONGEST_WORD))}`);
    }
  });

  const wanted = `word of 2 to ${LONGEST_WORD} ${alphabet ? `${alphabet.name} ` : ''}letters`;
  if (words.size === 0 && skipped.length > 0) {
    throw new Error(`${path} has no ${wanted} (${skipped[0]}). Save it as plain UTF-8 text, one word a line.`);
  }
  for (const place of skipped.slice(0, WARNINGS_A_FILE))
    warnings.push(`${path}, ${place} is skipped: not one ${wanted}.`);
  if (skipped.length > WARNINGS_A_FILE) warnings.push(`${path}: ${skipped.length - WARNINGS_A_FILE} more are skipped.`);
  return words;
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (cause) {
    const fix = 'Set it to a folder that the service may read.';
    throw new Error(`PARLOR_WORDS_DIR: ${folder} cannot be opened (${causeOf(cause)}). ${fix}`, { cause });
  }
}

/** Reads the operator's files by language, and adds to `warnings` whatever it passes over. */
export function readWordsDir(
  folder: string,
  builtIn: ReadonlyMap<string, Alphabet>,
  warnings: string[],
): Map<string, OperatorLists> {
  const found = new Map<string, OperatorLists>();
  for (const name of listFolder(folder).filter((each) => !each.startsWith('.'))) {
    const path = join(folder, name);
    const match = FILE_NAME.exec(name.toLowerCase());
    if (!match) {
      warnings.push(`${path} is skipped: word files are named like en.allow.txt, ru.deny.txt or es.words.txt.`);
      continue;
    }
    const [language, kind] = match.slice(1) as [string, ListKind];
    const words = readWordFile(path, language, builtIn.get(language), warnings);
    if (words.size > 0) {
      const lists = found.get(language) ?? {};
      found.set(language, { ...lists, [kind]: lists[kind] ? new Map([...lists[kind], ...words]) : words });
    } else if (kind === 'words') {
      throw new Error(`${path} is empty, and would leave no word to play. Add words, one a line, or remove the file.`);
    } else {
      warnings.push(`${path} has no words, so it changes nothing.`);
    }
  }
  for (const [language, { words }] of found) {
    if (words || builtIn.has(language)) continue;
    warnings.push(`${join(folder, language)}.*.txt is skipped: there is no ${language}.words.txt for it to change.`);
    found.delete(language);
  }
  return found;
}
