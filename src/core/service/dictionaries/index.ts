import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { Dictionary, packDictionary, type Dictionaries } from '../../../games/words/dictionary.js';
import { packageFile } from '../../../package-files.js';
import { addedDictionary, applyOperatorLists } from './operator-lists.js';
import { readWordsDir } from './words-dir.js';

/** Kept in shared memory, so that workers get the same dictionaries without a copy. */
export interface SharedDictionaries {
  /** By language, the built-in ones first. */
  words: Record<string, Uint8Array>;
  russianForms: Uint8Array;
  /** Files and lines of the operator's that were skipped, one sentence each. */
  warnings: string[];
}

const sharedBytes = (length: number): Uint8Array => new Uint8Array(new SharedArrayBuffer(length));
const builtFile = (name: string): string => packageFile(`dist/dictionaries/${name}`);

function readBuilt(name: string): Uint8Array {
  let file: number;
  try {
    file = openSync(builtFile(name), 'r');
  } catch (cause) {
    throw new Error(`${builtFile(name)} cannot be read. Run "npm run build" to make it.`, { cause });
  }
  try {
    const bytes = sharedBytes(fstatSync(file).size);
    for (let filled = 0, read = 1; read > 0; filled += read) {
      read = readSync(file, bytes, filled, bytes.length - filled, filled);
    }
    return bytes;
  } finally {
    closeSync(file);
  }
}

/** `wordsDir` holds the operator's own files. If one is unusable, the error's one line names it and the fix. */
export function loadDictionaries(wordsDir?: string): SharedDictionaries {
  const words: Record<string, Uint8Array> = { en: readBuilt('en.words'), ru: readBuilt('ru.words') };
  const builtIn = new Map(
    Object.entries(words).map(([language, bytes]) => [language, new Dictionary(language, bytes)]),
  );
  const alphabets = new Map([...builtIn].map(([language, { alphabet }]) => [language, alphabet]));
  const warnings: string[] = [];
  for (const [language, lists] of wordsDir === undefined ? [] : readWordsDir(wordsDir, alphabets, warnings)) {
    const dictionary = builtIn.get(language);
    const { alphabet, list } = dictionary
      ? { alphabet: dictionary.alphabet, list: applyOperatorLists(dictionary, lists) }
      : addedDictionary(language, lists);
    const packed = packDictionary(alphabet, list);
    const shared = sharedBytes(packed.length);
    shared.set(packed);
    words[language] = shared;
  }
  return { words, russianForms: readBuilt('ru.forms'), warnings };
}

export function openDictionaries({ words, russianForms }: SharedDictionaries): Dictionaries {
  return Object.fromEntries(
    Object.entries(words).map(([language, bytes]) => [
      language,
      new Dictionary(language, bytes, language === 'ru' ? russianForms : undefined),
    ]),
  );
}
