import type { PlayedMove } from '../module.js';
import type { Dictionaries } from './dictionary.js';

/** As long as the word, so that tiles and points still match it. */
export const masked = (word: string): string => '•'.repeat(word.length);

/** `word`, or its mask if it is one of the crude words among `moves`. */
export function maskerFor(moves: readonly PlayedMove[]): (word: string) => string {
  const crude = new Set(moves.filter((played) => played.crude).map(({ move }) => move));
  return (word) => (crude.has(word) ? masked(word) : word);
}

/** Typed text, masked if it is offensive, so that it can be echoed to a room. */
export const repeatable = (typed: string, dictionaries: Dictionaries): string =>
  Object.values(dictionaries).some((dictionary) => dictionary.isCrude(dictionary.read(typed))) ? masked(typed) : typed;
