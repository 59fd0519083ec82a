import type { MoveInput, Seat, Seen, Tools } from '../module.js';
import type { LetterCounts } from '../words/alphabet.js';
import { dictionaryOf } from '../words/dictionary.js';
import type { WordIndex } from '../words/word-index.js';
import type { Lexicon } from './lexicon.js';
import { type BattleOptions, type BattleState, MAX_LENGTH, MIN_LENGTH, SHUFFLE_COST } from './types.js';

export function longestWords(index: WordIndex, letters: LetterCounts, lexicon: Lexicon, maxLength: number): number[] {
  const { tier, knows } = lexicon;
  const longest = index.longest(letters, tier, maxLength);
  for (let length = longest < 0 ? 0 : index.length(longest); length >= MIN_LENGTH; length--) {
    const found = index.search(letters, { tier, minLength: length, maxLength: length });
    const known = knows ? found.filter(knows) : found;
    if (known.length > 0) return known;
  }
  return [];
}

/** Any one of the longest words that it knows. With none it shuffles, unless that loses and another word is there. */
export function chooseLongest(
  { options, state }: Seen<BattleOptions, BattleState>,
  seat: Seat,
  lexicon: Lexicon,
  maxLength: number,
  { dictionaries, random }: Tools,
): MoveInput {
  const { index, alphabet } = dictionaryOf(dictionaries, options.language);
  const letters = alphabet.count([...state.shared, ...state.hands[seat]!].join(''));
  let found = longestWords(index, letters, lexicon, maxLength);
  if (found.length === 0 && state.health[seat]! <= SHUFFLE_COST) {
    found = longestWords(index, letters, { tier: lexicon.tier }, MAX_LENGTH);
  }
  return found.length > 0 ? { move: index.spell(random.pick(found)) } : { action: 'shuffle' };
}
