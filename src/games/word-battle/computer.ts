import type { Level, MoveInput, Seat, Seen, ThinkingTools, Tools } from '../rules.js';
import type { LetterCounts } from '../words/alphabet.js';
import type { Tier } from '../words/entry.js';
import type { WordIndex } from '../words/word-index.js';
import { type BattleOptions, type BattleState, MAX_LENGTH, MIN_LENGTH, SHUFFLE_COST } from './types.js';

type SeenBattle = Seen<BattleOptions, BattleState>;

export function longestWords(index: WordIndex, letters: LetterCounts, tier: Tier, maxLength: number): number[] {
  for (let length = maxLength; length >= MIN_LENGTH; length--) {
    const found = index.search(letters, { tier, minLength: length, maxLength: length });
    if (found.length > 0) return found;
  }
  return [];
}

/** Any one of the longest words in a vocabulary. With none it shuffles, unless that loses and a rarer word is there. */
export function chooseLongest(
  { options, state }: SeenBattle,
  seat: Seat,
  tier: Tier,
  maxLength: number,
  { dictionaries, random }: Tools,
): MoveInput {
  const { index, alphabet } = dictionaries[options.language];
  const letters = alphabet.count([...state.shared, ...state.hands[seat]!].join(''));
  let found = longestWords(index, letters, tier, maxLength);
  if (found.length === 0 && state.health[seat]! <= SHUFFLE_COST) {
    found = longestWords(index, letters, 'rare', MAX_LENGTH);
  }
  return found.length > 0 ? { move: index.spell(random.pick(found)) } : { action: 'shuffle' };
}

const LONGEST_FOR = { easy: 4, medium: 6, hard: MAX_LENGTH } as const;

export function chooseMove(seen: SeenBattle, seat: Seat, level: Level, tools: ThinkingTools): MoveInput {
  if (level === 'master') return chooseLongest(seen, seat, 'known', MAX_LENGTH, tools);
  return chooseLongest(seen, seat, 'common', LONGEST_FOR[level], tools);
}
