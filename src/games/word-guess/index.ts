import { MAX_SEATS, type GameModule } from '../module.js';
import { Refusal } from '../refusal.js';
import { dictionaryOf } from '../words/dictionary.js';
import { LANGUAGE_OPTION, readWord } from '../words/read-word.js';
import { dealAnswer, readAnswer } from './answers.js';
import { daily } from './daily.js';
import { requireFitting } from './hard-mode.js';
import { hint } from './hint.js';
import { keyboardOf } from './keyboard.js';
import { guessesIn, markGuess } from './marks.js';
import { messages } from './messages.js';
import { cover, scene } from './scene.js';
import { schemas } from './schemas.js';
import { DEFAULT_GUESSES, LENGTHS, type GuessOptions, type GuessPosition, type GuessState } from './types.js';

// `looksLikeMove` is left out, so that a group's talk uses no try.
export const wordGuess: GameModule<GuessOptions, GuessPosition, GuessState> = {
  type: 'word-guess',
  seats: { min: 1, max: MAX_SEATS },
  maxSeats: ({ shared }) => (shared ? MAX_SEATS : 1),
  sharedTries: ({ options, moves }) => ({ total: options.guesses, spentBy: moves.map(({ seat }) => seat) }),
  hiddenInformation: true,
  ranksFewestMoves: true,
  endReasons: ['guessed', 'out-of-guesses'],
  refusalCodes: ['unreadable-move', 'not-a-word', 'word-too-short', 'word-too-long', 'word-used', 'marks-ignored'],
  unrankedReasons: ['chosen-answer', 'chosen-guesses'],
  schemas,
  messages,
  options: [
    LANGUAGE_OPTION,
    { name: 'length', description: 'How many letters the answer has.', type: 'integer', ...LENGTHS },
    {
      name: 'guesses',
      description: 'How many tries there are. A game with more than the default is not ranked.',
      type: 'integer',
      default: DEFAULT_GUESSES,
      minimum: 1,
      maximum: 20,
    },
    {
      name: 'shared',
      description: 'Anybody may guess, and all draw on the same tries.',
      type: 'boolean',
      default: false,
    },
    { name: 'hard', description: 'Every guess must fit the marks so far.', type: 'boolean', default: false },
    {
      name: 'answer',
      description: 'The word to find, which sets `length` and makes the game unranked. By default one is dealt.',
      type: 'string',
      secret: true,
    },
  ],

  resolveOptions(
    { language = 'en', length, guesses = DEFAULT_GUESSES, shared = false, hard, answer: typed },
    dictionaries,
  ) {
    const options = { language, length: length ?? LENGTHS.default, guesses, shared, ...(hard && { hard }) };
    if (typed === undefined) return options;
    const answer = readAnswer(typed, length, dictionaryOf(dictionaries, language));
    return { ...options, length: answer.length, answer };
  },

  unrankedReason({ answer, guesses }) {
    if (answer !== undefined) return 'chosen-answer';
    return guesses > DEFAULT_GUESSES ? 'chosen-guesses' : null;
  },

  start({ language, length, answer }, _computers, { dictionaries, random }) {
    const dictionary = dictionaryOf(dictionaries, language);
    return {
      answer: answer ?? dealAnswer(dictionary, length, random),
      keyboard: keyboardOf(dictionary.alphabet.inOrder()),
    };
  },

  play({ options: { language, length, hard }, position, moves }, { seat, move: typed = '' }, { dictionaries }) {
    const dictionary = dictionaryOf(dictionaries, language);
    const word = dictionary.read(typed);
    const limits = { minLength: length, maxLength: length };
    // The answer stays good even if the dictionary has since lost it.
    const move = word === position.answer ? word : readWord(typed, dictionary, limits);
    if (moves.some((played) => played.move === move)) {
      throw new Refusal('word-used', `"${move}" has been tried. Guess another word.`, { move });
    }
    if (hard) requireFitting(move, guessesIn(moves, position.answer));
    const played = { seat, move, marks: markGuess(move, position.answer) };
    return { position, move: played };
  },

  ending({ options, position, moves }) {
    const last = moves.at(-1);
    if (last?.move === position.answer) return { reason: 'guessed', winner: last.seat };
    return moves.length < options.guesses ? null : { reason: 'out-of-guesses', failed: true };
  },

  view({ options, position: { answer, keyboard }, moves }, _viewer, finished) {
    const state = { guesses: guessesIn(moves, answer), guessesLeft: options.guesses - moves.length, keyboard };
    return finished ? { ...state, answer } : state;
  },

  scene,
  cover,
  hint: (seen, _seat, tools) => hint(seen, tools),
  daily,
};
