import { invalidField, Refusal } from '../refusal.js';
import { otherSeat, type GameModule, SEATS, type Tools, withSeat } from '../module.js';
import { dictionaryOf } from '../words/dictionary.js';
import { LANGUAGE_OPTION, looksLikeWord, readWord, type WordLimits } from '../words/read-word.js';
import { chooseMove } from './computer.js';
import { chooseLongest } from './longest.js';
import { messages } from './messages.js';
import { scene } from './scene.js';
import { schemas } from './schemas.js';
import { drawTiles, readFromHand, replaceTiles, splitWord } from './tiles.js';
import {
  type Bag,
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
  VARIANTS,
} from './types.js';

const limitsOf = (letters: string): WordLimits => ({ letters, minLength: MIN_LENGTH, maxLength: MAX_LENGTH });

const bagOf = ({ language, variant }: BattleOptions, { dictionaries }: Tools): Bag => ({
  alphabet: dictionaryOf(dictionaries, language).alphabet,
  variant,
});

function shuffle(position: BattlePosition, options: BattleOptions, tools: Tools): BattlePosition {
  const { dictionaries } = tools;
  const { shared, hands, health, turn } = position;
  if (!position.lastWord) {
    const paid = withSeat(health, turn, health[turn] - SHUFFLE_COST);
    return { shared: drawTiles(SHARED_SIZE, bagOf(options, tools), tools.random), hands, health: paid, turn };
  }
  const { index, alphabet } = dictionaryOf(dictionaries, options.language);
  const commonWord = { tier: 'common', minLength: MIN_LENGTH, maxLength: MAX_LENGTH } as const;
  if (index.search(alphabet.count(shared + hands[turn]), commonWord, 1).length > 0) {
    const detail = 'This is your last word, and there is no shuffling now. Play a word, or resign.';
    throw new Refusal('forbidden-move', detail, { reason: 'last-word' });
  }
  // With no common word to be had this is a pass, so that no player needs an obscure one to end the game.
  return { shared, hands, health, turn };
}

export const wordBattle: GameModule<BattleOptions, BattlePosition, BattleState> = {
  type: 'word-battle',
  seats: { min: 2, max: 2 },
  hiddenInformation: true,
  actions: ['shuffle'],
  endReasons: ['knockout'],
  refusalCodes: ['not-a-word', 'letters-unavailable', 'word-too-short', 'word-too-long', 'forbidden-move'],
  schemas,
  messages,
  options: [
    LANGUAGE_OPTION,
    {
      name: 'variant',
      description:
        'balanced draws letters by their frequency and gives the second player a last word. ' +
        'classic draws all letters alike and ends at once.',
      type: 'string',
      default: 'balanced',
      values: VARIANTS,
      splitsLeaderboards: true,
    },
  ],
  ranksFewestMoves: true,

  resolveOptions: ({ language = 'en', variant = 'balanced' }) => ({ language, variant }),

  start: (options, _computers, tools) => ({
    shared: drawTiles(SHARED_SIZE, bagOf(options, tools), tools.random),
    hands: [
      drawTiles(HAND_SIZE, bagOf(options, tools), tools.random),
      drawTiles(HAND_SIZE, bagOf(options, tools), tools.random),
    ],
    health: [FULL_HEALTH, FULL_HEALTH],
    turn: 0,
  }),

  play({ options, position }, input, tools) {
    const { shared, hands, health, turn: seat } = position;
    if (input.move === undefined) {
      if (input.fromHand) throw invalidField('/fromHand', 'A shuffle takes no letters from the hand. Leave this out.');
      return { position: shuffle(position, options, tools), move: { seat, action: 'shuffle' } };
    }
    const move = readWord(
      input.move,
      dictionaryOf(tools.dictionaries, options.language),
      limitsOf(shared + hands[seat]),
    );
    const fromHand = readFromHand(input.fromHand ?? [], bagOf(options, tools).alphabet);
    const { ofShared, ofHand } = splitWord(move, shared, hands[seat], fromHand);
    const opponent = otherSeat(seat);
    const next: BattlePosition = {
      shared: replaceTiles(shared, ofShared, bagOf(options, tools), tools.random),
      hands: withSeat(hands, seat, replaceTiles(hands[seat], ofHand, bagOf(options, tools), tools.random)),
      health: withSeat(health, opponent, health[opponent] - move.length),
      turn: opponent,
    };
    if (next.health[opponent] <= 0 && hasLastWord(opponent, options.variant)) next.lastWord = true;
    return { position: next, move: { seat, move, damage: move.length } };
  },

  turn: ({ position }) => position.turn,

  ending({ position: { health, lastWord } }) {
    if (lastWord || Math.min(...health) > 0) return null;
    return { winner: health[0] === health[1] ? null : health[0] > health[1] ? 0 : 1, reason: 'knockout' };
  },

  view({ position: { shared, hands, health, lastWord } }, viewer, finished) {
    const state = {
      shared: [...shared],
      hands: SEATS.map((seat) => (finished || seat === viewer ? [...hands[seat]] : null)),
      health: [...health],
    };
    return lastWord && !finished ? { ...state, lastWord } : state;
  },

  scene,
  oldScene: ({ state: { shared, hands, health } }) => ({
    kind: 'tiles',
    shared,
    hands,
    handSize: HAND_SIZE,
    health,
    fullHealth: FULL_HEALTH,
  }),

  looksLikeMove: ({ options, state }, seat, text, dictionaries) =>
    looksLikeWord(
      text,
      dictionaryOf(dictionaries, options.language),
      limitsOf([...state.shared, ...(state.hands[seat] ?? [])].join('')),
    ),

  choose: chooseMove,
  // A hint is a bare word that a person knows, so it cannot lean on `fromHand` or on `master`'s vocabulary.
  hint: (seen, seat, tools) => chooseLongest(seen, seat, 'common', MAX_LENGTH, tools),
  isInstant: (task) => task !== 'master' && task !== 'hint',
};
