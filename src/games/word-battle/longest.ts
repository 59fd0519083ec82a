import type { MoveInput, Seat, Seen, Tools } from '../module.js';
import type { LetterCounts } from '../words/alphabet.js';
import { dictionaryOf } from '../words/dictionary.js';
import type { Tier } from '../words/entry.js';
import type { WordIndex } from '../words/word-index.js';
import { type BattleOptions, type BattleState, MAX_LENGTH, SHUFFLE_COST } from './types.js';

export function longestWords(index: WordIndex, letters: LetterCounts, tier: Tier, maxLength: number): number[] {
  const one = index.longest(letters, tier, maxLength);
  return one < 0 ? [] : index.search(letters, { tier, minLength: index.length(one), maxLength });
}

/** Any one of the longest words in a vocabulary. With none it shuffles, unless that loses and a longer word is there. */
export function chooseLongest(
  { options, state }: Seen<BattleOptions, BattleState>,
  seat: Seat,
  tier: Tier,
  maxLength: number,
  { dictionaries, random }: Tools,
): MoveInput {
  const { index, alphabet } = dictionaryOf(dictionaries, options.language);
  const letters = alphabet.count([...state.shared, ...state.hands[seat]!].join(''));
  let found = longestWords(index, letters, tier, maxLength);
  if (found.length === 0 && state.health[seat]! <= SHUFFLE_COST) {
    found = longestWords(index, letters, tier, MAX_LENGTH);
  }
  return found.length > 0 ? { move: index.spell(random.pick(found)) } : { action: 'shuffle' };
}
