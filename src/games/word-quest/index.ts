import type { GameModule, MoveInput, Tools } from '../module.js';
import { Refusal } from '../refusal.js';
import { type Dictionary, dictionaryOf } from '../words/dictionary.js';
import { LANGUAGE_OPTION, looksLikeWord, readWord, WORD_REFUSALS, type WordLimits } from '../words/read-word.js';
import { missingLetters } from '../words/spelling.js';
import { exchange } from './exchange.js';
import { commonWords, heedfulMove } from './hint.js';
import { advance, setOut, type Setting } from './journey.js';
import { DEFAULT_LOCATION, LOCATIONS } from './locations.js';
import { messages } from './messages.js';
import { openLetters, takeTiles, tilesByPreference } from './rack.js';
import { cover, scene } from './scene.js';
import { schemas } from './schemas.js';
import {
  LIVES,
  MIN_LENGTH,
  type QuestMove,
  type QuestOptions,
  type QuestPosition,
  type QuestState,
  type Rack,
  RACK_SIZE,
} from './types.js';

const limitsOf = ({ letters }: Rack): WordLimits => ({ letters, minLength: MIN_LENGTH, maxLength: RACK_SIZE });

const settingOf = ({ language, location }: QuestOptions, { dictionaries, random }: Tools): Setting => ({
  location: LOCATIONS[location]!,
  dictionary: dictionaryOf(dictionaries, language),
  random,
});

function readOpenWord(typed: string, rack: Rack, dictionary: Dictionary): string {
  const move = readWord(typed, dictionary, { ...limitsOf(rack), openLetters: openLetters(rack) });
  const missing = missingLetters(move, openLetters(rack));
  if (missing.length === 0) return move;
  const detail = `"${move}" needs letters that are locked: ${missing.join(', ')}. Play another word, or shuffle.`;
  throw new Refusal('letters-locked', detail, { move, missing });
}

export const wordQuest: GameModule<QuestOptions, QuestPosition, QuestState> = {
  type: 'word-quest',
  seats: { min: 1, max: 1 },
  actions: ['shuffle'],
  ranksFewestMoves: true,
  endReasons: ['location-cleared', 'out-of-lives'],
  refusalCodes: ['unreadable-move', ...WORD_REFUSALS, 'letters-locked'],
  schemas,
  messages,
  options: [
    LANGUAGE_OPTION,
    {
      name: 'location',
      description: 'Where to fight, from the easiest to the hardest.',
      type: 'string',
      default: DEFAULT_LOCATION,
      values: Object.keys(LOCATIONS),
      splitsLeaderboards: true,
    },
  ],

  resolveOptions: ({ language = 'en', location = DEFAULT_LOCATION }) => ({ language, location }),
  start: (options, _computers, tools) => setOut(LIVES, settingOf(options, tools)),
  turn: () => 0,

  play({ options, position }, input: MoveInput & { tiles?: number[] }, tools) {
    const setting = settingOf(options, tools);
    const word = input.move === undefined ? '' : readOpenWord(input.move, position, setting.dictionary);
    const used = takeTiles(word, position, tilesByPreference(position, input.tiles));
    const result = exchange(position, word, used);
    const { damage, hurt, outcome } = result;
    const move: QuestMove = { seat: 0, ...(word ? { move: word } : { action: 'shuffle' }), damage, hurt, outcome };
    return { position: advance(position, result, used, setting), move };
  },

  ending({ position }) {
    if (position.monster.health === 0) return { reason: 'location-cleared', winner: 0 };
    return position.lives === 0 ? { reason: 'out-of-lives', failed: true } : null;
  },

  view({ options, position: { letters, locked, spoiled, health, poison, lives, stage, monster, intent } }) {
    const { health: maxHealth, monsters } = LOCATIONS[options.location]!;
    return {
      letters,
      locked,
      spoiled,
      health,
      maxHealth,
      poison,
      lives,
      stage,
      stageCount: monsters.length,
      monster,
      intent,
    };
  },

  scene,
  cover,
  looksLikeMove: ({ options, state }, _seat, text, dictionaries) =>
    looksLikeWord(text, dictionaryOf(dictionaries, options.language), {
      ...limitsOf(state),
      minLength: MIN_LENGTH + 1,
    }),
  hint: ({ options, state }, _seat, { dictionaries }) =>
    heedfulMove(state, commonWords(state, dictionaryOf(dictionaries, options.language))),
};
