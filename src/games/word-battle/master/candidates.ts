import type { Tier } from '../../words/entry.js';
import type { WordIndex } from '../../words/word-index.js';
import { MAX_LENGTH, MIN_LENGTH } from '../types.js';
import { UNITS, type Holding, type Prospects } from './prospects.js';

const { abs, max, min } = Math;

export const MASTER_TIER: Tier = 'known';

/** Once this many longer words are in view, a shorter one is next to never the best. */
const ENOUGH_WORDS = 150;

/** Only a list of every form of every word has more of one length in view. */
const MOST_WORDS = 600;

/** In health: too little to cost a letter, but it settles a near tie for the word that the opponent will know. */
const COMMON_WORD_BONUS = 0.08;

const ROUNDING = 1e-5;

export interface Candidate {
  word: number;
  /** The codes of the letters that come from the hand. */
  fromHand: number[];
  /** The word's damage, plus the value of the letters that it leaves. */
  value: number;
}

export const lettersOf = ({ shared, hand }: Holding): Uint8Array => shared.map((count, code) => count + hand[code]!);

/** The letters left after the word, before new ones are drawn. */
export function holdingAfter(holding: Holding, { word, fromHand }: Candidate, index: WordIndex): Holding {
  const shared = holding.shared.slice();
  const hand = holding.hand.slice();
  for (let at = 0; at < index.length(word); at++) shared[index.letterAt(word, at)]!--;
  for (const letter of fromHand) {
    shared[letter]!++;
    hand[letter]!--;
  }
  return { shared, hand };
}

/** The `count` best moves, best first. Each word is tried with each way to part it between the hand and the rest. */
export function bestCandidates(index: WordIndex, prospects: Prospects, holding: Holding, count: number): Candidate[] {
  const best: Candidate[] = [];
  const sums = [prospects.sumsOf(holding), ...Array.from({ length: MAX_LENGTH }, () => new Float32Array(UNITS))];
  const needed = new Uint8Array(index.alphabet.size);
  // The word's letters, each once, so that a repeated letter is parted once.
  const distinct = new Uint8Array(MAX_LENGTH);
  let distinctCount = 0;
  const fromHand: number[] = [];
  let ownValue = 0;

  const part = (word: number, depth: number): void => {
    if (depth === distinctCount) {
      const value = ownValue + prospects.worth(sums[depth]!);
      if (best.length === count && value <= best[count - 1]!.value) return;
      // An anagram of the same tier leaves the same letters, and so has the same value.
      if (best.some((other) => abs(other.value - value) < ROUNDING)) return;
      best.splice(best.findLastIndex((other) => other.value > value) + 1, 0, { word, fromHand: [...fromHand], value });
      if (best.length > count) best.pop();
      return;
    }
    const letter = distinct[depth]!;
    const copies = needed[letter]!;
    const fewest = max(0, copies - holding.shared[letter]!);
    const most = min(copies, holding.hand[letter]!);
    for (let inHand = 0; inHand <= most; inHand++) {
      if (inHand > 0) fromHand.push(letter);
      if (inHand < fewest) continue;
      prospects.take(sums[depth]!, sums[depth + 1]!, holding, letter, copies - inHand, inHand);
      part(word, depth + 1);
    }
    for (let inHand = 0; inHand < most; inHand++) fromHand.pop();
  };

  const letters = lettersOf(holding);
  const longest = index.longest(letters, MASTER_TIER, MAX_LENGTH);
  if (longest < 0) return [];
  for (let length = index.length(longest), wordCount = 0; length >= MIN_LENGTH && wordCount < ENOUGH_WORDS; length--) {
    for (const word of index.search(letters, { tier: MASTER_TIER, minLength: length, maxLength: length }, MOST_WORDS)) {
      distinctCount = 0;
      for (let at = 0; at < length; at++) needed[index.letterAt(word, at)] = 0;
      for (let at = 0; at < length; at++) {
        const letter = index.letterAt(word, at);
        if (needed[letter]!++ === 0) distinct[distinctCount++] = letter;
      }
      ownValue = length + (index.entry(word).tier === 'common' ? COMMON_WORD_BONUS : 0);
      part(word, 0);
      wordCount++;
    }
  }
  return best;
}
