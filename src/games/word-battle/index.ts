import type { GameModule } from '../module.js';
import { dictionaryOf } from '../words/dictionary.js';
import { LANGUAGE_OPTION, WORD_REFUSALS } from '../words/read-word.js';
import { chooseMove } from './computer.js';
import { dial } from './dial.js';
import { chooseLongest } from './longest.js';
import { messages } from './messages.js';
import { deal, looksLikeMove, play } from './rules.js';
import { cover, scene } from './scene.js';
import { schemas } from './schemas.js';
import { type BattleOptions, type BattlePosition, type BattleState, MAX_LENGTH, VARIANTS } from './types.js';

export const wordBattle: GameModule<BattleOptions, BattlePosition, BattleState> = {
  type: 'word-battle',
  seats: { min: 2, max: 2 },
  hiddenInformation: true,
  actions: ['shuffle'],
  endReasons: ['knockout'],
  refusalCodes: [...WORD_REFUSALS, 'forbidden-move'],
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

  start: (options, _computers, tools) => deal(options, tools),
  play,
  turn: ({ position }) => position.turn,

  ending({ position: { health, lastWord } }) {
    if (lastWord || Math.min(...health) > 0) return null;
    return { winner: health[0] === health[1] ? null : health[0] > health[1] ? 0 : 1, reason: 'knockout' };
  },

  view({ position: { shared, hands, health, lastWord } }, viewer, finished) {
    const state = {
      shared: [...shared],
      hands: hands.map((hand, seat) => (finished || seat === viewer ? [...hand] : null)),
      health: [...health],
    };
    return lastWord && !finished ? { ...state, lastWord } : state;
  },

  scene,
  cover,
  looksLikeMove: ({ options, state }, seat, text, dictionaries) =>
    looksLikeMove(state, seat, text, dictionaryOf(dictionaries, options.language)),

  dial,
  choose: chooseMove,
  // A hint is a bare word that a person knows, so it cannot lean on `fromHand` or on `master`'s vocabulary.
  hint: (seen, seat, tools) => chooseLongest(seen, seat, { tier: 'common' }, MAX_LENGTH, tools),
  isInstant: (task) => task !== 'master' && task !== 'hint',
};
