// Says how many of a labelled sample the built dictionary judges as labelled. Each file has one word a line.
// Usage: npx tsx scripts/dictionaries/judge.ts LANGUAGE WORDS.txt NON-WORDS.txt
import { readFileSync } from 'node:fs';
import { dictionaryOf } from '../../src/games/words/dictionary.js';
import { loadDictionaries, openDictionaries } from '../../src/core/service/dictionaries/index.js';

const [language, wordsFile, nonWordsFile] = process.argv.slice(2);
if (!language || !wordsFile || !nonWordsFile) throw new Error('Give a language, a file of words and one of non-words.');

const dictionary = dictionaryOf(openDictionaries(loadDictionaries()), language);
const wordsOf = (path: string): string[] => readFileSync(path, 'utf8').split(/\s+/).filter(Boolean);
const isAccepted = (word: string): boolean => dictionary.lookUp(word).accepted;

const [words, nonWords] = [wordsOf(wordsFile), wordsOf(nonWordsFile)];
const refused = words.filter((word) => !isAccepted(word));
const accepted = nonWords.filter(isAccepted);
const share = 1 - (refused.length + accepted.length) / (words.length + nonWords.length);
console.log(`${refused.length} of ${words.length} words refused: ${refused.join(' ')}`);
console.log(`${accepted.length} of ${nonWords.length} non-words accepted: ${accepted.join(' ')}`);
console.log(`${(100 * share).toFixed(2)}% judged as labelled`);
