import {
  otherSeat,
  seatsUpTo,
  type GameModule,
  type Level,
  type PlayedMove,
  type Seat,
  type Table,
} from '../module.js';
import { Refusal } from '../refusal.js';
import { dictionaryOf } from '../words/dictionary.js';
import { LONGEST_WORD } from '../words/entry.js';
import { LANGUAGE_OPTION, looksLikeWord, readWord, WORD_REFUSALS, type WordLimits } from '../words/read-word.js';
import { defaultMinLength, invalidOption, readSource } from '../words/source.js';
import { chooseWord } from './computer.js';
import { dealSource } from './deal.js';
import { countWords, freeWords, MOST_FREE_WORDS, plainestWords, type Building } from './free-words.js';
import { messages } from './messages.js';
import { cover, scene } from './scene.js';
import { schemas } from './schemas.js';
import { DEFAULT_TARGET, type BuilderOptions, type BuilderPosition, type BuilderState } from './types.js';

const MISSED_SHOWN = 10;

const wordsOf = (moves: readonly PlayedMove[], seat?: Seat): string[] =>
  moves.flatMap((played) => (played.move && (seat === undefined || played.seat === seat) ? [played.move] : []));

/** A pass keeps the turn, so that the seat on turn is the one that could not move. */
function seatOnTurn({ moves, seatCount, left }: Table<BuilderOptions, BuilderPosition>): Seat {
  const last = moves.findLast(({ move }) => move)?.seat ?? -1;
  const inOrder = seatsUpTo(seatCount).map((step) => (last + 1 + step) % seatCount);
  return inOrder.find((seat) => !left.includes(seat))!;
}

/** The person in a game of one person and one computer. */
function challengerAmong(computers: readonly (Level | null)[]): 0 | 1 | null {
  if (computers.length > 2 || !computers[0] === !computers[1]) return null;
  return computers[0] ? 1 : 0;
}

const buildingOf = ({ options, position, moves }: Table<BuilderOptions, BuilderPosition>): Building => ({
  source: position.source,
  minLength: options.minLength,
  played: wordsOf(moves),
});

const limitsOf = (letters: string, { minLength }: BuilderOptions): WordLimits => ({
  letters,
  minLength,
  maxLength: LONGEST_WORD,
});

export const wordBuilder: GameModule<BuilderOptions, BuilderPosition, BuilderState> = {
  type: 'word-builder',
  seats: { min: 2, max: 8 },
  endReasons: ['target-reached', 'words-exhausted'],
  refusalCodes: [...WORD_REFUSALS, 'word-used', 'source-word'],
  unrankedReasons: ['chosen-source', 'chosen-target', 'chosen-length'],
  schemas,
  messages,
  options: [
    LANGUAGE_OPTION,
    {
      name: 'target',
      description: 'How many words a person must make to beat the computer, one against one.',
      type: 'integer',
      againstComputer: true,
      default: DEFAULT_TARGET,
      minimum: 1,
      maximum: 50,
    },
    {
      name: 'minLength',
      description: 'The shortest word that counts: by default 2 letters in Russian and 3 in other languages.',
      type: 'integer',
      minimum: 2,
      maximum: 8,
    },
    {
      name: 'source',
      description: `The word to build from, of up to ${LONGEST_WORD} letters. By default one is dealt.`,
      type: 'string',
    },
  ],
  ranksFewestMoves: false,

  resolveOptions(
    { language = 'en', target = DEFAULT_TARGET, minLength = defaultMinLength(language), source },
    dictionaries,
  ) {
    const options = { language, target, minLength };
    return source === undefined
      ? options
      : { ...options, source: readSource(source, dictionaryOf(dictionaries, language)) };
  },

  unrankedReason({ language, target, minLength, source }) {
    if (source !== undefined) return 'chosen-source';
    if (target !== DEFAULT_TARGET) return 'chosen-target';
    return minLength === defaultMinLength(language) ? null : 'chosen-length';
  },

  start(options, computers, { dictionaries, random }) {
    const dictionary = dictionaryOf(dictionaries, options.language);
    const challenger = challengerAmong(computers);
    const opponent = challenger === null ? null : computers[otherSeat(challenger)]!;
    const source = options.source ?? dealSource(options, opponent, dictionary, random);
    const remainingCount = countWords(dictionary, source, options.minLength);
    if (remainingCount === 0) {
      const detail = `No word of ${options.minLength} letters or more can be made from "${source}". Give a longer source.`;
      throw invalidOption('source', 'too-few-words', detail, options.minLength);
    }
    return { source, remainingCount, challenger };
  },

  play(table, input, { dictionaries }) {
    const { options, position } = table;
    const dictionary = dictionaryOf(dictionaries, options.language);
    const seat = seatOnTurn(table);
    const building = buildingOf(table);
    const free = freeWords(dictionary, building, 'rare');
    // The dictionary has changed under the game and left it no word: whatever is sent ends it.
    if (free.length === 0) return { position: { ...position, remainingCount: 0 }, move: { seat } };

    const typed = input.move ?? '';
    if (dictionary.read(typed) === position.source) {
      const detail = `"${position.source}" is the source itself. Make another word from its letters.`;
      throw new Refusal('source-word', detail, { move: position.source });
    }
    const move = readWord(typed, dictionary, limitsOf(position.source, options));
    if (building.played.includes(move))
      throw new Refusal('word-used', `"${move}" has been played. Find another word.`, { move });
    const freeCount = free.length < MOST_FREE_WORDS ? free.length : Math.max(free.length, position.remainingCount);
    const remainingCount = freeCount - (dictionary.entry(move)!.offensive ? 0 : 1);
    return { position: { ...position, remainingCount }, move: { seat, move } };
  },

  turn: seatOnTurn,

  ending(table) {
    const { options, moves } = table;
    const { challenger, remainingCount } = table.position;
    if (challenger !== null && wordsOf(moves, challenger).length >= options.target) {
      return { winner: challenger, reason: 'target-reached' };
    }
    if (remainingCount > 0) return null;
    return { winner: challenger === null ? null : otherSeat(seatOnTurn(table)), reason: 'words-exhausted' };
  },

  finish(table, { dictionaries }) {
    const dictionary = dictionaryOf(dictionaries, table.options.language);
    const { index } = dictionary;
    const missed = plainestWords(dictionary, buildingOf(table))
      .sort((one, other) => index.length(other) - index.length(one))
      .slice(0, MISSED_SHOWN);
    return { ...table.position, missed: missed.map((id) => index.spell(id)) };
  },

  view(
    { options, position: { source, remainingCount, challenger, missed = [] }, moves, seatCount },
    _viewer,
    finished,
  ) {
    const words = seatsUpTo(seatCount).map((seat) => wordsOf(moves, seat));
    const state = { source, words, remainingCount, target: challenger === null ? null : options.target };
    return finished ? { ...state, missed } : state;
  },

  scene,
  cover,
  looksLikeMove: ({ options, state }, _seat, text, dictionaries) =>
    looksLikeWord(text, dictionaryOf(dictionaries, options.language), limitsOf(state.source, options)),

  choose: (seen, _seat, level, tools) => chooseWord(seen, level, tools),
  // The long words are the ones that a person would not have found alone.
  hint: (seen, _seat, tools) => chooseWord(seen, 'easy', tools),
  isInstant: () => true,
};
