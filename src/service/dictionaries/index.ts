import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import {
  type Dictionaries,
  Dictionary,
  type Language,
  LANGUAGES,
  packDictionary,
} from '../../games/words/dictionary.js';
import { packageFile } from '../../package-files.js';
import { applyOperatorLists } from './operator-lists.js';
import { readWordsDir } from './words-dir.js';

/** Its bytes lie in shared memory, so a worker that is sent this gets the same dictionaries and no copy. */
export interface SharedDictionaries {
  words: Record<Language, Uint8Array>;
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
  const words = { en: readBuilt('en.words'), ru: readBuilt('ru.words') };
  const warnings: string[] = [];
  const operatorLists = wordsDir === undefined ? {} : readWordsDir(wordsDir, warnings);
  for (const language of LANGUAGES) {
    const lists = operatorLists[language];
    if (!lists) continue;
    const offensive = new RegExp(readFileSync(builtFile(`${language}.offensive`), 'utf8'));
    const builtIn = new Dictionary(language, words[language]).list();
    const packed = packDictionary(language, applyOperatorLists(builtIn, lists, offensive));
    words[language] = sharedBytes(packed.length);
    words[language].set(packed);
  }
  return { words, russianForms: readBuilt('ru.forms'), warnings };
}

export function openDictionaries({ words, russianForms }: SharedDictionaries): Dictionaries {
  return { en: new Dictionary('en', words.en), ru: new Dictionary('ru', words.ru, russianForms) };
}
