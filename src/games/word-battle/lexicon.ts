import type { Tier } from '../words/entry.js';
import type { WordIndex } from '../words/word-index.js';

/** The words that a player knows: those of `tier` or a commoner one that pass `knows`. */
export interface Lexicon {
  tier: Tier;
  knows?: (word: number) => boolean;
}

/** The built-in lists have fewer common words. One without frequencies can have a million, and nobody knows those. */
export const FULL_LEXICON = 15_000;

const censuses = new WeakMap<WordIndex, ReturnType<WordIndex['census']>>();

/** From 0 to 1. It goes by the spelling, since a word's number changes when another is added. */
function lotOf(index: WordIndex, word: number): number {
  let mixed = 0;
  for (let at = 0; at < index.length(word); at++) {
    mixed = Math.imul(
      (mixed ^ (mixed >>> 15)) + index.alphabet.letters.charCodeAt(index.letterAt(word, at)),
      0x9e3779b1,
    );
  }
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** About `size` of the common words, the basic ones first. A larger size holds all of a smaller one. */
export function commonWords(index: WordIndex, size = FULL_LEXICON): Lexicon {
  if (!censuses.has(index)) censuses.set(index, index.census('common'));
  const { all, basic } = censuses.get(index)!;
  if (size >= all) return { tier: 'common' };
  const rankOf = (word: number): number =>
    index.entry(word).basic ? lotOf(index, word) * basic : basic + lotOf(index, word) * (all - basic);
  return { tier: 'common', knows: (word) => rankOf(word) < size };
}
