import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALPHABETS, type Language, LANGUAGES } from '../../games/words/alphabet.js';
import { LONGEST_WORD } from '../../games/words/entry.js';
import { readSpelling } from '../../games/words/spelling.js';
import { decodeLines } from './decode-text.js';
import { LIST_KINDS, type ListKind, type OperatorLists } from './operator-lists.js';

// Notepad adds a second `.txt` where extensions are hidden.
const FILE_NAME = new RegExp(`^(${LANGUAGES.join('|')})\\.(${LIST_KINDS.join('|')})(?:\\.txt){1,2}$`);
const COMMENT = /(#|\/\/|^\s*;).*/;
const SEPARATOR = /[,;\t|]/;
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

function readWordFile(path: string, language: Language, warnings: string[]): string[] {
  const alphabet = ALPHABETS[language];
  const words = new Set<string>();
  const skipped: string[] = [];
  decodeLines(readBytes(path), language).forEach((line, index) => {
    for (const field of line.replace(COMMENT, '').split(SEPARATOR)) {
      const { word } = readSpelling(field, language);
      if (word.length >= 2 && word.length <= LONGEST_WORD && alphabet.spells(word)) words.add(word);
      else if (word !== '') skipped.push(`line ${index + 1}: ${JSON.stringify(field.trim().slice(0, LONGEST_WORD))}`);
    }
  });

  const wanted = `word of 2 to ${LONGEST_WORD} ${alphabet.name} letters`;
  if (words.size === 0 && skipped.length > 0) {
    throw new Error(`${path} has no ${wanted} (${skipped[0]}). Save it as plain UTF-8 text, one word a line.`);
  }
  for (const place of skipped.slice(0, WARNINGS_A_FILE))
    warnings.push(`${path}, ${place} is skipped: not one ${wanted}.`);
  if (skipped.length > WARNINGS_A_FILE) warnings.push(`${path}: ${skipped.length - WARNINGS_A_FILE} more are skipped.`);
  return [...words];
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (cause) {
    const fix = 'Set it to a folder that the service may read.';
    throw new Error(`PARLOR_WORDS_DIR: ${folder} cannot be opened (${causeOf(cause)}). ${fix}`, { cause });
  }
}

/** Reads the operator's files, and adds to `warnings` whatever it passes over. */
export function readWordsDir(folder: string, warnings: string[]): Partial<Record<Language, OperatorLists>> {
  const found: Partial<Record<Language, OperatorLists>> = {};
  for (const name of listFolder(folder).filter((each) => !each.startsWith('.'))) {
    const path = join(folder, name);
    const match = FILE_NAME.exec(name.toLowerCase());
    if (!match) {
      warnings.push(`${path} is skipped: word files are named like en.allow.txt, ru.deny.txt or en.words.txt.`);
      continue;
    }
    const [language, kind] = match.slice(1) as [Language, ListKind];
    const words = readWordFile(path, language, warnings);
    if (words.length > 0) {
      const lists = (found[language] ??= {});
      lists[kind] = [...(lists[kind] ?? []), ...words];
    } else if (kind === 'words') {
      throw new Error(`${path} is empty, and would leave no word to play. Add words, one a line, or remove the file.`);
    } else {
      warnings.push(`${path} has no words, so it changes nothing.`);
    }
  }
  return found;
}
