import type { Vocabulary } from './vocabulary.js';

/** "tic tac toe" is the longest name that people write apart. */
const MOST_WORDS_IN_NAME = 4;

/** The game that some of the words in a row name, and the other words. The longest name wins. */
export function gameAmong(vocabulary: Vocabulary, words: readonly string[]): { type?: string; words: string[] } {
  for (let length = Math.min(MOST_WORDS_IN_NAME, words.length); length > 0; length--) {
    for (let first = 0; first + length <= words.length; first++) {
      const type = vocabulary.game(words.slice(first, first + length).join(''));
      if (type) return { type, words: words.toSpliced(first, length) };
    }
  }
  return { words: [...words] };
}

/** Chinese has no spaces, so its words are cut out wherever the vocabulary knows one. */
function knownWordsIn(vocabulary: Vocabulary, run: string): string[] {
  for (let length = Math.min(run.length, 6); length > 0; length--) {
    for (let first = 0; first + length <= run.length; first++) {
      const word = run.slice(first, first + length);
      if (!vocabulary.game(word) && !vocabulary.keyword(word) && !vocabulary.isFiller(word)) continue;
      return [
        ...knownWordsIn(vocabulary, run.slice(0, first)),
        word,
        ...knownWordsIn(vocabulary, run.slice(first + length)),
      ];
    }
  }
  return run === '' ? [] : [run];
}

const LONGEST_SENTENCE = 120;

/** "let's play connect 4, hard": the game, and the words that are neither its name nor mere politeness. */
export function readSentence(vocabulary: Vocabulary, text: string): { type?: string; words: string[] } {
  const words = text
    .slice(0, LONGEST_SENTENCE)
    .replaceAll('’', "'")
    .split(/(?:[\s,，。！？]|[.!?](?=[.!?]*(?:\s|$)))+/u)
    .flatMap((word) => (/\p{Script=Han}/u.test(word) ? knownWordsIn(vocabulary, word) : word || []));
  const named = gameAmong(vocabulary, words);
  return { ...named, words: named.words.filter((word) => !vocabulary.isFiller(word)) };
}
