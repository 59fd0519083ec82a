import { answersOf } from '../word-guess/answers.js';
import type { Dictionary } from './dictionary.js';
import { invalidOption } from './source.js';

/** With fewer, the same words would come up game after game. */
const FEWEST_WORDS = 25;

/** English lists have every part of speech. A word with a plural and no form in -ing is nearly always a noun. */
function isNoun(word: string, dictionary: Dictionary): boolean {
  if (dictionary.language !== 'en') return true;
  const stems = [word, word.slice(0, -1), word + word.at(-1)!];
  return (
    dictionary.entry(`${word}s`)?.tier === 'common' &&
    !stems.some((stem) => dictionary.entry(`${stem}ing`)?.tier === 'common')
  );
}

/** Well-known, inoffensive nouns of these lengths, in their base form. Refuses if the dictionary has too few. */
export function commonNouns(dictionary: Dictionary, lengths: readonly number[]): string[] {
  const words = lengths.flatMap((length) => answersOf(dictionary, length)).filter((word) => isNoun(word, dictionary));
  if (words.length >= FEWEST_WORDS) return words;
  throw invalidOption(
    'language',
    'too-few-words',
    `This dictionary needs ${FEWEST_WORDS} common words of ${lengths.join(', ')} letters.`,
  );
}
