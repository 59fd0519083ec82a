import type { Seat, Seen, Tools } from '../module.js';
import { dictionaryOf } from '../words/dictionary.js';
import { missingLetters } from '../words/spelling.js';
import { commonWords } from './lexicon.js';
import { chooseLongest, longestWords } from './longest.js';
import { type BattleInput, type BattleOptions, type BattleState, MAX_LENGTH } from './types.js';

/** The rarer part of the alphabet, which is better played than held. */
const AWKWARD_SHARE = 0.65;
const WORDS_WEIGHED = 40;

/** Of the longest common words, the one that best rids the hand of awkward letters and spares its useful ones. */
export function chooseAsHard(seen: Seen<BattleOptions, BattleState>, seat: Seat, tools: Tools): BattleInput {
  const { options, state } = seen;
  const { index, alphabet } = dictionaryOf(tools.dictionaries, options.language);
  const hand = state.hands[seat]!;
  const awkwardness = (letter: string): number => alphabet.letters.length * AWKWARD_SHARE - alphabet.codeAt(letter, 0);
  const awkward = hand.filter((letter) => awkwardness(letter) > 0);
  const found = longestWords(
    index,
    alphabet.count([...state.shared, ...hand].join('')),
    commonWords(index),
    MAX_LENGTH,
  );
  if (found.length === 0) return chooseLongest(seen, seat, commonWords(index), MAX_LENGTH, tools);

  let best: BattleInput = { action: 'shuffle' };
  let mostRelief = -Infinity;
  for (const id of tools.random.shuffled(found).slice(0, WORDS_WEIGHED)) {
    const move = index.spell(id);
    const chosen = missingLetters(move, missingLetters(move, awkward));
    const fromHand = [...chosen, ...missingLetters(move, [...chosen, ...state.shared])];
    const relief = fromHand.reduce((sum, letter) => sum + awkwardness(letter), 0);
    if (relief > mostRelief) [best, mostRelief] = [fromHand.length > 0 ? { move, fromHand } : { move }, relief];
  }
  return best;
}
