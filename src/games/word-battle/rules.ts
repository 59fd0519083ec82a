import { otherSeat, type Seat, type Table, type Tools, withSeat } from '../module.js';
import { invalidField, Refusal } from '../refusal.js';
import { type Dictionary, dictionaryOf } from '../words/dictionary.js';
import type { Tier } from '../words/entry.js';
import { looksLikeWord, readWord } from '../words/read-word.js';
import { drawTiles, replaceTiles, usedTiles } from './tiles.js';
import {
  type BattleInput,
  type BattleMove,
  type BattleOptions,
  type BattlePosition,
  type BattleState,
  FULL_HEALTH,
  HAND_SIZE,
  hasLastWord,
  MAX_LENGTH,
  MIN_LENGTH,
  SHARED_SIZE,
  SHUFFLE_COST,
} from './types.js';

const LENGTHS = { minLength: MIN_LENGTH, maxLength: MAX_LENGTH };
const LETTER_FIELDS = ['fromHand', 'sharedTiles', 'handTiles'] as const;

export function deal({ language, variant }: BattleOptions, { dictionaries, random }: Tools): BattlePosition {
  const bag = { alphabet: dictionaryOf(dictionaries, language).alphabet, variant };
  return {
    shared: drawTiles(SHARED_SIZE, bag, random),
    hands: [drawTiles(HAND_SIZE, bag, random), drawTiles(HAND_SIZE, bag, random)],
    health: [FULL_HEALTH, FULL_HEALTH],
    turn: 0,
  };
}

/** Of the seat on turn. */
function mostDamage({ shared, hands, turn }: BattlePosition, tier: Tier, { index, alphabet }: Dictionary): number {
  const word = index.longest(alphabet.count(shared + hands[turn]!), tier, MAX_LENGTH);
  return word < 0 ? 0 : index.length(word);
}

/** When both are down, whoever is less so is left standing on 0. */
function afterLastWord([first, second]: readonly [number, number]): [number, number] {
  return first > second ? [Math.max(first, 0), second] : second > first ? [first, 0] : [first, second];
}

export function play(
  { options, position }: Table<BattleOptions, BattlePosition>,
  input: BattleInput,
  { dictionaries, random }: Tools,
): { position: BattlePosition; move: BattleMove } {
  const { shared, hands, health, turn: seat, lastWord } = position;
  const dictionary = dictionaryOf(dictionaries, options.language);
  const bag = { alphabet: dictionary.alphabet, variant: options.variant };

  if (input.move === undefined) {
    const field = LETTER_FIELDS.find((name) => input[name]);
    if (field) throw invalidField(`/${field}`, 'A shuffle takes no letters. Leave this out.');
    if (!lastWord) {
      const paid = withSeat(health, seat, health[seat]! - SHUFFLE_COST);
      const shuffled = { shared: drawTiles(SHARED_SIZE, bag, random), hands, health: paid, turn: seat };
      return { position: shuffled, move: { seat, action: 'shuffle' } };
    }
    if (mostDamage(position, 'common', dictionary) > 0) {
      const detail = 'This is your last word, and there is no shuffling now. Play a word, or resign.';
      throw new Refusal('forbidden-move', detail, { reason: 'last-word' });
    }
    // With no common word to be had this is a pass, so that no player needs an obscure one to end the game.
    return { position: { shared, hands, health, turn: seat }, move: { seat, action: 'shuffle', damage: 0 } };
  }

  const hand = hands[seat]!;
  const move = readWord(input.move, dictionary, { ...LENGTHS, letters: shared + hand, openLetters: shared });
  const used = usedTiles(move, { shared, hand }, input, dictionary.alphabet);
  const opponent = otherSeat(seat);
  const next: BattlePosition = {
    shared: replaceTiles(shared, used.shared, bag, random),
    hands: withSeat(hands, seat, replaceTiles(hand, used.hand, bag, random)),
    health: withSeat(health, opponent, health[opponent] - move.length),
    turn: opponent,
  };
  if (lastWord) next.health = afterLastWord(next.health);
  else if (next.health[opponent] <= 0 && hasLastWord(opponent, options.variant)) {
    const canCatchUp = mostDamage(next, 'rare', dictionary) >= health[seat]! - next.health[opponent];
    if (canCatchUp) next.lastWord = true;
  }
  return { position: next, move: { seat, move, damage: move.length } };
}

/** A word that needs the hand is a move only if it will be played, since a refusal would tell the room of the hand. */
export function looksLikeMove(
  { shared, hands }: BattleState,
  seat: Seat,
  text: string,
  dictionary: Dictionary,
): boolean {
  const spelledBy = (tiles: string[]): boolean =>
    looksLikeWord(text, dictionary, { ...LENGTHS, letters: tiles.join('') });
  if (spelledBy(shared)) return true;
  if (!spelledBy([...shared, ...(hands[seat] ?? [])])) return false;
  const word = dictionary.read(text);
  const entry = dictionary.entry(word);
  return entry !== undefined && !entry.refused && word.length <= MAX_LENGTH;
}
