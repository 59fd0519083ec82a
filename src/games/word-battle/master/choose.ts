import type { Random } from '../../random.js';
import { otherSeat, type Seat, type Seen, type Tools } from '../../module.js';
import { type Dictionaries, type Dictionary, dictionaryOf } from '../../words/dictionary.js';
import type { WordIndex } from '../../words/word-index.js';
import { chooseLongest } from '../longest.js';
import {
  type Bag,
  type BattleInput,
  type BattleOptions,
  type BattleState,
  drawLetter,
  hasLastWord,
  MAX_LENGTH,
  SHARED_SIZE,
  SHUFFLE_COST,
  TRAINED_OPTIONS,
  trainedAs,
  type Variant,
} from '../types.js';
import { bestCandidates, type Candidate, MASTER_TIER } from './candidates.js';
import { type Choice, searchEnding } from './ending.js';
import { type Holding, modelLetters, Prospects } from './prospects.js';
import { WEIGHT_SCALE, WEIGHTS } from './weights.generated.js';

/** The ending is searched once two words can finish either player. */
const ENDING_HEALTH = 2 * MAX_LENGTH;
const ENDING_CANDIDATES = 7;
const SHUFFLES_TRIED = 12;
/** With a longer word in view, new letters cannot make up for their cost. */
const LONGEST_WORTH_A_SHUFFLE = MAX_LENGTH - SHUFFLE_COST;

const networks = new WeakMap<Dictionary, Partial<Record<Variant, Prospects>>>();

function prospectsFor(options: BattleOptions, dictionaries: Dictionaries): Prospects {
  const dictionary = dictionaryOf(dictionaries, options.language);
  if (!networks.has(dictionary)) networks.set(dictionary, {});
  const name = trainedAs(options);
  return (networks.get(dictionary)![options.variant] ??= new Prospects(
    Float32Array.from(WEIGHTS[name], (weight) => weight / WEIGHT_SCALE),
    modelLetters(dictionary.alphabet, dictionaryOf(dictionaries, TRAINED_OPTIONS[name].language).alphabet),
  ));
}

/** On the scale of a candidate's value. */
function shuffleValue(index: WordIndex, prospects: Prospects, { hand }: Holding, bag: Bag, random: Random): number {
  let total = 0;
  for (let each = 0; each < SHUFFLES_TRIED; each++) {
    const shared = new Uint8Array(hand.length);
    for (let tile = 0; tile < SHARED_SIZE; tile++) shared[drawLetter(bag, random)]!++;
    total += bestCandidates(index, prospects, { shared, hand }, 1)[0]?.value ?? 0;
  }
  return total / SHUFFLES_TRIED - SHUFFLE_COST;
}

function moveOf({ word, fromHand }: Candidate, { index, alphabet }: Dictionary): BattleInput {
  const move = index.spell(word);
  return fromHand.length > 0 ? { move, fromHand: fromHand.map((code) => alphabet.letters[code]!) } : { move };
}

export function chooseAsMaster(seen: Seen<BattleOptions, BattleState>, seat: Seat, tools: Tools): BattleInput {
  const { options, state } = seen;
  const { health } = state;
  const dictionary = dictionaryOf(tools.dictionaries, options.language);
  const { index, alphabet } = dictionary;
  const holding = { shared: alphabet.count(state.shared.join('')), hand: alphabet.count(state.hands[seat]!.join('')) };
  const prospects = prospectsFor(options, tools.dictionaries);
  const bag = { alphabet, variant: options.variant };
  const isEnding = Math.min(...health) <= ENDING_HEALTH;
  const candidates = bestCandidates(index, prospects, holding, isEnding ? ENDING_CANDIDATES : 1);
  const [best] = candidates;

  if (!best || isEnding) {
    // Where there is no turn to come, or no word to weigh, only length counts.
    const longest = chooseLongest(seen, seat, { tier: MASTER_TIER }, MAX_LENGTH, tools);
    const opponent = otherSeat(seat);
    const wins = (longest.move?.length ?? 0) >= health[opponent]! && !hasLastWord(opponent, options.variant);
    if (!best || wins || state.lastWord) return longest;
  }

  let choice: Choice = best;
  if (isEnding) {
    choice = searchEnding({ index, bag, seat, holding, health }, candidates, tools.random);
  } else if (index.length(best.word) <= LONGEST_WORTH_A_SHUFFLE) {
    if (shuffleValue(index, prospects, holding, bag, tools.random) > best.value) choice = 'shuffle';
  }
  return choice === 'shuffle' ? { action: 'shuffle' } : moveOf(choice, dictionary);
}
